"""The rectangle drawn to scale, and its areas multiplied out."""

from typing import Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.report import Report
from pelican_bayes.views import mathml as m
from pelican_bayes.views.formulas import product
from pelican_bayes.views.judgements import Result, Scope, scope_of
from pelican_bayes.views.section import RATES, InView, SectionView, explained, table_of

from .strike import SHARE


@frozen
class Areas:
    table: BayesTable
    # A, B, and A's share of the two.
    sums: list[Markup]
    result: Result

    @classmethod
    def of(cls, table: BayesTable) -> Self:
        sums = []
        for letter, side in (("A", table.asked), ("B", table.rival)):
            products = (product(row) for row in table.folded().rows if row.asked == side.asked)
            sums.append(m.equation(m.name(letter), m.plus(*products), m.decimal(side.joint)))
        share = m.over(m.decimal(table.asked.joint), m.decimal(table.chance))
        sums.append(m.equation(SHARE, share, m.written(table.asked.posterior)))
        return cls(table, sums, Result.of(table.asked.posterior))


@frozen
class Scale(SectionView):
    needs = RATES

    areas: Areas
    scope: Scope
    # The rectangle was first drawn for another clue.
    new_rectangle: bool
    # The same evidence cut by the unseen event that it hangs on, which is another question.
    by_unseen: Areas | None

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        piece, table = explained(report), table_of(report)
        other = piece.parent and piece.area.asked.group.worlds != table.asked.group.worlds
        by_unseen = Areas.of(piece.area) if other and piece.stands_alone else None
        new = "rectangle" in in_view and piece is not report.first
        return cls(Areas.of(table), scope_of(report, table), new, by_unseen)
