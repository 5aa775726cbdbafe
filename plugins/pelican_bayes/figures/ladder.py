"""The evidence ladder: the odds moving piece by piece, on a scale where multiplying is a step."""

from collections.abc import Sequence
from math import copysign, inf, isfinite

from ..report import formats
from ..report.numbers import Number
from .axes import Scale, label_ticks, log_odds, round_steps
from .canvas import Canvas, Figure
from .palette import solid

MOST_RUNGS = 10


def ladder(rungs: Sequence[tuple[str, Number]], colour: int, title: str) -> Figure:
    """Each rung is a label and the probability reached; the first is the prior."""
    canvas = Canvas()
    levels = [log_odds(number.value) for _, number in rungs]
    finite = [level for level in levels if isfinite(level)]
    # Certainty lies infinitely far out, so leave it room beyond the rest.
    low, high = min([-1, *finite]) - (-inf in levels), max([1, *finite]) + (inf in levels)
    powers = round_steps(low, high, 4)
    scale = Scale(powers[0], powers[-1], [(power, _odds(power)) for power in powers])

    def x_of(level: float) -> float:
        return canvas.left + 6 + (canvas.room - 12) * scale.share(level)

    ticks = [(x_of(power), text) for power, text in scale.ticks]
    y, previous = canvas.heading(title, 0), None
    grid = []
    steps: list[tuple[float | None, float, float, bool]] = []
    for (label, _), level in zip(rungs, levels, strict=True):
        y = canvas.text(label, canvas.left, y, canvas.room) + 10
        grid += [
            ((ticks[0][0], y), (ticks[-1][0], y)),
            *(((x, y - 4), (x, y + 4)) for x, _ in ticks),
        ]
        steps.append((previous, x_of(level), y, isfinite(level)))
        y, previous = y + 11, x_of(level)
    canvas.lines(grid, "rule")
    for start, end, middle, reached in steps:
        if start is not None and abs(end - start) > 1:
            tip = end - copysign(6 if reached else 0, end - start)
            back = tip - copysign(6, end - start)
            arrow = [((start, middle), (tip, middle))]
            head = [((back, middle - 5), (tip, middle), (back, middle + 5))]
            long_enough = abs(end - start) > 14
            canvas.lines(arrow + head * long_enough, solid(colour), 2.5)
        if reached:
            canvas.dot((end, middle), "ink")
    return canvas.figure(label_ticks(canvas, ticks, y - 4))


def _odds(power: int) -> str:
    times = formats.power_of_ten(abs(power))
    return f"{times}:1" if power > 0 else f"1:{times}"
