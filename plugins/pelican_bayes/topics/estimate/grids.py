"""A few round values that can stand for all of an estimate's."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil, floor

from pelican_bayes.report.estimate.quantity import EstimatedQuantity

FEWEST_VALUES = 5


def bulk(estimate: EstimatedQuantity, tail: Fraction) -> tuple[Fraction, Fraction]:
    """Where the posterior lies, but for this much at each end."""
    lower, upper = (estimate.posterior.quantile(share).rational for share in (tail, 1 - tail))
    return lower, upper


def round_grids(
    low: Fraction, high: Fraction, most: int, cuts: Sequence[Fraction] = ()
) -> Iterator[list[Fraction]]:
    """Evenly spaced between these ends, with the coarsest first. Some straddle each cut."""
    for step in _falling_steps(high - low):
        if high - low >= step * most or low == high:
            break
        # Midpoints keep clear of the round number that a question is likely to name.
        offsets = (Fraction(), *((cut + step / 2) % step for cut in [Fraction(), *cuts]))
        for offset in dict.fromkeys(offsets):
            first, last = ceil((low - offset) / step), floor((high - offset) / step)
            if last - first + 1 >= FEWEST_VALUES:
                yield [n * step + offset for n in range(first, last + 1)]


def _falling_steps(largest: Fraction) -> Iterator[Fraction]:
    """..., 5, 2, 1, 0.5, 0.2 and so on for ever, from above this number."""
    ten = Fraction(10) ** len(str(ceil(largest)))
    while True:
        yield from (ten, ten / 2, ten / 5)
        ten /= 10
