"""What the views of all figures have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, Generic

from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.hypotheses.bayes_table import BayesTable, Row
from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.report import R
from pelican_bayes.report.wording import Group, Message

from .counting.finding import Scope, Tally
from .needs import HEADS, RATES


@dataclass(frozen=True)
class FigureView(ABC, Generic[R]):
    """Fills a drawing from a topic's finding, and words its labels."""

    report: R

    # What a scenario must have, to follow "this figure needs".
    needs: ClassVar[str]
    # The fields that an author may set besides the caption.
    options: ClassVar[tuple[str, ...]] = ()
    # What its `part` may be, if it has one.
    parts: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def choices(cls, report: R) -> dict[str, list[str] | None]:
        """What an author may pass to it, with the values allowed; None for free text."""
        every: dict[str, list[str] | None] = {
            "caption": None,
            "evidence": [piece.id for piece in report.pieces],
            "by": ["evidence", "hypothesis"],
            "part": list(cls.parts),
        }
        return {key: every[key] for key in ("caption", *cls.options)}

    @property
    def applies(self) -> bool:
        return True

    @property
    def hue(self) -> int:
        return self.report.hue

    @property
    def say(self) -> Catalogue:
        return self.report.say

    @abstractmethod
    def draw(self) -> Figure: ...

    @abstractmethod
    def caption(self) -> Sequence[Message | None]:
        """Whole sentences. None stands for one that does not apply."""

    @abstractmethod
    def alt(self) -> Sequence[Message | None]:
        """The same, for a reader who cannot see it."""


class HypothesesFigure(FigureView[HypothesesReport]):
    @property
    def asked(self) -> Group:
        """The side that the question asks about."""
        return self.report.groups.sides[0]


def size_of(share: Fraction | float) -> float:
    """For drawing. What is not zero stays above it, however small."""
    return max(float(share), 1e-99) if share else 0


def piece_named(report: HypothesesReport, id: str | None) -> EvidenceReport | None:
    return next((piece for piece in report.evidence if piece.id == id), None)


@dataclass(frozen=True)
class TableFigure(HypothesesFigure):
    """A figure of one piece of evidence: the `table` given, the piece named, or the explained."""

    table: BayesTable | None = None
    evidence: str | None = None

    needs = RATES.what
    options: ClassVar[tuple[str, ...]] = ("evidence",)

    @property
    def usual_piece(self) -> EvidenceReport | None:
        return self.report.explained

    @cached_property
    def _found(self) -> BayesTable | None:
        piece = piece_named(self.report, self.evidence) or self.usual_piece
        if self.table or not piece:
            return self.table
        # The article's own crowd, if it counts this piece.
        counted = (table for table in self.report.counted if table.id == piece.id)
        return next(counted, None) or (piece.table if piece.stands_alone else piece.step)

    @property
    def applies(self) -> bool:
        return bool(self._found and not self._found.relative)

    @cached_property
    def shown(self) -> BayesTable:
        """The table, with the lesser groups folded into one."""
        assert self._found
        return self._found.folded()

    @cached_property
    def tally(self) -> Tally:
        return Tally.of(self.report, self.shown)

    @property
    def answer(self) -> Row:
        """The asked side's row."""
        return self.shown.asked

    @property
    def scope(self) -> Scope:
        """Which evidence its result rests on. The last of several steps rests on "all"."""
        scope = "supposed" if self.shown.supposed else self.tally.scope
        last = scope == "after_earlier" and self.shown.id == self.report.observed[-1].id
        return "all" if last else scope

    @property
    def counts(self) -> bool:
        """Whether it shows head counts, or else shares."""
        return bool(self.shown.heads)


@dataclass(frozen=True)
class CountedFigure(TableFigure):
    needs = HEADS.what

    @property
    def applies(self) -> bool:
        return super().applies and self.counts
