"""Why each part of the rule belongs."""

from typing import Literal, Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.report import Report
from pelican_bayes.views.main_line.what_if import Variant, about_priors
from pelican_bayes.views.section import RATES, InView, SectionView, table_of


@frozen
class Terms(SectionView):
    needs = RATES

    table: BayesTable
    # The what-ifs that change only the prior, which are told here if this is in view.
    variants: list[Variant]
    # How much of the evidence's overall chance the question's side supplies.
    supplies: Literal["all", "nearly_all", "part", "none"]

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        early = about_priors(report) if "terms" in in_view else []
        variants = [Variant.of(report, variant) for variant in early]
        if not table.rival.joint.value:
            return cls(table, variants, "all")
        if table.asked.joint.text == table.chance.text:
            return cls(table, variants, "nearly_all")
        return cls(table, variants, "part" if table.asked.joint.value else "none")
