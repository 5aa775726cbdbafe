"""The belief about the quantity, before and after."""

from fractions import Fraction
from functools import reduce
from math import exp, log
from operator import mul
from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.inference.estimation.kernel import Kernel
from pelican_bayes.report import formats
from pelican_bayes.report.estimate import EstimateReport
from pelican_bayes.report.numbers import Number, ratio
from pelican_bayes.report.report import Report
from pelican_bayes.views.section import InView

from .question import EstimateView, estimate_of


@frozen
class Contrast:
    """Two plausible values, and how many times as well the first predicts the data."""

    better: Number
    worse: Number
    times: Number

    @classmethod
    def of(cls, estimate: EstimateReport) -> Self | None:
        kernel = reduce(mul, (piece.data.kernel for piece in estimate.observed), Kernel())
        # At a root, the likelihood has no logarithm.
        logs = {x: kernel.log_height(x) for x in _landmarks(estimate) if x not in kernel.powers}
        ranked = sorted(logs, key=logs.__getitem__)
        gap = float(logs[ranked[-1]] - logs[ranked[0]]) if ranked else 0
        if not log(1.5) <= gap <= log(10**6):
            return None
        times = ratio(formats.rounded(Fraction(exp(gap)), 2))
        return cls(estimate.value(ranked[-1]), estimate.value(ranked[0]), times)


def _landmarks(estimate: EstimateReport) -> list[Fraction]:
    """The interval's ends and the median, with as few digits as keep them apart."""
    numbers = (*estimate.posterior.interval, estimate.posterior["median"])
    points = [number.rational for number in numbers if number]
    if estimate.values:
        return points
    roundings = ({formats.rounded(x, digits) for x in points} for digits in range(1, 7))
    apart = next((found for found in roundings if len(found) == len(points)), set())
    return sorted(filter(estimate.variant.scale.holds, apart))


@frozen
class Curve(EstimateView):
    has_data: bool
    # For a size: the largest number seen, below which nothing is possible.
    largest: Number | None
    only_one: bool
    # For a share or a rate: nothing at all was counted.
    none_seen: bool
    # A test that can err stands between the share and the count.
    fallible: bool
    contrast: Contrast | None

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        estimate = estimate_of(report)
        pieces = estimate.observed
        numbers = [n for piece in pieces if estimate.kind == "size" for n in piece.numbers]
        return cls(
            bool(pieces),
            max(numbers, key=lambda number: number.value, default=None),
            len(numbers) == 1,
            all(piece.hits == 0 for piece in pieces),
            any(piece.test_rates for piece in pieces),
            Contrast.of(estimate) if pieces else None,
        )
