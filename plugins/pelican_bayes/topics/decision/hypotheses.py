"""Weighing the evidence about hypotheses against a threshold."""

from collections.abc import Iterator
from functools import cached_property

from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.threshold import Decision
from pelican_bayes.topics.blocks import Block, Paragraph
from pelican_bayes.topics.judgements import Span
from pelican_bayes.topics.outcomes.finding import Effects, odds_of
from pelican_bayes.topics.outcomes.prospects import futures, prospects
from pelican_bayes.topics.outcomes.sections import effects_table, piece_with_outcomes

from .figures import DecisionFigure
from .finding import Advice, Branch, Choice, Worth, decides, useful_range
from .sections import DecisionSection


class HypothesesDecisionFigure(DecisionFigure[HypothesesReport]):
    @cached_property
    def choice(self) -> Choice:
        report, span = self.report, Span.of(self.report)
        assert report.decision
        return Choice(
            decision=report.decision,
            chance=report.posterior,
            pending=len(report.pending),
            worth=_worth(report, report.decision),
            shaky=bool(span and not span.holds),
        )


class HypothesesDecisionSection(DecisionSection[HypothesesReport]):
    figure_type = HypothesesDecisionFigure

    def working(self) -> Iterator[Block]:
        """Several results to come are left to the section `ahead`."""
        pending = self.report.pending
        in_outcomes = self.shows("outcomes") and piece_with_outcomes(self.report) in pending
        if len(pending) == 1 and not in_outcomes:
            effects = Effects.of(self.report, pending[0])
            if effects.extremes:
                yield Paragraph(self.say("decision-from-odds", odds=odds_of(effects.start)))
                yield effects_table(effects, self.say)


def _worth(report: HypothesesReport, decision: Decision) -> Worth | None:
    """Of the first piece to come that could decide, or else the next, or else the last."""
    options = [
        (piece, [Branch(x.words, x.then.answer) for x in prospects(report, piece) if x.then])
        for piece in report.pending or report.observed[-1:]
        if not piece.evidence.only_yes and piece.trials <= 1
    ]
    if not options:
        return None
    piece, branches = next((one for one in options if decides(decision, one[1])), options[0])
    advice: Advice
    together = None
    if piece.trials:
        advice = "mattered" if decides(decision, branches) else "did_not_matter"
    elif decides(decision, branches):
        advice = "find_out"
    else:
        advice, together = _all_to_come(report, decision, piece)
    return Worth(
        name=piece.name,
        advice=advice,
        branches=branches,
        before=piece.before if piece.trials else report.posterior,
        between=useful_range(report, piece),
        together=together,
    )


def _all_to_come(
    report: HypothesesReport, decision: Decision, piece: EvidenceReport
) -> tuple[Advice, Number | None]:
    if not (ends := futures(report)):
        return "unsure", None
    acts = decision.acts_at(report.posterior)
    furthest = ends[0 if acts else -1].answer
    if decision.acts_at(furthest) != acts:
        return "only_together", furthest
    return "needless" if _holds_across_ranges(report, decision, piece) else "unsure", None


def _holds_across_ranges(
    report: HypothesesReport, decision: Decision, piece: EvidenceReport
) -> bool:
    """Bounds are known only for one result, after the evidence that is listed before it."""
    if not report.results.ranged:
        return True
    if report.pending[1:] or piece is not report.evidence[-1]:
        return False
    answers = (outcome.posterior for outcome in piece.outcomes if outcome.posterior)
    ends = [end for answer in answers for end in (answer.low, answer.high)]
    return all(end and decision.acts_at(end) == decision.acts_at(report.posterior) for end in ends)
