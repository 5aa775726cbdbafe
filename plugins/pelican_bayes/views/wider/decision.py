"""What to do, and whether a test could change that."""

from typing import Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.report.decision import Decision
from pelican_bayes.report.events import EvidenceReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Report
from pelican_bayes.views import mathml as m
from pelican_bayes.views.deciding_test import DecidingTest
from pelican_bayes.views.judgements import Side, side
from pelican_bayes.views.section import InView, Need, SectionView


@frozen
class Worth:
    """Whether one piece of evidence can decide the action."""

    piece: EvidenceReport
    decides: bool
    # For a yes-or-no piece: the chances beforehand between which it does.
    between: tuple[Number, Number] | None
    acts_on_yes: bool


@frozen
class Choice(SectionView):
    needs = Need(lambda r: r.decision and r.number("posterior"), 'a "threshold"')

    decision: Decision
    side: Side
    acts: bool
    # How the threshold follows from the benefit and the harm.
    working: Markup | None
    worth: Worth | None

    @classmethod
    def teaches(cls, report: Report) -> bool:
        """A bare threshold needs only the sentence that the answer gives it."""
        return bool(report.decision and (report.decision.action or report.decision.benefit))

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        decision, working = report.decision, None
        assert decision
        if decision.benefit and decision.harm:
            benefit, harm = m.decimal(decision.benefit), m.decimal(decision.harm)
            right, wrong = m.decimal(decision.threshold), m.decimal(decision.threshold.complement)
            stake = m.decimal(Number(decision.threshold.value * decision.benefit.value))
            working = m.equation(m.times(right, benefit), stake, m.times(wrong, harm))
        where = side(report.posterior.value, decision.threshold.value)
        return cls(
            decision, where, decision.acts_at(report.posterior), working, _worth(report, decision)
        )


def _worth(report: Report, decision: Decision) -> Worth | None:
    if not (test := DecidingTest.of(report)):
        return None
    piece, between = test
    answers = (
        [o.posterior for o in piece.outcomes] if piece.trials else [a for _, a in piece.outlook()]
    )
    actions = [decision.acts_at(answer) for answer in answers if answer]
    return Worth(piece, len(set(actions)) > 1, between, actions[0])
