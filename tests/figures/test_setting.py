"""Figures in pages, feeds and files."""

import re
from xml.etree import ElementTree

import pytest
from typogrify.filters import typogrify

from pelican_bayes.article.assets import with_figure_files
from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.kinds import figure_names
from pelican_bayes.scenario.mistakes import Refusal
from tests.figures.drawings import drawn, every_figure, setter
from tests.support import ROOT, VIRUS, report_of, source_of

LOUD = VIRUS.replace("virus: {", """virus: {short: 'DNA & "U.S." -- B2B... <i>it''s', """)


def test_typogrify_finds_nothing_to_change_in_a_picture():
    pictures = re.findall("<svg.*?</svg>", every_figure(LOUD)[1])
    assert [typogrify(picture) for picture in pictures] == pictures
    said = {text for picture in pictures for text in ElementTree.fromstring(picture).itertext()}
    assert 'DNA & "U.S." -- B2B... <i>it\'s' in said


def test_figures_have_text_alternatives_and_no_ids():
    html = every_figure(VIRUS)[1]
    assert len(re.findall(r'role="img" aria-label="[^"]{20}', html)) == html.count("<figure") > 10
    assert " id=" not in html


def test_feeds_get_files_with_fixed_colours_in_one_column():
    figures, files = setter()
    html = with_figure_files(str(figures(report_of(VIRUS), "area")))
    assert "<svg" not in html
    name, alt = re.search('<img src="([^"]*)" alt="([^"]*)">', html).groups()
    assert "99 of 598" in alt
    assert b"currentColor" not in files[name]
    widths = (files[file] for file in (name, figures.downloads["s-area"].address))
    assert [int(ElementTree.fromstring(file).get("width")) for file in widths] == [344, 1040]


def test_different_figures_of_one_kind_get_different_names():
    (figures, _), report = setter(), report_of(VIRUS)
    for by in ("evidence", "hypothesis", "evidence"):
        figures(report, "icons", by=by)
    assert list(figures.drawn) == ["s-icons", "s-icons-2"]


def test_a_figures_words_are_kept_as_plain_text():
    (figures, _), report = setter(), report_of(VIRUS)
    figures(report, "odds", caption="a <b> & c")
    figures(report, "area")
    assert figures.words["s-odds"].caption == "a <b> & c"
    assert "99 of 598" in figures.words["s-area"].alt


def test_an_authors_caption_stays_text():
    assert "<figcaption>a &lt;b&gt;</figcaption>" in drawn(VIRUS, "area", caption="a <b>")[1]


@pytest.mark.parametrize("template", ["{{ draw.area }}", "{% macro caption() %}{% endmacro %}"])
def test_a_sites_outdated_template_is_named(tmp_path, template):
    (tmp_path / "figures").mkdir()
    (tmp_path / "figures" / "area.html").write_text(template)
    with pytest.raises(Refusal, match=r"area\.html"):
        Renderer(Style(templates=tmp_path)).article(source_of(VIRUS), "s")


def test_the_docs_list_every_figure():
    listed = re.findall(r"(?m)^\| `(\w+)`", (ROOT / "docs" / "figures.md").read_text())
    assert set(listed) >= set(figure_names())
