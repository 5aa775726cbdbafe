"""How the answer settles as observations grow, from different priors."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log10

from pelican_bayes.figures.kit.axes import AxisScale, Graph, Key, legend, quarters, round_steps
from pelican_bayes.figures.kit.canvas import DASHED, DOTTED, Canvas
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.figures.kit.palette import INK, SOFT, solid
from pelican_bayes.report.numbers import head_count


@dataclass(frozen=True, kw_only=True)
class Series:
    key: str
    # The chance after each number of observations, in order.
    chances: dict[float, float]
    main: bool


@dataclass(frozen=True, kw_only=True)
class SettlingChart:
    title: str
    x_title: str
    series: Sequence[Series]
    # The numbers of observations at which the result is known, and the last that is drawn.
    stops: Sequence[int]
    last: int
    stops_key: str
    # Whether the observations lie on a logarithmic scale.
    stretched: bool
    hue: int

    def draw(self) -> Figure:
        canvas = Canvas()
        ticks = (
            [0, *(10**n for n in range(1, 7))] if self.stretched else round_steps(0, self.last, 5)
        )
        labelled = [(self._along(n), head_count(n).text) for n in ticks if n <= self.last]
        x = AxisScale(0, self._along(self.last), labelled)
        graph = Graph(canvas=canvas, title=self.title, x_title=self.x_title, x=x, y=quarters())
        dashes, keys, stops = iter((DASHED, DOTTED)), [], []
        for one in self.series:
            line = {n: graph.at(self._along(n), chance) for n, chance in one.chances.items()}
            if one.main:
                keys.append(Key(one.key, solid(self.hue)))
                stops = [(line[stop], 1) for stop in self.stops]
            else:
                keys.append(Key(one.key, SOFT, dashes=next(dashes)))
            weight = 2.5 if one.main else 1.8
            canvas.lines([list(line.values())], keys[-1].colour, weight, keys[-1].dashes)
        canvas.dots(stops, INK, 2, 8)
        return canvas.figure(legend(canvas, [*keys, Key(self.stops_key, INK, "dot")], graph.bottom))

    def _along(self, count: float) -> float:
        return log10(1 + count) if self.stretched else count
