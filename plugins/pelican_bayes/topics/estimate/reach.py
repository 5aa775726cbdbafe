"""What the panel's grid can work out to three digits, and in a moment."""

from fractions import Fraction
from typing import TYPE_CHECKING, cast

from pelican_bayes.inference.estimation.kernel import Kernel
from pelican_bayes.inference.estimation.likelihoods import Binomial, Likelihood, Poisson
from pelican_bayes.report.estimate.quantity import EstimatedQuantity

if TYPE_CHECKING:
    from pelican_bayes.inference.estimation.density import Density

MOST_COUNTED = 100_000
# A curve that rises as a steeper power than these at an end has weight where floats cannot go.
_STEEPEST, _STEEPEST_COMPARED = Fraction(-19, 20), Fraction(-3, 4)


def can_draw(estimate: EstimatedQuantity, compared: bool = False) -> bool:
    if estimate.values:
        return True
    first, last = _end_kernels(estimate)
    at_low, at_high = (
        0 if end is None else kernel.powers.get(end, 0)
        for kernel, end in ((first, first.low), (last, last.high))
    )
    steepest = _STEEPEST_COMPARED if compared else _STEEPEST
    dies_away = not _has_long_tail(estimate) or sum(last.powers.values()) <= -2 - _STEEPEST
    return at_low >= _STEEPEST and at_high >= steepest and dies_away


def can_forecast(estimate: EstimatedQuantity, data: Likelihood) -> bool:
    """The script keeps the chance of every count."""
    if isinstance(data, Binomial):
        return data.planned <= MOST_COUNTED
    if not estimate.values and _has_long_tail(estimate):
        return False
    if not isinstance(data, Poisson):
        return True
    mean, sd = estimate.posterior["mean"], estimate.posterior["sd"]
    assert mean and sd
    reach = estimate.values[-1] if estimate.values else mean.rational + 40 * sd.rational
    return reach * data.exposure <= MOST_COUNTED


def _end_kernels(estimate: EstimatedQuantity) -> tuple[Kernel, Kernel]:
    kernels = cast("Density", estimate.posterior.belief).kernels
    return kernels[0], kernels[-1]


def _has_long_tail(estimate: EstimatedQuantity) -> bool:
    """Whether it falls off only as a power."""
    last = _end_kernels(estimate)[1]
    return last.high is None and not (last.decay or last.precision)
