"""The area figure. Every length in it is true to scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import ceil

from pelican_bayes.figures.kit.callouts import Callout, Callouts
from pelican_bayes.figures.kit.canvas import Canvas, steps
from pelican_bayes.figures.kit.lettering import SMALL, height_of, measure
from pelican_bayes.figures.kit.marks import Box, Figure, Motion, Panel, Slide
from pelican_bayes.figures.kit.palette import PAPER, SOFT, Colour, half, pale, solid
from pelican_bayes.figures.kit.shares import GAP, RADIUS, Share, divide, headings
from pelican_bayes.topics.figure import size_of

from .columns import Column, label
from .finding import Lens
from .lens import Magnifier
from .sliding import routes

HEIGHT = 192
# Beside the rectangle: room for a bracket and its rate, or for the ring of the lens.
GUTTER, RING_GUTTER = 48, 24
LARGEST_PITCH = 40


@dataclass(frozen=True, kw_only=True)
class Step:
    title: str
    result: str = ""
    notes: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Survivors:
    share: Share
    # Where they are drawn one by one: how many, and whether as rings.
    dots: int | None = None
    hollow: bool = False


@dataclass(frozen=True, kw_only=True)
class Area:
    """Up to three of these steps: split, fill, enlarge under the lens, and keep."""

    columns: Sequence[Column]
    split: Step | None = None
    fill: Step
    lens: Lens | None = None
    enlarge: Step | None = None
    keep: Step | None = None
    survivors: Sequence[Survivors] = ()
    # What the unfilled parts have in common, and the colour of the results.
    dropped: str = ""
    hue: int
    # On the button that plays the step from filling to keeping.
    play: str = ""

    def draw(self) -> Figure:
        shown = [step for step in (self.split, self.fill, self.enlarge, self.keep) if step]
        canvases, top = steps([step.title for step in shown])
        left, right = self._gutters or ((RING_GUTTER, RING_GUTTER) if self.lens else (0, 0))
        frame = Box(canvases[0].left + left, 0, canvases[0].room - left - right, HEIGHT)
        names = [headings(frame, self._shares), *([self._kept_names(frame)] if self.keep else [])]
        # The rectangles stand level with one another, whatever their labels need.
        frame = frame._replace(y=top + max(callouts.height() for callouts in names))
        magnifier = (
            Magnifier(lens=self.lens, columns=self.columns, frame=frame) if self.lens else None
        )
        if self.keep:
            _stand_over(canvases[-1], frame, names[-1])
        panels, heading = [], len(canvases[-1].marks)
        for step, canvas in zip(shown, canvases, strict=True):
            if step is self.split:
                panels.append(self._split(canvas, frame, step))
            elif step is self.fill:
                panels.append(self._filled(canvas, frame, magnifier))
            elif step is self.enlarge and magnifier:
                panels.append(magnifier.draw(canvas, top))
            else:
                panels.append(self._kept(canvas, frame, step))
        return Figure(tuple(panels), self._motion(frame, heading) if self.keep else None)

    def _motion(self, frame: Box, heading: int) -> Motion:
        places = zip(self.columns, self._fills(frame), self._kept_boxes(frame)[0], strict=True)
        columns, starts, ends = zip(*(one for one in places if one[0].region.area), strict=True)
        slides = tuple(
            Slide(solid(column.hue), boxes)
            for column, boxes in zip(columns, routes(starts, ends), strict=True)
        )
        return Motion(
            button=self.play, source=int(bool(self.split)), heading=heading, slides=slides
        )

    def _fills(self, frame: Box) -> list[Box]:
        pairs = zip(self.columns, _true_boxes(frame, self._shares), strict=True)
        return [_foot(box, size_of(column.region.height)) for column, box in pairs]

    @cached_property
    def _shares(self) -> list[Share]:
        return [
            Share(size=size_of(one.region.width), hue=one.hue, value=one.size, name=one.name)
            for one in self.columns
        ]

    @cached_property
    def _gutters(self) -> tuple[float, float] | None:
        """Room on either side of two columns, for brackets that give their heights."""
        if len(self.columns) != 2 or self.lens:
            return None
        words = (column.rate.split(" ") for column in self.columns)
        left, right = (max(measure(word, SMALL, True) for word in rate) + 8 for rate in words)
        if left + right > 3 * GUTTER:
            return None
        spare = 2 * GUTTER - left - right
        return max(left, min(GUTTER, left + spare)), max(right, min(GUTTER, right + spare))

    def _split(self, canvas: Canvas, frame: Box, step: Step) -> Panel:
        """Full colour is kept for what fits the evidence."""
        _stand_over(canvas, frame, headings(frame, self._shares))
        for share, box in zip(self._shares, _true_boxes(frame, self._shares), strict=True):
            canvas.boxes([box], half(share.hue), RADIUS)
        return self._finish(canvas, step, frame.bottom + 8, size=15)

    def _filled(self, canvas: Canvas, frame: Box, magnifier: Magnifier | None) -> Panel:
        _stand_over(canvas, frame, headings(frame, self._shares))
        boxes, filled = _true_boxes(frame, self._shares), self._fills(frame)
        for column, box, kept in zip(self.columns, boxes, filled, strict=True):
            canvas.boxes([box], pale(column.hue), 0 if magnifier else RADIUS)
            canvas.boxes([kept], solid(column.hue), 0 if magnifier else RADIUS)
            dropped = box._replace(height=box.height - kept.height)
            label(canvas, dropped, column.dropped, self.dropped, SOFT, 15)
        ring = magnifier and magnifier.mark(canvas, boxes[magnifier.lens.column].x - GAP / 2)
        outside = []
        for index, (column, kept) in enumerate(zip(self.columns, filled, strict=True)):
            if not kept.width:
                continue
            colour, rate = solid(column.hue), "" if self._gutters else column.rate_in_full
            if self._gutters:
                _bracket(canvas, frame, kept, column.rate, colour, left=not index)
            room = kept._replace(height=ring.y - kept.y) if ring and ring.meets(kept) else kept
            labelled = label(canvas, room, column.kept, rate, PAPER, 18)
            if not (labelled or (magnifier and magnifier.shows(index))):
                outside.append(Callout(kept, column.kept, rate, colour))
        foot = ring.bottom if ring else frame.bottom
        for callout in outside if ring else ():
            x = callout.target.centre
            canvas.lines([((x, frame.bottom + 2), (x, foot + 2))], callout.colour)
        bottom = Callouts(outside, above=False, size=17).draw(canvas, foot)
        return self._finish(canvas, self.fill, max(bottom + 3, frame.bottom + 10))

    def _kept(self, canvas: Canvas, frame: Box, step: Step) -> Panel:
        boxes, pitch = self._kept_boxes(frame)
        for one, box in zip(self.survivors, boxes, strict=True):
            if one.dots is None:
                canvas.boxes([box], solid(one.share.hue), RADIUS)
                continue
            # Column by column, so the upper rows may be one dot longer.
            height = round(box.height / pitch)
            across, longer = divmod(one.dots, height)
            rows = [
                ((box.x + pitch / 2, box.y + pitch * (row + 0.5)), length)
                for row in range(height)
                if (length := across + (row < longer))
            ]
            canvas.dots(rows, solid(one.share.hue), pitch, pitch * 0.8, one.hollow)
        return self._finish(canvas, step, boxes[0].bottom + 8)

    def _kept_boxes(self, frame: Box) -> tuple[list[Box], float]:
        """Each group's place, and the pitch of its dots: the largest at which all of them fit."""
        counts = [one.dots for one in self.survivors if one.dots is not None]
        if not counts:
            return _true_boxes(frame, [one.share for one in self.survivors]), 0
        for rows in count(1):
            pitch = round(min(frame.height / rows, LARGEST_PITCH), 1)
            widths = [ceil(n / rows) * pitch for n in counts]
            if (width := sum(widths) + GAP * (sum(map(bool, widths)) - 1)) <= frame.width:
                break
        return divide(Box(frame.centre - width / 2, frame.y, width, rows * pitch), widths), pitch

    def _kept_names(self, frame: Box) -> Callouts:
        items = [
            Callout(box, one.share.value, one.share.name, solid(one.share.hue))
            for one, box in zip(self.survivors, self._kept_boxes(frame)[0], strict=True)
        ]
        return Callouts(items, above=True, size=16, spans=True)

    def _finish(self, canvas: Canvas, step: Step, top: float, size: int = 21) -> Panel:
        bottom = canvas.result(step.result, top, solid(self.hue), size)
        for note in step.notes:
            bottom = canvas.note(note, bottom + 1)
        return canvas.panel(bottom)


def _true_boxes(frame: Box, shares: Sequence[Share]) -> list[Box]:
    return divide(frame, [share.size for share in shares], least=0)


def _foot(box: Box, share: float) -> Box:
    return Box(box.x, box.bottom - box.height * share, box.width, box.height * share)


def _stand_over(canvas: Canvas, frame: Box, names: Callouts) -> None:
    names.draw(canvas, frame.y - names.height())


def _bracket(canvas: Canvas, frame: Box, kept: Box, rate: str, colour: Colour, left: bool) -> None:
    edge, out = (frame.x, -1) if left else (frame.right, 1)
    near, far, top, bottom = edge + 2 * out, edge + 4.5 * out, kept.y + 0.5, kept.bottom - 0.5
    canvas.lines([((near, top), (far, top), (far, bottom), (near, bottom))], colour)
    room = (frame.x - canvas.left if left else canvas.right - frame.right) - 8
    height = height_of(rate, room, SMALL, True)
    x, y = edge + 8 * out, min(kept.middle - height / 2, frame.bottom - height + 3)
    canvas.text(rate, x, y, room, colour, "end" if left else "start", size=SMALL, bold=True)
