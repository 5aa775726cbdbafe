"""What an answer box makes of each number that a reader may type."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Any, Literal, NamedTuple, Self

from pelican_bayes.report.formats import rounded, significant
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import AnyReport
from pelican_bayes.topics.exercise.answer import Slip
from pelican_bayes.topics.exercise.exercise import Exercise

# Nobody types a fraction longer than this, or a number nearer to zero than that.
_LONGEST, _SMALLEST = 10**40, Fraction(1, 10**300)
# Up to this, "1 in 5" is a fair way to round a chance.
_ONE_IN = Fraction(1, 5)
_ONE_IN_DIGITS = range(2, 8)


class Reply(NamedTuple):
    """To these very numbers, and to any in a span. `rough` is right, but rounded too far."""

    verdict: Literal["right", "slip", "rough", "close"]
    numbers: list[Fraction]
    span: list[Fraction]
    slip: Slip | None = None


@dataclass(frozen=True, kw_only=True)
class Marking:
    # The first that fits is given.
    replies: list[Reply]
    is_chance: bool
    unit: str | None

    @classmethod
    def of(cls, exercise: Exercise[Any]) -> Self | None:
        """None if no right answer could be typed."""
        answer, exact = exercise.answer, exercise.answer.exact
        if exact.infinite or exact.out_of_reach or not (right := _typable(answer.accepted)):
            return None
        slips = [slip for slip in exercise.slips if _typable([rounded(slip.value.rational, 2)])]
        # A prior of 20% is a known mistake, though it is also 16.6% to one digit.
        wrong = {slip.value.rational for slip in slips}
        rough = {rounded(exact.rational, n) for n in range(1, answer.digits)} | _one_in(exact, 1)
        one_in = {x for n in _ONE_IN_DIGITS for x in _one_in(exact, n) | _one_in(answer.key, n)}
        near = _either_side(exact.rational, answer.digits)
        replies = [
            Reply("right", _typable({*right, *one_in - wrong}), _typable(answer.unrounded_key)),
            Reply("rough", _typable(rough - wrong), []),
            *(Reply("slip", [], _widened(*slip.span), slip) for slip in slips),
            Reply("close", [], _widened(*answer.span, *near)),
        ]
        return cls(replies=replies, is_chance=exact.kind == "probability", unit=exact.unit)


def hidden_answers(report: AnyReport) -> set[Fraction | float]:
    """The chances that its exercises ask for, which the rest of the page must not give away."""
    typed = report.scenario.document.what_if
    exercises = (report.what_ifs.get(id) for id, change in typed.items() if change.exercise)
    return {one.posterior.shown for one in exercises if one and one.asked}


def _typable(numbers: Iterable[Fraction]) -> list[Fraction]:
    def is_short(x: Fraction) -> bool:
        return x.denominator < _LONGEST or (abs(x) >= _SMALLEST and rounded(x, 15) == x)

    return sorted(filter(is_short, numbers))


def _one_in(number: Number, digits: int) -> set[Fraction]:
    """A small chance as one in so many, if that is a whole number to these digits."""
    if not (number.kind == "probability" and 0 < number.value <= _ONE_IN):
        return set()
    whole = rounded(1 / number.rational, digits)
    return {1 / whole} if whole.denominator == 1 else set()


def _either_side(value: Fraction, digits: int) -> tuple[Fraction, Fraction]:
    """Rounded down, and rounded up."""
    if rounded(value, digits) == value:
        return value, value
    step = Fraction(10) ** significant(abs(value), digits)[1]
    # 99.6 rounds up to 100, whose steps are ten times as long.
    if abs(value) < step * 10 ** (digits - 1):
        step /= 10
    return floor(value / step) * step, (floor(value / step) + 1) * step


def _widened(*numbers: Fraction) -> list[Fraction]:
    """The least and the most, with few digits, to keep the page light."""
    typed = [x if abs(x) >= _SMALLEST else Fraction() for x in numbers]
    return [_either_side(min(typed), 5)[0], _either_side(max(typed), 5)[1]]
