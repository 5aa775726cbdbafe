"""Both sides of the rule, checked by counting."""

from typing import Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.report.crowd import Heads
from pelican_bayes.report.report import Report
from pelican_bayes.views import mathml as m
from pelican_bayes.views.section import HEADS, InView, SectionView, table_of


@frozen
class Check(SectionView):
    needs = HEADS

    everyone: Heads
    asked: Heads
    # None if the question's group is empty, and so has no likelihood to count.
    sides: Markup | None

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        everyone, asked = table.heads, table.asked.heads
        assert everyone and asked
        if not asked.total.value:
            return cls(everyone, asked, None)
        both, group, fit, whole = map(
            m.written, (asked.fit, asked.total, everyone.fit, everyone.total)
        )
        rule = m.over(m.times(m.over(group, whole), m.over(both, group)), m.over(fit, whole))
        return cls(everyone, asked, m.equation(m.over(both, fit), rule))
