"""The rule in words, and in symbols named for the story."""

from typing import Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.report import Report
from pelican_bayes.views import mathml as m
from pelican_bayes.views.formulas import theorem
from pelican_bayes.views.section import RATES, InView, SectionView, table_of


@frozen
class Rule(SectionView):
    needs = RATES

    table: BayesTable
    symbols: m.Symbols
    theorem: Markup
    pictured: bool

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        symbols = m.symbols(table)
        return cls(table, symbols, theorem(symbols), not {"heads", "scale"} & in_view)
