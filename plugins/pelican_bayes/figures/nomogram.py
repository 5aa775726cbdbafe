"""Fagan's nomogram: a line from the prior, through a likelihood ratio, to the posterior."""

from collections.abc import Sequence
from math import isfinite

from ..report import formats
from ..report.numbers import Number
from .axes import DASHED, Key, legend, log_odds, log_odds_scale, round_steps
from .canvas import LINE, Anchor, Box, Canvas, Figure, Point
from .lettering import measure
from .palette import solid

HEIGHT = 230


def nomogram(
    prior: Number, results: Sequence[tuple[str, Number]], colour: int, titles: Sequence[str]
) -> Figure:
    """`results` holds the key and the posterior for a positive, then for a negative."""
    canvas = Canvas()
    start = log_odds(prior.value)
    ends = [log_odds(after.value) for _, after in results]
    reach = max([2, *(abs(level) for level in (start, *ends) if isfinite(level))])
    scale = log_odds_scale(-reach, reach, 13)
    margin = max(measure(text) for _, text in scale.ticks) + 8
    left, middle, right = canvas.left + margin, canvas.width / 2, canvas.right - margin
    headings: Sequence[tuple[float, Anchor]] = (
        (canvas.left, "start"),
        (middle, "middle"),
        (canvas.right, "end"),
    )
    top = 12 + max(
        canvas.text(title, x, 0, canvas.room / 3 - 6, anchor=anchor, bold=True)
        for title, (x, anchor) in zip(titles, headings, strict=True)
    )

    def y_of(level: float) -> float:
        """Upwards, as on the right-hand scale; the left one runs the other way."""
        return top + HEIGHT * (1 - scale.share(level))

    keys = []
    for (text, _), end, dashes in zip(results, ends, ((), DASHED), strict=True):
        if isfinite(end):
            canvas.lines([((left, y_of(-start)), (right, y_of(end)))], solid(colour), 2, dashes)
            keys.append(Key(text, solid(colour), dashes=dashes))

    rules: list[tuple[Point, Point]] = [
        ((x, top), (x, top + HEIGHT)) for x in (left, middle, right)
    ]
    for level, text in scale.ticks:
        sides: Sequence[tuple[float, int, Anchor]] = ((left, -1, "end"), (right, 1, "start"))
        for x, side, anchor in sides:
            y = y_of(side * level)
            rules.append(((x, y), (x + 4 * side, y)))
            canvas.text(text, x + 7 * side, y - LINE / 2, margin, "soft", anchor)
    # Halfway between the outer scales, a ratio moves the line half as far.
    ratios = [
        (y_of(power / 2), formats.power_of_ten(power))
        for power in round_steps(2 * scale.low, 2 * scale.high, 12)
        if abs(power) < 2 * scale.high
    ]
    plates = [Box(middle + 6, y - 6, measure(text) * 0.9 + 2, 12) for y, text in ratios]
    canvas.boxes(plates, "paper")
    for y, text in ratios:
        rules.append(((middle - 3, y), (middle + 3, y)))
        canvas.text(text, middle + 7, y - LINE / 2, 70, "soft")
    canvas.lines(rules, "soft")
    points = [(left, y_of(-start)), *((right, y_of(end)) for end in ends if isfinite(end))]
    canvas.dots([(point, 1) for point in points], 12, 8, solid(colour))
    return canvas.figure(legend(canvas, keys, top + HEIGHT + 8))
