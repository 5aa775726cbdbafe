"""Labels in a row, kept apart and joined by leaders to what they name, however thin that is."""

from collections.abc import Sequence
from typing import NamedTuple

from .canvas import Canvas, Point, height_of
from .lettering import measure

GAP = 8
LEADER = 11


class Callout(NamedTuple):
    x: float
    name: str
    value: str
    colour: str


def callouts(canvas: Canvas, items: Sequence[Callout], top: float, above: bool) -> float:
    """Draws a band of labels and leaders from `top` down, and returns where it ends."""
    widths = _share(
        [max(measure(item.name, bold=True), measure(item.value)) for item in items],
        canvas.room - GAP * (len(items) - 1),
    )
    centres = _spread([item.x for item in items], widths, canvas.left, canvas.right)
    heights = [
        height_of(item.name, width, bold=True) + height_of(item.value, width)
        for item, width in zip(items, widths, strict=True)
    ]
    bottom = top + max(heights) + LEADER + 2
    leaders: list[tuple[Point, Point]] = []
    for item, width, centre, height in zip(items, widths, centres, heights, strict=True):
        y = top + max(heights) - height if above else top + LEADER
        y = canvas.text(item.name, centre, y, width, item.colour, "middle", bold=True)
        canvas.text(item.value, centre, y, width, "ink", "middle")
        near = min(max(item.x, centre - width / 2 + 6), centre + width / 2 - 6)
        if above:
            leaders.append(((near, bottom - LEADER), (item.x, bottom - 1)))
        else:
            leaders.append(((near, top + LEADER), (item.x, top + 1)))
    canvas.lines(leaders, "soft")
    return bottom


def _share(wanted: list[float], room: float) -> list[float]:
    """Narrow labels get what they want; wide ones share the remainder."""
    cap = room
    for taken, width in enumerate(sorted(wanted)):
        if width > (cap := room / (len(wanted) - taken)):
            break
        room -= width
    return [min(width, cap) for width in wanted]


def _spread(targets: list[float], widths: list[float], left: float, right: float) -> list[float]:
    centres = []
    for target, width in zip(targets, widths, strict=True):
        centres.append(max(target, left + width / 2))
        left = centres[-1] + width / 2 + GAP
    for index in reversed(range(len(centres))):
        centres[index] = min(centres[index], right - widths[index] / 2)
        right = centres[index] - widths[index] / 2 - GAP
    return centres
