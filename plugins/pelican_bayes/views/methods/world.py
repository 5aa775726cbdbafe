"""A small world, drawn whole."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.report import Report
from pelican_bayes.views.main_line.heads import Heads
from pelican_bayes.views.section import HEADS, InView, SectionView, table_of


@frozen
class World(SectionView):
    needs = HEADS

    count: Heads

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        return cls(Heads.through([table_of(report)], report, in_view))
