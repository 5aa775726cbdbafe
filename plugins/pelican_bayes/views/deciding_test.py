"""The piece of evidence whose worth to a decision is weighed, in words and in the figure alike."""

from typing import NamedTuple, Self

from pelican_bayes.report.events import EvidenceReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Report


class DecidingTest(NamedTuple):
    piece: EvidenceReport
    # For a yes-or-no piece: the chances beforehand between which its result decides.
    between: tuple[Number, Number] | None

    @classmethod
    def of(cls, report: Report) -> Self | None:
        """The next result to come, or else the last that came, if that was a single one."""
        piece = next(iter(report.pending or report.observed[-1:]), None)
        if not piece or piece.relative or piece.trials > 1:
            return None
        low, high = piece["useful_from"], piece["useful_to"]
        # The range of a piece that is listed early takes no account of what was seen after it.
        current = piece.trials or piece.before == report.posterior
        return cls(
            piece, (low, high) if current and low and high and low.value < high.value else None
        )
