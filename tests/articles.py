"""Articles composed from every scenario at hand, in every walk-through that it supports."""

import re
from functools import cache
from html import unescape

import pytest

from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.scenario.mistakes import Source
from tests.support import CASES, COURSE, ROOT, SHIPPED, WIDER, report_of, source_of

AWKWARD = sorted((ROOT / "tests" / "awkward").glob("*.yaml"))
EVERY_KIND = [*SHIPPED, *CASES, *AWKWARD, *WIDER, *COURSE]


def is_plain(report):
    """Whether it has hypotheses, a fixed question, and only yes-or-no events with one cause."""
    if not isinstance(report, HypothesesReport) or report.asks_which or report.predicted:
        return False
    events = (*report.unseen, *report.evidence)
    simple = all(len(event.causes) == 1 and not event.has_outcomes for event in events)
    return simple and all(map(is_plain, report.what_ifs.values()))


SCENARIOS = [path for path in EVERY_KIND if is_plain(report_of(path))]
ONLY_BAYES_FACTORS = {"airport-driver-bits", "factors"}
EVERY_WAY = [
    pytest.param(path, way, id=f"{path.stem}-{way}")
    for path in EVERY_KIND
    for way in ("brief", "areas", "odds", "counts")
    if way == "brief" or isinstance(report_of(path), HypothesesReport)
    if way != "counts" or path.stem not in ONLY_BAYES_FACTORS
]


@cache
def renderer():
    return Renderer(Style())


def composed(text, name="scenario"):
    """The builder, which then holds the figures, and the article's HTML."""
    builder = renderer().builder(source_of(text), name)
    with builder.report.say.language.in_use():
        return builder, str(builder.article())


@cache
def walked(path, way):
    text = re.sub(r"(?m)^walkthrough:.*", "", path.read_text())
    builder = renderer().builder(Source(str(path), f"{text}\nwalkthrough: {way}\n"), path.stem)
    return builder, str(builder.article())


def words(html):
    """What a reader without JavaScript gets, folds and text alternatives included."""
    html = re.sub(r"(?s)<script.*?</script>|<form hidden>.*?</form>", "", html)
    html = re.sub(r'<\w+ [^>]*(?:alt|role="img" aria-label)="([^"]*)"[^>]*>', r"\1", html)
    html = re.sub(r"(?s)<svg.*?</svg>", "", html)
    html = re.sub(r"</?(?:strong|em|dfn|span|a|b|u)\b[^>]*>", "", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def in_view(html):
    """With the folds closed, and without the guess, practice and the panel."""
    html = re.sub(r"(?s)<section[^>]*data-bayes-practice.*?</section>", "", html)
    html = re.sub(r"(?s)<form.*?</form>|<p data-without-script.*?</p>|<svg.*?</svg>", "", html)
    html = re.sub(r' aria-label="[^"]*"', "", html)
    innermost = re.compile(r"(?s)<details(?:(?!<details).)*?</details>")
    while innermost.search(html):
        html = innermost.sub("", html)
    return html


def open_blocks(html):
    """The text of the headings, paragraphs, lists and captions that are in view."""
    html = re.sub(r"(?s)<math.*?</math>", "x", in_view(html))
    found = re.findall(r"(?s)<(p|h[2-4]|li|figcaption|caption)\b[^>]*>(.*?)</\1>", html)
    return [words(block) for _, block in found]


def open_words(html):
    return sum(len(block.split()) for block in open_blocks(html))
