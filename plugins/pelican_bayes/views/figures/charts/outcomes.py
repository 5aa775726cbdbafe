"""What each outcome of a piece of evidence would mean."""

from functools import cached_property

from pelican_bayes.figures.charts.bars import Bar, Bars, Cluster, Clusters
from pelican_bayes.figures.kit.canvas import strip
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EvidenceReport, Outcome, Rate
from pelican_bayes.views.figures.hypotheses import hypothesis_groups, rates_by_group
from pelican_bayes.views.figures.view import FigureView, Words
from pelican_bayes.views.section import RATES

MOST_OUTCOMES = 8


@frozen
class OutcomesView(FigureView):
    evidence: str | None = None

    template = "outcomes"
    needs = RATES.what
    options = ("evidence",)

    @cached_property
    def _pieces(self) -> list[EvidenceReport]:
        report = self.report
        pieces = [p for p in report.evidence if self.evidence in (None, p.id) and not p.relative]
        return sorted(pieces, key=lambda p: (not p.has_outcomes, p is not report.explained))

    @property
    def has_needs(self) -> bool:
        return bool(self._pieces)

    @property
    def piece(self) -> EvidenceReport:
        """The one named, or else one with several outcomes, preferably the explained."""
        return self._pieces[0]

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """In the author's order; of very many, the extremes, those seen, and the commonest."""
        possible = [one for one in self.piece.outcomes if one.posterior]
        ends = self.piece.extremes or ()
        ranked = sorted(
            possible, key=lambda o: (o in ends, o.times, o.probability.value), reverse=True
        )
        return [one for one in possible if one in ranked[:MOST_OUTCOMES]]

    @property
    def left_out(self) -> int:
        return len(self.piece.outcomes) - len(self.outcomes)

    @cached_property
    def rates(self) -> dict[str, list[Rate]]:
        """How often each outcome comes in each group."""
        groups = hypothesis_groups(self.report)
        return {
            one.id: rates_by_group(self.report, groups, self.piece, one.id) for one in self.outcomes
        }

    def draw(self, words: Words) -> Figure:
        clusters = [
            Cluster(
                label=words("outcome", one),
                main=bool(one.times),
                bars=[
                    Bar(
                        label=group.short,
                        value=rate.text,
                        length=float(rate.value),
                        hue=group.colour,
                    )
                    for group, rate in self.rates[one.id]
                ],
            )
            for one in self.outcomes
        ]
        answers = [
            Bar(
                label=words("outcome", one),
                value=one.posterior.text,
                length=float(one.posterior.value),
                hue=self.hue,
                main=bool(one.times),
                mark=float(self.piece.before.value),
            )
            for one in self.outcomes
            if one.posterior
        ]
        rates = Clusters(title=words("rates"), clusters=clusters)
        return strip(rates, Bars(title=words("answers"), bars=answers, key=words("before")))
