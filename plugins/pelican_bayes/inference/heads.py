"""Probabilities as whole numbers of cases that still add up."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

LARGEST_POPULATION = 10**12


def nearest(value: Fraction) -> int:
    """Ties round up."""
    return floor(value + Fraction(1, 2))


def apportion(amounts: Sequence[Fraction], asked: Sequence[bool]) -> list[int]:
    """Round the amounts so that their total, and that of the ones asked about, round true."""
    counts = [floor(amount) for amount in amounts]
    inside = nearest(sum((a for a, yes in zip(amounts, asked, strict=True) if yes), Fraction()))
    for side, total in ((True, inside), (False, nearest(sum(amounts, Fraction())) - inside)):
        members = [index for index, yes in enumerate(asked) if yes == side]
        members.sort(key=lambda index: counts[index] - amounts[index])
        for index in members[: total - sum(counts[member] for member in members)]:
            counts[index] += 1
    return counts


def population_size(shares: Sequence[Fraction], preferred: int | None) -> int | None:
    """A size at which each of these shares can be seen, or None if there is no sensible one.

    A preferred size grows only if it would leave a share with less than one case.
    Otherwise the size is the first power of ten that gives whole numbers, or dozens.
    """
    shares = [share for share in shares if share]
    size = preferred or 100
    while size <= LARGEST_POPULATION:
        counts = [share * size for share in shares]
        if all(count >= (1 if preferred else 30) or count.denominator == 1 for count in counts):
            return size
        size *= 10
    return None
