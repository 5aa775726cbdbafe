"""The posterior as a curve over the prior."""

from dataclasses import dataclass

from pelican_bayes.figures.kit.axes import (
    Graph,
    Key,
    from_log_odds,
    legend,
    log_odds_scale,
    quarters,
)
from pelican_bayes.figures.kit.canvas import DASHED, Canvas
from pelican_bayes.figures.kit.marks import Figure, Point
from pelican_bayes.figures.kit.palette import INK, SLATE, SOFT, solid

POINTS = 40


@dataclass(frozen=True, kw_only=True)
class Threshold:
    level: float
    # The logarithm of the prior odds that reach it.
    break_even: float
    key: str
    break_even_key: str


@dataclass(frozen=True, kw_only=True)
class PriorCurve:
    title: str
    x_title: str
    # Logarithms: of the Bayes factor, and of the prior odds.
    shift: float
    prior: float
    threshold: Threshold | None
    # Whether the priors lie on a scale of log odds.
    stretched: bool
    prior_key: str
    hue: int

    def draw(self) -> Figure:
        canvas, threshold = Canvas(), self.threshold
        marks = [0, self.prior, threshold.break_even if threshold else -self.shift]
        x = log_odds_scale(min(marks) - 0.5, max(marks) + 0.5, 4) if self.stretched else quarters()
        graph = Graph(canvas, self.title, self.x_title, x, quarters())

        def point(level: float) -> Point:
            along = level if self.stretched else from_log_odds(level)
            return graph.at(along, from_log_odds(level + self.shift))

        # The curve bends around the prior that gives even odds, so the points gather there.
        levels = [-self.shift + 6 * (step / POINTS - 0.5) for step in range(POINTS + 1)]
        low, high = (x.low, x.high) if self.stretched else (-99, 99)
        levels = [low, *(level for level in levels if low < level < high), high]
        canvas.lines([[point(level) for level in levels]], solid(self.hue), 2.5)
        keys = [Key(self.prior_key, INK, "dot")]
        if threshold:
            canvas.lines([graph.level(threshold.level)], SOFT, 1.2, DASHED)
            canvas.dot(point(threshold.break_even), SLATE, 11, hollow=True)
            keys.append(Key(threshold.key, SOFT, dashes=DASHED))
            keys.append(Key(threshold.break_even_key, SLATE, "ring"))
        canvas.dot(point(self.prior), INK)
        return canvas.figure(legend(canvas, keys, graph.bottom))
