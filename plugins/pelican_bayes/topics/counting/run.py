"""How one group's chances in a single try make its rate for a whole run of results."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from pelican_bayes.inference.variables import Observation
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.numbers import Number, head_count
from pelican_bayes.report.wording import Group, Wording
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.blocks import Block, Paragraph

from .finding import Tally

# Past this, a calculator cannot hold the number of orders.
LONGEST_RUN = 300


@dataclass(frozen=True, kw_only=True)
class Run:
    seen: Wording
    group: Group
    # Of each result in a single try.
    chances: list[Number]
    observed: Observation
    rate: Number

    @classmethod
    def of(cls, piece: EvidenceReport, tally: Tally) -> Self | None:
        """None if the chances of a single try are not stated for the groups that are counted."""
        if not 1 < piece.trials <= LONGEST_RUN:
            return None
        stated = {row.given: list(row.chances.values()) for row in piece.rows}
        parts = [part for part in tally.parts if part.group in stated and part.size.value]
        if not parts:
            return None
        # A chance of 0 or 1 makes a poor example.
        part = min(parts, key=lambda part: part.rate.value in (0, 1))
        return cls(
            seen=tally.seen,
            group=part.group,
            chances=stated[part.group],
            observed=piece.observed,
            rate=part.rate,
        )

    @property
    def powers(self) -> list[tuple[Number, int]]:
        """Each result that came up: its chance, and how many times."""
        results = zip(self.chances, self.observed.counts, strict=True)
        return [(chance, times) for chance, times in results if times]

    @property
    def orders(self) -> Number:
        return head_count(self.observed.orders)

    def blocks(self, say: Catalogue) -> Iterator[Block]:
        orders = [m.decimal(self.orders)] if self.orders.value > 1 else []
        id = "counting-run-in-any-order" if orders else "counting-run"
        yield Paragraph(say(id, seen=self.seen, group=self.group, orders=self.orders))
        factors = [m.power(m.decimal(chance), times) for chance, times in self.powers]
        yield m.equation(m.times(*factors, *orders), m.written(self.rate))
