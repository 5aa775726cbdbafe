"""Worksheets for Word, read back with python-docx."""

import io
import re
from functools import cache
from pathlib import Path
from zipfile import ZipFile

import docx
import pytest
from docx.enum.section import WD_SECTION

from pelican_bayes.article.exports.worksheet_pages import Page
from pelican_bayes.article.exports.worksheet_word import worksheet_files
from tests.topics.exercise.sheets import ILL, worksheet

SCENARIOS = Path(__file__).parents[2] / "scenarios"
KINDS = ("taxi", "alarm", "globe", "goals", "chairs", "emails")
EXERCISE = "what_if: {w: {label: it is rare, exercise: yes, hypotheses: {ill: {prior: 1%}}}}\n"
SIGNS = "*a* <b> $5 and $6 &amp; [x](y)"


def read(sheet):
    files = worksheet_files(sheet, "x")
    return [docx.Document(io.BytesIO(files[f"-{x}.docx"])) for x in ("worksheet", "answers")]


def text_of(document):
    return " ".join("".join(p.xpath(".//text()")) for p in document.element.xpath("//w:p"))


def cells(table):
    return [[cell.text for cell in row.cells] for row in table.rows]


@cache
def plain():
    return read(worksheet(ILL))


@cache
def every_kind():
    sheet = worksheet(*((SCENARIOS / f"{name}.yaml").read_text("utf-8") for name in KINDS))
    return sheet, *read(sheet)


def test_the_tree_is_a_table_whose_counts_are_only_in_the_key():
    pupils, key = plain()
    assert [row[3::2] for row in cells(pupils.tables[0])] == [["", ""]] * 4
    counts = [row[3::2] for row in cells(key.tables[0])]
    assert counts == [["200", "120"], ["200", "80"], ["9,800", "294"], ["9,800", "9,506"]]
    assert all(row.height for row in pupils.tables[0].rows)
    assert pupils.styles["Table"].element.xpath(".//w:insideV")


def test_only_cells_that_are_not_to_be_filled_are_shaded():
    tree, table = plain()[0].tables
    assert not tree._tbl.xpath(".//w:shd")
    assert table._tbl.xpath(".//w:tc[.//w:shd]") == [table.cell(0, 0)._tc]


def test_no_part_of_the_pupils_file_holds_the_answer():
    files = worksheet_files(worksheet(ILL), "x")
    for end, has_answer in (("-worksheet.docx", False), ("-answers.docx", True)):
        with ZipFile(io.BytesIO(files[end])) as parts:
            xml = "".join(parts.read(name).decode() for name in parts.namelist())
        assert [x in xml for x in ("29%", "9,506")] == [has_answer] * 2


def test_every_kind_has_its_questions_and_only_the_key_has_their_answers():
    sheet, pupils, key = every_kind()
    assert len(pupils.sections) == len(key.sections) == len(sheet.pages(True))
    asked, answered = text_of(pupils).split(), text_of(key)
    for page in sheet.pages(True):
        for question in (x for part in page.parts for x in part.questions):
            assert question.task.text.split()[-1] in asked
    for (own,) in sheet.sheets:
        answer = own.problems[0].exercise.answer.key.unitless
        assert answer in answered
        assert answer not in re.findall(r"[\d.]+%?", " ".join(asked))


def test_equations_are_real_and_their_blanks_can_be_seen():
    _, pupils, key = every_kind()
    tops = ["".join(x.itertext()) for x in pupils.element.xpath("//m:f/m:num")]
    assert tops
    assert all(re.fullmatch(r"\[\s+\]", top) for top in tops)
    assert "24" in ["".join(x.itertext()) for x in key.element.xpath("//m:f/m:num")]


def test_no_table_touches_the_next_and_no_section_ends_on_an_equation():
    body = every_kind()[1].element
    assert not body.xpath("//w:tbl[following-sibling::*[1][self::w:tbl]]")
    assert not body.xpath("//w:p[.//w:sectPr][.//m:oMath]")


def test_each_version_starts_a_new_leaf():
    pupils, key = read(worksheet(ILL + EXERCISE, versions=3))
    odd, new = WD_SECTION.ODD_PAGE, WD_SECTION.NEW_PAGE
    assert [section.start_type for section in pupils.sections] == [new, new, odd, new, odd, new]
    assert re.findall(r"Version (\d)", text_of(pupils)) == list("112233")
    assert [row[0] for row in cells(key.tables[0])[1:]] == [f"Version {n}" for n in (1, 2, 3)]


def test_an_authors_title_and_labels_stay_text():
    text = ILL.replace("A test", f'"{SIGNS}"').replace("she is ill", '"x <i>y</i> & $z$"')
    for document in read(worksheet(text)):
        assert document.paragraphs[0].text == SIGNS
        assert "x <i>y</i> & $z$" in text_of(document)


def test_right_to_left_wording_turns_paragraphs_and_tables(monkeypatch):
    assert not plain()[0].element.xpath("//w:bidi | //w:bidiVisual")
    monkeypatch.setattr(Page, "direction", "rtl")
    pupils, _ = read(worksheet(ILL))
    assert all(p._p.xpath("w:pPr/w:bidi") for p in pupils.paragraphs if p.text)
    assert [table.table_direction for table in pupils.tables] == [True, True]


@pytest.mark.parametrize("format", ["worksheet", "worksheet-docx"])
def test_the_command_writes_both_files_in_the_sites_language(site, command, format):
    site.write("ill.yaml", ILL)
    site.write("own.py", 'DEFAULT_LANG = "en-AU"')
    done = command("export", "ill.yaml", "-f", format, "-s", "own.py", "--versions", "2")
    assert done.returncode == 0, done.stderr
    paths = [site.root / line for line in done.stdout.splitlines()]
    assert [path.stem for path in paths] == ["ill-worksheet", "ill-answers"]
    for path in paths:
        if format == "worksheet":
            assert '<html lang="en-au"' in path.read_text("utf-8").lower()
        else:
            langs = docx.Document(path).styles.element.xpath("w:docDefaults//w:lang/@w:val")
            assert [lang.lower() for lang in langs] == ["en-au"]
