"""Evidence that has not come yet."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EvidenceReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Report
from pelican_bayes.views.judgements import Move
from pelican_bayes.views.section import InView, Need, SectionView

MOST_IN_VIEW = 2


@frozen
class Pending:
    piece: EvidenceReport
    # Of a yes, or of the first outcome.
    chance: Number
    # What each outcome would do; None for one that cannot come.
    moves: list[Move | None]

    @property
    def ends(self) -> list[Number]:
        """The lowest and the highest answer that it could leave."""
        answers = sorted((move.after for move in self.moves if move), key=lambda n: n.value)
        return [answers[0], answers[-1]]


@frozen
class Ahead(SectionView):
    needs = Need(lambda r: r.pending, 'evidence observed "not yet"')

    pending: list[Pending]
    folded: list[Pending]

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        found = []
        for piece in report.pending:
            outlook = piece.outlook()
            moves = [Move(report.posterior, after) if after else None for _, after in outlook]
            found.append(Pending(piece, outlook[0][0], moves))
        return cls(found[:MOST_IN_VIEW], found[MOST_IN_VIEW:])
