"""How the data narrowed the interval."""

from fractions import Fraction
from typing import Literal, Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report import formats
from pelican_bayes.report.numbers import Number, ratio
from pelican_bayes.report.report import Report
from pelican_bayes.views.section import InView, Need

from .question import EstimateView, estimate_of

# Widths within this ratio of each other are much the same.
ALIKE = Fraction(5, 4)


@frozen
class Narrowing(EstimateView):
    needs = Need(lambda r: estimate_of(r).observed, "some data")

    # None if the prior set no limits.
    before: tuple[Number, Number] | None
    change: Literal["bounded", "narrower", "alike", "wider", "pinned", "single", "moved"]
    # How many times as wide it was before.
    times: Number | None = None

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        estimate = estimate_of(report)
        if not estimate.prior.proper:
            return cls(None, "bounded")
        before, after = estimate.prior.interval, estimate.posterior.interval
        old, new = (Fraction(b.value - a.value) for a, b in (before, after))
        if not (old or new):
            return cls(before, "single" if before[0].value == after[0].value else "moved")
        if old > new * ALIKE:
            if not new:
                return cls(before, "pinned")
            return cls(before, "narrower", ratio(formats.rounded(old / new, 2)))
        return cls(before, "wider" if new > old * ALIKE else "alike")
