"""A few round values to stand for all those that an estimate can take."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil, floor

from pelican_bayes.inference.estimation.priors import Flat
from pelican_bayes.report.estimate import EstimateReport

from .pencil import falling_steps

FEWEST_VALUES, MOST_VALUES = 5, 12
# The posterior beyond these is too thin to need a row.
_TAILS = Fraction(1, 1000), Fraction(999, 1000)


def coarse_grids(estimate: EstimateReport) -> Iterator[list[Fraction]]:
    """Those that span every value come first, since narrower ones hint at the answer."""
    model, listed = estimate.variant.model, set(estimate.values)
    if isinstance(model.prior, Flat) and estimate.kind != "size":
        # Values between the listed ones have a weight too.
        listed = set()
    lower, upper = (Fraction(estimate.posterior.quantile(tail).value) for tail in _TAILS)
    spans = [(lower, upper)]
    if model.low is not None:
        spans.insert(0, (model.low, upper if model.high is None else model.high))
    for low, high in spans:
        for step in falling_steps(high - low):
            if high - low >= step * MOST_VALUES or low == high:
                break
            # Midpoints keep clear of the round number that a question is likely to name.
            for offset in (Fraction(), step / 2):
                first, last = ceil((low - offset) / step), floor((high - offset) / step)
                values = [n * step + offset for n in range(first, last + 1)]
                if len(values) >= FEWEST_VALUES and (not listed or listed.issuperset(values)):
                    yield values


def is_faithful(estimate: EstimateReport, answer: Fraction) -> bool:
    """Whether a grid's answer is near enough to the true one to teach the same thing."""
    if chance := estimate.results.number("posterior"):
        true = chance.rational
        return abs(answer - true) <= min(Fraction(1, 50), min(true, 1 - true) / 5)
    mean, sd = estimate.posterior["mean"], estimate.posterior["sd"]
    return bool(mean and sd and abs(answer - mean.rational) <= sd.value / 10)
