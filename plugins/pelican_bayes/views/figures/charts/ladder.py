"""The ladder of evidence."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from math import inf
from typing import NamedTuple

from pelican_bayes.figures.charts.ladder import Ladder, Rung
from pelican_bayes.figures.kit.axes import log_odds
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EvidenceReport
from pelican_bayes.report.numbers import Number, ratio
from pelican_bayes.views.figures.view import FigureView, Words
from pelican_bayes.views.judgements import Strength, is_uncertain

MOST_RUNGS = 8


class Update(NamedTuple):
    """What one piece does, or the last few together."""

    pieces: Sequence[EvidenceReport]
    before: Number
    after: Number

    @property
    def strength(self) -> Strength:
        before, after = self.before.value, self.after.value
        if not is_uncertain(self.before):
            return Strength.of(None)
        return Strength.of(
            ratio(after * (1 - before) / (before * (1 - after)) if after < 1 else inf)
        )

    @property
    def size(self) -> Fraction | float:
        """The factor by which it multiplies or divides the odds."""
        strength = self.strength
        if strength.settles:
            return inf
        return strength.times.value if strength.times else 1


@frozen
class LadderView(FigureView):
    template = "ladder"
    needs = "evidence that has been observed"

    @property
    def has_needs(self) -> bool:
        return bool(self.report.observed)

    @cached_property
    def moves(self) -> list[Update]:
        pieces = self.report.observed
        single = len(pieces) if len(pieces) <= MOST_RUNGS else MOST_RUNGS - 1
        runs = [*([piece] for piece in pieces[:single]), *filter(None, [pieces[single:]])]
        return [
            Update(run, run[0].before, self.report.probability("evidence", run[-1].id, "posterior"))
            for run in runs
        ]

    @property
    def strongest(self) -> Update | None:
        """The one that moves the odds most; None if none stands out."""
        sizes = [move.size for move in self.moves]
        most = max(sizes)
        return self.moves[sizes.index(most)] if most > 1 and sizes.count(most) == 1 else None

    @property
    def leaves_scale(self) -> bool:
        return not is_uncertain(self.report.posterior)

    def draw(self, words: Words) -> Figure:
        prior = self.report.prior
        rungs = [Rung(label=words("start"), chance=prior.readable, level=log_odds(prior.value))]
        rungs += [
            Rung(
                label=words("clue", move),
                chance=move.after.text,
                level=log_odds(move.after.value),
                factor=words("factor", move),
            )
            for move in self.moves
        ]
        return Ladder(title=words("title"), rungs=rungs, hue=self.hue).draw()
