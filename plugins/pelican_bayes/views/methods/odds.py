"""What odds are, and why they are worth the trouble."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.crowd import Heads
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Scope, Strength, is_uncertain, scope_of
from pelican_bayes.views.section import EVIDENCE, InView, SectionView, table_of


@frozen
class Odds(SectionView):
    needs = EVIDENCE

    table: BayesTable
    scope: Scope
    # What happens to the odds, and to the probability.
    strength: Strength
    growth: Strength
    # The two are worth setting side by side.
    contrast: bool

    @property
    def counts(self) -> tuple[Heads, Heads] | None:
        """Of the two sides, if they are exact."""
        asked, rival = self.table.asked.heads, self.table.rival.heads
        return (asked, rival) if asked and rival and not self.table.rounded else None

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        strength, growth = Strength.of(table.factor), Strength.of(table.growth)
        plain = len(table.rows) == 2 and is_uncertain(table.asked.prior)
        differ = strength.times and growth.times and strength.times.text != growth.times.text
        return cls(table, scope_of(report, table), strength, growth, bool(plain and differ))
