"""Every number that the answer rests on, with its source."""

from itertools import groupby
from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.inputs import Stated, stated_inputs
from pelican_bayes.report.labels import parts_of
from pelican_bayes.report.report import Report
from pelican_bayes.views.section import InView, SectionView


@frozen
class Entry:
    """The numbers of one hypothesis or event, which share a source."""

    numbers: list[Stated]
    source: str | None


@frozen
class Inputs(SectionView):
    entries: list[Entry]
    # The sources that no entry cites.
    sources: list[str]

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        groups = (list(group) for _, group in groupby(stated_inputs(report), lambda s: s.name[:2]))
        entries = [Entry(numbers, numbers[0].source) for numbers in groups]
        cited = {None, *(entry.source for entry in entries)}
        sources = dict.fromkeys(part.source for part in parts_of(report.problem.spec))
        return cls(entries, [source for source in sources if source and source not in cited])
