"""What `check` says besides mistakes."""

from collections.abc import Iterator

from pelican_bayes.kinds import kind_of, section_needs
from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.mistakes import Mistake
from pelican_bayes.scenario.syntax.values import keyword
from pelican_bayes.topics.advice.idle import idle

from .outline import has_prose

MOST_ADVICE = 3


def advice(report: AnyReport) -> list[Mistake]:
    """Every key that has no effect, and the labels that would help most, each at its place."""
    if report.scenario.original:
        # The rest is said of the original.
        return list(report.scenario.untranslated)
    variants = (report, *report.what_ifs.values())
    keys = [tip for variant in variants for tip in _idle_keys(variant)]
    return [*keys, *_idle_sections(report), *list(kind_of(report).label_advice())[:MOST_ADVICE]]


def _idle_keys(report: AnyReport) -> Iterator[Mistake]:
    typed = report.typed
    yield from kind_of(report).idle_keys()
    if typed.threshold and report.asks_which:
        reason = 'an action is for one hypothesis, so make that the "question" in place of "which"'
        yield from idle(typed.threshold, ["action"], reason)
    if report.what_if:
        yield from idle(typed, ("plural", "singular"), "a what-if is not counted")
    if not report.results.ranged:
        yield from idle(typed, ["uncertainty"], "this what-if has no range to simulate")


def _idle_sections(report: AnyReport) -> Iterator[Mistake]:
    document = report.scenario.document
    if document.practice and (need := section_needs(report, "practice")):
        yield from idle(document, ["practice"], f"it needs {need}")
    for key, section in document.sections.items():
        if section.skip:
            yield from idle(section, ("before", "instead", "after", "open"), "it is skipped")
        elif not has_prose(section) and (need := section_needs(report, keyword(key))):
            yield from idle(section, ("title", "open"), f"this section needs {need}")
