"""An estimate as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from .kernel import End
from .likelihoods import Likelihood
from .priors import Curve, Listed


@dataclass(frozen=True)
class Claim:
    """That the quantity lies between two ends."""

    low: End
    high: End
    # Whether the ends themselves count, which matters only among listed values.
    closed: bool = False

    def holds_at(self, x: Fraction) -> bool:
        if x in (self.low, self.high):
            return self.closed
        return (self.low is None or self.low < x) and (self.high is None or x < self.high)


@dataclass(frozen=True, eq=False)
class Estimation:
    low: End
    high: End
    # In rising order. With none, the quantity is continuous.
    values: tuple[Fraction, ...]
    prior: Curve | Listed
    evidence: Mapping[str, Likelihood]
    # A claim, the id of a yes-or-no piece that is still to come, or nothing.
    question: Claim | str | None
    # How much of the belief the credible interval holds.
    level: Fraction
    threshold: Fraction

    @property
    def limits(self) -> tuple[End, End]:
        """The least and greatest values that the quantity can take."""
        return (self.values[0], self.values[-1]) if self.values else (self.low, self.high)
