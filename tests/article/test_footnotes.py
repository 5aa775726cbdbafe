import re

import pytest

from pelican_bayes.article.authored.tokens import hide
from pelican_bayes.article.rendered import Post
from pelican_bayes.scenario.mistakes import Refusal
from tests.articles import composed, renderer, words
from tests.support import VIRUS, source_of
from tests.topics.exercise.sheets import html_of, worksheet

TOLD = VIRUS.replace("    detects", '    story: "Tale.[^t]\\n\\n[^t]: Of the test."\n    detects')


def notes(html):
    """What each mark says and leads to, once every link is known to lead somewhere."""
    ids = re.findall(r' id="([^"]*)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall('href="#([^"]*)"', html)) <= set(ids)
    texts = {id: words(note) for id, note in re.findall(r'(?s)<li id="(.*?)">(.*?)</li>', html)}
    marks = re.findall(r'class="footnote-ref" href="#(.*?)">(\d+)', html)
    return [f"{number} {texts[id].removesuffix(' ↑')}" for id, number in marks]


@pytest.mark.parametrize(
    ("intro", "outro", "expected"),
    [
        (r"A.[^1]\n\n[^1]: One.", r"B.[^1]\n\n[^1]: Two.", ["1 One.", "2 Two."]),
        (r"A.[^b][^a]", r"B.[^b]\n\n[^a]: One.\n[^b]: Two.", ["1 Two.", "2 One.", "1 Two."]),
        (r"A.[^my_own_note]", r"[^my_own_note]: *{{ prior }}*, $5", ["1 0.2%, $5"]),
        (r"A.[^1]\n\n[^1]: See[^2]\n[^2]: Two.", "B.", ["1 See2", "2 Two."]),
        (r"A.[^1]\n\n[^1]: https://example.org", "B.", ["1 https://example.org"]),
    ],
)
def test_notes_are_numbered_down_the_article(intro, outro, expected):
    html = composed(f'{VIRUS}intro: "{intro}"\noutro: "{outro}"\n')[1]
    assert "[^" not in html
    assert [note.replace("See 2", "See2") for note in notes(html)] == expected


def test_code_and_marks_with_no_note_stay_as_typed_and_no_note_is_lost():
    html = composed(VIRUS + r'intro: "`[^1]` and [^2]\n\n[^1]: Spare."')[1]
    assert "<code>[^1]</code> and [^2]" in html
    assert notes(html) == []
    assert "Spare." in html


def test_articles_and_summaries_can_share_a_page():
    source = source_of(TOLD + r'summary: "Short.[^1]\n\n[^1]: Aside."')
    articles = [renderer().article(source, name) for name in ("a", "b c")]
    page = "".join(article.summary + article.html for article in articles)
    page = re.sub(r' id="(?![^"]*note)[^"]*"| href="#inputs"', "", page)
    assert notes(page) == ["1 Aside.", "1 Of the test."] * 2


def test_a_section_in_a_post_brings_its_notes():
    post = Post("A post", hide('<p>{{ section("question") }}</p>'), "", {})
    html = renderer().post({"virus": source_of(TOLD)}, post, source_of(""), ()).html
    assert notes(html) == ["1 Of the test."]


def test_a_worksheet_has_no_marks():
    sheet = html_of(worksheet(TOLD))
    assert "<p>Tale.</p>" in sheet


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ('intro: "A[^t]"\noutro: "[^t]: Other."', "could mean several notes"),
        (r'intro: "A[^1]\n\n[^1]: {{ posteroir }}"', 'Did you mean "posterior"'),
    ],
)
def test_a_slip_is_refused_at_its_line(more, message):
    with pytest.raises(Refusal, match=f"scenario.yaml:{TOLD.count(chr(10)) + 1}:.*{message}"):
        composed(TOLD + more)
