"""Evidence that has not come yet."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.comparisons.prospects import Prospect, prospects
from pelican_bayes.report.events import EvidenceReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Move
from pelican_bayes.views.section import InView, Need, SectionView

MOST_IN_VIEW, MOST_UPSETS = 2, 3


@frozen
class Pending:
    piece: EvidenceReport
    prospects: list[Prospect]
    # What each outcome would do; None for one that cannot come, or that changes the leader.
    moves: list[Move | None]

    @classmethod
    def of(cls, report: Report, piece: EvidenceReport) -> Self:
        found = prospects(report, piece)
        moves = [
            Move(report.posterior, one.then.answer) if one.then and not one.upsets else None
            for one in found
        ]
        return cls(piece, found, moves)

    @property
    def chance(self) -> Number:
        """Of a yes, or of the first outcome."""
        return self.prospects[0].chance

    @property
    def ends(self) -> list[Number]:
        """The lowest and the highest answer that it could leave."""
        answers = sorted((p.then.answer for p in self.prospects if p.then), key=lambda n: n.value)
        return [answers[0], answers[-1]]

    @property
    def upsets(self) -> list[Prospect]:
        return [one for one in self.prospects if one.upsets][:MOST_UPSETS]


@frozen
class Ahead(SectionView):
    needs = Need(lambda r: r.pending, 'evidence observed "not yet"')

    pending: list[Pending]
    folded: list[Pending]

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        found = [Pending.of(report, piece) for piece in report.pending]
        return cls(found[:MOST_IN_VIEW], found[MOST_IN_VIEW:])
