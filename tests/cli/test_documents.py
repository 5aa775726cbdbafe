"""Markdown, Word and slides, each read back by a program other than the one that wrote it."""

import io
import re
from urllib.parse import unquote
from xml.etree import ElementTree

import docx
import pytest
import yaml
from lxml import html as dom
from markdown_it import MarkdownIt
from PIL import Image

from pelican_bayes.article.authored.formulas import formula
from pelican_bayes.article.exports import pandoc
from pelican_bayes.article.exports.markdown import markdown_files
from pelican_bayes.article.exports.standalone import data_address
from pelican_bayes.article.exports.word import word_files
from pelican_bayes.topics import mathml
from tests.site.sites import Page, post, refusal
from tests.support import VIRUS

SIGNS = r"""*a* _b_ | $5 and $6 <b> # [x](y) @name \d "q" &amp; x^2^ ~c~ `d`"""
NOTE = """\
It is {{ posterior }}.[^1] ![A *pond*]({static}/my%20pond.png) [The study]({static}/study.pdf)
[Elsewhere](https://example.org/a) $p = {{ posterior }} \\binom{n}{k}$

{{ figure("area", caption="All of them") }}

## The count

{{ section("heads") }}

[^1]: A *note*.
"""


@pytest.fixture
def export(site, command):
    def files(path, format, *more):
        done = command("export", path, "--format", format, *more)
        assert done.returncode == 0, done.stderr
        return [site.root / line for line in done.stdout.splitlines()]

    return files


@pytest.fixture
def note(site):
    Image.new("RGB", (30, 10)).save(site.root / "content/my pond.png")
    site.write("content/study.pdf", "%PDF")
    site.write("content/note (1) #$.md", post("A note", NOTE, scenario="virus", lang="en-GB"))
    return "content/note (1) #$.md"


@pytest.fixture(params=["pip's", "the computer's"])
def either_pandoc(request, monkeypatch):
    if request.param == "the computer's":
        monkeypatch.setattr(pandoc, "find_spec", lambda _: None)
        if not pandoc.which("pandoc"):
            pytest.skip("pandoc is not installed")


def markdown_of(html, title="T"):
    return markdown_files(html, title, "en", "x")[".md"].decode()


def word_of(html, title="T"):
    return docx.Document(io.BytesIO(word_files(html, title, "en", "x")[".docx"]))


def read_back(markdown):
    body = markdown.split("---\n", 2)[2]
    return dom.fromstring(f"<div>{MarkdownIt().enable('table').render(body)}</div>")


def test_a_post_as_markdown(export, note, site):
    file, *beside = export(note, "markdown")
    text = file.read_text()
    page = read_back(text)
    assert yaml.safe_load(text.split("---\n")[1]) == {"title": "A note", "lang": "en-GB"}
    assert "It is 16.6%.[^1]" in text
    assert "[^1]: A *note*." in text
    assert r"$p = {\text{16.6\%}} \binom{n}{k}$" in text
    assert "\n## The count\n" in text
    assert "*All of them*" in text
    assert not re.search(r"<[a-z]", text)
    assert "49,900" in page.xpath("//table//td/text()")
    pond, figure, *_ = page.xpath("//img")
    assert pond.get("alt").startswith("A ")
    assert "99 of 598" in figure.get("alt")
    own = {unquote(link) for link in page.xpath("//@src | //@href") if "example.org" not in link}
    assert own - {"A *note*."} == {path.name for path in beside}
    assert Image.open(file.with_name(unquote(pond.get("src")))).size == (30, 10)
    assert [path.read_text() for path in beside if path.suffix == ".pdf"] == ["%PDF"]


def test_a_post_as_a_word_file(export, note, either_pandoc):
    file, study = export(note, "docx")
    document = docx.Document(file)
    styled = {(paragraph.style.name, paragraph.text) for paragraph in document.paragraphs}
    assert {("Title", "A note"), ("Heading 1", "The count")} <= styled
    assert ("Image Caption", "All of them") in styled
    assert document.core_properties.title == "A note"
    assert document.styles.element.xpath("//w:docDefaults//w:lang/@w:val") == ["en-GB"]
    assert "49,900" in [cell.text for cell in document.tables[0].rows[2].cells]
    for wanted in ("w:tblHeader", "w:footnoteReference", "m:oMath//m:type[@m:val='noBar']"):
        assert len(document.element.xpath(f"//{wanted}")) == 1
    assert "99 of 598" in document.element.xpath("//wp:docPr/@descr")[1]
    for figure in list(document.inline_shapes)[1:]:
        assert 2.5 < figure.width.inches <= 6.3
        assert figure.height.inches < 8
    links = {unquote(link.target_ref) for link in document.part.rels.values() if link.is_external}
    assert links == {"https://example.org/a", study.name}


def test_an_article_keeps_its_folds_and_solutions_but_not_its_controls(export, site):
    exercise = "what_if: {common: {exercise: yes, hypotheses: {virus: {prior: 1 in 10}}}}\n"
    site.write("scenarios/virus.yaml", VIRUS + exercise)
    page = dom.fromstring(export("scenarios/virus.yaml", "html")[0].read_text())
    text = export("scenarios/virus.yaml", "markdown")[0].read_text()
    assert "91.7%" in text
    assert not re.search(r"<(?!br>)[a-z]", text)
    figures = page.xpath("//div[@class='bayes-panels']/@aria-label")
    assert read_back(text).xpath("//img/@alt") == figures
    controls = page.xpath("//legend | //h2[@id='try'] | //form/button")
    assert len(controls) > 2
    assert [c.text for c in controls if c.text and c.text in text] == []


def test_labels_stay_text(either_pandoc):
    label = SIGNS.replace("&", "&amp;").replace("<", "&lt;").replace('"', "&quot;")
    html = (
        f"<h2>{label}</h2><p>1. {label}</p><p># {label}</p>"
        f"<table><thead><tr><th>{label}</th></tr></thead><tr><td>{label}</td></tr></table>"
    )
    wanted = [SIGNS, f"1. {SIGNS}", f"# {SIGNS}", SIGNS, SIGNS]
    markdown = markdown_of(html, SIGNS)
    assert [x.text_content() for x in read_back(markdown).xpath("h2|p|.//th|.//td")] == wanted
    # As Quarto reads it, with citations, superscripts and maths.
    command = [pandoc.program(), "-f", "markdown-smart", "-s", "--wrap=none"]
    page = dom.fromstring(pandoc._run(command, markdown.encode()))
    found = page.xpath("//h1 | //h2 | //body/p | //th | //td")
    assert [x.text_content() for x in found] == [SIGNS, *wanted]
    document = word_of(html, SIGNS)
    cells = [cell.text for cell in document.tables[0].columns[0].cells]
    assert [paragraph.text for paragraph in document.paragraphs] + cells == [SIGNS, *wanted]
    assert document.core_properties.title == SIGNS


def test_a_formula_is_one_equation_with_its_words_and_strokes(either_pandoc):
    given = mathml.chance(mathml.word(r"a|$\_{%"), mathml.word("<b>"))
    html = mathml.equation(given, mathml.struck(mathml.name("total")))
    cell = f"<table><tr><th>x</th></tr><tr><td>{mathml.inline(given)}</td></tr></table>"
    markdown = markdown_of(f"{html}{cell}")
    assert markdown.count("$$") == 2
    assert r"\cancel{\text{total}}" in markdown
    assert read_back(markdown).xpath("string(//td)").endswith(")$")
    body = word_of(html).element
    words = "".join(body.xpath("//m:oMathPara//m:t/text()"))
    # Brackets may be text or elements.
    assert re.sub("[()]", "", words) == r"Pa|$\_{%∣<b>=total"
    assert len(body.xpath("//m:borderBoxPr/m:strikeBLTR")) == 1


def test_authors_latex_keeps_its_meaning_in_word(either_pandoc):
    typed = (r"\textbf{bold}", r"\overline{AB}", r"\xrightarrow{a} b \pmod n", r"f'(x)")
    body = word_of("".join(formula(f"$${latex}$$", None) for latex in typed)).element
    assert len(body.xpath("//m:oMath")) == len(typed)
    assert "bold" in body.xpath("//m:t/text()")
    assert body.xpath("//m:bar//m:t/text() | //m:acc//m:t/text()") in (["A", "B"], ["AB"])


def test_a_paragraph_keeps_its_direction_in_word():
    body = word_of('<p>Hello</p><p dir="rtl">שלום</p>').element
    assert body.xpath("//w:p[w:pPr/w:bidi]//w:t/text()") == ["שלום"]


def test_notes_within_notes_are_kept():
    def mark(name):
        return f'<sup><a class="footnote-ref" href="#{name}">9</a></sup>'

    notes = f'<li id="a"><p>One{mark("b")}</p></li><li id="b"><p>Two{mark("a")}</p></li>'
    text = markdown_of(f'<p>Text{mark("a")}</p><div class="footnote"><hr><ol>{notes}</ol></div>')
    assert text.endswith("Text[^1]\n\n[^1]: One (Two)\n")


def test_word_opens_nothing_that_the_page_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (3, 3)).save("own.png")
    (tmp_path / "own.html").write_text("<p>Private</p>")
    pictures = f'<img src="own.png" alt="A"><img src="{(tmp_path / "own.png").as_uri()}" alt="B">'
    document = word_of(f'<p>{pictures}<iframe src="own.html" title="C"></iframe></p>')
    assert len(document.inline_shapes) == 0
    assert [link.text for link in document.paragraphs[1].hyperlinks] == ["A", "B", "C"]
    assert "Private" not in document.element.xml


def test_the_same_html_gives_the_same_word_file(monkeypatch):
    files = []
    for now in ("1700000000", "1800000000"):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", now)
        files.append(word_files("<p>Words</p>", "T", "en", "x"))
    assert files[0] == files[1]


def test_markdown_follows_its_pictures_to_another_name(export, site):
    site.write("content/note.md", post("Note", '{{ figure("odds") }}', scenario="virus"))
    site.write("export/note.md", "Mine.")
    file, picture = export("content/note.md", "markdown")
    assert (file.name, picture.name) == ("content-note.md", "content-note-figure-1.png")
    assert read_back(file.read_text()).xpath("//img/@src") == [picture.name]
    site.write("content/note.md", post("Note", "{{ prior }}", scenario="virus"))
    assert export("content/note.md", "markdown") == [file]
    assert not picture.exists()


def test_a_post_of_two_scenarios_gives_a_page_and_figures(export, site):
    site.write("scenarios/other.yaml", VIRUS.replace("1 in 500", "1 in 100"))
    body = '{{ other.posterior }}\n\n{{ figure("odds") }}\n\n{{ other.figure("odds") }}'
    site.write("content/note.md", post("Two tests", body, scenario="virus, other"))
    files = export("content/note.md", "svg")
    assert [file.name for file in files] == ["note-virus-odds.svg", "note-other-odds.svg"]
    assert all("<title>Two tests</title>" in file.read_text() for file in files)
    html = export("content/note.md", "html")[0].read_text()
    assert dom.fromstring(html).xpath("normalize-space(//main//p)") == "50%"
    assert [link for link in Page(html).links if not link.startswith(("#", "data:"))] == []


@pytest.mark.parametrize(
    ("text", "format", "words"),
    [
        (post("Note"), "docx", 'no "Scenario:" line'),
        (post("Note", scenario="virus"), "worksheet", "needs a scenario"),
        (post("Note", scenario="virs"), "markdown", 'Did you mean "virus"?'),
        (post("Note", "{{ posterier }}", scenario="virus"), "html", "posterior"),
        (post("Note", "![A](../pelicanconf.py)", scenario="virus"), "docx", "there is no file"),
    ],
)
def test_a_post_that_cannot_be_exported_is_explained(site, command, text, format, words):
    site.write("content/note.md", text)
    said = refusal(command("export", "content/note.md", "--format", format))
    assert said.startswith("content/note.md:")
    assert words in said
    assert not (site.root / "export").exists()


def test_a_missing_pandoc_is_explained(site, command, monkeypatch):
    monkeypatch.setattr(pandoc, "which", lambda *_, **__: None)
    site.write("content/note.md", post("Note", scenario="virus"))
    assert "pip install pypandoc_binary" in refusal(
        command("export", "content/note.md", "-f", "docx")
    )


@pytest.mark.parametrize("bare", [(), ("--bare",)])
def test_steps_are_slides_of_one_size(export, site, bare):
    body = '{{ figure("area", caption="Its caption") }}'
    site.write("content/note.md", post("Note", body, scenario="virus"))
    [whole] = export("content/note.md", "svg")
    svgs, pngs, pdfs = (
        export("content/note.md", f, "--steps", *bare) for f in ("svg", "png", "pdf")
    )
    assert whole.exists()
    for files in (svgs, pngs, pdfs):
        assert [file.stem for file in files] == [f"note-area-step-{n}" for n in (1, 2, 3)]
        assert len({file.read_bytes() for file in files}) == 3
    [(width, _)] = {Image.open(png).size for png in pngs}
    assert width >= 1920
    for svg in svgs:
        assert int(ElementTree.parse(svg).getroot().get("width")) >= 1920
        assert ("Its caption" in svg.read_text()) == (not bare)


def test_steps_are_only_for_figures(site, command):
    said = refusal(command("export", "scenarios/virus.yaml", "-f", "html", "--steps"))
    assert said.startswith("--steps is only for --format svg or png or pdf")


def test_bold_within_bold_is_bold_once():
    (text,) = markdown_files("<p><strong><b>C</b></strong></p>", "T", "en", "t").values()
    assert "<p><strong>C</strong></p>" in MarkdownIt().render(text.decode())


def test_a_word_file_holds_each_picture_once():
    Image.new("RGB", (30, 10)).save(png := io.BytesIO(), "png")
    html = f'<img alt="A pond" src="{data_address("image/png", png.getvalue())}">'
    word = docx.Document(io.BytesIO(word_files(html, "T", "en", "t")[".docx"]))
    assert len(word.inline_shapes) == 1
    assert "base64" not in word.element.xml
