"""Every hypothesis, before and after."""

from functools import cached_property

from pelican_bayes.figures.charts.bars import Bar, Bars
from pelican_bayes.figures.charts.distribution import Distribution, Possibility
from pelican_bayes.figures.kit.canvas import strip
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.frozen import frozen
from pelican_bayes.report.colours import GREY
from pelican_bayes.report.report import Belief, likeliest
from pelican_bayes.views.figures.view import FigureView, Words

# Past this many, a bar and a line of text for each is too long to take in.
MOST_LISTED = 8


@frozen
class DistributionView(FigureView):
    template = "distribution"

    @cached_property
    def beliefs(self) -> list[Belief]:
        return self.report.beliefs(len(self.report.groups.finest))

    @cached_property
    def peaks(self) -> list[Belief]:
        return likeliest(self.beliefs)

    def draw(self, words: Words) -> Figure:
        if len(self.beliefs) <= MOST_LISTED:
            bars = [
                Bar(
                    label=belief.group.short,
                    value=belief.posterior.text,
                    length=float(belief.posterior.value),
                    hue=belief.group.colour,
                    main=self._is_asked(belief),
                    mark=float(belief.prior.value),
                )
                for belief in self.beliefs
            ]
            return strip(Bars(title=words("title"), bars=bars, key=words("before")))
        possibilities = [
            Possibility(
                name=belief.group.short,
                prior=float(belief.prior.value),
                posterior=float(belief.posterior.value),
                asked=self._is_asked(belief),
            )
            for belief in self.beliefs
        ]
        return Distribution(
            title=words("title"),
            possibilities=possibilities,
            prior_key=words("before"),
            asked_key=words("asked"),
            rest_key=words("rest"),
            hue=self.hue,
            rest_hue=GREY,
        ).draw()

    def _is_asked(self, belief: Belief) -> bool:
        return belief.group.worlds <= self.asked.worlds
