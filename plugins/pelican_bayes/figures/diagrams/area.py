"""Probability as area: a square split by the prior, filled to each likelihood, and what is left."""

from collections.abc import Sequence
from functools import cached_property

from pelican_bayes.figures.kit.callouts import Callout, Callouts
from pelican_bayes.figures.kit.canvas import Canvas, steps
from pelican_bayes.figures.kit.lettering import (
    LEADING,
    SMALL,
    height_of,
    measure,
    size_to_fit,
    wraps_well,
)
from pelican_bayes.figures.kit.marks import Box, Figure, Panel
from pelican_bayes.figures.kit.palette import PAPER, SOFT, Colour, half, pale, solid
from pelican_bayes.figures.kit.shares import HAIRLINE, RADIUS, Share, divide, headings
from pelican_bayes.frozen import frozen

HEIGHT = 184
GUTTER = 48


@frozen(kw_only=True)
class Column:
    # Its share of everything, and of what is left at the end.
    before: Share
    after: Share
    # The share of its height that is filled.
    height: float
    # "80%", and for where no bracket shows what it is a share of, "80% of 150".
    rate: str
    rate_in_full: str
    kept: str
    dropped: str


@frozen(kw_only=True)
class Step:
    title: str
    result: str = ""
    note: str = ""


@frozen(kw_only=True)
class Area:
    columns: Sequence[Column]
    # No first step if an earlier figure ended with that square.
    split: Step | None
    fill: Step
    keep: Step | None
    # What the unfilled parts have in common, and the colour of the results.
    dropped: str
    hue: int

    def draw(self) -> Figure:
        shown = [step for step in (self.split, self.fill, self.keep) if step]
        canvases, top = steps([step.title for step in shown])
        before = [column.before for column in self.columns]
        after = [column.after for column in self.columns]
        left, right = self._gutters
        frame = Box(canvases[0].left + left, 0, canvases[0].room - left - right, HEIGHT)
        labelled = (before, after) if self.keep else (before,)
        # The squares stand level with one another, whatever their labels need.
        frame = frame._replace(y=top + max(headings(frame, s).height() for s in labelled))
        panels = [
            self._filled(canvas, frame)
            if step is self.fill
            else self._plain(canvas, frame, after if step is self.keep else before, step)
            for step, canvas in zip(shown, canvases, strict=True)
        ]
        return Figure(tuple(panels))

    @cached_property
    def _gutters(self) -> tuple[float, float]:
        """Room on either side of two columns, for brackets that give their heights; or none."""
        if len(self.columns) != 2:
            return 0, 0
        words = (column.rate.split(" ") for column in self.columns)
        left, right = (max(measure(word, SMALL, True) for word in rate) + 8 for rate in words)
        if left + right > 3 * GUTTER:
            return 0, 0
        return max(left, min(GUTTER, 2 * GUTTER - right)), max(
            right, min(GUTTER, 2 * GUTTER - left)
        )

    def _plain(self, canvas: Canvas, frame: Box, shares: list[Share], step: Step) -> Panel:
        """Full colour is kept for what fits the evidence."""
        shade, size = (solid, 21) if step is self.keep else (half, 15)
        _name(canvas, frame, shares)
        for share, box in zip(shares, divide(frame, [s.size for s in shares]), strict=True):
            canvas.boxes([box], shade(share.hue), RADIUS)
        bottom = canvas.result(step.result, frame.bottom + 8, solid(self.hue), size)
        return canvas.panel(canvas.note(step.note, bottom + 1))

    def _filled(self, canvas: Canvas, frame: Box) -> Panel:
        shares = [column.before for column in self.columns]
        _name(canvas, frame, shares)
        boxes = divide(frame, [share.size for share in shares])
        beside = any(self._gutters)
        outside = []
        for index, (column, box) in enumerate(zip(self.columns, boxes, strict=True)):
            if not box.width:
                continue
            colour = solid(column.before.hue)
            height = column.height and max(HEIGHT * column.height, HAIRLINE)
            kept = Box(box.x, box.bottom - height, box.width, height)
            dropped = box._replace(height=HEIGHT - height)
            canvas.boxes([box], pale(column.before.hue), RADIUS)
            canvas.boxes([kept], colour, RADIUS)
            if beside:
                _bracket(canvas, frame, kept, column.rate, colour, left=not index)
            rate = "" if beside else column.rate_in_full
            if not _label(canvas, kept, column.kept, rate, PAPER, 18):
                outside.append(Callout(kept, column.kept, rate, colour))
            _label(canvas, dropped, column.dropped, self.dropped, SOFT, 13)
        bottom = Callouts(outside, above=False, size=17).draw(canvas, frame.bottom)
        bottom = canvas.result(
            self.fill.result, max(bottom + 3, frame.bottom + 10), solid(self.hue)
        )
        return canvas.panel(canvas.note(self.fill.note, bottom))


def _name(canvas: Canvas, frame: Box, shares: Sequence[Share]) -> None:
    names = headings(frame, shares)
    names.draw(canvas, frame.y - names.height())


def _label(canvas: Canvas, box: Box, value: str, words: str, colour: Colour, largest: int) -> bool:
    """A number over some words in the middle of a region, if there is room."""
    room = box.width - 4
    below = height_of(words, room, SMALL)
    size = size_to_fit(
        value, room, min(largest, int((box.height - below - (6 if words else 2)) / LEADING))
    )
    if not size or not wraps_well(words, room, SMALL):
        return False
    top = box.middle - (size * LEADING + below) / 2
    top = canvas.text(value, box.centre, top, room, colour, "middle", size=size, bold=True)
    canvas.text(words, box.centre, top, room, colour, "middle", size=SMALL)
    return True


def _bracket(canvas: Canvas, frame: Box, kept: Box, rate: str, colour: Colour, left: bool) -> None:
    edge, out = (frame.x, -1) if left else (frame.right, 1)
    near, far, top, bottom = edge + 2 * out, edge + 4.5 * out, kept.y + 0.5, kept.bottom - 0.5
    canvas.lines([((near, top), (far, top), (far, bottom), (near, bottom))], colour)
    room = (frame.x - canvas.left if left else canvas.right - frame.right) - 8
    height = height_of(rate, room, SMALL, True)
    y = min(kept.middle - height / 2, frame.bottom - height + 3)
    canvas.text(
        rate, edge + 8 * out, y, room, colour, "end" if left else "start", size=SMALL, bold=True
    )
