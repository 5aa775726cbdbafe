"""The icon array and the frequency tree."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from pelican_bayes.figures.branches import CHIP, RADIUS, Fork, Forks
from pelican_bayes.figures.kit.canvas import Canvas, rounded, steps
from pelican_bayes.figures.kit.lettering import SMALL, height_of, measure
from pelican_bayes.figures.kit.marks import Box, Figure, Panel, Point
from pelican_bayes.figures.kit.palette import INK, SOFT, WASH, faded, half, solid
from pelican_bayes.figures.kit.pictograms import stamp

# How many to a row, by the most that there are to draw.
_ACROSS = ((12, 6), (40, 10), (100, 14), (200, 20), (400, 25), (700, 32), (10**4, 40))


@dataclass(frozen=True, kw_only=True)
class IconRun:
    """Marks that look alike."""

    count: int
    hue: int
    # Pictograms that take turns; none for plain dots.
    icons: tuple[str, ...] = ()
    excluded: bool = False
    hollow: bool = False


@dataclass(frozen=True, kw_only=True)
class IconBlock:
    label: str
    runs: Sequence[IconRun]
    hue: int | None = None


@dataclass(frozen=True, kw_only=True)
class Crowd:
    title: str
    blocks: Sequence[IconBlock]
    result: str = ""
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class IconArray:
    crowds: Sequence[Crowd]
    hue: int

    def draw(self) -> Figure:
        canvases, top = steps([crowd.title for crowd in self.crowds])
        # The first crowd is the largest, and a mark keeps its size in the next.
        total = sum(run.count for block in self.crowds[0].blocks for run in block.runs)
        across = next(n for limit, n in _ACROSS if total <= limit)
        pairs = zip(canvases, self.crowds, strict=True)
        return Figure(tuple(self._crowd(canvas, crowd, across, top) for canvas, crowd in pairs))

    def _crowd(self, canvas: Canvas, crowd: Crowd, across: int, y: float) -> Panel:
        pitch = int(canvas.room / across * 10) / 10
        for block in crowd.blocks:
            colour = INK if block.hue is None else solid(block.hue)
            y = canvas.text(block.label, canvas.left, y, canvas.room, colour, bold=True, most=3) + 3
            done = 0
            for run in (run for run in block.runs if run.count):
                # A space between dots of two colours, so that colour is not the only cue.
                done += bool(done % across) and not run.icons and not run.excluded
                _run(
                    canvas=canvas,
                    run=run,
                    places=range(done, done + run.count),
                    across=across,
                    pitch=pitch,
                    top=y,
                )
                done += run.count
            y += ceil(done / across) * pitch + 10
        return canvas.panel(
            canvas.note(crowd.note, canvas.result(crowd.result, y, solid(self.hue)))
        )


def _run(
    canvas: Canvas, run: IconRun, places: range, across: int, pitch: float, top: float
) -> None:
    def corner(place: int, inset: float) -> Point:
        row, column = divmod(place, across)
        return canvas.left + (column + inset) * pitch, top + (row + inset) * pitch

    if run.icons:
        colour = half(run.hue) if run.excluded else solid(run.hue)
        stamp(canvas, run.icons, [corner(place, 0.04) for place in places], pitch * 0.92, colour)
        return
    starts = [place for place in places if place == places.start or not place % across]
    rows = [(corner(at, 0.5), min(places.stop - at, across - at % across)) for at in starts]
    colour, share = (faded(run.hue), 0.55) if run.excluded else (solid(run.hue), 0.82)
    canvas.dots(rows, colour, pitch, pitch * share, run.hollow)


@dataclass(frozen=True, kw_only=True)
class TreeDiagram:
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
        branches = [replace(branch, name=f"{branch.name} ({prior})") for branch, prior in pairs]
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
