"""How news of one cause bears on another."""

from pelican_bayes.frozen import frozen
from pelican_bayes.inference.solution import probability
from pelican_bayes.report.events import EventReport, EvidenceReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Move
from pelican_bayes.views.section import InView, Need, SectionView


@frozen
class ExplainingAway(SectionView):
    needs = Need(lambda r: _rivals(r), "another cause that bears on the answer")

    cause: EventReport
    effect: EventReport
    # A clue about that cause alone, and what it did to the answer.
    news: EvidenceReport | None
    # What that clue did to the answer or, with none, what knowing that it happened would do.
    move: Move
    # Whether the clue made the cause less likely.
    doubted: bool
    # Whether what happened speaks for it. One that prevents the effect explains nothing.
    suspected: bool
    otherwise: Number | None

    @property
    def explains_away(self) -> bool:
        return self.suspected and self.move.direction == ("above" if self.doubted else "below")

    @classmethod
    def of(cls, report: Report, in_view: InView) -> "ExplainingAway":
        return max(_rivals(report), key=_swing)


def _rivals(report: Report) -> list[ExplainingAway]:
    asked = report.groups.sides[0]
    own = asked.ids[0] if report.groups.asks_about_event else None
    found = []
    for effect in (*report.unseen, *report.evidence):
        ids = [cause.id for cause in effect.causes]
        for cause in report.unseen:
            separate = cause.id != own and not (cause.causes or cause.has_outcomes)
            if separate and cause.id in ids and own in ids:
                found.append(_rival(report, cause, effect))
    return [rival for rival in found if rival and rival.move.visible]


def _rival(report: Report, cause: EventReport, effect: EventReport) -> ExplainingAway | None:
    last = report.observed[-1] if report.observed else None
    suspected = _is_suspected(report, cause)
    # Only if it came last does its own step show what it did to the rest of the evidence.
    if last and last.parent == cause.id and (after := last["posterior"]):
        doubted = last.area.asked.likelihood.value < last.area.rival.likelihood.value
        move = Move(last.before, after)
        return ExplainingAway(cause, effect, last, move, doubted, suspected, None)
    if_so, if_not = (report.answer_given(side.worlds) for side in cause.states.values())
    if not if_so:
        return None
    move = Move(report.posterior, if_so)
    return ExplainingAway(cause, effect, None, move, False, suspected, if_not)


def _is_suspected(report: Report, cause: EventReport) -> bool:
    """On the evidence of its effects, leaving out any news of it alone."""
    prior, worlds = report.variant.solution.prior, cause.states["yes"].worlds
    after = prior.after([piece.evidence for piece in report.observed if piece.parent != cause.id])
    return probability(after, worlds) > probability(prior, worlds)


def _swing(rival: ExplainingAway) -> float:
    return abs(float(rival.move.after.value - rival.move.before.value))
