"""What a result can be: an exact fraction, an approximate one, or infinity."""

from collections.abc import Mapping
from decimal import Context
from fractions import Fraction
from math import exp as float_exp
from math import inf, isinf, isqrt, log, log1p
from typing import TypeVar

Key = TypeVar("Key")
Name = tuple[str, ...]


class Approximate(Fraction):
    """Found numerically. Unlike a float, it neither underflows nor rounds to certainty."""


class Infinity(float):
    """The ratio of something to nothing."""


INFINITY = Infinity(inf)
Value = Fraction | Infinity

# Twelve digits drop the noise of the logarithms, so that a tie still rounds as a tie.
_DECIMALS = Context(prec=12, Emin=-(10**9), Emax=10**9)


def quotient(numerator: Fraction | int, denominator: Fraction | int) -> Value | None:
    """None for nothing divided by nothing."""
    if denominator:
        return derived(Fraction(numerator, denominator), numerator, denominator)
    return INFINITY if numerator else None


def derived(result: Fraction, *sources: object) -> Fraction:
    """A result is exact only if all that it was worked out from is."""
    return Approximate(result) if any(isinstance(x, Approximate) for x in sources) else result


def approximately(number: float) -> Approximate:
    return Approximate(_DECIMALS.create_decimal_from_float(number))


def square_root(number: Fraction) -> Fraction:
    """Exact if it can be."""
    root = Fraction(isqrt(number.numerator), isqrt(number.denominator))
    return (
        derived(root, number) if root * root == number else Approximate(exp(logarithm(number) / 2))
    )


def logarithm(number: Fraction | int) -> float:
    """Of a number that may be too large or too small for a float."""
    return log(number.numerator) - log(number.denominator) if number else -inf


def exp(power: float) -> Value:
    if isinf(power):
        return INFINITY if power > 0 else Fraction(0)
    return Approximate(_DECIMALS.exp(Context().create_decimal_from_float(float(power))))


def from_log_odds(log_odds: float) -> Fraction:
    """Worked out from the nearer end, so that nothing short of certain becomes 0 or 1."""
    rarer = exp(-abs(log_odds) - log1p(float_exp(-abs(log_odds))))
    assert isinstance(rarer, Fraction)
    return derived(1 - rarer, rarer) if log_odds > 0 else rarer


def tied_for_most(weights: Mapping[Key, Fraction]) -> list[Key]:
    """The heaviest, and any that tie with it, in their own order."""
    most = max(weights.values())
    return [key for key, weight in weights.items() if weight == most]
