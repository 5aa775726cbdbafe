"""Several pieces of evidence, multiplied together."""

from dataclasses import replace
from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EventReport, EvidenceReport
from pelican_bayes.report.groups import MOST_GROUPS
from pelican_bayes.report.numbers import OddsVector, ratio
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Strength, has_mixed_sides, is_rough, is_uncertain
from pelican_bayes.views.multiplication import Multiplication
from pelican_bayes.views.section import InView, Need, SectionView

MOST_TOLD = 3


@frozen
class Step:
    piece: EvidenceReport
    strength: Strength
    # What it would have done by itself, if a shared cause makes that different.
    alone: Strength | None

    @property
    def comparable(self) -> bool:
        """Whether its chance on each side is known, and large enough to read."""
        table = self.piece.step
        least = min(table.asked.likelihood.value, table.rival.likelihood.value)
        return bool(self.strength.times) and not table.relative and least >= 1e-5


@frozen
class Evidence(SectionView):
    needs = Need(lambda r: len(r.observed) > 1, "two or more observed pieces of evidence")

    # Every piece or, if there are many, the one to dwell on.
    told: list[Step]
    complete: bool
    repeated: bool
    together: Strength
    odds: Multiplication
    counted: bool
    several: bool
    odds_known: bool
    # The vector is shown elsewhere, or would be of one piece and not of them all.
    product_only: bool
    # An unseen event that two or more pieces hang on.
    shared_cause: EventReport | None
    # Whether any later piece is taken to say nothing about the earlier ones.
    assumes_independence: bool
    some_given_earlier: bool
    # The answer to the question does not say which hypothesis is true.
    mixed_sides: bool
    # It settles the question, but not for every value within the inputs' ranges.
    rough: bool

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        pieces, groups = report.observed, len(report.groups.finest)
        complete = len(pieces) <= MOST_TOLD
        behind = {p.id: report.with_causes(cause.id for cause in p.causes) for p in pieces}
        shared = next(
            (e for e in report.unseen if sum(e in own for own in behind.values()) > 1), None
        )
        # Clues that hang only on the question itself are separate witnesses to it.
        on_question = all(piece.parent == report.model.question[0] for piece in pieces)
        if on_question:
            shared = None
        told = [p for p in pieces if complete or p is report.explained]
        together = Strength.of(
            report.number("bayes_factor") if is_uncertain(report.prior) else None
        )
        counted = "heads" in in_view and len(report.counted) > 1
        odds = Multiplication.of(pieces[0].table, together, report.posterior, counted)
        if several := 2 < groups <= MOST_GROUPS:
            before, after = (report.odds(groups, key) for key in ("prior", "posterior"))
            odds = Multiplication(odds.sides, before, after, None)
        elif odds.product:
            rounded = OddsVector(tuple(ratio(entry.value) for entry in odds.product.entries))
            odds = replace(odds, product=rounded if odds.product.exact else None)
        return cls(
            [_step(piece, shared in behind[piece.id]) for piece in told],
            complete,
            any(piece.trials > 1 for piece in pieces),
            together,
            odds,
            counted,
            several,
            bool({"odds", "odds_rule"} & in_view),
            "vector" in in_view or not counted,
            shared,
            not all(piece.given_earlier for piece in pieces[1:]),
            any(piece.given_earlier for piece in pieces[1:]),
            has_mixed_sides(report) and not on_question,
            together.settles and is_rough(report),
        )


def _step(piece: EvidenceReport, shares_cause: bool) -> Step:
    factor = piece["bayes_factor"] if is_uncertain(piece.before) else None
    alone = piece.table.factor if shares_cause and piece.stands_alone else None
    differs = factor and alone and factor.text != alone.text
    return Step(piece, Strength.of(factor), Strength.of(alone) if differs else None)
