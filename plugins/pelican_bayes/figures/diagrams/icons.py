"""Icon arrays: the whole crowd with the excluded faded, and then the survivors."""

from collections.abc import Sequence
from math import ceil

from pelican_bayes.figures.kit.canvas import Canvas, steps
from pelican_bayes.figures.kit.marks import Figure, Panel, Point
from pelican_bayes.figures.kit.palette import INK, faded, half, solid
from pelican_bayes.figures.kit.pictograms import stamp
from pelican_bayes.frozen import frozen

# How many to a row, by the most that there are to draw.
_ACROSS = ((12, 6), (40, 10), (100, 14), (200, 20), (400, 25), (700, 32), (10**4, 40))


@frozen(kw_only=True)
class Run:
    """Marks that look alike."""

    count: int
    hue: int
    # Pictograms that take turns; none for plain dots.
    icons: tuple[str, ...] = ()
    excluded: bool = False


@frozen(kw_only=True)
class Block:
    label: str
    runs: Sequence[Run]
    hue: int | None = None


@frozen(kw_only=True)
class Crowd:
    title: str
    blocks: Sequence[Block]
    result: str = ""
    note: str = ""


@frozen(kw_only=True)
class IconArray:
    crowds: Sequence[Crowd]
    hue: int

    def draw(self) -> Figure:
        canvases, top = steps([crowd.title for crowd in self.crowds])
        pairs = zip(canvases, self.crowds, strict=True)
        return Figure(tuple(self._crowd(canvas, crowd, top) for canvas, crowd in pairs))

    def _crowd(self, canvas: Canvas, crowd: Crowd, y: float) -> Panel:
        total = sum(run.count for block in crowd.blocks for run in block.runs)
        across = next(n for limit, n in _ACROSS if total <= limit)
        pitch = int(canvas.room / across * 10) / 10
        for block in crowd.blocks:
            colour = INK if block.hue is None else solid(block.hue)
            y = canvas.text(block.label, canvas.left, y, canvas.room, colour, bold=True, most=3) + 3
            done = 0
            for run in (run for run in block.runs if run.count):
                # A space between dots of two colours, so that colour is not the only cue.
                done += bool(done % across) and not run.icons and not run.excluded
                _run(canvas, run, range(done, done + run.count), across, pitch, y)
                done += run.count
            y += ceil(done / across) * pitch + 10
        return canvas.panel(
            canvas.note(crowd.note, canvas.result(crowd.result, y, solid(self.hue)))
        )


def _run(canvas: Canvas, run: Run, places: range, across: int, pitch: float, top: float) -> None:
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
    canvas.dots(rows, colour, pitch, pitch * share)
