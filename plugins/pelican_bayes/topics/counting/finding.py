"""One clue's table as a reader sees it, in the section and in every figure alike."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import Literal, Self

from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.hypotheses.bayes_table import BayesTable, Row
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Group, Message, Wording

# Which evidence a table holds: all of it, one piece of several, or a result still to come.
Scope = Literal["all", "alone", "after_earlier", "supposed", "supposed_alone"]
# What rounding has done to the head counts. It "shifts" them if they miss the true answer.
Rounding = Literal["none", "harmless", "shifts"]

MOST_DIGITS = 12


@dataclass(frozen=True, kw_only=True)
class Part:
    """One group. Its sizes are head counts, or else shares of everything."""

    group: Group
    asked: bool
    # Its share of everything before this clue.
    prior: Number
    size: Number
    # The share of it that fits the evidence.
    rate: Number
    kept: Number
    dropped: Number

    @classmethod
    def of(cls, row: Row, crowd: Number | None) -> Self:
        size, kept, dropped = (crowd and row.heads) or (row.prior, row.joint, row.ruled_out)
        return cls(
            group=row.group,
            asked=row.asked,
            prior=_giving(row.prior, crowd, size) if crowd else row.prior,
            size=size,
            rate=_giving(row.likelihood, size, kept) if crowd else row.likelihood,
            kept=kept,
            dropped=dropped,
        )

    @property
    def exact(self) -> bool:
        """Whether the size times the rate is just what is kept."""
        return self.size.value * self.rate.shown == self.kept.value and self.kept.exact


def _giving(share: Number, whole: Number, part: Number) -> Number:
    """With the digits that a reader needs, to get the part from the whole."""
    # Counts are whole, but for those of a small pinned crowd.
    step = Fraction(1, lcm(whole.rational.denominator, part.rational.denominator))
    for digits in range(share.digits, MOST_DIGITS + 1):
        longer = replace(share, digits=digits) if digits > share.digits else share
        if longer.exact:
            return longer
        near = 2 * abs(whole.rational * Fraction(longer.shown) - part.rational) <= step
        # `readable` writes a short share in full, and the share's other forms must match it.
        if near and longer.readable == longer.text:
            return longer
    return share


@dataclass(frozen=True, kw_only=True)
class Tally:
    seen: Wording
    not_seen: Wording
    scope: Scope
    parts: list[Part]
    # The question's side, as one part.
    asked: Part
    # None unless the sizes are head counts.
    crowd: Number | None
    kept: Number
    # The asked side's share of all that is kept, and what that would be with no rounding.
    answer: Share
    posterior: Number

    @classmethod
    def of(cls, report: HypothesesReport, table: BayesTable, counts: bool = True) -> Self:
        return cls._of(report, table, counts and bool(table.heads))

    @classmethod
    @lru_cache(maxsize=16)
    def _of(cls, report: HypothesesReport, table: BayesTable, counts: bool) -> Self:
        heads = table.heads if counts else None
        crowd, kept = (heads.total, heads.fit) if heads else (None, table.chance)
        parts = [Part.of(row, crowd) for row in table.folded().rows]
        asked = next((part for part in parts if part.group == table.asked.group), None)
        asked = asked or Part.of(table.asked, crowd)
        return cls(
            seen=table.seen,
            not_seen=table.not_seen,
            scope=_scope(report, table),
            parts=parts,
            asked=asked,
            crowd=crowd,
            kept=kept,
            answer=Share.of(asked.kept, kept, table.asked.posterior),
            posterior=table.asked.posterior,
        )

    @property
    def _counts(self) -> list[Number]:
        return [count for part in self.parts for count in (part.size, part.kept) if self.crowd]

    @property
    def rounding(self) -> Rounding:
        if not any(count.approximate for count in self._counts):
            return "none"
        return "harmless" if self.answer.agrees else "shifts"

    @property
    def has_decimals(self) -> bool:
        """Whether the crowd is pinned, and too small for whole head counts."""
        return any(count.value % 1 for count in self._counts)

    def scope_sentence(self, say: Catalogue) -> Message | None:
        return None if self.scope == "all" else say(f"article-scope-{self.scope}", seen=self.seen)


def _scope(report: HypothesesReport, table: BayesTable) -> Scope:
    if table.supposed:
        return "supposed_alone" if table.leaves_out_results else "supposed"
    return "all" if len(report.observed) == 1 else "after_earlier" if table.previous else "alone"
