"""Odds, and how each clue multiplies them."""

from collections.abc import Iterator
from functools import cached_property

from markupsafe import Markup

from pelican_bayes.report.hypotheses.bayes_table import BayesTable
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.wording import Message, name_of
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.blocks import Block, Bullets, Fold, Paragraph
from pelican_bayes.topics.counting.finding import Tally
from pelican_bayes.topics.formulas import product
from pelican_bayes.topics.needs import EVIDENCE, Need, table_of
from pelican_bayes.topics.section import HypothesesSection

from .figures import LadderFigure, OddsFigure
from .finding import Growth, Multiplication, OddsList
from .sentences import derivation, tinted

# With more clues than this, one is the example and the figure has the rest.
MOST_TOLD = 3


class MultiplyingSection(HypothesesSection):
    """Unless it says otherwise, of the clue that the article explains."""

    needs = EVIDENCE

    @cached_property
    def table(self) -> BayesTable:
        return table_of(self.report)

    @cached_property
    def found(self) -> Multiplication:
        return Multiplication.of(self.report, self.table)

    @property
    def counted(self) -> bool:
        return self.shows("heads", "world")

    def scope(self) -> Paragraph:
        return Paragraph(Tally.of(self.report, self.table).scope_sentence(self.say))

    def start(self, explained: bool) -> Message:
        """The first odds and, if `explained`, what they are made from."""
        found = self.found
        if not (sizes := found.sizes(self.counted)):
            names = [name_of(row.group) for row in found.first]
            id = "odds-start-list-explained" if explained else "odds-start-list"
            return self.say(id, names=names, odds=found.before)
        pro, con = tinted(sizes, found.first)
        asked, rival = (row.group for row in found.first)
        id = "odds-start-explained" if explained else "odds-start"
        return self.say(id, asked=asked, rival=rival, pro=pro, con=con, odds=found.before)

    def is_first_of(self, *earlier: str) -> bool:
        """Whether the reader meets odds here, and not in one of these sections."""
        return not (self.assumes("odds") or self.shows(*earlier))

    def reminder(self, *earlier: str) -> Iterator[Block]:
        if self.assumes("odds") and not self.shows(*earlier):
            lesson = Paragraph(self.say("odds-definition"), self.say("odds-bayes-factor"))
            yield from self.lesson("odds", lesson)


class OddsSection(MultiplyingSection):
    """What odds are, and why they are worth the trouble."""

    def title(self) -> Message:
        return self.say("odds-title")

    def blocks(self) -> Iterator[Block]:
        say, found = self.say, self.found
        yield from self.lesson("odds", Paragraph(say("odds-definition")))
        yield self.scope()
        yield Paragraph(self.start(explained=False), say("odds-end", odds=found.after))
        if growth := Growth.of(found, self.table):
            assert growth.chance.times
            assert growth.odds.times
            yield Paragraph(
                say(
                    f"odds-growth-{growth.chance.effect}",
                    part=growth.before.part,
                    whole=growth.before.whole,
                    new_part=growth.after.part,
                    new_whole=growth.after.whole,
                    growth=growth.chance.times,
                    times=growth.odds.times,
                )
            )


class OddsRuleSection(MultiplyingSection):
    """Bayes' rule as one multiplication."""

    def title(self) -> Message:
        return self.say("odds-rule-title-counted" if self.counted else "odds-rule-title")

    def blocks(self) -> Iterator[Block]:
        say, found, clue = self.say, self.found, self.found.clues[0]
        yield self.scope()
        if self.cancels:
            yield Paragraph(say("odds-cancel"))
            yield self.cancelling()
            yield Paragraph(say("odds-cancelled"))
            after, before, factor = (
                m.name(say.text(f"odds-term-{term}")) for term in ("after", "before", "factor")
            )
            yield m.equation(after, m.times(before, factor))
        is_first = self.is_first_of("odds")
        start = None if self.shows("odds") else self.start(is_first)
        if found.several:
            yield Paragraph(start, say("odds-list-rule"))
        else:
            names_factor = is_first and not (self.counted or self.cancels)
            lesson = say("odds-bayes-factor") if names_factor else None
            yield Paragraph(start, lesson, *derivation(clue, found, say))
        yield OddsFigure(self.report, table=self.table, part="product")
        yield from self.reminder("odds")

    @property
    def cancels(self) -> bool:
        """Whether the reader has seen the theorem, and its total can be struck from a ratio."""
        clue = self.found.clues[0]
        has_ratio = not (self.found.several or self.table.relative) and clue.strength.times
        return bool(has_ratio) and self.shows("theorem")

    def cancelling(self) -> Markup:
        table, s = self.table, m.symbols(self.table)
        asked, rival, total = table.asked, table.rival, m.struck(m.decimal(table.chance))
        return m.equation(
            m.over(m.chance(s.h, s.e), m.chance(s.not_h, s.e)),
            m.over(m.over(product(asked), total), m.over(product(rival), total)),
            m.times(
                m.over(m.decimal(asked.prior), m.decimal(rival.prior)),
                m.over(m.decimal(asked.likelihood), m.decimal(rival.likelihood)),
            ),
        )


class VectorSection(MultiplyingSection):
    """The update with no formula: zeros for what did not happen."""

    @classmethod
    def teaches(cls, report: HypothesesReport) -> bool:
        return not table_of(report).relative

    def title(self) -> Message:
        return self.say("odds-vector-title")

    def blocks(self) -> Iterator[Block]:
        yield self.scope()
        if self.table.relative:
            yield Paragraph(self.start(explained=False), self.say("odds-list-rule"))
            yield OddsFigure(self.report, table=self.table, part="product")
            return
        entries = OddsList.of(self.report, self.table).entries
        yield Paragraph(
            self.say("odds-vector", seen=self.table.seen, entries=entries),
            self.say("odds-vector-zeroed", entries=entries.zeroed),
        )
        yield OddsFigure(self.report, table=self.table, part="vector")


class EvidenceSection(MultiplyingSection):
    """Several pieces of evidence, multiplied together."""

    needs = Need(lambda r: len(r.observed) > 1, "two or more observed pieces of evidence")

    @cached_property
    def found(self) -> Multiplication:
        return Multiplication.of_all(self.report)

    def title(self) -> Message:
        return self.say("odds-evidence-title")

    def blocks(self) -> Iterator[Block]:
        say, found = self.say, self.found
        is_first = self.is_first_of("odds", "odds_rule")
        start, linked = self.start(is_first), say("odds-linked") if found.linked else None
        if found.several:
            yield Paragraph(start, say("odds-list-rule"), linked)
        elif self.follows_count:
            yield Paragraph(start, say("odds-each-clue"), linked)
        else:
            yield Paragraph(start, say("odds-bayes-factor") if is_first else None, linked)
            yield from self.derivations()
        yield OddsFigure(self.report, part="product")
        yield Paragraph(None if linked else say("odds-independent"))
        yield Fold(say("odds-ladder-summary"), [LadderFigure(self.report)])
        yield from self.reminder("odds", "odds_rule")

    @property
    def follows_count(self) -> bool:
        """Whether a crowd has been followed through the very chances that the figure shows."""
        is_plain = all(clue.source == "chances" for clue in self.found.clues)
        return is_plain and self.counted and len(self.report.counted) > 1

    def derivations(self) -> Iterator[Block]:
        found = self.found
        if len(found.clues) > MOST_TOLD:
            yield Paragraph(
                *derivation(found.clues[0], found, self.say), self.say("odds-and-so-on")
            )
            return
        items = [Paragraph(*derivation(clue, found, self.say)) for clue in found.distinct_clues]
        yield Bullets(items) if len(items) > 1 else items[0]
