"""The hypotheses from the most probable down."""

from functools import cached_property

from pelican_bayes.figures.charts.bars import Bar, Bars
from pelican_bayes.figures.kit.canvas import strip
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Belief
from pelican_bayes.views.figures.view import FigureView, Words

MOST_RANKED = 8


class RankingView(FigureView):
    template = "ranking"

    @cached_property
    def beliefs(self) -> list[Belief]:
        """Of very many, the leaders and then the rest together."""
        ranked = self.report.ranked
        if len(ranked) <= MOST_RANKED:
            return ranked
        leaders, rest = ranked[: MOST_RANKED - 1], ranked[MOST_RANKED - 1 :]
        _, others = self.report.groups.divided_by([one.group.ids[0] for one in leaders])
        prior = Number(sum(one.prior.value for one in rest))
        return [*leaders, Belief(others, prior, Number(sum(one.posterior.value for one in rest)))]

    @property
    def winners(self) -> list[Belief]:
        """More than one if they tie."""
        return self.report.leaders

    @property
    def overtook(self) -> bool:
        """Whether another was more probable before the evidence."""
        return any(one.prior.value > self.winners[0].prior.value for one in self.report.ranked)

    def draw(self, words: Words) -> Figure:
        bars = [
            Bar(
                label=words("name", belief),
                value=belief.posterior.text,
                length=float(belief.posterior.value),
                hue=belief.group.colour,
                main=belief in self.winners,
                mark=float(belief.prior.value),
            )
            for belief in self.beliefs
        ]
        return strip(Bars(title=words("title"), bars=bars, key=words("before")))
