"""The section `question`: the author's stories, and then every number that the working uses."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from pelican_bayes.inference.variables import YES_OR_NO
from pelican_bayes.report.formats import about
from pelican_bayes.report.hypotheses.events import Cause
from pelican_bayes.report.labels import parts_of
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Group, Inline, Message, Tinted, name_of
from pelican_bayes.topics.blocks import Block, Fold, Paragraph, Story, Table
from pelican_bayes.topics.section import HypothesesSection

from .finding import (
    MOST_ROWS,
    Factor,
    Facts,
    Line,
    Rates,
    Start,
    exactly,
    is_rounded_factor,
    spelled,
)
from .joint import Shares


class QuestionSection(HypothesesSection):
    for_pupil = False

    def blocks(self) -> Iterator[Block]:
        say, facts = self.say, Facts.of(self.report, self.for_pupil)
        yield from (Story(part.story) for part in parts_of(self.report.variant.spec))
        for event in (*self.report.unseen, *self.report.evidence):
            if event.joint:
                yield from self._shares(Shares.of(self.report, event, event.joint))
        if facts.opening == "table":
            yield from self._possibilities(facts)
        elif facts.opening == "verbs":
            yield Paragraph(*self._with_verbs(facts))
        else:
            yield Paragraph(*self._with_labels(facts))
        if facts.members:
            names = [name_of(group) for group in facts.members]
            yield Paragraph(say("facts-members", asked=self.report.groups.sides[0], names=names))
        yield from map(self._told, facts.rates)
        for given in facts.answers:
            chance = Tinted(spelled(given.chance), given.group.colour)
            yield Paragraph(say("facts-answer", seen=given.seen, group=given.group, chance=chance))
        if facts.middles and not self.for_pupil:
            yield Paragraph(say("facts-middles", count=facts.middles))

    def _shares(self, shares: Shares) -> Iterator[Block]:
        say, whole, noun = self.say, shares.whole, self.report.noun

        def written(share: Number) -> Inline:
            return say("facts-joint-per", part=share, whole=whole) if whole else share

        results = [say("facts-result", event=words) for words in shares.results]
        grid: list[Sequence[Inline]] = [
            ["", *results, say("facts-joint-total")],
            *([name_of(x), *row] for x, row in zip(shares.groups, shares.rows, strict=True)),
        ]
        head, *rows = zip(*grid, strict=True) if shares.turned else grid
        caption = "facts-joint-caption-per" if whole else "facts-joint-caption"
        yield self._table(say(caption, noun=noun, whole=whole or ""), head, rows)
        row, column = shares.example
        total = shares.scaled_from
        yield Paragraph(
            say("facts-joint-priors" if shares.gives_priors else "facts-joint-other-priors"),
            say("facts-joint-scaled", total=written(total)) if total else None,
            say(
                "facts-joint-rate",
                group=shares.groups[row],
                part=shares.rows[row][column],
                total=shares.rows[row][-1],
                rate=shares.rate,
            ),
        )

    def _with_verbs(self, facts: Facts) -> Iterator[Message]:
        first, second = facts.starts
        yield self.say(
            "facts-start-counts-with-verbs" if facts.total else "facts-start-with-verbs",
            **self._two_starts(facts),
            agreement=1 if first.singular else 2,
        )
        if rates := facts.attached:
            line = rates.lines[0]
            yield self.say(
                f"facts-{rates.measure}-with-verbs",
                group=first.group,
                event=line.words,
                **self._two_rates(line, first.group, second.group),
            )

    def _with_labels(self, facts: Facts) -> Iterator[Message]:
        starts = self._two_starts(facts)
        if facts.total:
            yield self.say("facts-start-counts", **starts)
        elif not facts.attached:
            yield self.say("facts-start-both", **starts)
        else:
            line, (first, second) = facts.attached.lines[0], facts.attached.groups
            yield self.say("facts-start", first=first, size=starts["size"])
            yield self.say(
                "facts-if-so-repeated" if line.notes else "facts-if-so",
                event=line.words,
                second=second,
                **self._two_rates(line, first, second),
            )

    def _two_starts(self, facts: Facts) -> dict[str, Inline]:
        first, second = facts.starts
        size, rest = (
            Tinted(start.size if facts.total else start.text, start.group.colour)
            for start in facts.starts
        )
        crowd: dict[str, Inline] = {"noun": self.report.noun, "total": facts.total or ""}
        return {"first": first.group, "second": second.group, "size": size, "rest": rest, **crowd}

    def _told(self, rates: Rates) -> Block:
        say, line = self.say, rates.lines[0]
        match rates.layout:
            case "own":
                return Paragraph(
                    say("facts-own", event=line.words, rate=self._spelled(line.numbers[0]))
                )
            case "pair":
                first, second = rates.groups
                id = "facts-pair-repeated" if line.notes else "facts-pair"
                numbers = self._two_rates(line, first, second)
                return Paragraph(say(id, event=line.words, first=first, **numbers))
            case "factor":
                values = vars(factor := Factor.of(rates)) | {"event": line.words}
                if self.for_pupil:
                    times = exactly(factor.times)
                    values["times"] = about(times) if is_rounded_factor(factor.times) else times
                    return Paragraph(say("exercise-factor", **values))
                return Paragraph(say("facts-factor", **values))
            case "by_result":
                return self._by_result(rates)
            case "by_case":
                return self._by_case(rates)

    def _possibilities(self, facts: Facts) -> Iterator[Block]:
        say, starts, rates = self.say, facts.starts, facts.attached
        if len(starts) > MOST_ROWS:
            ends = {"first": starts[0].group, "last": starts[-1].group}
            yield Paragraph(say("facts-many", count=len(starts), **ends))
        size = "facts-head-start-count" if facts.total else "facts-head-start"
        clues = self._results(rates, f"facts-head-{rates.measure}") if rates else []
        yield self._table(
            say("facts-caption-start", count=len(starts)),
            head=["", say(size, noun=self.report.noun), *clues],
            rows=[
                [self._introduced(start), start.text, *(self._column(rates, n) if rates else [])]
                for n, start in enumerate(starts)
            ],
        )

    def _introduced(self, start: Start) -> Inline:
        group = start.group
        return self.say("facts-possibility", group=group) if start.has_label else name_of(group)

    def _by_result(self, rates: Rates) -> Block:
        cases = [self._condition(rates, *case) for case in rates.cases if case]
        return self._table(
            self.say(f"facts-caption-{rates.measure}"),
            head=["", *(cases or [self.say("facts-head-start")])],
            rows=[
                [name, *map(self._spelled, line.numbers)]
                for name, line in zip(self._results(rates), rates.lines, strict=True)
            ],
        )

    def _condition(self, rates: Rates, state: str) -> Inline:
        cause = rates.causes[0]
        if _is_yes_or_no(cause) and state == "no":
            return self.say("label-short-otherwise")
        group = cause.states[state]
        return name_of(group) if rates.measure == "count" else self.say("facts-if", group=group)

    def _by_case(self, rates: Rates) -> Block:
        """A yes-or-no cause heads a column of yes and no, so that no name is ever negated."""
        causes = rates.causes
        names = [name_of(cause.states["yes"]) if _is_yes_or_no(cause) else "" for cause in causes]
        return self._table(
            self.say(f"facts-caption-{rates.measure}"),
            head=[*names, *self._results(rates)],
            rows=[
                [*map(self._state, causes, case), *self._column(rates, n)]
                for n, case in enumerate(rates.cases)
            ],
        )

    def _state(self, cause: Cause, state: str) -> Inline:
        return self.say(f"facts-{state}") if _is_yes_or_no(cause) else name_of(cause.states[state])

    def _results(self, rates: Rates, id: str = "facts-result") -> Iterator[Markup]:
        for line in rates.lines:
            notes = (self.say(f"facts-note-{note}") for note in line.notes)
            yield Markup(" ").join([self.say(id, event=line.words), *notes])

    def _table(
        self, caption: Message, head: Sequence[Inline], rows: Sequence[Sequence[Inline]]
    ) -> Block:
        table = Table(caption=caption, head=head, rows=rows, style="facts")
        if len(rows) > MOST_ROWS:
            return Fold(self.say("facts-long-table", count=len(rows)), [table])
        return table

    def _spelled(self, number: Number) -> str:
        return exactly(number) if self.for_pupil else spelled(number)

    def _column(self, rates: Rates, case: int) -> list[str]:
        return [self._spelled(line.numbers[case]) for line in rates.lines]

    def _two_rates(self, line: Line, first: Group, second: Group) -> dict[str, Tinted]:
        rate, other = (n if n.kind == "count" else self._spelled(n) for n in line.numbers)
        return {"rate": Tinted(rate, first.colour), "other": Tinted(other, second.colour)}


def _is_yes_or_no(cause: Cause) -> bool:
    return cause.id is not None and tuple(cause.states) == YES_OR_NO
