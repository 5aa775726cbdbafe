"""The piece of evidence whose worth to a decision is weighed, in words and in the figure alike."""

from typing import NamedTuple, Self

from pelican_bayes.report.events import EvidenceReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Report


def actions_after(report: Report, piece: EvidenceReport) -> list[bool]:
    """Whether we would act on each result that it can have."""
    assert report.decision
    answers = (
        [o.posterior for o in piece.outcomes] if piece.trials else [a for _, a in piece.outlook()]
    )
    return [report.decision.acts_at(answer) for answer in answers if answer]


def next_test(report: Report) -> EvidenceReport | None:
    """Of those still to come, the first that could decide by itself, or else just the first."""
    deciding = (piece for piece in report.pending if len(set(actions_after(report, piece))) > 1)
    return next(deciding, None) or next(iter(report.pending), None)


class DecidingTest(NamedTuple):
    piece: EvidenceReport
    # For a yes-or-no piece: the chances beforehand between which its result decides.
    between: tuple[Number, Number] | None

    @classmethod
    def of(cls, report: Report) -> Self | None:
        """The next to come, or else the last that came, if that was a single result."""
        piece = next_test(report) or next(reversed(report.observed), None)
        if not piece or piece.relative or piece.trials > 1:
            return None
        low, high = piece["useful_from"], piece["useful_to"]
        # The range of a piece that is listed early takes no account of what was seen after it.
        current = piece.trials or piece.before == report.posterior
        return cls(
            piece, (low, high) if current and low and high and low.value < high.value else None
        )
