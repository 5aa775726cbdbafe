"""Counting a crowd: clue by clue, as a tree, or as a small world."""

from collections.abc import Iterator
from functools import cached_property

from pelican_bayes.report.hypotheses.bayes_table import BayesTable
from pelican_bayes.report.hypotheses.groups import MOST_GROUPS
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.wording import Inline, Message, Tinted, name_of
from pelican_bayes.topics.areas.figures import AreaFigure
from pelican_bayes.topics.blocks import Block, Fold, Paragraph, Table
from pelican_bayes.topics.needs import HEADS, explained, table_of
from pelican_bayes.topics.section import HypothesesSection

from .count import Count
from .figures import IconsFigure, TreeFigure
from .finding import Part, Tally
from .sentences import conclusion, rounding_note


class CountingSection(HypothesesSection):
    needs = HEADS

    def tables(self) -> list[BayesTable]:
        return [table_of(self.report)]

    @cached_property
    def count(self) -> Count:
        return Count.of(self.report, self.tables())

    def title(self) -> Message:
        return self.say("counting-title", noun=self.report.noun)

    def working(self) -> Iterator[Block]:
        """From the crowd to the table."""
        count, several = self.count, len(self.count.steps) > 1
        if several:
            yield Paragraph(*self._crowd(), self.say("counting-method-in-turn"))
        else:
            method = None if self.assumes("counting") else self.say("counting-method")
            yield Paragraph(count.tallies[0].scope_sentence(self.say), *self._crowd(), method)
        for step in count.steps:
            if step.run:
                yield from step.run.blocks(self.say)
        yield self._table_in_turn() if several else self._table()

    def outcome(self) -> Paragraph:
        last, subject = self.count.tallies[-1], self.report.scenario.document.subject
        among = None
        if subject and self.count.holds_our_case:
            among = self.say("counting-subject", subject=subject, kept=last.kept)
        return Paragraph(conclusion(last, self.report.noun, self.say), among)

    def notes(self) -> Paragraph:
        """What a reader with a pencil would otherwise trip over."""
        count, say = self.count, self.say
        shifts = [
            say(
                "counting-shifted",
                seen=step.tally.seen,
                group=step.shift.part.group,
                alone=step.shift.alone.readable,
            )
            for step in count.steps
            if step.shift
        ]
        rounded = [tally for tally in count.tallies if tally.rounding != "none"]
        decimals = any(tally.has_decimals for tally in count.tallies)
        return Paragraph(
            say("counting-pooled", group=count.pooled) if count.pooled else None,
            *shifts,
            say("counting-decimals", count=count.crowd) if decimals else None,
            rounding_note(rounded[-1], say) if rounded else None,
        )

    def _crowd(self) -> Iterator[Message]:
        count, say = self.count, self.say
        crowd: dict[str, Inline] = {"count": count.crowd, "noun": self.report.noun}
        if count.sizes_given or count.steps[0].table.previous:
            yield say("counting-start", **crowd)
            return
        if count.outgrown:
            yield say("counting-picture-more", stated=count.outgrown, **crowd)
        else:
            yield say("counting-picture", **crowd)
        part = count.example
        id = (
            "counting-split-verb" if part.group.plural and part.size.value > 1 else "counting-split"
        )
        yield say(id, group=part.group, prior=part.prior.readable, size=part.size)

    def _table(self) -> Table:
        count, say, tally = self.count, self.say, self.count.tallies[0]
        return Table(
            caption=say("counting-table-caption"),
            head=["", self.report.noun, tally.seen.short, say("counting-table-kept")],
            rows=[
                [name_of(part.group), part.size, part.rate.readable, _kept(part)]
                for (part,) in count.rows
            ],
            foot=[say("counting-table-all"), count.crowd, "", tally.kept],
        )

    def _table_in_turn(self) -> Table:
        count, say, tallies = self.count, self.say, self.count.tallies
        groups = [
            [name_of(row[0].group), row[0].size, *map(self._thinned, row)] for row in count.rows
        ]
        asked = tallies[0].asked
        return Table(
            caption=say("counting-table-caption-in-turn"),
            head=["", self.report.noun, *(tally.seen.short for tally in tallies)],
            rows=[*groups, [say("counting-table-all"), count.crowd, *(t.kept for t in tallies)]],
            foot=[
                say("counting-table-share", group=asked.group),
                count.start.value,
                *(tally.answer.value for tally in tallies),
            ],
            style="numbers bayes-in-turn",
        )

    def _thinned(self, part: Part) -> Inline:
        if not part.size.value:
            return _kept(part)
        id = "counting-table-exact" if part.exact else "counting-table-rounded"
        return self.say(id, rate=part.rate.readable, kept=_kept(part))


def _kept(part: Part) -> Tinted:
    return Tinted(part.kept, part.group.colour)


class HeadsSection(CountingSection):
    """Counting a crowd, through one piece of evidence or through each in turn."""

    @classmethod
    def teaches(cls, report: HypothesesReport) -> bool:
        """A long run of results, shared among many groups, makes a count of slivers."""
        return len(report.groups.finest) <= MOST_GROUPS or explained(report).trials <= 1

    def tables(self) -> list[BayesTable]:
        return self.report.counted if len(self.report.counted) > 1 else super().tables()

    def blocks(self) -> Iterator[Block]:
        count, last = self.count, self.count.steps[-1]
        yield from self.working()
        yield self.outcome()
        yield self.notes()
        yield AreaFigure(self.report, table=last.table, continued=len(count.steps) > 1)
        terms = self.say("counting-terms", prior=count.tallies[0].asked.prior.readable)
        yield from self.lesson("counting", Paragraph(self.say("counting-why"), terms))


class WorldSection(CountingSection):
    """A small world, drawn whole."""

    @property
    def _counted_already(self) -> bool:
        return self.shows("heads") and self.count.steps[0].table in self.report.counted

    def title(self) -> Message:
        return self.say("counting-world-title") if self._counted_already else super().title()

    def blocks(self) -> Iterator[Block]:
        step = self.count.steps[0]
        if self._counted_already:
            yield Paragraph(step.tally.scope_sentence(self.say))
        elif self.count.all_given:
            yield Paragraph(step.tally.scope_sentence(self.say), *self.outcome().sentences)
        else:
            yield from (*self.working(), self.outcome(), self.notes())
        yield IconsFigure(self.report, table=step.table)


class TreeSection(HypothesesSection):
    """The crowd as a tree and as a two-way table."""

    needs = HEADS

    @classmethod
    def teaches(cls, report: HypothesesReport) -> bool:
        """In a brief article it is another way to the answer, so it must take in every clue."""
        return report.scenario.walkthrough != "brief" or len(report.observed) <= 1

    def title(self) -> Message:
        return self.say("counting-tree-title")

    def blocks(self) -> Iterator[Block]:
        say, table = self.say, table_of(self.report)
        tally = Tally.of(self.report, table)
        yield Paragraph(
            tally.scope_sentence(say),
            say("counting-tree-method"),
            None if self.shows("heads") else rounding_note(tally, say),
        )
        yield TreeFigure(self.report, table=table)
        assert table.heads
        total, fit, ruled_out = table.heads
        everyone = say("counting-table-all")
        two_way = Table(
            caption=say("counting-crowd", count=total, noun=self.report.noun),
            head=["", tally.seen.short, tally.not_seen.short, everyone],
            rows=[[name_of(p.group), _kept(p), p.dropped, p.size] for p in tally.parts],
            foot=[everyone, fit, ruled_out, total],
            style="numbers bayes-two-way",
        )
        id = "counting-two-way-many" if len(tally.parts) > 2 else "counting-two-way"
        yield Fold(say(id), [two_way])
