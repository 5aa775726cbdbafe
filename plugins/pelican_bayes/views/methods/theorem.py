"""The sum with probabilities."""

from typing import Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.report import Report
from pelican_bayes.views import mathml as m
from pelican_bayes.views.formulas import product, rule_in_numbers, theorem
from pelican_bayes.views.judgements import Scope, scope_of
from pelican_bayes.views.section import RATES, InView, SectionView, table_of
from pelican_bayes.views.tables import Products


@frozen
class Theorem(SectionView):
    needs = RATES

    table: BayesTable
    scope: Scope
    symbols: m.Symbols
    theorem: Markup
    total: Markup
    worked: Markup
    # With two groups, the formulas say it all.
    products: Products | None

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        s = m.symbols(table)
        ways = m.plus(*map(product, table.folded().rows))
        answer = m.written(table.asked.posterior)
        return cls(
            table,
            scope_of(report, table),
            s,
            theorem(s),
            m.equation(m.chance(s.e), ways, m.decimal(table.chance)),
            m.equation(m.chance(s.h, s.e), rule_in_numbers(table), answer),
            Products.of(table) if len(table.rows) > 2 else None,
        )
