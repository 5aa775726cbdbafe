"""The wrong answer that a reader is most likely to give, and the numbers that refute it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal, Self

from pelican_bayes.report.hypotheses.bayes_table import BayesTable, Row
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number, ratio
from pelican_bayes.topics.exercise.slips import among_survivors, from_level
from pelican_bayes.topics.facts.finding import spelled
from pelican_bayes.topics.judgements import is_uncertain

# Nearer than this, a wrong answer is hardly wrong.
LEAST_GAP = Fraction(1, 20)
HALF = Fraction(1, 2)
# Nobody works out a wrong answer to three digits.
ROUGH_DIGITS = 2


@dataclass(frozen=True, kw_only=True)
class Lure:
    """How a reader would get there:

    - reversed: by taking the chance of the evidence for the chance of the hypothesis;
    - rival_reversed: by doing the same for the rival, and taking the rest;
    - even: by sharing equally among the hypotheses that are left;
    - prior_forgotten: by weighing the evidence as if the two sides began level;
    - averaged: by splitting the difference between clues that agree;
    - unmoved: by stopping at the first of two clues that are equally strong.
    """

    slip: Literal["reversed", "rival_reversed", "even", "prior_forgotten", "averaged", "unmoved"]
    chance: Number

    @property
    def text(self) -> str:
        """A rate that is taken for the answer keeps the spelling that it was given in."""
        return spelled(self.chance) if self.slip == "reversed" else self.chance.text

    @classmethod
    @lru_cache(maxsize=8)
    def of(cls, report: HypothesesReport) -> "Lure | None":
        if report.asks_which or report.groups.asks_about_event:
            return None
        if not is_uncertain(report.posterior):
            return None
        lure = None
        if len(report.observed) == 1:
            lure = _of_one_clue(report)
        elif len(report.observed) == 2:
            lure = _of_two_clues(report)
        gap = lure.chance.rational - report.posterior.rational if lure else Fraction()
        return lure if abs(gap) >= LEAST_GAP else None


def _of_one_clue(report: HypothesesReport) -> Lure | None:
    """Only where the reader has been given its number under each hypothesis."""
    (piece,) = report.observed
    if piece.trials > 1 or piece.spec.posterior or [cause.id for cause in piece.causes] != [None]:
        return None
    table = piece.table
    asked, rival, left = table.asked, table.rival, survivors(table)
    if not piece.relative:
        if len(left) < len(table.rows) and len({row.prior.value for row in left}) == 1:
            return Lure(slip="even", chance=Number(among_survivors(report)))
        alike = len({row.likelihood.value for row in table.rows if not row.asked}) == 1
        rest = rival.likelihood.complement
        if alike and asked.likelihood.value == 1 and rest.value > max(HALF, asked.posterior.value):
            return Lure(slip="rival_reversed", chance=rest)
        if len(asked.group.ids) == 1 and _tempts(asked):
            return Lure(slip="reversed", chance=asked.likelihood)
    if len(table.rows) > 2:
        return None
    level = from_level(report)
    on_the_other_side = (level - HALF) * (asked.posterior.value - HALF) < 0
    chance = Number(level, digits=ROUGH_DIGITS)
    return Lure(slip="prior_forgotten", chance=chance) if on_the_other_side else None


def _tempts(row: Row) -> bool:
    """The slip matters when it puts the odds out by a factor of three."""
    rate, answer = row.likelihood.value, row.posterior.value
    return rate < 1 and rate * (1 - answer) >= 3 * answer * (1 - rate)


def _of_two_clues(report: HypothesesReport) -> Lure | None:
    """Separate clues that both raise the chance, where the page says what each gives alone."""
    first, second = pieces = report.observed
    causes = [set(report.with_causes(cause.id for cause in piece.causes)) for piece in pieces]
    one, other = first["alone"], second["alone"]
    if causes[0] & causes[1] or not (one and other and second.stands_alone):
        return None
    low, high = sorted((one.shown, other.shown))
    if not report.prior.shown < low <= high < report.posterior.shown:
        return None
    if low == high:
        return Lure(slip="unmoved", chance=one)
    if not (second.spec.posterior or second.table in report.counted):
        return None
    return Lure(slip="averaged", chance=Number((low + high) / 2, digits=ROUGH_DIGITS))


def survivors(table: BayesTable) -> list[Row]:
    """The hypotheses that the evidence leaves, from the one that fits it worst to the best."""
    return sorted((row for row in table.rows if row.joint.value), key=lambda r: r.likelihood.value)


def weights(table: BayesTable) -> tuple[Number, Number]:
    """How well each side fits the evidence. Bayes factors are told as so many to one."""
    asked, rival = table.asked.likelihood, table.rival.likelihood
    if not table.relative:
        return asked, rival
    least = min(asked.value, rival.value)
    return ratio(asked.value / least), ratio(rival.value / least)


@dataclass(frozen=True, kw_only=True)
class Outnumbered:
    """The side that fits the evidence worse is still ahead, because its group is bigger."""

    winner: Row
    loser: Row

    @classmethod
    def of(cls, table: BayesTable) -> Self | None:
        named = [row for row in table.folded().rows if row.heads and not row.group.vague]
        asked_wins = table.asked.posterior.value > HALF
        pairs = [
            (winner, loser)
            for winner, loser in product(named, named)
            if winner.asked == asked_wins != loser.asked
            and winner.likelihood.shown < loser.likelihood.shown
            and all(a > b for a, b in zip(_kept(winner), _kept(loser), strict=True))
        ]
        if not pairs:
            return None
        winner, loser = max(pairs, key=lambda pair: [row.joint.value for row in pair])
        return cls(winner=winner, loser=loser)


def _kept(row: Row) -> list[Fraction | float]:
    """What fits the evidence: exactly, and as a reader would find it from shares or from heads."""
    assert row.heads
    return [
        row.joint.value,
        *(row.likelihood.shown * x.shown for x in (row.prior, row.heads.total)),
    ]
