"""The proof: two ways to reach the cases where both things are so."""

from typing import Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.report import Report
from pelican_bayes.views import mathml as m
from pelican_bayes.views.formulas import product
from pelican_bayes.views.section import RATES, InView, SectionView, table_of


@frozen
class Proof(SectionView):
    needs = RATES

    table: BayesTable
    symbols: m.Symbols
    hypothesis_first: Markup
    evidence_first: Markup
    equal: Markup

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        s, row = m.symbols(table), table.asked
        one_way = m.times(m.chance(s.h), m.chance(s.e, s.h))
        other_way = m.times(m.chance(s.e), m.chance(s.h, s.e))
        if (everyone := table.heads) and (own := row.heads) and own.total.value:
            joint = m.counted(own.fit, everyone.total)
            first = m.times(m.counted(own.total, everyone.total), m.counted(own.fit, own.total))
            second = m.times(
                m.counted(everyone.fit, everyone.total), m.counted(own.fit, everyone.fit)
            )
        else:
            joint = m.decimal(row.joint)
            first = product(row)
            second = m.times(m.decimal(table.chance), m.decimal(row.posterior))
        return cls(
            table,
            s,
            m.equation(one_way, first, joint),
            m.equation(other_way, second, joint),
            m.equation(other_way, one_way),
        )
