"""Bayes' rule as one multiplication."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.groups import MOST_GROUPS
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Scope, Strength, is_rough, is_uncertain, scope_of
from pelican_bayes.views.multiplication import Multiplication
from pelican_bayes.views.section import EVIDENCE, InView, SectionView, table_of


@frozen
class OddsRule(SectionView):
    needs = EVIDENCE

    table: BayesTable
    scope: Scope
    strength: Strength
    odds: Multiplication
    # A few groups have a list of odds, and no single factor.
    several: bool
    settled: bool
    # It settles the question, but not for every value within the inputs' ranges.
    rough: bool
    # What the sections in view have done, or will do.
    counted: bool
    odds_known: bool
    vector_follows: bool
    pictured: bool

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        strength, several = Strength.of(table.factor), 2 < len(table.rows) <= MOST_GROUPS
        counted = bool({"heads", "world"} & in_view)
        if several:
            odds = Multiplication.by_entries(table)
        else:
            odds = Multiplication.of(table, strength, table.asked.posterior, counted)
        return cls(
            table,
            scope_of(report, table),
            strength,
            odds,
            several,
            not is_uncertain(table.asked.prior),
            strength.settles and is_rough(report),
            counted,
            bool({"odds", "evidence"} & in_view),
            ("vector" in in_view or "odds_rule" not in in_view) and not table.relative,
            "evidence" not in in_view,
        )
