"""From the picture to Bayes' theorem."""

from typing import Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.report import Report
from pelican_bayes.views import mathml as m
from pelican_bayes.views.formulas import theorem
from pelican_bayes.views.section import EVIDENCE, InView, SectionView, table_of


@frozen
class Notation(SectionView):
    needs = EVIDENCE

    table: BayesTable
    symbols: m.Symbols
    theorem: Markup
    total: Markup
    complement: Markup
    # The rival's height is then an average.
    several: bool

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        s = m.symbols(table, letters=True)
        areas = (m.times(m.chance(side), m.chance(s.e, side)) for side in (s.h, s.not_h))
        rest = m.minus(m.name("1"), m.chance(s.h, s.e))
        return cls(
            table,
            s,
            theorem(s),
            m.equation(m.chance(s.e), m.plus(*areas)),
            m.equation(m.chance(s.not_h, s.e), rest, m.written(table.rival.posterior)),
            len(table.rows) > 2,
        )
