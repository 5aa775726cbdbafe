"""Probabilities as whole numbers of cases that add up, and that give the true answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from itertools import compress, pairwise
from math import floor, lcm

Amount = Fraction | int

SMALLEST_CROWD, LARGEST_CROWD = 100, 10**12
# Sizes that are easy to picture, before any further zeros.
_ROUND_SIZES = (100, 120, 150, 180, 200, 240, 300, 360, 400, 500, 600, 700, 800, 900)
_TWO_DIGIT_SIZES = range(100, 1000, 10)
# A crowd that divides exactly is worth being this many times larger than need be.
_WORTH_EXACT = 20
# How far, as a share of the answer, rounding in a pinned crowd may move it.
_NEAR = Fraction(1, 10)


def nearest(value: Fraction, times: int = 1) -> int:
    """The whole number nearest to the value, or to so many `times` it. Ties round up."""
    top, bottom = value.as_integer_ratio()
    return (2 * top * times + bottom) // (2 * bottom)


def apportion(amounts: Sequence[Fraction], asked: Sequence[bool]) -> list[int]:
    """Whole numbers whose total, and whose total among those asked about, round correctly."""
    counts = [floor(amount) for amount in amounts]
    if all(amount.denominator == 1 for amount in amounts):
        return counts
    inside = nearest(sum((a for a, yes in zip(amounts, asked, strict=True) if yes), Fraction()))
    for side, total in ((True, inside), (False, nearest(sum(amounts, Fraction())) - inside)):
        members = [index for index, yes in enumerate(asked) if yes == side]
        members.sort(key=lambda index: counts[index] - amounts[index])
        for index in members[: total - sum(counts[member] for member in members)]:
            counts[index] += 1
    return counts


@dataclass(frozen=True)
class FrequencyTree:
    """Groups, thinned out by one piece of evidence after another."""

    asked: tuple[bool, ...]
    # Each group's share of the whole: at first, and after each piece.
    levels: tuple[tuple[Fraction, ...], ...]

    def counts(self, size: int) -> list[list[int]]:
        """Each level comes from the rounded one above it, as it would with pencil and paper."""
        counts = [apportion([share * size for share in self.levels[0]], self.asked)]
        for rates in self._rates:
            counts.append([nearest(rate, n) for n, rate in zip(counts[-1], rates, strict=True)])
        return counts

    @cached_property
    def _rates(self) -> list[list[Fraction]]:
        steps = (zip(*pair, strict=True) for pair in pairwise(self.levels))
        return [[new / old if old else old for old, new in step] for step in steps]

    def gives_answer(self, size: int, fewest: int, digits: int) -> bool:
        """Whether counting gives the answer at each level, with no side too small to see."""
        for (true, answer), counts in zip(self._truth, self.counts(size), strict=True):
            counted = self._sides(counts)
            for share, count in zip(true, counted, strict=True):
                if count < fewest and count != share * size:
                    return False
            # Near a tie, numbers that agree to three digits can differ when rounded to two.
            got = Fraction(counted[0], sum(counted))
            if not any(_same_digits(got, answer, n) for n in {digits, 3}):
                return False
        return True

    def comes_near(self, size: int) -> bool:
        """Whether no side vanishes, and counting gives roughly the answer at each level."""
        for (true, answer), counts in zip(self._truth, self.counts(size), strict=True):
            counted = self._sides(counts)
            if any(share and not count for share, count in zip(true, counted, strict=True)):
                return False
            if abs(Fraction(counted[0], sum(counted)) - answer) > answer * _NEAR:
                return False
        return True

    @cached_property
    def _truth(self) -> list[tuple[tuple[Amount, Amount], Fraction]]:
        """At each level, the share of each side and the answer."""
        return [(sides, Fraction(sides[0], sum(sides))) for sides in map(self._sides, self.levels)]

    def _sides(self, amounts: Sequence[Amount]) -> tuple[Amount, Amount]:
        inside = sum(compress(amounts, self.asked))
        return inside, sum(amounts) - inside


def crowd_size(tree: FrequencyTree, preferred: int | None, pinned: bool = False) -> int | None:
    """How many cases to count, or None if no sensible crowd would do.

    A preferred size grows tenfold until counting gives the answer to two digits. A pinned one
    grows only until it comes near, and is then shown in tenths or hundredths of a case.
    """
    if not preferred:
        return _chosen_size(tree)
    fits = tree.comes_near if pinned else partial(tree.gives_answer, fewest=1, digits=2)
    return next(filter(fits, _tenfold(preferred)), None)


def _chosen_size(tree: FrequencyTree) -> int | None:
    """One that gives three digits, and divides exactly: throughout, or else among the priors."""
    fits = partial(tree.gives_answer, fewest=10, digits=3)
    if not (enough := next(filter(fits, _tenfold(SMALLEST_CROWD)), None)):
        return None
    most = min(enough * _WORTH_EXACT, LARGEST_CROWD)
    for levels, least in ((tree.levels, SMALLEST_CROWD), (tree.levels[:1], enough)):
        divisor = lcm(*(share.denominator for level in levels for share in level))
        if divisor > most:
            continue
        for starts in (_ROUND_SIZES, _TWO_DIGIT_SIZES):
            sizes = sorted(n for start in starts for n in _tenfold(start, most) if n >= least)
            exact = [size for size in sizes if not size % divisor]
            if smallest := next(filter(fits, exact), None):
                # Round sizes are easier to picture: 1,000 rather than 200, and 600 rather than 120.
                near = [size for size in exact if smallest <= size <= 10 * smallest]
                near.sort(key=lambda size: (_leading(size) > 1, _leading(size) > 9))
                return next(filter(fits, near))
    return enough


def _tenfold(size: int, most: int = LARGEST_CROWD) -> Iterator[int]:
    while size <= most:
        yield size
        size *= 10


def _leading(size: int) -> int:
    return int(str(size).rstrip("0"))


def _same_digits(counted: Fraction, true: Fraction, digits: int) -> bool:
    """Whether they round alike to these digits, or to one more if the true value is a tie."""
    if not true:
        return not counted
    scale = 10**digits
    while true.numerator * scale < 10 ** (digits - 1) * true.denominator:
        scale *= 10
    if (true * scale).denominator == 2:
        scale *= 10
    return nearest(counted, scale) == nearest(true, scale)
