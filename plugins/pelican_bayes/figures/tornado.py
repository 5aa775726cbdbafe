"""The inputs ranked by how far each moves the answer."""

from collections.abc import Sequence

from ..report.numbers import Number
from .axes import Key, label_ticks, legend, percent_scale
from .canvas import Box, Canvas, Figure
from .palette import solid


def tornado(
    swings: Sequence[tuple[str, Number, Number]], answer: Number, colour: int, title: str, key: str
) -> Figure:
    """Each swing is an input's label, and the lowest and highest answer that it leads to."""
    canvas = Canvas()
    ends = [float(end.value) for _, *pair in swings for end in pair]
    scale = percent_scale(min(ends), max(ends))

    def x_of(value: float) -> float:
        return canvas.left + 2 + (canvas.room - 4) * scale.share(value)

    y, working = canvas.heading(title, 0), x_of(float(answer.value))
    bars, tracks, marks = [], [], []
    for label, low, high in swings:
        y = canvas.text(label, canvas.left, y, canvas.room) + 5
        left, right = x_of(float(low.value)), x_of(float(high.value))
        bars.append(Box(left, y, right - left, 12))
        tracks.append(((canvas.left, y + 6), (canvas.right, y + 6)))
        marks.append(((working, y - 3), (working, y + 15)))
        y += 22
    ticks = [(x_of(value), text) for value, text in scale.ticks]
    canvas.lines(tracks, "rule")
    canvas.boxes(bars, solid(colour))
    canvas.lines(marks, "ink", 2)
    axis = [((canvas.left, y), (canvas.right, y)), *(((x, y), (x, y + 4)) for x, _ in ticks)]
    canvas.lines(axis, "soft")
    return canvas.figure(legend(canvas, [Key(key, "ink")], label_ticks(canvas, ticks, y + 5)))
