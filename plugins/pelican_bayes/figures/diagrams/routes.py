"""The ways through an unseen event, with the chance of each."""

from collections.abc import Sequence

from pelican_bayes.figures.charts.bars import Bar
from pelican_bayes.figures.kit.canvas import Canvas
from pelican_bayes.figures.kit.lettering import SMALL
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.figures.kit.palette import SOFT, solid
from pelican_bayes.frozen import frozen

INDENT = 20


@frozen(kw_only=True)
class Route:
    bar: Bar
    # The chances along the way, multiplied.
    working: str


@frozen(kw_only=True)
class Origin:
    name: str
    hue: int
    routes: Sequence[Route]


@frozen(kw_only=True)
class Routes:
    title: str
    origins: Sequence[Origin]
    note: str

    def draw(self) -> Figure:
        canvas = Canvas()
        y = canvas.heading(self.title)
        x, left = canvas.left + 5, canvas.left + INDENT
        for origin in self.origins:
            colour, start = solid(origin.hue), y + 8
            canvas.dot((x, start), colour)
            y = canvas.text(origin.name, left, y, canvas.right - left, colour, bold=True)
            elbows = []
            for route in origin.routes:
                y = route.bar.draw(canvas, left, y + 7)
                elbows.append(((x, start), (x, y - 10), (x + 4, y - 6), (left - 3, y - 6)))
                y = canvas.text(route.working, left, y + 3, canvas.right - left, SOFT, size=SMALL)
            canvas.lines(elbows, colour, 1.5)
            y += 14
        return canvas.figure(canvas.note(self.note, y - 4))
