"""A picture of the problem that has no words in it, and so does not give the answer away."""

from fractions import Fraction
from itertools import groupby

from ..inference.heads import nearest
from ..report.report import Report
from .area import MOST_GROUPS, draw_columns, to_scale
from .canvas import Box, Canvas, Figure
from .icons import grid, icons_of
from .palette import solid
from .pictograms import stamp

HEIGHT = 168


def cover(report: Report) -> Figure:
    canvas = Canvas()
    draw_cover(canvas, report, Box(canvas.left, 3, canvas.room, HEIGHT - 6))
    return canvas.figure(HEIGHT - 3)


def draw_cover(canvas: Canvas, report: Report, frame: Box) -> None:
    piece = report.explained
    size = piece and piece.split.size
    if (
        piece
        and size
        and size <= 32
        and any(h.icon for h in report.variant.spec.hypotheses.values())
    ):
        _world(canvas, report, frame)
    elif (
        piece
        and not piece.event.relative
        and (report.scenario.walkthrough == "areas" or 1 / 10 < report.prior.value < 9 / 10)
    ):
        draw_columns(canvas, frame, to_scale(frame, piece.split.folded(MOST_GROUPS).parts), False)
    else:
        _crowd(canvas, report, frame)


def _world(canvas: Canvas, report: Report, frame: Box) -> None:
    assert report.explained
    split = report.explained.split
    across = next(n for n in (3, 5, 6, 8) if n * (n // 2) >= (split.size or 0))
    pitch = min(frame.width / across, frame.height / (across // 2))
    left, top = (
        frame.centre - pitch * across / 2,
        frame.y + (frame.height - pitch * (across // 2)) / 2,
    )
    places = iter(grid(left, top, split.size or 0, across, pitch))
    for part in split.parts:
        assert part.heads
        for names, count in zip(icons_of(split, part), part.heads[1:], strict=True):
            corners = [next(places) for _ in range(int(count.value))]
            stamp(canvas, names, corners, pitch * 0.92, solid(part.group.colour))


def _crowd(canvas: Canvas, report: Report, frame: Box) -> None:
    """The prior as dots, with those asked about in the middle."""
    across = 20 if Fraction(1, 100) <= report.prior.value <= Fraction(99, 100) else 32
    size = across * across // 2
    pitch = int(min(frame.width / across, 2 * frame.height / across) * 10) / 10
    prior = Fraction(report.prior.value)
    # This is a picture and not a count, so even the rarest case gets its dot.
    asked = max(nearest(prior * size), bool(prior))
    places = grid(frame.centre - pitch * (across - 1) / 2, frame.y + pitch / 2, size, across, pitch)
    middle = places[size // 2 + across // 2 - across]
    outwards = sorted(
        places, key=lambda p: round((p[0] - middle[0]) ** 2 + (p[1] - middle[1]) ** 2)
    )
    chosen = set(outwards[:asked])
    rows: dict[bool, list[tuple[tuple[float, float], int]]] = {True: [], False: []}
    for (_, inside), run in groupby(places, key=lambda place: (place[1], place in chosen)):
        points = list(run)
        rows[inside].append((points[0], len(points)))
    yes, no = report.cast.sides
    canvas.dots(rows[False], pitch, pitch * 0.5, solid(no.colour))
    canvas.dots(rows[True], pitch, pitch * 0.9, solid(yes.colour))
