"""The belief about the quantity, before and after."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Report
from pelican_bayes.views.section import InView

from .question import EstimateView, estimate_of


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
        )
