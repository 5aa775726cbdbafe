"""The inputs ranked by how far each moves the answer."""

from collections.abc import Sequence

from pelican_bayes.figures.kit.axes import Key, axis, legend, percent_scale
from pelican_bayes.figures.kit.canvas import Canvas
from pelican_bayes.figures.kit.lettering import SMALL
from pelican_bayes.figures.kit.marks import Box, Figure
from pelican_bayes.figures.kit.palette import INK, SOFT, WASH, solid
from pelican_bayes.figures.kit.shares import RADIUS
from pelican_bayes.frozen import frozen


@frozen(kw_only=True)
class Span:
    label: str
    # The input's range, and the answers that it leads to.
    detail: str
    low: float
    high: float


@frozen(kw_only=True)
class Tornado:
    title: str
    spans: Sequence[Span]
    answer: float
    key: str
    hue: int

    def draw(self) -> Figure:
        canvas = Canvas()
        scale = percent_scale(min(s.low for s in self.spans), max(s.high for s in self.spans))

        def x_of(value: float) -> float:
            return canvas.left + canvas.room * scale.share(value)

        y, working = canvas.heading(self.title), x_of(self.answer)
        tracks, bars = [], []
        for span in self.spans:
            y = canvas.text(span.label, canvas.left, y, canvas.room, most=4)
            y = canvas.text(span.detail, canvas.left, y, canvas.room, SOFT, size=SMALL) + 5
            tracks.append(Box(canvas.left, y, canvas.room, 12))
            bars.append(Box(x_of(span.low), y, x_of(span.high) - x_of(span.low), 12))
            y += 28
        canvas.boxes(tracks, WASH, RADIUS)
        canvas.boxes(bars, solid(self.hue), RADIUS)
        canvas.lines([((working, t.y - 2), (working, t.bottom + 2)) for t in tracks], INK, 2)
        bottom = axis(canvas, canvas.left, canvas.right, y - 8, scale)
        return canvas.figure(legend(canvas, [Key(self.key, INK, "upright")], bottom))
