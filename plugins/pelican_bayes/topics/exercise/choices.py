"""Which inputs of a scenario may move, and to which round values."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil, floor

from pelican_bayes.inference.values import Name
from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.hypotheses.variant import Variant
from pelican_bayes.scenario.inputs import TypedInput, Values, hits_of, typed_inputs
from pelican_bayes.scenario.mistakes import Place
from pelican_bayes.scenario.schema import Named, Problem
from pelican_bayes.scenario.syntax.comparisons import comparison
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.quantities import Quantity
from pelican_bayes.scenario.syntax.readings import words_of
from pelican_bayes.scenario.vary import InputNames, Limits, read_vary

from .numerals import numerals

_HALF = Fraction(1, 2)
# From the roundest to the finest: how many values an input is offered, and how many times
# larger or smaller than its own they may be.
FEWEST = (4, 8, 30, 120)
_REACH = (Fraction(5, 2), Fraction(3), Fraction(4), Fraction(6))
# From this fineness on, equal inputs may part.
_FINE = 2
# A chance moves by at most this, and a long list of data only in its first entries.
_MOST_POINTS, _MOST_MOVED = Fraction(1, 4), 60


@dataclass(frozen=True)
class Choice:
    """Inputs that move together, and the values that the first may take."""

    inputs: tuple[TypedInput, ...]
    values: Sequence[Fraction]

    def at(self, value: Fraction) -> dict[TypedInput, Fraction]:
        return {x: value if x.value == self.inputs[0].value else 1 - value for x in self.inputs}


def exercised(report: AnyReport) -> list[AnyReport]:
    """The scenario, and each what-if that is an exercise."""
    what_ifs = report.scenario.document.what_if
    return [report, *(report.what_ifs[id] for id, x in what_ifs.items() if x.exercise)]


def inputs_of(report: AnyReport) -> list[TypedInput]:
    scenario = report.scenario
    return typed_inputs(scenario.base.spec, {id: x.spec for id, x in scenario.what_ifs.items()})


def labels_of(report: AnyReport) -> list[Text]:
    """The author's words that the exercises print, whatever their numbers."""
    return [label for each in exercised(report) for label in _labels(each.variant.spec)]


def is_inequality(claim: Text) -> bool:
    words = words_of(claim)
    return bool(comparison(words) or re.fullmatch(r".+ (?:to|and) .+(?<! against)", words))


class Choices:
    def __init__(self, report: AnyReport) -> None:
        self.report, self.inputs = report, inputs_of(report)
        spec, vary = report.variant.spec, report.scenario.document.vary
        self.own = [x for x in self.inputs if x.name[0] != "what_if"]
        # Where the author has said how far inputs go, no others move.
        self.limits = read_vary(vary, spec, self.inputs, [])
        if not vary and any(x.ranged for x in self.own):
            ranged = (x for x in self.inputs if x.ranged)
            self.limits = {x: Limits.of(x.node) for x in ranged}

    def at(self, fineness: int) -> list[Choice]:
        """Equal inputs stay equal, as do two that make 100%, except among the finest values."""
        groups: dict[Hashable, list[TypedInput]] = {}
        for x in self.inputs:
            if x in self.limits or not self.limits:
                groups.setdefault(self._tie(x, fineness), []).append(x)
        free, pinned = set(self.free), {*self.labelled, *self.claimed}
        tied = (tuple(g) for g in groups.values() if g[0] in free and pinned.isdisjoint(g))
        found = (Choice(group, self._values(group[0], fineness)) for group in tied)
        return [choice for choice in found if choice.values][:_MOST_MOVED]

    def balanced(self, values: Values) -> dict[TypedInput, Fraction] | None:
        """With one entry of each row that has a fixed total taking up the others' changes."""
        new = dict(values)
        for row, spare in self._rows:
            change = sum(new[x] - x.value for x in row if x in new and x is not spare)
            new.pop(spare, None)
            if change:
                new[spare] = spare.value - change
                limits = self.limits.get(spare)
                if new[spare] <= 0 or spare in self.labelled:
                    return None
                if limits and not limits.low <= new[spare] <= limits.high:
                    return None
        # Many shares come to the same number of hits.
        tries = {id(x.node): new.get(x, x.value) for x in self.inputs if x.part == "tries"}
        for x, value in new.items():
            if x.part == "hits":
                new[x] = hits_of(value, tries[id(x.node)]) / tries[id(x.node)]
        return {x: value for x, value in new.items() if value != x.value}

    @cached_property
    def free(self) -> list[TypedInput]:
        if self.limits:
            return list(self.limits)
        spares = {spare for _, spare in self._rows}
        found = [x for x in self.own if not (self._stays(x) or x in spares or x in self.labelled)]
        # A rate of exactly a half is most likely a fair coin's, so it moves only if it must.
        return [x for x in found if x.value != _HALF or x.name[2] != "likelihood"] or found

    @cached_property
    def labelled(self) -> dict[TypedInput, Text]:
        """The inputs that a label states, which would be false if they moved."""
        found: dict[TypedInput, Text] = {}
        for each in exercised(self.report):
            own = {x.name[2:]: x for x in self.inputs if x.name[:2] == ("what_if", each.what_if)}
            for label in _labels(each.variant.spec):
                if not (numbers := numerals(label).values):
                    continue
                # A what-if's label is first of all about the what-if's own numbers.
                explained = numbers <= {x.value for x in own.values()}
                for x in (*own.values(), *(() if explained else self.own)):
                    # As in "ten times as common".
                    times = own[x.name].value / x.value if x.name in own and x.value else 1
                    multiplied = times not in (0, 1) and {times, 1 / times} & numbers
                    if states(label, x) or (multiplied and label is each.typed.label):
                        found[x] = label
        return found

    @cached_property
    def claimed(self) -> dict[TypedInput, Place]:
        """The inputs whose value a claim states. Those that it only implies are found by trial."""
        expect = self.report.scenario.document.expect
        if not (
            names := [x for x, claims in expect.items() if not all(map(is_inequality, claims))]
        ):
            return {}
        known = InputNames(self.inputs, self.report.variant.spec)
        return {x: name.place for name in names if (found := known.find(name)) for x in found[0]}

    def could_move(self, x: TypedInput) -> bool:
        """Were it not for any label or claim."""
        return x in self.limits if self.limits else x in self.own and not self._stays(x)

    def _stays(self, x: TypedInput) -> bool:
        variant = self.report.variant
        if x.name[2] in ("tries", "over") and x.part == "whole":
            # The question, or the unit, is most likely about this very number.
            return True
        if isinstance(variant, Variant) and x.name[0] == "hypotheses":
            if x.kind == "probability":
                return variant.priors.shares.count(x.value) > 1
            # Such a count is also the total of a row, or what a rate is out of.
            rates = (y.node.counted for y in self.own if isinstance(y.node, Quantity))
            sizes = [rate[1] for rate in rates if rate]
            if not variant.priors.from_counts or self._count_rows or x.value in sizes:
                return True
            return [count.value for count in variant.priors.counts.values()].count(x.value) > 1
        if x.name[2] == "observed" and x.kind != "probability":
            return False
        return x.value == 0 or (x.value == 1 and x.kind in ("probability", "factor"))

    def _tie(self, x: TypedInput, fineness: int) -> Hashable:
        name = _within_variant(x)
        if (datum := (name, x.value)) in self._repeated_data:
            return datum
        if (fineness >= _FINE and x in self.own) or x in self._in_rows:
            return x
        limits = self.limits[x][:2] if x in self.limits else ()
        if x.part != "whole" or x.kind == "factor":
            return x.part, x.kind, x.value, limits
        if x.kind != "probability":
            return x
        role = "prior" if name[2] == "prior" else "rate"
        if x.value > _HALF:
            return role, 1 - x.value, tuple(1 - end for end in reversed(limits))
        return role, x.value, limits

    @cached_property
    def _repeated_data(self) -> set[tuple[Name, Fraction]]:
        """The counts and readings that a what-if types again, as it does to add to a list."""
        data = (x for x in self.inputs if x.name[-1] == "observed" and x.part == "whole")
        return {(x.name[2:], x.value) for x in data if x.name[0] == "what_if"}

    def _values(self, x: TypedInput, fineness: int) -> list[Fraction]:
        low, high = self.limits[x][:2] if x in self.limits else _near(x, _REACH[fineness])
        counted = x.node.counted if isinstance(x.node, Quantity) else None
        out_of = counted[1] if counted else x.scale if x.part == "hits" and self.limits else None
        if out_of and len(hits := _multiples(low * out_of, high * out_of, fineness, True)) > 1:
            values = [n / out_of for n in hits]
        else:
            whole = x.kind == "count" or (x.kind == "amount" and x.value.denominator == 1)
            values = _multiples(low, high, fineness, whole and high - low >= 1)
        # These would leave nothing to work out.
        trivial = {"probability": (0, 1), "factor": (0, 1), "amount": (0,)}.get(x.kind, ())
        return [value for value in values if value not in trivial]

    @cached_property
    def _count_rows(self) -> list[list[TypedInput]]:
        """The whole rows of tables of counts."""
        spec, rows = self.report.variant.spec, dict[Name, list[TypedInput]]()
        events = (*spec.unseen.items(), *spec.evidence.items())
        causes = {str(id): len(event.depends_on) or 1 for id, event in events}
        for x in self.own:
            if x.name[2] == "counts" and len(x.name) > 3 + causes[x.name[1]]:
                rows.setdefault(x.name[:-1], []).append(x)
        return list(rows.values())

    @cached_property
    def _rows(self) -> list[tuple[list[TypedInput], TypedInput]]:
        """Each set of inputs whose total must stay, and the one of them that takes the rest."""
        spec, chances = self.report.variant.spec, dict[Name, list[TypedInput]]()
        with_outcomes = {id for id, x in {**spec.unseen, **spec.evidence}.items() if x.outcomes}
        for x in self.own:
            if x.name[0] == "hypotheses":
                chances.setdefault((x.name[2],), []).append(x)
            elif x.name[2] in ("joint", "posterior"):
                chances.setdefault(x.name[:3], []).append(x)
            elif x.name[1] in with_outcomes and x.name[2] in ("likelihood", "prior"):
                chances.setdefault(x.name[:-1], []).append(x)
        sizes = chances.pop(("count",), [])
        rows = [
            row
            for name, row in chances.items()
            if len(row) > 1 and (name[2:3] == ("joint",) or sum(x.value for x in row) == 1)
        ]
        rows = [row for row in rows if not any(x.ranged for x in row)]
        sized = bool(spec.population and spec.population.size)
        if sizes and sized and not self.limits:
            rows.append(sizes)
        if sizes or sized or len({row[0].name[1] for row in self._count_rows}) > 1:
            rows += self._count_rows

        def suits(x: TypedInput) -> tuple[bool, ...]:
            return x.value > 0, x not in self.labelled, x not in self.limits, not self._stays(x)

        return [(row, max(row, key=lambda x: (suits(x), x.value))) for row in rows]

    @cached_property
    def _in_rows(self) -> set[TypedInput]:
        return {x for row, _ in self._rows for x in row}


def states(text: str, x: TypedInput) -> bool:
    """Whether these words may give this input's value. In doubt, they do."""
    found = numerals(text)
    if x.kind != "probability":
        return x.value != 1 and bool({abs(x.value), x.value and 1 / x.value} & found.values)
    hits = x.value * x.scale if x.part == "hits" else None
    if isinstance(x.node, Quantity) and x.name[-1] != "prior":
        # As in "the die has 6 sides" for 1/6, and "the urn has 3 red balls" for 3/10.
        typed = numerals(x.node.typed).values if "/" in x.node.typed or x.node.counted else ()
        if any(n > 2 and n in found.values for n in typed):
            return True
    return x.value in found.chances or (hits != 1 and hits in found.values)


def _within_variant(x: TypedInput) -> Name:
    return x.name[2:] if x.name[0] == "what_if" else x.name


def _labels(spec: Problem) -> Iterator[Text]:
    named: dict[Text, Named] = {**spec.hypotheses, **spec.unseen, **spec.evidence}
    parts = [spec, spec.question, spec.estimate, *named.values()]
    parts += spec.estimate.compare.values() if spec.estimate else ()
    for part in filter(None, parts):
        keys = ("label", "short", "plural", "singular", "opposite")
        yield from (text for key, text in vars(part).items() if text and key.endswith(keys))
    yield from (id for id, part in named.items() if not part.label)


def _near(x: TypedInput, reach: Fraction) -> tuple[Fraction, Fraction]:
    """A chance stays on its side of a half, and a ratio on its side of 1."""
    value = x.value
    if x.kind == "reading":
        return value - x.scale * reach, value + x.scale * reach
    if x.part == "hits" and 0 < value < 1 and reach == _REACH[-1]:
        # Few tries have few results, so at last any will do.
        return Fraction(0), Fraction(1)
    if x.kind == "probability":
        if value == _HALF:
            return _HALF - _MOST_POINTS, _HALF + _MOST_POINTS
        small = min(value, 1 - value)
        low = max(small / reach, small - _MOST_POINTS)
        high = min(small * reach, small + _MOST_POINTS, Fraction(49, 100))
        return (low, high) if value < _HALF else (1 - high, 1 - low)
    low, high = value / (reach - 1), value * (reach - 1)
    if x.kind == "factor":
        return (max(low, Fraction(1)), high) if value > 1 else (low, min(high, Fraction(1)))
    if x.kind == "count":
        least = Fraction(2) if x.part == "tries" else min(value, Fraction(1))
        return max(min(low, value - 2), least), max(high, value + reach)
    return low, high


def _multiples(low: Fraction, high: Fraction, fineness: int, whole: bool) -> list[Fraction]:
    """Those in the range, of the largest of ..., 5, 2, 1, 0.5, ... that has enough."""
    ten = Fraction(10) ** len(str(ceil(high - low)))
    while True:
        for step in (ten, ten / 2, ten / 5):
            multiples = range(ceil(low / step), floor(high / step) + 1)
            if len(multiples) >= FEWEST[fineness] or (whole and step == 1) or low == high:
                return [n * step for n in multiples]
        ten /= 10
