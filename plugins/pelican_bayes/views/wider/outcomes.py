"""What each result of one piece of evidence would mean."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EvidenceReport, Outcome
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Strength, is_uncertain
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
        return bool(piece and is_uncertain(piece.before))

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        piece = piece_with_outcomes(report)
        assert piece
        ends = piece.extremes
        answers = [None, *(end.posterior for end in ends or ())]
        seen = [
            o for o in piece.outcomes if o.times == piece.trials == 1 and o.posterior not in answers
        ]
        return cls(
            piece,
            (Effect.of(ends[1]), Effect.of(ends[0])) if ends else None,
            Effect.of(seen[0]) if seen else None,
            piece.before.value != report.prior.value,
        )
