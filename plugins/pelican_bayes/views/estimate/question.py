"""The quantity, what was believed about it, and the data."""

from fractions import Fraction
from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.estimate import DataReport, EstimateReport, Summary
from pelican_bayes.report.inputs import Stated, stated_inputs
from pelican_bayes.report.numbers import Number, in_full
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Side, side
from pelican_bayes.views.section import InView, SectionView

MOST_TOLD = 3


class EstimateView(SectionView):
    folder = "estimate"


def estimate_of(report: Report) -> EstimateReport:
    assert report.estimate
    return report.estimate


@frozen
class Datum:
    piece: DataReport
    # The exposure behind a count, and the spread of one reading.
    over: Stated | None
    sd: Stated | None
    # For a rate "per 1,000 bed days", that exposure in bed days.
    covers: Number | None

    @property
    def in_words(self) -> bool:
        """Whether the exposure was typed with its noun, as in "12 matches"."""
        return bool(self.over and self.over.number.typed != self.piece.spec.over)

    @property
    def against_one_unit(self) -> Side:
        return side(self.over.number.value, 1) if self.over else "at"


@frozen
class Question(EstimateView):
    # The possible values, if there are few enough to list.
    values: list[Number]
    chances: list[Number]
    every_whole_number: bool
    flat: bool
    # The prior's interval with its best estimate between, unless it is flat or has no total.
    expected: tuple[Number, Number, Number] | None
    data: list[Datum]
    # The pieces that only the table of inputs has room for.
    others: list[DataReport]
    # What a rate is stated for: "game", if its unit is "goals per game".
    per: str | None

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        estimate = estimate_of(report)
        stated = {number.name[1:]: number for number in stated_inputs(report)}
        told = estimate.observed[:MOST_TOLD]
        flat = estimate.starts_flat
        values, starts = estimate.values, estimate.few_starts
        best = None if flat else _best_guess(estimate.prior)
        many, per = estimate.variant.scale.per

        def datum(piece: DataReport) -> Datum:
            over = stated.get((piece.id, "over"))
            exposure = over.number.rational if over else Fraction(1)
            covers = in_full(many * exposure) if many > 1 else None
            return Datum(piece, over, stated.get((piece.id, "sd")), covers)

        return cls(
            [value for value, _ in starts],
            [chance for _, chance in starts if chance],
            estimate.kind == "size" and values[-1] - values[0] == len(values) - 1,
            flat,
            (estimate.prior.interval[0], best, estimate.prior.interval[1]) if best else None,
            [datum(piece) for piece in told],
            [piece for piece in estimate.evidence if piece not in told],
            per,
        )


def _best_guess(prior: Summary) -> Number | None:
    """The mean, as for the answer, unless a long tail drags it out of the interval."""
    mean = prior["mean"]
    if mean and prior.interval[0].value <= mean.value <= prior.interval[1].value:
        return mean
    return prior["median"]
