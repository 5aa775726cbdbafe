"""Scales, ticks and keys for the figures that are graphs."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor, inf, log10
from typing import Literal, NamedTuple

from matplotlib.ticker import MaxNLocator

from ..report import formats
from .canvas import LINE, Box, Canvas, Dashes, Point
from .lettering import measure

Tick = tuple[float, str]
DASHED, DOTTED = (6, 4), (2, 3)


class Scale(NamedTuple):
    low: float
    high: float
    ticks: Sequence[Tick]

    def share(self, value: float) -> float:
        """How far along it a value lies; what lies beyond stays at the end."""
        return min(max((value - self.low) / (self.high - self.low), 0), 1)


class Key(NamedTuple):
    text: str
    colour: str
    sample: Literal["line", "dot", "ring", "bar"] = "line"
    dashes: Dashes = ()


PERCENTS = Scale(0, 1, [(quarter / 4, f"{quarter * 25}%") for quarter in range(5)])


def log(value: Fraction | float) -> float:
    """To base ten, for fractions too long to be floats."""
    if isinstance(value, float) or not value:
        return inf if value else -inf
    return log10(value.numerator) - log10(value.denominator)


def log_odds(probability: Fraction | float) -> float:
    return log(probability) - log(1 - probability)


def round_steps(low: float, high: float, most: int) -> list[int]:
    """Whole numbers at a round interval, from `low` or below to `high` or above."""
    step = next(
        k * 10**power
        for power in range(12)
        for k in (1, 2, 5)
        if k * 10**power * most >= high - low
    )
    return list(range(floor(low / step) * step, ceil(high / step) * step + 1, step))


def percent_scale(low: float, high: float) -> Scale:
    if high - low <= max(high * 1e-4, 1e-200):
        return PERCENTS
    unit = 10 ** floor(log10(high))
    steps = MaxNLocator(4, steps=[1, 2, 5, 10]).tick_values(low / unit, high / unit)
    values = [min(max(Fraction(f"{step * unit:.9g}"), Fraction(0)), Fraction(1)) for step in steps]
    ticks = [(float(value), formats.percent(value, 6)) for value in dict.fromkeys(values)]
    return Scale(ticks[0][0], ticks[-1][0], ticks)


def log_odds_scale(low: float, high: float, most: int) -> Scale:
    """Linear in the logarithm of the odds, and labelled in round probabilities."""
    powers = round_steps(low, high, most)
    ticks = []
    for power in powers:
        rare = Fraction(1, 10 ** abs(power) if power else 2)
        value = rare if power < 0 else 1 - rare
        if value <= formats.NEARLY_CERTAIN:
            ticks.append((log_odds(value), formats.percent(value)))
    return Scale(powers[0], powers[-1], ticks)


def label_ticks(canvas: Canvas, ticks: Sequence[Tick], top: float) -> float:
    """A row of labels at these x positions, leaving out any that would touch the one before."""
    taken = -inf
    for x, text in ticks:
        width = min(measure(text), canvas.room / 3)
        centre = min(max(x, canvas.left + width / 2), canvas.right - width / 2)
        if centre - width / 2 > taken + 6:
            canvas.text(text, centre, top, width, "soft", "middle", most=1)
            taken = centre + width / 2
    return top + LINE


class Graph:
    def __init__(
        self, canvas: Canvas, x: Scale, y: Scale, x_title: str, y_title: str, height: float = 160
    ) -> None:
        self.canvas, self.x, self.y = canvas, x, y
        margin = max((measure(text) + 6 for _, text in y.ticks), default=0)
        top = canvas.heading(y_title, 0) + 8
        self.frame = frame = Box(canvas.left + margin, top, canvas.room - margin - 5, height)
        levels = [(self.at(x.low, value)[1], text) for value, text in y.ticks]
        for level, text in levels:
            canvas.text(text, frame.x - 6, level - LINE / 2, margin, "soft", "end")
        canvas.lines([((frame.x, level), (frame.right, level)) for level, _ in levels], "rule", 0.6)
        ticks = [(self.at(value, y.low)[0], text) for value, text in x.ticks]
        marks = [((at, frame.bottom), (at, frame.bottom + 4)) for at, _ in ticks]
        canvas.lines([((frame.x, frame.bottom), (frame.right, frame.bottom)), *marks], "soft")
        self.bottom = canvas.note(x_title, label_ticks(canvas, ticks, frame.bottom + 8) + 1)

    def at(self, x: float, y: float) -> Point:
        frame = self.frame
        return frame.x + frame.width * self.x.share(x), frame.bottom - frame.height * self.y.share(
            y
        )

    def bar(self, left: float, right: float, height: float) -> Box:
        (x, y), (end, _) = self.at(left, height), self.at(right, height)
        return Box(x, y, end - x, self.frame.bottom - y)

    def upright(self, x: float) -> tuple[Point, Point]:
        return self.at(x, self.y.low), self.at(x, self.y.high)


def legend(canvas: Canvas, keys: Sequence[Key], top: float) -> float:
    top += 6
    for text, colour, sample, dashes in keys:
        x, middle = canvas.left, top + 3 + LINE / 2
        if sample == "line":
            canvas.lines([((x, middle), (x + 26, middle))], colour, 2, dashes)
        elif sample == "bar":
            canvas.boxes([Box(x + 5, middle - 5, 16, 10)], colour)
        else:
            canvas.dot((x + 13, middle), colour, hollow=sample == "ring")
        top = canvas.text(text, x + 34, top + 3, canvas.room - 34)
    return top
