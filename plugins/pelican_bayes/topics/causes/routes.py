"""A clue's chance under each hypothesis, by both routes through an unseen event."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import NamedTuple, Self

from pelican_bayes.report.hypotheses.events import EventReport, EvidenceReport
from pelican_bayes.report.hypotheses.rates import hypothesis_groups, rates_by_group
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Group, Wording, negated_last


class Route(NamedTuple):
    through: Wording
    # The chance of the unseen step, and of the clue from there.
    step: Number
    onward: Number

    @property
    def chance(self) -> Number:
        return Number(self.step.value * self.onward.value)


class Origin(NamedTuple):
    group: Group
    # Those that can be taken.
    routes: list[Route]

    @property
    def chance(self) -> Number:
        return Number(sum(route.chance.value for route in self.routes))


@dataclass(frozen=True, kw_only=True)
class Routes:
    event: EventReport
    seen: list[Wording]
    origins: list[Origin]

    @classmethod
    def of(cls, report: HypothesesReport, pieces: Sequence[EvidenceReport]) -> Self | None:
        """To those of these pieces that hang on the same unseen event as the first."""
        hanging = [piece for piece in pieces if has_routes(piece)]
        if not hanging:
            return None
        event = next(event for event in report.unseen if event.id == hanging[0].parent)
        tables = [piece.area for piece in hanging if piece.parent == event.id]
        if_so, if_not = (
            Number(prod((t.rows[row].likelihood.rational for t in tables), start=Fraction(1)))
            for row in (0, 1)
        )
        origins = []
        for group, rate in rates_by_group(report, hypothesis_groups(report), event):
            both = Route(event.happens, rate, if_so), Route(event.fails, rate.complement, if_not)
            origins.append(Origin(group, [route for route in both if route.step.value]))
        return cls(event=event, seen=negated_last(table.seen for table in tables), origins=origins)


def has_routes(piece: EvidenceReport) -> bool:
    return bool(piece.parent) and not piece.relative and piece.stands_alone
