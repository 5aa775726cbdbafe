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
    # A section in view has done this very count, so only the picture is new.
    counted: bool

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        table = table_of(report)
        counted = "heads" in in_view and "world" not in in_view and table in report.counted
        return cls(Heads.through([table], report, in_view), counted)
