"""The update with no formula: zeros for what did not happen."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.numbers import OddsVector
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Scope, scope_of
from pelican_bayes.views.section import EVIDENCE, InView, SectionView, table_of


@frozen
class Vector(SectionView):
    needs = EVIDENCE

    table: BayesTable
    scope: Scope
    # Whether the figure is this section's to show.
    pictured: bool

    @classmethod
    def teaches(cls, report: Report) -> bool:
        return not table_of(report).relative

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        shown_elsewhere = "vector" not in in_view and {"odds_rule", "evidence"} & in_view
        return cls(table.folded(), scope_of(report, table), not shown_elsewhere)

    @property
    def counted(self) -> OddsVector | None:
        """Where the odds come to no simple whole numbers, the head counts that the figure shows."""
        heads = [row.heads for row in self.table.rows if row.heads]
        if not heads or self.table.vector.whole:
            return None
        return OddsVector(tuple(count for one in heads for count in (one.fit, one.ruled_out)))
