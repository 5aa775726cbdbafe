"""The reader's own numbers."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.report import Report
from pelican_bayes.views.panel.estimate import EstimatePanel
from pelican_bayes.views.panel.hypotheses import HypothesesPanel
from pelican_bayes.views.section import InView, SectionView


def kind_of(report: Report) -> str:
    """Which template words the panel, and which modules of the script run it."""
    return "estimate" if report.estimate else "hypotheses"


@frozen
class Panel(SectionView):
    kind: str
    parts: HypothesesPanel | EstimatePanel

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        parts = EstimatePanel(report.estimate) if report.estimate else HypothesesPanel(report)
        return cls(kind_of(report), parts)
