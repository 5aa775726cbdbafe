"""The numbers that an author typed, by name, and the same problem with others in their place."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal

from pelican_bayes.inference.heads import nearest
from pelican_bayes.inference.values import Name

from . import limits, observations
from .estimates.data import typed_numbers
from .estimates.scale import Scale, read_scale
from .hypotheses.causes import outcomes_of
from .mistakes import Mistake, Place
from .schema import Event, Evidence, Problem
from .syntax.amounts import read_amount
from .syntax.document import Entries, Items, Text
from .syntax.quantities import Kind, Quantity
from .syntax.readings import words_of
from .syntax.records import Record
from .syntax.values import keyword
from .ways import RATE_KEYS

_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("prior", "likelihood", "overall", "joint", "posterior"), "probability"),
    **dict.fromkeys(RATE_KEYS, "probability"),
    **dict.fromkeys(("bayes_factor", "lr_positive", "lr_negative"), "factor"),
    "counts": "count",
}


@dataclass(frozen=True, eq=False)
class TypedInput:
    """One number. A result such as "6 of 9" is two: the share of hits, and the tries."""

    name: Name
    # An amount is above 0, and a reading may be any number.
    kind: Kind | Literal["amount", "reading"]
    value: Fraction
    # What stands for it in the problem. A what-if that inherits it has the very same object.
    node: Any
    part: Literal["whole", "hits", "tries"] = "whole"
    # For the hits, the number of tries. For a reading, its standard deviation.
    scale: Fraction = Fraction(1)

    @property
    def ranged(self) -> bool:
        return isinstance(self.node, Quantity) and self.node.ranged


Values = Mapping[TypedInput, Fraction]


def typed_inputs(base: Problem, what_ifs: Mapping[Text, Problem]) -> list[TypedInput]:
    """Those of the scenario, and then each what-if's own."""
    found = list(_of_problem(base))
    inherited = {id(x.node) for x in found}
    for name, problem in what_ifs.items():
        own = (x for x in _of_problem(problem) if id(x.node) not in inherited)
        found += (replace(x, name=("what_if", name, *x.name)) for x in own)
    return found


def _of_problem(problem: Problem) -> Iterator[TypedInput]:
    for id, hypothesis in problem.hypotheses.items():
        yield from _of_table(("hypotheses", id, "prior"), hypothesis.prior, "probability", ())
        yield from _of_table(("hypotheses", id, "count"), hypothesis.count, "count", ())
    scale = None
    if estimate := problem.estimate:
        scale = read_scale(estimate, [x.sd for x in problem.evidence.values() if x.sd])
        yield from _of_curve(("estimate", "prior"), estimate.prior)
        for id, thing in estimate.compare.items():
            yield from _of_curve(("estimate", "of", id, "prior"), thing.prior)
    sections: dict[str, Mapping[Text, Event]] = {
        "unseen": problem.unseen,
        "evidence": problem.evidence,
    }
    for section, events in sections.items():
        for id, event in events.items():
            for key, kind in _KINDS.items():
                table = getattr(event, key, None)
                yield from _of_table((section, id, key), table, kind, outcomes_of(event))
            if isinstance(event, Evidence):
                yield from _of_data((section, id), event, scale)


def _of_table(name: Name, node: Any, kind: Kind, outcomes: Sequence[str]) -> Iterator[TypedInput]:
    if isinstance(node, Quantity):
        yield TypedInput(name, kind, node.value, node)
    elif isinstance(node, dict | Items):
        entries = node.items() if isinstance(node, dict) else zip(outcomes, node, strict=False)
        for key, entry in entries:
            yield from _of_table((*name, key), entry, kind, outcomes)


def _of_curve(name: Name, curve: Any) -> Iterator[TypedInput]:
    for key, node in curve.items() if isinstance(curve, Entries) else ():
        if keyword(key) in ("alpha", "beta", "shape", "rate"):
            yield from _plain((*name, keyword(key)), node, "amount")


def _plain(name: Name, node: Text | None, kind: Literal["amount", "count"]) -> list[TypedInput]:
    """Nothing if it is typed with a unit, which another number might not suit."""
    with suppress(Mistake):
        return [TypedInput(name, kind, read_amount(node, "whole").value, node)] if node else []
    return []


def _of_data(piece: Name, spec: Evidence, scale: Scale | None) -> Iterator[TypedInput]:
    name, node = (*piece, "observed"), spec.observed
    yield from _plain((*piece, "tries"), spec.tries, "count")
    yield from _plain((*piece, "readings"), spec.readings, "count")
    yield from _plain((*piece, "over"), spec.over, "amount")
    if node is None or observations.is_awaited(node):
        return
    if spec.outcomes:
        for id, times in node.items() if isinstance(node, Entries) else ():
            yield from _plain((*name, id), times, "count")
    elif not scale or scale.is_share:
        seen = observations.yes_or_no(node, True, limits.COUNT)
        if (tries := Fraction(seen.trials)) > 1:
            yield TypedInput(name, "probability", seen.yes / tries, node, "hits", tries)
            yield TypedInput((*piece, "tries"), "count", tries, node, "tries")
    else:
        sd = scale.read(spec.sd) if spec.sd else Fraction(1)
        if spec.sd:
            yield TypedInput((*piece, "sd"), "amount", sd, spec.sd)
        items = node if isinstance(node, Items) else [node]
        for item, value in zip(items, typed_numbers(spec, scale), strict=True):
            yield TypedInput(name, "reading" if spec.sd else "count", value, item, scale=sd)


def retyping(inputs: Sequence[TypedInput], values: Values) -> Callable[[Problem], Problem]:
    """Turns a problem into the one that the author would have typed with these values."""
    tries = {id(x.node): values.get(x, x.value) for x in inputs if x.part == "tries"}
    new: dict[int, Quantity | Text] = {}
    for x in inputs:
        value = values.get(x, x.value)
        if x.part == "hits" and (value, count := tries[id(x.node)]) != (x.value, x.scale):
            new[id(x.node)] = Text(f"{hits_of(value, count)} of {count}", x.node.place)
        elif x.part == "whole" and x in values:
            is_text = isinstance(x.node, Text)
            # At a plain place, the digits are read as English.
            typed = Text(digits(value), Place(*x.node.place))
            new[id(x.node)] = typed if is_text else _moved(x, value)
    return lambda problem: _replaced(problem, new)


def hits_of(share: Fraction, tries: Fraction) -> int:
    """Rounding never makes it none or all."""
    hits = nearest(share * tries)
    return min(max(hits, 1), int(tries) - 1) if 0 < share < 1 else hits


def _moved(x: TypedInput, value: Fraction) -> Quantity:
    """It keeps a range that still holds it, since the story and the claims may speak of that."""
    old: Quantity = x.node
    if old.ranged and old.low <= value <= old.high:
        return replace(old, value=value, peaked=True, typed=spelled(x, value))
    return Quantity.exact(value, spelled(x, value), old.place)


def spelled(x: TypedInput, value: Fraction) -> str:
    """As it would be typed in the file, in the author's own style."""
    if x.kind != "probability":
        return digits(value)
    old = x.node if isinstance(x.node, Quantity) else None
    if old and old.counted and (hits := value * old.counted[1]).denominator == 1:
        return f"{hits} of {old.counted[1]}"
    if "/" in (percent := digits(value * 100)):
        return str(value)
    if old and " in " in words_of(old.typed):
        places = len(digits(value).partition(".")[2])
        out_of = value.denominator if value.numerator == 1 else 10**places
        return f"{value * out_of} in {out_of:,}"
    return f"{percent}%"


def digits(value: Fraction) -> str:
    """A decimal if that is exact, or else a fraction."""
    decimal = Decimal(value.numerator) / value.denominator
    return f"{decimal:f}" if decimal == value else str(value)


def _replaced(node: Any, new: Mapping[int, Any]) -> Any:
    if id(node) in new:
        return new[id(node)]
    if isinstance(node, Record):
        parts = {key: x for key, x in vars(node).items() if x and key not in ("what_if", "places")}
        return node.model_copy(update=_replaced(parts, new))
    if isinstance(node, dict):
        entries = {key: _replaced(x, new) for key, x in node.items()}
        return Entries.at(node.place, entries) if isinstance(node, Entries) else entries
    if isinstance(node, Items):
        return Items.at(node.place, (_replaced(x, new) for x in node))
    return node
