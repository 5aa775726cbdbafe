"""Every word comes from the catalogue, every number is local, and every label fits."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from lxml import etree

from pelican_bayes.article.direction import with_sums_in_order
from pelican_bayes.cli.formats import FORMATS, Request
from pelican_bayes.figures.kit.direction import in_order, starts_on_the_right
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.language.built_in import sources
from pelican_bayes.report.wording import Wording
from pelican_bayes.scenario.syntax.document import Label
from tests.articles import EVERY_KIND
from tests.figures.drawings import FORMS
from tests.figures.test_geometry import faults
from tests.languages.pseudo import english_in, hebrew, longer, scenario, shown

PATHS = {path.stem: path for path in EVERY_KIND}
# Between them, these use most of the catalogue.
STORIES = [
    *(("virus", way) for way in ("areas", "odds", "counts")),
    *((name, None) for name in ("birder", "chairs", "ferritin", "emails", "burglar-or-quake")),
    *((name, None) for name in ("two-early-goals", "weighing-a-sample", "panda-twins-again")),
    *((name, None) for name in ("box-of-dice", "made-up-joint-table", "ids-only")),
]
CLAUSE = r"(?:STATEMENT\(|\b(?:that|[Ii]f|whether) \{ )\$(?!error\b|label\b)(\w+)"


def composed(renderer, name, way, lang, change):
    """The builder, the article with every figure that it could have, and the words of its ids."""
    source, ids = scenario(PATHS[name], change, lang=lang, **({"walkthrough": way} if way else {}))
    builder = renderer.builder(source, name)
    report, views = builder.report, builder.kind.figures
    with report.say.language.in_use():
        parts = [builder.article(), builder.summary()]
        parts += [builder.figure(report, x, **options) for x, options in FORMS if x in views]
    return builder, "".join(map(str, parts)), ids


def misplaced(builder):
    panels = (panel for figure in builder.figure.drawn.values() for panel in figure.panels)
    return [fault for panel in panels for fault in faults(panel)]


@pytest.fixture
def bare_clauses(monkeypatch):
    """The blanks whose clause came as plain text, and so had lost its statement."""
    found, fill = set(), Catalogue.__call__

    def watched(say, id, /, **values):
        for blank in re.findall(CLAUSE, sources(id.partition("-")[0])[id]):
            value = values[blank]
            # The panel's clauses are joined to their conjunction by a message of their own.
            value = value.values["label"] if getattr(value, "id", "") == "panel-clause" else value
            for clause in value if type(value) in (list, tuple) else [value]:
                label = clause.label if isinstance(clause, Wording) else clause
                if label and not isinstance(label, Label) and "data-show" not in str(label):
                    found.add((id, blank))
        return fill(say, id, **values)

    monkeypatch.setattr(Catalogue, "__call__", watched)
    return found


@pytest.mark.parametrize(("name", "way"), STORIES)
def test_an_article_has_only_the_catalogues_words(renderer, bare_clauses, name, way):
    builder, html, ids = composed(renderer, name, way, "he", hebrew)
    assert english_in(shown(html), ids) == set()
    assert misplaced(builder) == []
    assert bare_clauses == set()


@pytest.mark.parametrize(
    ("lang", "english"),
    [
        ("de", r"\d%|\b0\.\d|\d\.(?!\d{3}(?!\d))\d"),
        # Only here is every comma between digits a fault.
        ("de-CH", r"\d,\d"),
    ],
    ids=["de", "de-CH"],
)
@pytest.mark.parametrize("name", ["birder", "chairs", "emails", "weighing-a-sample"])
def test_no_number_is_spelled_in_english(renderer, name, lang, english):
    builder, html, _ = composed(renderer, name, None, lang, longer)
    assert re.findall(f".{{,9}}(?:{english}).{{,9}}", shown(html)) == []
    assert misplaced(builder) == []


def text_of(name, data):
    if name.endswith((".docx", ".zip")):
        files = ZipFile(BytesIO(data))
        worded = (x for x in files.namelist() if re.search(r"document.xml$|^(?!imsm)[^/]*xml$", x))
        return " ".join(text_of(x, files.read(x)) for x in worded if "Content_Types" not in x)
    if b"questiontext" in data or b"mattext" in data:
        root = etree.fromstring(data)
        return shown(" ".join(root.xpath("//question[name]//text/text() | //*[@texttype]/text()")))
    return shown(data.decode())


@pytest.mark.parametrize(
    ("name", "format"),
    [
        *(("birder", format) for format in ("worksheet", "moodle", "calculator")),
        *(("chairs", format) for format in ("worksheet", "worksheet-docx", "qti")),
        ("one-locomotive", "docx"),
    ],
)
def test_an_export_has_only_the_catalogues_words(renderer, tmp_path, name, format):
    source, ids = scenario(PATHS[name], hebrew, lang="he")
    builder = renderer.builder(source, name)
    request = Request({PATHS[name]: builder}, renderer.style, tmp_path, False, None, 1, False, {})
    with builder.report.say.language.in_use():
        [(_, made)] = FORMATS[format].make(request)
        files = made(name) if callable(made) else made
    text = " ".join(text_of(*file) for file in files.items())
    assert hebrew("chance") in text
    assert english_in(text, ids) == set()


def test_a_spreadsheets_formula_has_local_signs(renderer):
    _, html, _ = composed(renderer, "euro-flat", None, "de", longer)
    assert "<code>BINOMbi.DISTdi(140; 250; 0,56; FALSEfa)</code>" in html


@pytest.mark.parametrize(
    ("lang", "listed"), [("de", "0,5; 1,5 und 2"), ("de-CH", "0,5, 1,5 und 2")], ids=["de", "de-CH"]
)
def test_decimal_commas_are_parted_by_semicolons(renderer, lang, listed):
    say = renderer.style.catalogues.of(lang)
    assert say.language.listed(["0,5", "1,5", "2"], "standard") == listed
    assert say.language.listed(["0,5 %", "1 %", "2 %"], "standard") == "0,5 %, 1 % und 2 %"


def test_a_translated_part_keeps_its_direction_in_an_english_sentence(renderer):
    part = renderer.style.catalogues.of("he")("number-all")
    sentence = renderer.style.catalogues.of("ar")("counting-alt-answer", sum=part)
    assert f"<bdi>{part.text}</bdi>" in sentence.html


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("1 : 49", "1 : 49"),
        ("6% × 2/3", "6% × 2/3"),
        ("(92 ÷ 8) ÷ (3 ÷ 47)", "(92 ÷ 8) ÷ (3 ÷ 47)"),
        ("0.2 ÷ √5", "0.2 ÷ √5"),
        ("<u>9</u> ÷ <u>10</u> = 90%", "9</u> ÷ <u>10</u> = 90%"),
        ("(כ 5 : 3)", "5 : 3"),
        ("שלב 2: 5 × 3", "5 × 3"),
        ("99 מתוך 598 ≈ 16.6%", ""),
    ],
)
def test_a_sum_is_kept_whole_among_hebrew_words(text, kept):
    assert "".join(re.findall("\u202a(.*?)\u202c", with_sums_in_order(f"אז {text}"))) == kept


@pytest.mark.parametrize(
    ("label", "from_the_right"), [("virus: 99% מתוך 100", True), ("The chance שהוא חולה", False)]
)
def test_a_figures_label_runs_the_way_of_its_wording(renderer, label, from_the_right):
    with renderer.style.catalogues.of("he").language.in_use():
        assert starts_on_the_right(*in_order([label])) == from_the_right


def test_a_plural_of_what_is_not_a_number_takes_the_default_form():
    assert Catalogue()("areas-keep-crowd", count="few").text == "Keep only those few"
