"""Where results other than those that we have would leave the answer."""

from fractions import Fraction
from typing import NamedTuple

from pelican_bayes.inference.belief import Belief
from pelican_bayes.inference.solution import probability, ranking

from .events import EvidenceReport
from .labels import Group, Wording
from .numbers import Number
from .report import Report


class Prospect(NamedTuple):
    """One outcome of a piece of evidence."""

    words: Wording
    chance: Number
    # None if it cannot come.
    answer: Number | None
    # For "which": another hypothesis that would then lead. The answer is its chance.
    new_leader: Group | None


def prospects(report: Report, piece: EvidenceReport) -> list[Prospect]:
    """In place of the piece's result or, if that is still to come, after all the evidence."""
    beliefs = report.variant.solution.alternatives(piece.evidence)
    total = sum(belief.total() for belief in beliefs.values())
    found = []
    for id, belief in beliefs.items():
        answer, leader = _answer(report, belief) if belief.total() else (None, None)
        chance = Number(Fraction(belief.total(), total))
        found.append(Prospect(piece.outcome_words[id], chance, answer, leader))
    return found


def reach(report: Report) -> tuple[Number, Number] | None:
    """The lowest and highest answer once every result is in. None if that is too much work."""
    futures = report.variant.solution.futures([piece.evidence for piece in report.pending])
    answers = sorted((_answer(report, belief)[0] for belief in futures), key=lambda n: n.value)
    return (answers[0], answers[-1]) if answers else None


def _answer(report: Report, belief: Belief[int]) -> tuple[Number, Group | None]:
    own = probability(belief, report.model.asked)
    if report.asks_which:
        leader = report.groups.hypotheses[ranking(belief)[0]]
        if (best := probability(belief, leader.worlds)) > own:
            return Number(best), leader
    return Number(own), None
