"""The catalogue, and a site's own messages."""

import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from markupsafe import Markup

from pelican_bayes import PACKAGE, THEME
from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.cli.formats import FORMATS
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.language.built_in import sources, topics
from pelican_bayes.report.language.choice import LOCALES
from pelican_bayes.report.wording import Wording
from pelican_bayes.scenario.mistakes import Refusal
from tests.articles import words
from tests.support import VIRUS, run, source_of

IDS = [id for topic in topics() for id in sources(topic)]


def reworded(folder, **files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return Renderer(Style(templates=folder)).article(source_of(VIRUS), "virus").html


def ids_in_the_source():
    """As patterns, since part of an id may be a finding's verdict."""
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.html"), *Path(THEME).rglob("*.html")]
    quoted = re.compile(
        rf"""(?<!style=)["']((?:{"|".join(topics())})-[\w-]*(?:\{{[^{{}}]*\}}[\w-]*)*)["']"""
    )
    # An export format has a name of the same shape.
    found = {id for file in files for id in quoted.findall(file.read_text("utf-8"))}
    return {re.sub(r"\{.*?\}|(?<=-)$", ".*", id) for id in found - FORMATS.keys()}


@pytest.mark.parametrize("topic", topics())
def test_a_file_is_sound_and_holds_its_own_topic_once(topic):
    entries = FluentParser().parse((LOCALES / "en" / f"{topic}.ftl").read_text("utf-8")).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    ids = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
    assert ids == [id for id in dict.fromkeys(ids) if id.startswith(f"{topic}-")]


def test_the_source_and_the_catalogue_have_the_same_ids():
    patterns = ids_in_the_source()
    found = {pattern: [*filter(re.compile(pattern).fullmatch, IDS)] for pattern in patterns}
    assert set(IDS).difference(*found.values()) == set()
    assert [pattern for pattern, ids in found.items() if not ids] == []


@pytest.mark.parametrize("label", ["<b>A & B</b>", "{ $x }", "long " * 600], ids=len)
def test_a_label_stays_text(label):
    message = Catalogue()("article-seen", seen=[Wording(f"1 {label}", "short")])
    assert message.text == f"1 {label}."
    assert "<" not in message.html


def test_text_is_not_taken_for_the_same_markup_in_an_earlier_message():
    say = Catalogue()
    assert "<b>" in say("number-about", number=Markup("<b>")).html
    assert "&lt;b&gt;" in say("number-about", number="<b>").html


def test_a_site_rewords_one_sentence(tmp_path):
    html = reworded(tmp_path, **{"ours.ftl": "article-ask = Is it so that { $asked }?"})
    assert "Is it so that Jones has the virus?" in words(html)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("article-asks = Well?", 'no message "article-asks". Did you mean "article-ask"'),
        ("article-ask = { $who }?", "has no blank $who. It has $asked."),
        ("article-ask = { $asked", "cannot read this message"),
        ("article-ask = { LOUD($asked) }", "Unknown function: LOUD"),
        ("article-more = Again", "is reworded already"),
    ],
)
def test_a_faulty_message_is_named_at_its_line(tmp_path, text, message):
    with pytest.raises(Refusal, match=rf"ours.ftl:3:1: .*{re.escape(message)}"):
        reworded(tmp_path, **{"ours.ftl": f"article-more = Also\n# Ours\n{text}\n"})


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("phrases.toml", 'noun = "people"'),
        ("figures/area.html", "{% macro caption() %}{% endmacro %}"),
        ("panel/controls.html", "{% macro label(c) %}{% endmacro %}"),
        ("sections/answer.html", "{{ v.result }}"),
    ],
)
def test_wording_that_no_longer_fits_is_named(tmp_path, file, text):
    with pytest.raises(Refusal, match=rf"{file}:1:1: .*\.ftl file"):
        reworded(tmp_path, **{file: text})


def test_the_listed_messages_can_be_saved_and_reworded(tmp_path):
    (tmp_path / "virus.yaml").write_text(VIRUS)
    listed = run("pelican-bayes", "messages", "virus.yaml", cwd=tmp_path).stdout
    assert "\ncounting-title = " in listed
    assert "\nestimate-" not in listed
    text = re.sub(r"(?m)^(counting-title = ).*", r"\1Roll call", listed)
    assert ">Roll call</h2>" in reworded(tmp_path, **{"ours.ftl": text})


@pytest.mark.parametrize("old", ["{{ yes.label|capital }}", '{% import "counting.html" as c %}'])
def test_a_section_copied_from_an_earlier_version_is_told_what_to_do(tmp_path, old):
    (tmp_path / "sections").mkdir()
    (tmp_path / "sections/answer.html").write_text(old)
    with pytest.raises(Refusal, match=r"answer\.html:1:.*put its wording in a \.ftl file"):
        Renderer(Style(templates=tmp_path)).article(source_of(VIRUS), "virus")
