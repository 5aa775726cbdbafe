"""The frequency tree: a crowd divided by hypothesis, then by result, and the survivors gathered."""

from collections.abc import Sequence
from dataclasses import replace

from pelican_bayes.figures.kit.canvas import Canvas, rounded
from pelican_bayes.figures.kit.lettering import SMALL, height_of, measure
from pelican_bayes.figures.kit.marks import Box, Figure
from pelican_bayes.figures.kit.palette import INK, SOFT, WASH, solid
from pelican_bayes.frozen import frozen

from .branches import CHIP, RADIUS, Fork, Forks


@frozen(kw_only=True)
class Tree:
    crowd: str
    # The rate on the branch to each group.
    priors: Sequence[str]
    forks: Forks
    survivors: str
    result: str
    hue: int

    def draw(self) -> Figure:
        canvas = Canvas()
        top = _node(canvas, self.crowd, 1)
        forks = self.forks.side_by_side(canvas) or []
        pairs = zip(self.priors, forks, strict=False)
        if forks and all(measure(prior, SMALL) < fork.whole.width / 2 - 5 for prior, fork in pairs):
            y = self._across(canvas, forks, top)
        else:
            y = self._down(canvas, top)
        y = _node(canvas, self.survivors, y)
        return canvas.figure(canvas.result(self.result, y + 10, solid(self.hue)))

    def _across(self, canvas: Canvas, forks: list[Fork], top: float) -> float:
        middle = canvas.width / 2
        for branch, prior, fork in zip(self.forks.branches, self.priors, forks, strict=True):
            x, colour = fork.whole.centre, solid(branch.hue)
            elbow = ((middle, top), (middle, top + 12), (x, top + 12), (x, top + 32))
            canvas.lines([rounded(elbow)], colour, 1.2)
            canvas.text(prior, x + 5, top + 15, fork.whole.width / 2, colour, size=SMALL)
        forks = self.forks.across(canvas, forks, top + 35, ("solid", "pale"))
        y = forks[0].seen.bottom
        starts = (fork.seen.centre for fork in forks)
        gathered = (((x, y), (x, y + 14), (middle, y + 14), (middle, y + 26)) for x in starts)
        canvas.lines(map(rounded, gathered), INK, 1.2)
        canvas.arrow((middle, y + 26), (middle, y + 30), INK, 1.2)
        return y + 34

    def _down(self, canvas: Canvas, top: float) -> float:
        x, middle = canvas.left + 1, canvas.width / 2
        pairs = zip(self.forks.branches, self.priors, strict=True)
        branches = [replace(branch, name=f"{prior}: {branch.name}") for branch, prior in pairs]
        spans = replace(self.forks, branches=branches).down(
            canvas, x + 13, top + 20, ("pale", "solid", "pale")
        )
        trunk = ((middle, top + 2), (middle, top + 10), (x, top + 10), (x, spans[-1][0] + 8))
        canvas.lines([trunk, *(((x, y + 8), (x + 8, y + 8)) for y, _ in spans)], SOFT, 1.2)
        y = spans[-1][1]
        canvas.arrow((middle, y + 4), (middle, y + 20), SOFT, 1.2)
        return y + 24


def _node(canvas: Canvas, text: str, top: float) -> float:
    room = min(measure(text, 14, True), canvas.room - 24)
    height = height_of(text, room, 14, True, most=4) + CHIP - 17.5
    canvas.boxes([Box((canvas.width - room) / 2 - 12, top, room + 24, height)], WASH, RADIUS)
    canvas.text(text, canvas.width / 2, top + 5, room, anchor="middle", size=14, bold=True, most=4)
    return top + height
