"""Scales, ticks and keys for the figures that are graphs."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor, inf, log10
from typing import Literal, NamedTuple

from pelican_bayes.report import formats

from .canvas import LINE, Canvas
from .lettering import LEADING, SMALL, measure
from .marks import Box, Dashes, Point
from .palette import RULE, SOFT, WASH, Colour

Tick = tuple[float, str]


class AxisScale(NamedTuple):
    low: float
    high: float
    ticks: Sequence[Tick]

    def share(self, value: float) -> float:
        """How far along it a value lies; what lies beyond stays at the end."""
        return min(max((value - self.low) / (self.high - self.low), 0), 1)


@dataclass(frozen=True)
class Key:
    text: str
    colour: Colour
    sample: Literal["line", "upright", "dot", "ring", "bar"] = "line"
    dashes: Dashes = ()


def quarters() -> AxisScale:
    return AxisScale(0, 1, [(n / 4, formats.percent(Fraction(n, 4))) for n in range(5)])


def log(value: Fraction | float) -> float:
    """To base ten, for fractions too long to be floats."""
    if isinstance(value, float) or not value:
        return inf if value else -inf
    return log10(value.numerator) - log10(value.denominator)


def log_odds(probability: Fraction | float) -> float:
    top, whole = probability.as_integer_ratio()
    return log(top) - log(whole - top)


def from_log_odds(level: float) -> float:
    return float(1 / (1 + 10 ** -min(max(level, -30), 30)))


def round_steps(low: float, high: float, most: int) -> list[int]:
    """Whole numbers at a round interval, from `low` or below to `high` or above."""
    step = next(
        k * 10**power
        for power in range(12)
        for k in (1, 2, 5)
        if k * 10**power * most >= high - low
    )
    return list(range(floor(low / step) * step, ceil(high / step) * step + 1, step))


def percent_scale(low: float, high: float) -> AxisScale:
    if high - low <= max(high * 1e-4, 1e-200):
        return quarters()
    unit = Fraction(10) ** (floor(log10(high - low)) - 1)
    values = [min(step * unit, Fraction(1)) for step in round_steps(low / unit, high / unit, 5)]
    ticks = [(float(value), formats.percent(value, 6)) for value in dict.fromkeys(values)]
    return AxisScale(ticks[0][0], ticks[-1][0], ticks)


def log_odds_scale(low: float, high: float, most: int) -> AxisScale:
    """Linear in the logarithm of the odds, and labelled in round chances."""
    powers = round_steps(low, high, most)
    ticks = []
    for power in powers:
        rare = Fraction(1, 10 ** abs(power) if power else 2)
        value = rare if power < 0 else 1 - rare
        if power < -6:
            ticks.append((log_odds(value), formats.so_many_in("1", formats.power_of_ten(-power))))
        elif value <= formats.NEARLY_CERTAIN:
            ticks.append((log_odds(value), formats.percent(value)))
    return AxisScale(min(powers[0], ticks[0][0]), max(powers[-1], ticks[-1][0]), ticks)


def axis(canvas: Canvas, left: float, right: float, y: float, scale: AxisScale) -> float:
    """A line with its ticks, leaving out any label that would touch the one before."""
    ticks = [(left + (right - left) * scale.share(value), text) for value, text in scale.ticks]
    canvas.lines([((left, y), (right, y)), *(((x, y), (x, y + 4)) for x, _ in ticks)], RULE)
    taken = -inf
    for x, text in ticks:
        width = min(measure(text, SMALL), canvas.room / 3)
        centre = min(max(x, canvas.left + width / 2), canvas.right - width / 2)
        if centre - width / 2 > taken + 4:
            canvas.text(text, centre, y + 7, width, SOFT, anchor="middle", size=SMALL, most=1)
            taken = centre + width / 2
    return y + 7 + SMALL * LEADING


class Graph:
    """A titled frame with its axes. `bottom` is where the x axis's title ends."""

    def __init__(
        self,
        canvas: Canvas,
        title: str,
        x_title: str,
        x: AxisScale,
        y: AxisScale,
        height: float = 160,
    ) -> None:
        self.x, self.y = x, y
        margin = max((measure(text, SMALL) + 9 for _, text in y.ticks), default=0)
        top = canvas.heading(title) + 6
        self.frame = frame = Box(canvas.left + margin, top, canvas.room - margin - 5, height)
        levels = [(self.at(x.low, value)[1], text) for value, text in y.ticks]
        for level, text in levels:
            canvas.text(text, frame.x - 9, level - 7.5, margin, SOFT, anchor="end", size=SMALL)
        canvas.lines([((frame.x, level), (frame.right, level)) for level, _ in levels[1:]], WASH)
        self.bottom = canvas.note(x_title, axis(canvas, frame.x, frame.right, frame.bottom, x) + 2)

    def at(self, x: float, y: float) -> Point:
        left, _, width, height = self.frame
        return left + width * self.x.share(x), self.frame.bottom - height * self.y.share(y)

    def bar(self, left: float, right: float, height: float) -> Box:
        (x, y), (end, _) = self.at(left, height), self.at(right, height)
        return Box(x, y, end - x, self.frame.bottom - y)

    def upright(self, x: float) -> tuple[Point, Point]:
        return self.at(x, self.y.low), self.at(x, self.y.high)

    def level(self, y: float) -> tuple[Point, Point]:
        return self.at(self.x.low, y), self.at(self.x.high, y)


def legend(canvas: Canvas, keys: Sequence[Key], top: float) -> float:
    top += 6
    for key in keys:
        x, middle = canvas.left + 1, top + 3 + LINE / 2
        if key.sample == "line":
            canvas.lines([((x, middle), (x + 25, middle))], key.colour, 2, key.dashes)
        elif key.sample == "upright":
            canvas.lines([((x + 12, middle - 6), (x + 12, middle + 6))], key.colour, 2)
        elif key.sample == "bar":
            canvas.boxes([Box(x + 4, middle - 5, 17, 10)], key.colour, 2)
        else:
            canvas.dot((x + 12, middle), key.colour, hollow=key.sample == "ring")
        top = canvas.text(key.text, x + 33, top + 3, canvas.room - 34)
    return top
