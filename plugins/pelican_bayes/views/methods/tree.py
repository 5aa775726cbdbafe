"""The crowd as a tree and as a two-way table."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Scope, scope_of
from pelican_bayes.views.section import HEADS, InView, SectionView, table_of


@frozen
class Tree(SectionView):
    needs = HEADS

    table: BayesTable
    scope: Scope

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        return cls(table.folded(), scope_of(report, table))
