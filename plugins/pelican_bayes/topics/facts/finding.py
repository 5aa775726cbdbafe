"""The numbers that a reader is given before any working, and how each set of them is told."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, Self

from pelican_bayes.report.formats import exact_fraction, rounded
from pelican_bayes.report.hypotheses.events import Cause, EventReport, EvidenceReport
from pelican_bayes.report.hypotheses.groups import MOST_GROUPS
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number, head_count, in_full, ratio
from pelican_bayes.report.typed import stands_as_typed
from pelican_bayes.report.wording import Group, Wording
from pelican_bayes.scenario.syntax.readings import words_of

# What fits beside the names of the cases on a phone, and the longest table to leave in view.
MOST_COLUMNS, MOST_ROWS = 2, 12
RARE = Fraction(1, 10)
# The most digits that a pupil is asked to copy.
LONGEST = 7
# A factor is no use as a fraction with a term above this. It is given to so many digits.
_SIMPLE_TERM, _FACTOR_DIGITS = 100, 5

# A weight is a Bayes factor: it means something only beside the other weights.
# A ratio is the weight of one of several outcomes.
Measure = Literal["chance", "count", "weight", "ratio"]
Note = Literal["repeated", "after_earlier", "awaited"]
# A sentence for an event with no cause, or with two cases, or else the rows of a table.
Layout = Literal["own", "pair", "factor", "by_result", "by_case"]
# Two hypotheses go in sentences, with the verbs that follow a count or else with labels.
Opening = Literal["verbs", "labels", "table"]


def spelled(number: Number) -> str:
    """A third is "1 in 3", since a reader cannot work exactly with 33.3%."""
    top, bottom = number.rational.as_integer_ratio()
    handy = bottom <= (20 if top == 1 else 10)
    if number.kind == "ratio" and handy and not number.exact:
        return number.fraction
    is_endless = number.kind == "probability" and handy and not number.exact
    return number.one_in if is_endless else number.readable


def is_rounded_factor(number: Number) -> bool:
    value = number.rational
    is_simple = rounded(value, LONGEST) == value or max(value.as_integer_ratio()) <= _SIMPLE_TERM
    return number.kind == "ratio" and not is_simple


def is_short(chance: Number) -> bool:
    """Whether it can be written in full as a percentage, or as one in so many."""
    return rounded(chance.rational, LONGEST) == chance.value or chance.rational.numerator == 1


def exactly(number: Number, one_in: bool = True) -> str:
    """For a pupil to work from: a decimal or a fraction in full, unless both are very long."""
    value = number.rational
    is_decimal = rounded(value, LONGEST) == value
    is_one_in = one_in and number.kind == "probability" and value.numerator == 1
    if is_one_in and (value.denominator > 1000 or not is_decimal):
        return number.one_in
    if is_decimal:
        return in_full(value, number.kind).text
    if is_rounded_factor(number):
        return replace(number, digits=_FACTOR_DIGITS).text
    return exact_fraction(value, LONGEST) or replace(number, digits=2 * LONGEST).text


@dataclass(frozen=True, kw_only=True)
class Start:
    """One hypothesis before any evidence."""

    group: Group
    has_label: bool
    # Its chance, or the author's count.
    size: Number
    text: str
    # Whether a verb after the text is singular, as in "1 in 500 has the virus".
    singular: bool


@dataclass(frozen=True, kw_only=True)
class Line:
    """One result, with its number in each case."""

    words: Wording
    numbers: list[Number]
    notes: list[Note]


@dataclass(frozen=True, kw_only=True)
class Rates:
    """Results that have the same causes."""

    causes: list[Cause]
    # The state of each cause, by id.
    cases: list[tuple[str, ...]]
    measure: Measure
    lines: list[Line]

    @property
    def direct(self) -> bool:
        return [cause.id for cause in self.causes] == [None]

    @property
    def groups(self) -> list[Group]:
        """The cases, where there is one cause."""
        return [self.causes[0].states[state] for (state,) in self.cases]

    @property
    def layout(self) -> Layout:
        line, *others = self.lines
        if not (others or self.causes or line.notes):
            return "own"
        if not others and len(self.cases) == 2:
            if self.measure == "chance" and line.notes in ([], ["repeated"]):
                return "pair"
            low, high = sorted(number.value for number in line.numbers)
            if self.measure == "weight" and self.direct and 0 < low < high and not line.notes:
                return "factor"
        if len(self.causes) > 1 or len(self.cases) > MOST_GROUPS:
            return "by_case"
        return "by_case" if len(self.lines) <= MOST_COLUMNS < len(self.cases) else "by_result"


@dataclass(frozen=True, kw_only=True)
class Factor:
    favoured: Group
    other: Group
    times: Number

    @classmethod
    def of(cls, rates: Rates) -> Self:
        weights = zip(rates.lines[0].numbers, rates.groups, strict=True)
        (low, other), (high, favoured) = sorted(weights, key=lambda pair: pair[0].value)
        return cls(favoured=favoured, other=other, times=ratio(high.value / low.value))


@dataclass(frozen=True, kw_only=True)
class GivenAnswer:
    """A clue that the author stated by the chance that it leads to."""

    seen: Wording
    group: Group
    chance: Number


@dataclass(frozen=True, kw_only=True)
class Facts:
    starts: list[Start]
    # None unless the author counted the hypotheses.
    total: Number | None
    opening: Opening
    # Those that share the opening's paragraph or table, and the rest.
    attached: Rates | None
    rates: list[Rates]
    answers: list[GivenAnswer]
    # What the question is made of, where the author has given it a label of its own.
    members: list[Group]
    # How many numbers were given only as a range, and stand here as its middle.
    middles: int

    @classmethod
    def of(cls, report: HypothesesReport, for_pupil: bool = False) -> Self:
        """A pupil gets exact numbers, and a clue's weight in place of the answer it leads to."""
        starts = _starts(report, for_pupil)
        counts = {s.group.ids[0]: s.size for s in starts if s.size.kind == "count"}
        rates = _rates(report, [start.group.ids[0] for start in starts], counts, for_pupil)
        opening, attached = _opening(starts, [one for one in rates if one.direct], bool(counts))
        return cls(
            starts=starts,
            total=head_count(int(sum(n.value for n in counts.values()))) if counts else None,
            opening=opening,
            attached=attached,
            rates=[one for one in rates if one is not attached],
            answers=[] if for_pupil else list(_given_answers(report)),
            members=_members(report),
            middles=sum(not (x.peaked or x.level) for x in report.model.ranged),
        )


def _opening(
    starts: list[Start], direct: list[Rates], counted: bool
) -> tuple[Opening, Rates | None]:
    """And the rates, if any, that can share its paragraph or table."""
    direct = [rates for rates in direct if rates.measure in ("chance", "count")]
    if len(starts) != 2:
        return "table", next((rates for rates in direct if len(rates.lines) <= MOST_COLUMNS), None)
    pair = next((rates for rates in direct if rates.layout == "pair"), None)
    if all(_has_verb(start.group, start.size) for start in starts):
        for rates in direct:
            line, *others = rates.lines
            if not (others or line.notes) and _has_verb(line.words, line.numbers[0]):
                return "verbs", rates
        if counted or not pair:
            return "verbs", None
    # After a count of both groups, "if so" has nothing to point to.
    return "labels", None if counted else pair


def _has_verb(words: Wording, number: Number) -> bool:
    is_one = number.kind == "count" and number.value == 1
    return bool(words.plural and (words.singular or not is_one))


def _starts(report: HypothesesReport, for_pupil: bool) -> list[Start]:
    stated = {one.name: one for one in report.inputs}
    counts = [stated.get(("hypotheses", id, "count")) for id in report.groups.hypotheses]
    counted = all(count and not count.ranged for count in counts)
    starts = []
    for (id, spec), count in zip(report.variant.spec.hypotheses.items(), counts, strict=True):
        group, name = report.groups.hypotheses[id], ("hypotheses", id, "prior")
        size = count.number if count and counted else report.probability(*name)
        text = exactly(size) if for_pupil else spelled(size)
        typed = stated[name].number.typed if name in stated else ""
        words = typed if stands_as_typed(typed) else words_of(typed).replace(" of ", " in ")
        if size.rational.numerator == 1 and " in " in words:
            text = size.one_in
        lone = size.value == 1 if counted else size.rational.numerator == 1 and text == size.one_in
        singular = lone and bool(group.singular)
        starts.append(
            Start(group=group, has_label=bool(spec.label), size=size, text=text, singular=singular)
        )
    if len(starts) == 2:
        # The question's side leads, unless the other is so rare that its number is the telling one.
        whole = sum(start.size.value for start in starts)
        asked = () if report.asks_which else report.model.question
        starts.sort(key=lambda s: (s.size.value > RARE * whole, s.group.ids != asked))
    return starts


def _rates(
    report: HypothesesReport, order: Sequence[str], counts: dict[str, Number], for_pupil: bool
) -> list[Rates]:
    """Yes-or-no events share a table with others like them. Several outcomes need their own."""
    found: dict[Hashable, Rates] = {}
    for event in (*report.unseen, *report.evidence):
        if isinstance(event, EvidenceReport) and event.spec.posterior and not for_pupil:
            continue
        causes = tuple(cause.id for cause in event.causes)
        rows = event.rows
        if causes == (None,):
            rows = sorted(rows, key=lambda row: order.index(row.case[0]))
        results = _results(event)
        numbers = [[row.chances[id] for row in rows] for id in results]
        measure: Measure = "weight" if event.relative else "chance"
        if event.relative and event.has_outcomes:
            measure = "ratio"
        notes = _notes(report, event)
        if causes == (None,) and event.spec.counts and not notes:
            sizes = [counts[row.case[0]] for row in rows if counts]
            if heads := _in_heads(numbers, sizes):
                measure, numbers = "count", heads
        key = event.id if event.has_outcomes or not causes else (causes, measure)
        cases = [row.case for row in rows]
        rates = found.setdefault(
            key, Rates(causes=event.causes, cases=cases, measure=measure, lines=[])
        )
        rates.lines.extend(
            Line(words=event.outcome_words[id], numbers=own, notes=notes)
            for id, own in zip(results, numbers, strict=True)
        )
    return list(found.values())


def _results(event: EventReport) -> list[str]:
    """Of yes and no, the one whose chance the working uses."""
    if event.has_outcomes:
        return list(event.outcome_words)
    missed = isinstance(event, EvidenceReport) and event.trials == 1 and not event.hits
    return ["no" if missed else "yes"]


def _notes(report: HypothesesReport, event: EventReport) -> list[Note]:
    if not isinstance(event, EvidenceReport):
        return []
    applies: dict[Note, object] = {
        "repeated": event.trials > 1 and not event.has_outcomes,
        "after_earlier": not event.stands_alone,
        # With nothing observed, it cannot be taken for one of those that were.
        "awaited": report.observed and event in report.pending,
    }
    return [note for note, holds in applies.items() if holds]


def _in_heads(chances: list[list[Number]], sizes: list[Number]) -> list[list[Number]] | None:
    """None unless the clue was counted among the very cases that give the priors."""
    heads = [[x.value * n.value for x, n in zip(line, sizes, strict=False)] for line in chances]
    if not sizes or any(count % 1 for line in heads for count in line):
        return None
    return [[head_count(int(count)) for count in line] for line in heads]


def _given_answers(report: HypothesesReport) -> Iterator[GivenAnswer]:
    pieces = {piece.id: piece for piece in report.evidence}
    for stated in report.inputs:
        match stated.name:
            case ("evidence", id, "posterior", state):
                group = pieces[id].causes[0].states[state]
                yield GivenAnswer(seen=pieces[id].happens, group=group, chance=stated.number)


def _members(report: HypothesesReport) -> list[Group]:
    question, ids = report.variant.spec.question, report.model.question
    named = question and "label" in question.given and 1 < len(ids) <= MOST_ROWS
    return [report.groups.hypotheses[id] for id in ids] if named else []
