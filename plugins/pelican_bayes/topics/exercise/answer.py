"""Which answers are right, and which wrong ones can be told apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from pelican_bayes.report.formats import rounded, significant
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Message

_FEWEST_DIGITS, _MOST_DIGITS = 2, 15


def digits_within(number: Number, error: Fraction) -> int:
    """The fewest significant digits that do not move it by more than this."""
    value, tried = number.rational, range(_FEWEST_DIGITS, _MOST_DIGITS)
    return next((n for n in tried if abs(rounded(value, n) - value) <= error), _MOST_DIGITS)


def _roundings(number: Number, fewest: int) -> set[Fraction]:
    value = number.rational
    return {value, *(rounded(value, digits) for digits in range(fewest, _MOST_DIGITS + 1))}


@dataclass(frozen=True, kw_only=True)
class Answer:
    """A chance, or a value of an estimated quantity."""

    exact: Number
    # What the steps give, if they round or weigh only a few values. Otherwise the same.
    key: Number
    # The fewest significant digits that either may be rounded to.
    digits: int = _FEWEST_DIGITS

    @property
    def is_overstated(self) -> bool:
        """Whether the steps make a remote chance look impossible, or its opposite certain."""
        is_chance = self.exact.kind == "probability"
        return is_chance and 0 < self.exact.value < 1 and not 0 < self.key.value < 1

    @property
    def stated(self) -> Number:
        """What to call the answer, away from the steps."""
        return self.exact if self.is_overstated else self.key

    @property
    def accepted(self) -> set[Fraction]:
        return _roundings(self.exact, self.digits) | _roundings(self.key, self.digits)

    @property
    def unrounded_key(self) -> list[Fraction]:
        """Where the last step lies before it is rounded, if the key has only the printed digits."""
        key = self.key
        if not (key.value and key.exact) or key.value == self.exact.value:
            return []
        half = Fraction(10) ** significant(key.rational, key.digits)[1] / 2
        return [key.rational - half, key.rational + half]

    @cached_property
    def span(self) -> tuple[Fraction, Fraction]:
        """The least and the most that are right."""
        right = [*self.accepted, *self.unrounded_key]
        return min(right), max(right)


@dataclass(frozen=True, kw_only=True)
class Slip:
    """The wrong answer that a known mistake gives:

    - reversed: the chance of the evidence, taken for the chance of the hypothesis;
    - prior_alone: the evidence is ignored;
    - prior_ignored: the evidence is weighed as if all began level;
    - undivided: prior times likelihood, with no division;
    - complement: the chance of the other side;
    - odds: the odds, taken for a chance;
    - separate: clues with a shared cause, taken as separate;
    - unfinished: the working stops early, as at one clue of two;
    - best_alone: a forecast from the best estimate, with no doubt about it;
    - long_run: a chance about the quantity, taken for one about a result, or the other way;
    - raw: for an estimate, the data's own share, rate or mean;
    - ratio: for a comparison, one best estimate as a share of them all.
    """

    name: Literal[
        "reversed",
        "prior_alone",
        "prior_ignored",
        "undivided",
        "complement",
        "odds",
        "separate",
        "unfinished",
        "raw",
        "ratio",
        "best_alone",
        "long_run",
    ]
    value: Number
    # Says what that number is, without giving the answer away.
    feedback: Message

    @cached_property
    def span(self) -> tuple[Fraction, Fraction]:
        roundings = _roundings(self.value, _FEWEST_DIGITS)
        return min(roundings), max(roundings)


def distinct(answer: Answer, slips: Iterable[Slip]) -> list[Slip]:
    """Without those that could be taken for a right answer, or for an earlier slip."""
    kept: list[Slip] = []
    for slip in slips:
        low, high = slip.span
        taken = (answer.span, *(other.span for other in kept))
        if not any(low <= most and least <= high for least, most in taken):
            kept.append(slip)
    return kept
