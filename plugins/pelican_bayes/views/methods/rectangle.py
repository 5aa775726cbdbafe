"""The rectangle of possibilities, before any numbers."""

from typing import Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.report import Report
from pelican_bayes.views import mathml as m
from pelican_bayes.views.section import EVIDENCE, InView, SectionView


@frozen
class Rectangle(SectionView):
    needs = EVIDENCE

    table: BayesTable
    prior: Markup

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        assert report.first
        a, b, c, d = map(m.name, "ABCD")
        share = m.over(m.plus(a, c), m.plus(a, b, c, d))
        return cls(report.first.table, m.equation(share, m.written(report.prior)))
