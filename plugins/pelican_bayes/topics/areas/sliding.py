"""How the filled parts of the rectangle travel to their places in the answer."""

from collections.abc import Sequence
from math import sqrt

from pelican_bayes.figures.kit.marks import Box
from pelican_bayes.figures.kit.shares import GAP

# Places on the way, between which a browser goes straight.
STOPS = 5
# Anything thinner could not be followed by eye.
LEAST = 1


def routes(starts: Sequence[Box], ends: Sequence[Box]) -> list[tuple[Box, ...]]:
    """Each keeps its area until they form a small copy of the answer, and then that grows."""
    scale = sqrt(_area(starts) / _area(ends))
    centre = (ends[0].x + ends[-1].right) / 2
    width = sum(max(end.width * scale, LEAST) + GAP for end in ends) - GAP
    x, found = centre - width / 2, []
    for start, end in zip(starts, ends, strict=True):
        height = end.height * scale
        gathered = _visible(Box(x, start.bottom - height, end.width * scale, height))
        way = (_between(_visible(start), gathered, stop / STOPS) for stop in range(STOPS + 1))
        found.append((*way, end))
        x = gathered.right + GAP
    return found


def _area(boxes: Sequence[Box]) -> float:
    return sum(box.width * box.height for box in boxes)


def _visible(box: Box) -> Box:
    height = max(box.height, LEAST)
    return Box(box.x, box.bottom - height, max(box.width, LEAST), height)


def _between(start: Box, end: Box, share: float) -> Box:
    """The width changes evenly, so that neighbours never overlap. The height follows the area."""

    def part_way(first: float, last: float) -> float:
        return first + (last - first) * share

    width = part_way(start.width, end.width)
    height = part_way(_area([start]), _area([end])) / width
    return Box(part_way(start.x, end.x), start.bottom - height, width, height)
