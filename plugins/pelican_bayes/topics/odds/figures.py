"""The odds vector with its multiplication, and the ladder of evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pelican_bayes.figures.kit.axes import log_odds
from pelican_bayes.figures.kit.canvas import strip
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.figures.kit.shares import Share
from pelican_bayes.report.formats import superscript
from pelican_bayes.report.hypotheses.bayes_table import Row
from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.numbers import OddsVector
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.counting.forks import forks_of
from pelican_bayes.topics.figure import HypothesesFigure, TableFigure, size_of
from pelican_bayes.topics.judgements import is_uncertain

from .clues import Clue, Factor
from .drawings import Ladder, OddsLine, Product, Rung, Vector
from .finding import Multiplication, OddsList


@dataclass(frozen=True)
class OddsFigure(TableFigure):
    """The odds vector and the multiplication."""

    part: str = "both"
    """Or only the "vector", or the "product"."""

    needs = "some evidence, and known rates for its vector"
    options = ("evidence", "part")
    parts = ("vector", "product")

    @property
    def usual_piece(self) -> EvidenceReport | None:
        """The last that is counted, so that both panels end at the same odds if they can."""
        counted = [table.id for table in self.report.counted[-1:]]
        return next((p for p in self.report.evidence if p.id in counted), self.report.explained)

    @property
    def applies(self) -> bool:
        return super().applies if self.part == "vector" else bool(self._found)

    @cached_property
    def vector(self) -> OddsList | None:
        assert self._found
        is_drawn = self.part != "product" and not self._found.relative
        return OddsList.of(self.report, self._found) if is_drawn else None

    @property
    def takes_all(self) -> bool:
        """Whether it multiplies by all that was observed, and not by one chosen clue."""
        is_chosen = self.table or self.evidence or self.part == "vector"
        return bool(self.report.observed) and not is_chosen

    @cached_property
    def product(self) -> Multiplication | None:
        assert self._found
        if self.part == "vector":
            return None
        if self.takes_all:
            return Multiplication.of_all(self.report)
        return Multiplication.of(self.report, self._found)

    def draw(self) -> Figure:
        parts: list[Vector | Product] = []
        if vector := self.vector:
            title, forks = self.say.text("odds-vector-panel"), forks_of(vector.tally, self.say)
            parts.append(Vector(title=title, forks=forks, shares=_shares(vector.rows)))
        if self.product:
            parts.append(self._product(self.product))
        return strip(*parts)

    def _product(self, found: Multiplication) -> Product:
        def line(sign: str, label: Message, odds: OddsVector, power: int = 1) -> OddsLine:
            most = max(entry.value for entry in odds.entries)
            entries = [
                Share(
                    size=size_of((entry.value / most) ** power),
                    hue=row.group.colour,
                    value=entry.text + (superscript(power) if power > 1 != entry.value else ""),
                )
                for entry, row in zip(odds.entries, found.first, strict=True)
            ]
            return OddsLine(sign=sign, label=label.text, entries=entries)

        factors = [
            line("×", self._label(clue, factor), factor.odds, factor.times)
            for clue in found.clues
            for factor in clue.factors
        ]
        sign = "=" if found.ending in ("product", "simplified") else "≈"
        return Product(
            title=self.say.text("odds-product-panel"),
            factors=[line("", self.say("odds-before"), found.before), *factors],
            result=line(sign, self.say("odds-after"), found.after),
            shares=_shares(found.last),
        )

    def _label(self, clue: Clue, factor: Factor) -> Message:
        if not factor.result:
            return self.say("odds-other-clues", count=clue.pieces)
        chances = factor.written_chances
        id = "odds-line-chances" if chances else "odds-line"
        return self.say(id, result=factor.result, times=factor.times, chances=chances)

    def caption(self) -> Sequence[Message | None]:
        powers = self.say("odds-powers") if self.product and self.product.has_powers else None
        scaled = self.product and self.product.ending in ("simplified", "rounded")
        simplified = self.say("odds-simplified") if scaled else None
        return [self._scope(), powers, simplified, self._answer()]

    def _scope(self) -> Message | None:
        if not self.takes_all:
            # A section that chose the table has said so itself.
            return None if self.table else self.tally.scope_sentence(self.say)
        if (
            self.vector
            and self.product
            and _chances(self.vector.rows) != _chances(self.product.last)
        ):
            return self.say("odds-vector-stops", seen=self.vector.tally.seen)
        return None

    def _answer(self) -> Message:
        found = self.product or self.vector
        assert found
        if self.product and self.product.ending == "percentages":
            return self.say("odds-scaled")
        if not found.answer:
            return self.say("odds-to-chance")
        return self.say("odds-to-chance-worked", sum=found.answer.worded(self.say))

    def alt(self) -> Sequence[Message | None]:
        say, sentences = self.say, []
        if vector := self.vector:
            sentences += [
                say("odds-vector", seen=vector.tally.seen, entries=vector.entries),
                say("odds-vector-zeroed", entries=vector.entries.zeroed),
            ]
        if found := self.product:
            sentences.append(
                say(
                    "odds-start-list", names=[r.group.short for r in found.first], odds=found.before
                )
            )
            sentences += [
                say("odds-alt-line", line=self._label(clue, factor), odds=factor.odds)
                for clue in found.clues
                for factor in clue.factors
            ]
            sentences.append(say("odds-end", odds=found.after))
        return sentences


def _chances(rows: Sequence[Row]) -> list[float]:
    return [size_of(row.posterior.value) for row in rows]


def _shares(rows: Sequence[Row]) -> list[Share]:
    return [
        Share(size=size, hue=row.group.colour, value=row.posterior.text, name=row.group.short)
        for row, size in zip(rows, _chances(rows), strict=True)
    ]


@dataclass(frozen=True)
class LadderFigure(HypothesesFigure):
    """The question's chance after each clue."""

    needs = "evidence that has been observed"

    @property
    def applies(self) -> bool:
        return bool(self.report.observed)

    @cached_property
    def rungs(self) -> list[Rung]:
        say, prior = self.say, self.report.prior
        start = say.text("odds-ladder-start")
        rungs = [Rung(label=start, chance=prior.readable, level=log_odds(prior.value))]
        for clue in Multiplication.of_all(self.report).clues:
            effect, times = clue.strength.effect, clue.strength.times
            if times:
                factor = f"{'×' if effect == 'multiplies' else '÷'}\N{NO-BREAK SPACE}{times.text}"
            else:
                factor = say.text(f"odds-ladder-{'none' if effect == 'moot' else effect}")
            label = (
                clue.seen.short if clue.seen else say.text("odds-other-clues", count=clue.pieces)
            )
            level = log_odds(clue.after.value)
            rungs.append(Rung(label=label, chance=clue.after.text, level=level, factor=factor))
        return rungs

    def draw(self) -> Figure:
        title = self.say.text("odds-chance-title", asked=self.asked)
        return Ladder(title=title, rungs=self.rungs, hue=self.hue).draw()

    def caption(self) -> Sequence[Message | None]:
        leaves_scale = not is_uncertain(self.report.posterior)
        return [
            self.say("odds-ladder-caption"),
            self.say("odds-ladder-certainty") if leaves_scale else None,
        ]

    def alt(self) -> Sequence[Message | None]:
        return [
            self.say("odds-ladder-alt", step=rung.label, chance=rung.chance) for rung in self.rungs
        ]
