"""What each result of a test would mean."""

from typing import Literal, Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EvidenceReport
from pelican_bayes.report.labels import Group
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Result
from pelican_bayes.views.section import InView, Need, SectionView


def _is_yes_or_no_test(piece: EvidenceReport) -> bool:
    return piece.is_test and not piece.has_outcomes


@frozen
class Test(SectionView):
    needs = Need(lambda r: any(map(_is_yes_or_no_test, r.evidence)), 'a test stated with "detects"')

    piece: EvidenceReport
    target: Group
    others: Group
    # The result that did not come, if there was just one.
    other_result: Literal["positive", "negative"] | None
    # The chance of the target after each result; None if that result cannot come.
    after_positive: Result | None
    after_negative: Result | None
    # The chance that a positive is wrong, where that differs from the false positive rate.
    wrong: Result | None
    after_earlier: bool
    same_error_rates: bool
    in_view: bool

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        piece = next(p for p in (report.explained, *report.evidence) if p and _is_yes_or_no_test(p))
        ppv, npv = piece["ppv"], piece["npv"]
        false_alarm, miss = piece["false_positive_rate"], piece["false_negative_rate"]
        wrong = ppv.complement if ppv and false_alarm else None
        return cls(
            piece,
            *piece.detects,
            None if piece.trials != 1 else "negative" if piece.hits else "positive",
            Result.of(ppv) if ppv else None,
            Result.of(npv.complement) if npv else None,
            Result.of(wrong) if wrong and false_alarm and wrong.text != false_alarm.text else None,
            piece.target_before.value != piece.target_prior.value,
            bool(miss and false_alarm and miss.value == false_alarm.value),
            "test" in in_view,
        )
