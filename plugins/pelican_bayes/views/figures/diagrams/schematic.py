"""The rectangle of possibilities: the strip of steps, and each step alone."""

from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from pelican_bayes.figures.diagrams.schematic import Schematic, Side, Stage
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.figures.kit.shares import Share
from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EvidenceReport
from pelican_bayes.views.figures.view import TableView, Words

from .area import Region

# The odds of the wider side as drawn, and the ratios of heights to choose from.
_WIDER = Fraction(8, 5)
_TALLER = (Fraction(5), Fraction(13, 5), _WIDER, Fraction(13, 10))
_RATIOS = (*_TALLER, Fraction(1), *(1 / ratio for ratio in _TALLER))
_TALLEST = 0.78


def _order(one: Fraction | float, other: Fraction | float) -> int:
    return (one > other) - (one < other)


@frozen
class SchematicView(TableView):
    template = "schematic"
    needs = "some evidence"
    stages: ClassVar[tuple[Stage, ...]] = ("whole", "halves", "quarters")

    @property
    def usual_piece(self) -> EvidenceReport | None:
        return self.report.first

    @property
    def has_needs(self) -> bool:
        return bool(self._found)

    @cached_property
    def regions(self) -> tuple[Region, Region]:
        """A and B: not to scale, but whichever is wider, taller or larger in truth is so here."""
        a, b = self.shown.asked, self.shown.rival
        odds = _WIDER ** _order(a.prior.value, b.prior.value)
        taller, larger = (
            _order(a.likelihood.value, b.likelihood.value),
            _order(a.joint.value, b.joint.value),
        )
        # Of those that keep the order, the one that comes nearest to the answer.
        fitting = [r for r in _RATIOS if _order(odds * r, 1) == larger]
        ratio = min(
            [r for r in fitting if _order(r, 1) == taller] or fitting,
            key=lambda r: abs(odds * r / (1 + odds * r) - a.posterior.rational),
        )
        width = float(odds / (1 + odds))
        heights = _TALLEST * min(float(ratio), 1), _TALLEST / max(float(ratio), 1)
        return Region(width, heights[0]), Region(1 - width, heights[1])

    def draw(self, words: Words) -> Figure:
        rows = self.shown.asked, self.shown.rival
        sides = [
            Side(
                share=Share(size=width, hue=row.group.colour, name=row.group.short),
                height=height,
                letters=letters,
            )
            for row, (width, height), letters in zip(rows, self.regions, ("AC", "BD"), strict=True)
        ]
        return Schematic(
            stages={stage: words(stage) for stage in self.stages},
            sides=sides,
            everything=words("everything"),
            seen=self.shown.seen.short,
            not_seen=self.shown.not_seen.short,
            key=words("key"),
            note=words("note"),
        ).draw()


class WholeView(SchematicView):
    stages = ("whole",)


class HalvesView(SchematicView):
    stages = ("halves",)


class QuartersView(SchematicView):
    stages = ("quarters",)


class StruckView(SchematicView):
    stages = ("struck",)
