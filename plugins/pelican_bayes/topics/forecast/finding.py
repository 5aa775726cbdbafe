"""A forecast, beside the one that the best estimate alone would give."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal, Self

from pelican_bayes.inference.estimation.belief import QuantityBelief
from pelican_bayes.inference.estimation.exact_grid import ExactGrid
from pelican_bayes.inference.estimation.grid import Grid
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.inference.heads import nearest
from pelican_bayes.report import formats
from pelican_bayes.report.estimate.forecast import ForecastSummary, result_claimed, result_label
from pelican_bayes.report.estimate.quantity import DataReport, EstimatedQuantity
from pelican_bayes.report.numbers import Number, in_full
from pelican_bayes.topics.estimate.few_values import REMOTE, few_values
from pelican_bayes.topics.estimate.finding import EstimateSummary, Interval

Spread = Literal["wider", "alike", "endless"]
# The products are rounded to this, so that they can be added.
_PLACE = Fraction(1, 1000)
# How far rounding the estimate may move its forecast, in standard deviations.
_ROUNDING = Fraction(1, 50)
MOST_DIGITS = 16


def forecast_piece(estimate: EstimatedQuantity) -> DataReport | None:
    """The piece that is asked about, or else the first to come. Several tries go before one."""
    ahead = estimate.result_claim
    pieces = sorted(
        (piece for piece in estimate.evidence if not piece.trials),
        key=lambda piece: (not ahead or piece.id != ahead.piece, piece.is_one_try),
    )
    return next((piece for piece in pieces if piece.forecast), None)


@dataclass(frozen=True, kw_only=True)
class Outlook:
    """What one forecast comes to."""

    summary: ForecastSummary
    interval: Interval
    chance: Number

    @classmethod
    def of(cls, summary: ForecastSummary, claim: Claim, level: Number) -> Self:
        lower, upper = summary.interval
        interval = Interval(
            lower=lower,
            upper=upper,
            level=level,
            narrowest=False,
            form="smooth"
            if not summary.forecast.whole
            else "single"
            if lower == upper
            else "stepped",
        )
        return cls(summary=summary, interval=interval, chance=summary.chance(claim))


@dataclass(frozen=True, kw_only=True)
class Row:
    value: Number
    weight: Number
    forecast: Number
    product: Number
    # Whether its forecast is above zero, though it may be rounded to it.
    possible: bool


@dataclass(frozen=True, kw_only=True)
class Weighing:
    """A few values' forecasts, each multiplied by the value's chance."""

    rows: list[Row]
    total: Number
    # Whether these are all the values that the quantity can take.
    complete: bool

    @classmethod
    def of(
        cls, estimate: EstimatedQuantity, piece: DataReport, claim: Claim, true: Number
    ) -> Self | None:
        """None if there are no such values, or they would give another answer."""
        if few := few_values(estimate):
            weights = [(column.value, column.after) for column in few.kept]
        else:
            starts = [] if estimate.observed else estimate.few_starts
            weights = [(value, chance) for value, chance in starts if chance and chance.value]
        rows = []
        for value, weight in weights:
            chance = chance_at(piece, claim, value.rational)
            forecast = _rounded(chance)
            product = _rounded(forecast.rational * Fraction(weight.shown))
            rows.append(
                Row(
                    value=value,
                    weight=weight,
                    forecast=forecast,
                    product=product,
                    possible=bool(chance),
                )
            )
        total, answer = sum((row.product.rational for row in rows), Fraction()), true.rational
        room = min(answer, 1 - answer)
        if not rows or room < REMOTE / 2 or abs(total - answer) > min(Fraction(1, 20), room / 3):
            return None
        return cls(rows=rows, total=in_full(total, "probability"), complete=not few or few.complete)


@dataclass(frozen=True, kw_only=True)
class Finding:
    piece: DataReport
    # What is forecast, as a noun.
    label: str
    # The question or, if that is about something else, an example.
    claim: Claim
    claimed: str
    is_asked: bool
    best: Number
    alone: Outlook
    full: Outlook
    spread: Spread
    weighing: Weighing | None


@lru_cache(maxsize=8)
def find(estimate: EstimatedQuantity) -> Finding | None:
    if not ((piece := forecast_piece(estimate)) and piece.forecast):
        return None
    ahead = estimate.result_claim
    claim = ahead.claim if ahead else _example(piece.forecast)
    best = _best(estimate, piece.forecast)
    alone = Outlook.of(piece.forecast_from(_certain(best.rational)), claim, estimate.level)
    full = Outlook.of(piece.forecast, claim, estimate.level)
    return Finding(
        piece=piece,
        label=result_label(piece.data, estimate.say),
        claim=claim,
        claimed=result_claimed(claim, piece.data, estimate.unit, estimate.say),
        is_asked=bool(ahead),
        best=best,
        alone=alone,
        full=full,
        spread=_spread(alone.summary["sd"], full.summary["sd"]),
        weighing=Weighing.of(estimate, piece, claim, full.chance),
    )


def _best(estimate: EstimatedQuantity, summary: ForecastSummary) -> Number:
    """As the reader works from it: with enough digits that rounding barely moves the forecast."""
    true, sampling = EstimateSummary.of(estimate).best, summary.forecast.sampling
    if estimate.kind == "size":
        return estimate.value(Fraction(nearest(true.rational)))
    variance = sampling.scatter(true.rational, Fraction())
    for digits in range(true.digits, MOST_DIGITS):
        shown = Fraction(replace(true, digits=digits).shown)
        if ((shown - true.rational) * sampling.slope) ** 2 <= variance * _ROUNDING**2:
            break
    return replace(estimate.value(shown), digits=digits)


def _spread(alone: Number | None, full: Number | None) -> Spread:
    if not (alone and full):
        return "endless"
    return "wider" if full.shown > alone.shown * Fraction(102, 100) else "alike"


def _example(summary: ForecastSummary) -> Claim:
    """A high result, but no great surprise."""
    high = summary.forecast.quantile(Fraction(4, 5))
    lower, upper = (end.rational for end in summary.interval)
    if summary.forecast.whole:
        return Claim(max(high, Fraction(1)), None, closed=True)
    return Claim(formats.rounded(high, formats.digits_apart(lower, upper)), None)


def chance_at(piece: DataReport, claim: Claim, value: Fraction) -> Fraction:
    """The forecast, if the quantity is known to have this value."""
    return piece.forecast_from(_certain(value)).forecast.chance(claim)


def _certain(value: Fraction) -> QuantityBelief:
    return ExactGrid(Grid([value]), [1])


def _rounded(chance: Fraction) -> Number:
    return in_full(nearest(chance / _PLACE) * _PLACE, "probability")
