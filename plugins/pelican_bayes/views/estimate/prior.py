"""What another prior would give."""

from typing import Literal, Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.comparisons.other_prior import Leaning, other_prior
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Report
from pelican_bayes.views.section import InView

from .answer import EstimateSummary
from .narrowing import Narrowing
from .question import EstimateView, estimate_of

Shift = Literal["little", "some", "much"]


@frozen
class Other:
    leaning: Leaning
    expected: Number | None
    figures: EstimateSummary
    # How far the best value moves beside the width of our interval, or else the answer.
    shift: Shift


@frozen
class Prior(EstimateView):
    needs = Narrowing.needs

    # None if no usual alternative gives an answer.
    other: Other | None

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        estimate = estimate_of(report)
        if not (found := other_prior(estimate)):
            return cls(None)
        ours, theirs = EstimateSummary.of(estimate), EstimateSummary.of(found.estimate)
        expected = found.estimate.prior_shape[1].get("mean")
        return cls(Other(found.leaning, expected, theirs, _shift(report, ours, theirs)))


def _shift(report: Report, ours: EstimateSummary, theirs: EstimateSummary) -> Shift:
    moved = abs(float(theirs.best.value - ours.best.value))
    # An interval of one listed value has no width to go by.
    sd = estimate_of(report).posterior["sd"]
    width = ours.upper.value - ours.lower.value or (3 * sd.value if sd else 0)
    gap, crosses = 0.0, False
    if ours.chance and theirs.chance:
        low, high = sorted(one.chance.value for one in (ours.chance, theirs.chance))
        gap, crosses = float(high - low), low < report.threshold.value <= high
    if 20 * moved <= width and gap <= 0.05 and not (crosses and report.decision):
        return "little"
    return "some" if 6 * moved <= width and gap <= 0.15 and not crosses else "much"
