"""Every hypothesis, from the most probable down."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.report import Belief, Report
from pelican_bayes.views.section import InView, Need, SectionView


@frozen
class Ranking(SectionView):
    needs = Need(lambda r: r.asks_which, '"question: which"')

    winner: Belief
    runner_up: Belief
    tied: bool
    # The one that led alone before the evidence, if it has lost its lead.
    overtaken: Belief | None
    # The winner is likelier to be wrong than right.
    minority: bool
    # Within the inputs' ranges, its chance can fall to what another's can rise to.
    contested: bool

    @property
    def dropped(self) -> bool:
        """Whether the one that lost its lead also lost ground."""
        return bool(self.overtaken and self.overtaken.posterior.value < self.overtaken.prior.value)

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        winner, runner_up, *_ = report.ranked
        first, second, *_ = sorted(report.ranked, key=lambda belief: -belief.prior.value)
        lost = (
            first.prior.value > second.prior.value
            and first.posterior.value < winner.posterior.value
        )
        tied = len(report.leaders) > 1
        minority = winner.posterior.value < 0.5
        return cls(winner, runner_up, tied, first if lost else None, minority, _contested(report))


def _contested(report: Report) -> bool:
    winner, *others = (belief.posterior for belief in report.ranked)
    low = winner.low if report.results.ranged else None
    return bool(low and any(other.high and other.high.value > low.value for other in others))
