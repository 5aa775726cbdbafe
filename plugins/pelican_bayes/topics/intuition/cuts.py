"""Where the choices of a guess begin and end."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from math import floor

from pelican_bayes.report.formats import significant
from pelican_bayes.report.numbers import Number

FEWEST_CUTS, MOST_CUTS = 3, 5
# The most natural come first.
_PERCENTS = "50 75 25 90 10 1 99 5 95 20 40 60 80 30 70 2 98 0.1 99.9 0.01 0.001 0.0001"
_NATURAL = 7
_CUTS = [Fraction(percent) / 100 for percent in _PERCENTS.split()]


@dataclass(frozen=True, kw_only=True)
class ChanceCuts:
    answer: Number
    # What it might be taken for, the most tempting first.
    others: Sequence[Number]
    threshold: Number | None

    @property
    def cuts(self) -> list[Fraction]:
        cuts = {cut for cut in self.needed if cut is not None}
        fewest = FEWEST_CUTS + (len(self.others) > 1)
        for cut in _CUTS[:_NATURAL]:
            # An oddly wide choice would give itself away.
            narrows = len(cuts) < MOST_CUTS and _splits_wide_choice(cut, cuts, self.answer)
            if (len(cuts) < fewest or narrows) and self._is_clear(cut):
                cuts.add(cut)
        return sorted(cuts)

    @property
    def needed(self) -> list[Fraction | None]:
        """One to part the answer from each thing it might be taken for; None if there is none."""
        answer = self.answer.value
        # A round number that tempts from above is offered as it is: "99% or more".
        offered = [x.rational for x in self.others[:1] if x.value > max(answer, Fraction(3, 4))]
        levels = [self.threshold] if self.threshold else []
        preferred = [*(level.rational for level in levels), *_CUTS]
        cuts: list[Fraction | None] = []
        for other in (*levels, *self.others):
            own = [cut for cut in offered if cut == other.value and cut in _CUTS]
            options = chain(own, filter(None, cuts), filter(self._is_clear, preferred))
            cuts.append(next((c for c in options if (other.value >= c) != (answer >= c)), None))
        return cuts

    def _is_clear(self, cut: Fraction) -> bool:
        """A number on a boundary would seem to belong to two choices."""
        return all(cut not in (mark.value, mark.shown) for mark in (self.answer, *self.others))


def _splits_wide_choice(cut: Fraction, cuts: set[Fraction], answer: Number) -> bool:
    low = max((c for c in cuts if c < answer.value), default=Fraction(0))
    high = min((c for c in cuts if c > answer.value), default=Fraction(1))
    return low < cut < high and (high - low > Fraction(2, 5) or 0 < low * 100 < high)


def even_cuts(answer: Number, tempting: Sequence[Number]) -> list[Fraction]:
    """For a value of a quantity: round and evenly spaced, so that no choice stands out."""
    value = answer.rational
    others = [x.rational for x in tempting if x.shown != answer.shown]
    size = abs(value) or max(map(abs, others), default=Fraction(1))
    finest = 2 * Fraction(10) ** significant(size, answer.digits)[1]
    gaps = [abs(other - value) for other in others]
    # Fine enough to part it from what tempts, unless that is too near for anyone to guess.
    least = max([finest, *(gap / 5 for gap in gaps)])
    step = _round_below(min([size / 4, *(gap for gap in gaps if gap >= least)]))
    if answer.kind == "probability":
        step = min(step, _round_below(max((1 - value) / 2, finest / 100)))
    # Half a step on, the answer is clear of the boundaries.
    is_clear = step / 10 <= Fraction(answer.shown) % step <= step * 9 / 10
    start = Fraction() if is_clear else Fraction(1, 2)
    below = floor(value / step - start)
    # The right choice must not always be in the same place.
    first = below - (significant(size, answer.digits)[0] % FEWEST_CUTS)
    cuts = [(n + start) * step for n in range(first, first + FEWEST_CUTS + 1)]
    return [cut for cut in cuts if answer.kind != "probability" or abs(cut) < 1]


def _round_below(size: Fraction) -> Fraction:
    """The largest of ..., 0.5, 1, 2, 5, 10, ... that is no more than this."""
    power = Fraction(10) ** significant(size, 1)[1]
    return next(x for lead in (5, 2, 1, Fraction(1, 2)) if (x := lead * power) <= size)
