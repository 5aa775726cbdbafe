"""The answer, and how firm it is."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.groups import MOST_GROUPS
from pelican_bayes.report.report import Belief, Report, likeliest
from pelican_bayes.views.judgements import Move, Result, Span, Verdict
from pelican_bayes.views.section import InView, SectionView


@frozen
class Answer(SectionView):
    result: Result
    move: Move
    verdict: Verdict | None
    span: Span | None
    # Among three or more: the likeliest, several if they tie.
    leaders: list[Belief]
    asked_leads: bool
    possibilities: int
    # For "which": another hypothesis is just as likely.
    tied: bool

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        beliefs = report.beliefs(len(report.groups.finest))
        best = likeliest(beliefs)
        # Among a few, the leader is beside the point if the question is about several at once.
        single = len(report.model.question) == 1 or len(beliefs) > MOST_GROUPS
        ranks = len(beliefs) > 2 and single and not report.asks_which
        leaders = best if ranks else []
        return cls(
            Result.of(report.posterior),
            Move(report.prior, report.posterior),
            None if "decision" in in_view else Verdict.of(report),
            Span.of(report),
            leaders,
            [belief.group for belief in leaders] == [report.groups.sides[0]],
            len(beliefs),
            len(best) > 1,
        )

    @property
    def many(self) -> bool:
        """Too many for the other figures to show each one."""
        return bool(self.leaders) and self.possibilities > MOST_GROUPS
