"""The evidence ladder: a chance moving clue by clue, on a scale where multiplying is a step."""

from collections.abc import Sequence
from math import copysign, inf, isfinite

from pelican_bayes.figures.kit.axes import axis, log_odds_scale
from pelican_bayes.figures.kit.canvas import LINE, Canvas
from pelican_bayes.figures.kit.lettering import measure
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.figures.kit.palette import INK, RULE, solid
from pelican_bayes.frozen import frozen


@frozen(kw_only=True)
class Rung:
    label: str
    chance: str
    # The logarithm of the odds reached, and the factor that led there, such as "× 4".
    level: float
    factor: str = ""


@frozen(kw_only=True)
class Ladder:
    title: str
    rungs: Sequence[Rung]
    hue: int

    def draw(self) -> Figure:
        canvas, colour = Canvas(), solid(self.hue)
        levels = [rung.level for rung in self.rungs]
        finite = [level for level in levels if isfinite(level)]
        # Certainty lies infinitely far out, so leave it room beyond the rest.
        low, high = min([-1, *finite]) - (-inf in levels), max([1, *finite]) + (inf in levels)
        scale = log_odds_scale(low, high, 5)
        left, right = canvas.left + 6, canvas.right - 6
        ticks = [left + (right - left) * scale.share(level) for level, _ in scale.ticks]
        y, start, grid = canvas.heading(self.title), None, []
        below = len(canvas.marks)
        for rung in self.rungs:
            end = left + (right - left) * scale.share(rung.level)
            room = canvas.room - measure(rung.chance, 14, True) - 10
            canvas.text(rung.chance, canvas.right, y - 1, 200, colour, "end", size=14, bold=True)
            y = max(canvas.text(rung.label, canvas.left, y, room, most=3), y + LINE) + 10
            if start is not None:
                half = measure(rung.factor, bold=True) / 2
                x = min(max((start + end) / 2, canvas.left + half), canvas.right - half)
                y = canvas.text(rung.factor, x, y - 9, canvas.room, colour, "middle", bold=True) + 7
                canvas.dot((start, y), colour, 6)
                if abs(end - start) > 14:
                    tip = end - copysign(8 if isfinite(rung.level) else 0, end - start)
                    canvas.arrow((start, y), (tip, y), colour, 2.5)
            if isfinite(rung.level):
                canvas.dot((end, y), INK)
            grid += [((left, y), (right, y)), *(((x, y - 3), (x, y + 3)) for x in ticks)]
            y, start = y + 16, end
        canvas.lines(grid, RULE)
        canvas.marks.insert(below, canvas.marks.pop())
        return canvas.figure(axis(canvas, left, right, y, scale))
