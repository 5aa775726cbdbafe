"""What each result of one piece of evidence would mean."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EvidenceReport, Outcome
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Strength, is_open
from pelican_bayes.views.section import InView, Need, SectionView


def piece_with_outcomes(report: Report) -> EvidenceReport | None:
    pieces = (report.explained, *report.evidence)
    return next((piece for piece in pieces if piece and piece.has_outcomes), None)


@frozen
class Effect:
    outcome: Outcome
    strength: Strength

    @classmethod
    def of(cls, outcome: Outcome) -> Self:
        return cls(outcome, Strength.of(outcome.bayes_factor))


@frozen
class Outcomes(SectionView):
    needs = Need(piece_with_outcomes, 'evidence with "outcomes"')

    piece: EvidenceReport
    # Those that speak most for and against the question; None if all leave it where it is.
    extremes: tuple[Effect, Effect] | None
    # The one result that came, if it is neither of those.
    ours: Effect | None
    after_earlier: bool

    @classmethod
    def teaches(cls, report: Report) -> bool:
        piece = piece_with_outcomes(report)
        return bool(piece and is_open(piece.before))

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        piece = piece_with_outcomes(report)
        assert piece
        answers = {o.id: o.posterior.value for o in piece.outcomes if o.posterior}
        possible = [outcome for outcome in piece.outcomes if outcome.id in answers]
        best, worst = (end(possible, key=lambda o: answers[o.id]) for end in (max, min))
        seen = [o for o in possible if o.times and piece.trials == 1 and o not in (best, worst)]
        return cls(
            piece,
            (Effect.of(best), Effect.of(worst)) if best is not worst else None,
            Effect.of(seen[0]) if seen else None,
            piece.before.value != report.prior.value,
        )
