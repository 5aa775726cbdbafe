"""Amounts of probability, which may be far too small for a float."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from math import inf, isnan, log

from pelican_bayes.inference.values import Value, exp, from_log_odds, logarithm, quotient

# A result further from 1 than this logarithm is held here, or its fraction would fill the memory.
# Such a number is only ever shown as beyond 10 to the power of ±10,000.
_FURTHEST = 11_000 * log(10)


def to_decimal(number: Fraction) -> Decimal:
    return Decimal(number.numerator) / number.denominator


@lru_cache(maxsize=1024)
def ln(number: Fraction) -> Decimal:
    """To 28 digits, since it may be multiplied by a count of billions."""
    return to_decimal(number).ln()


def clamp_log(log: float) -> float:
    return log if abs(log) == inf else max(-_FURTHEST, min(log, _FURTHEST))


def clamped_exp(log: float) -> Fraction:
    return Fraction(exp(clamp_log(log)))


@dataclass(frozen=True)
class Mass:
    log: Decimal
    # The amount itself, if it is cheap to work out exactly.
    exact: Fraction | None = None

    @classmethod
    def of(cls, exact: Fraction | int) -> "Mass":
        return cls(Decimal(logarithm(exact)), Fraction(exact))

    def __mul__(self, other: "Mass") -> "Mass":
        exact = None if self.exact is None or other.exact is None else self.exact * other.exact
        return Mass(self.log + other.log, exact)

    def over(self, other: "Mass") -> Value | None:
        if self.exact is not None and other.exact is not None:
            return quotient(self.exact, other.exact)
        difference = self._log_over(other)
        return None if isnan(difference) else exp(difference)

    def share_of_sum(self, other: "Mass") -> Fraction | None:
        if self.exact is not None and other.exact is not None:
            return self.exact / (self.exact + other.exact) if self.exact or other.exact else None
        difference = self._log_over(other)
        return None if isnan(difference) else from_log_odds(difference)

    def _log_over(self, other: "Mass") -> float:
        if self.log.is_infinite() or other.log.is_infinite():
            return (0 if self.log.is_finite() else -inf) - (0 if other.log.is_finite() else -inf)
        # Beyond a float's range is still not infinite.
        return clamp_log(max(-1e300, min(float(self.log - other.log), 1e300)))
