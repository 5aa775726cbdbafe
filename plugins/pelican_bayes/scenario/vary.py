"""`vary`: the inputs that versions may move, and how far."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Self

from .inputs import TypedInput, spelled
from .mistakes import Mistake, noted, quoted, suggestion
from .schema import Problem
from .syntax.amounts import range_ends, read_amount
from .syntax.document import Entries, Items, Text, duplicate
from .syntax.notation import notation_of
from .syntax.quantities import Quantity, read_quantity
from .syntax.readings import words_of
from .syntax.values import keyword
from .what_if import COMPLEMENTS

_ENDS = re.compile(r"(?:between |from )?(.+?)(?: to | and |(?<=\d) ?- ?)(.+)")


class Limits(NamedTuple):
    low: Fraction
    high: Fraction
    typed: Text

    @classmethod
    def of(cls, ranged: Quantity) -> Self:
        return cls(ranged.low, ranged.high, Text(ranged.typed, ranged.place))


class InputNames:
    """Inputs by the names of placeholders, however those are spelled."""

    def __init__(self, inputs: Sequence[TypedInput], base: Problem) -> None:
        # The numbers in a list of data share one name.
        self._own: dict[str, list[TypedInput]] = {}
        for x in inputs:
            self._own.setdefault(".".join(x.name), []).append(x)
        self._loose = {_loosely(own): (own, False) for own in self._own}
        for alias, own, opposite in _aliases(base):
            if own in self._own:
                self._loose.setdefault(_loosely(alias), (own, opposite))

    def find(self, name: str) -> tuple[list[TypedInput], bool] | None:
        """With whether the name means the rest of 100%."""
        found = (name, False) if name in self._own else self._loose.get(_loosely(name))
        return (self._own[found[0]], found[1]) if found else None

    def unknown(self, name: Text) -> Mistake:
        inside = [own for own in self._own if _loosely(own).startswith(f"{_loosely(name)}.")]
        advice = suggestion("", inside) if inside else suggestion(name, self._own)
        message = f"{quoted(name)} is not one of the numbers that you typed, so it cannot vary."
        return Mistake(f"{message} {advice}", name.place)


def read_vary(
    vary: Mapping[Text, Any], base: Problem, inputs: Sequence[TypedInput], mistakes: list[Mistake]
) -> dict[TypedInput, Limits]:
    by_name = InputNames(inputs, base)
    unit = base.estimate.typed_unit if base.estimate else None
    found: dict[TypedInput, Limits] = {}
    names: dict[TypedInput, Text] = {}
    for name, typed in _flattened(vary, ""):
        with noted(mistakes):
            if not (named := by_name.find(name)):
                raise by_name.unknown(name)
            (first, *others), opposite = named
            if names.setdefault(first, name) is not name:
                raise duplicate(names[first], name)
            low, high = _range(name, typed, first, unit)
            limits = Limits(1 - high, 1 - low, typed) if opposite else Limits(low, high, typed)
            found |= dict.fromkeys((first, *others), limits)
    return found


def example(x: TypedInput, low: Fraction, high: Fraction) -> str:
    """An entry that `vary` accepts."""
    times = "x" if x.kind == "factor" else ""
    ends = f"{spelled(x, low)}{times} to {spelled(x, high)}{times}"
    return f"{'.'.join(x.name)}: {notation_of(x.node).written(ends)}"


def _flattened(entries: Mapping[Text, Any], prefix: str) -> Iterator[tuple[Text, Text]]:
    """A name may be nested as it is in the file, and a range may be a list of its two ends."""
    for key, node in entries.items():
        name = Text(prefix + key, key.place)
        if isinstance(node, Entries):
            yield from _flattened(node, f"{name}.")
        elif isinstance(node, Items):
            yield name, Text(" to ".join(map(str, node)), node.place)
        else:
            yield name, node


def _loosely(name: str) -> str:
    loose = ".".join(keyword(part.strip()) for part in name.split("."))
    loose = loose.replace("lr+", "lr_positive")
    return re.sub(r"lr[_−]$", "lr_negative", re.sub(r"(?<![^.])inputs\.", "", loose))


def _aliases(base: Problem) -> Iterator[tuple[str, str, bool]]:
    """The other names that placeholders have for a typed number, or for its complement."""
    ids = list(base.hypotheses)
    asked = (base.question and (base.question.ask or base.question.any_of)) or ids[:1]
    pairs = [(a, b) for a in ids for b in ids] if len(ids) == 2 else [(a, a) for a in ids]
    for one, other in pairs:
        own = f"hypotheses.{other}.prior"
        yield f"hypotheses.{one}.prior", own, one != other
        if list(asked) == [one]:
            yield "prior", own, one != other
    for section, events in (("unseen", base.unseen), ("evidence", base.evidence)):
        for id, event in events.items():
            for key, complement in COMPLEMENTS.items():
                yield f"{section}.{id}.{key}", f"{section}.{id}.{complement}", True
            for one in ids if event.detects else ():
                key = "sensitivity" if one in event.detects else "false_positive_rate"
                alias = f"{section}.{id}.likelihood.{one}"
                yield alias, f"{section}.{id}.{key}", False
                yield alias, f"{section}.{id}.{COMPLEMENTS[key]}", True


def _range(name: Text, typed: Text, x: TypedInput, unit: str | None) -> tuple[Fraction, Fraction]:
    words = words_of(typed)
    low = high = Fraction()
    if x.kind in ("amount", "reading"):
        if ends := _ENDS.fullmatch(words):
            sides = range_ends(ends[1], ends[2], typed, unit)
            low, high = (read_amount(side, unit=unit).value for side in sides)
    elif x.part == "hits" and re.fullmatch(r"(?:between|from|to|and|[\d,.' -])+", words):
        hits = read_quantity(typed, "count")
        if hits.high > x.scale:
            raise Mistake(f"{hits.high} is more than the {x.scale} tries.", typed.place)
        low, high = hits.low / x.scale, hits.high / x.scale
    elif words:
        number = read_quantity(typed, x.kind)
        low, high = number.low, number.high
    if low >= high:
        ends_of_one = (x.value / 2, x.value) if x.kind == "probability" else (x.value, x.value + 2)
        like = example(x, *(ends_of_one if x.value else (Fraction(0), Fraction(1))))
        raise Mistake(f'give a range, with its lower end first, as in "{like}".', name.place)
    return low, high
