"""Versions of a sheet, each with other round numbers from the inputs' ranges."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import islice, product
from math import ceil, floor, prod
from random import Random
from typing import Any

from pelican_bayes.report.naming.claims import false_claims
from pelican_bayes.report.naming.names import Names
from pelican_bayes.report.numbers import Kind, in_full
from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.hypotheses.variant import read_variant
from pelican_bayes.scenario.mistakes import Mistake, Place, quoted
from pelican_bayes.scenario.syntax.document import Entries, Items
from pelican_bayes.scenario.syntax.quantities import Quantity
from pelican_bayes.scenario.syntax.records import Record

from .exercise import AnyExercise
from .pencil import falling_steps
from .story import exercised

# The roundest numbers are tried first: a range offers at least so many of them, and then more.
_CHOICES = (4, 10, 40)
# Up to this many combinations are all tried. Of more, a sample is, until so many in a row fail.
_MOST_LISTED, _MOST_MISSES = 500, 40
# With no less round numbers to fall back on, it is worth trying for longer.
_LAST_MISSES = 500
_KINDS: dict[str, Kind] = {"count": "count", "counts": "count", "bayes_factor": "ratio"}


ExerciseOf = Callable[[AnyReport], AnyExercise]


def ranges_of(report: AnyReport) -> dict[Quantity, Kind]:
    """In the order of the file."""
    specs = [each.variant.spec for each in exercised(report)]
    found = {x: kind for x, kind in _quantities(specs) if x.ranged}
    return dict(sorted(found.items(), key=lambda pair: pair[0].place))


def practice_versions(report: AnyReport, exercise_of: ExerciseOf) -> list[AnyReport]:
    """About six, or none. None has the article's own answer."""
    found = _versions(report, exercise_of, Random(0), Counter())
    return list(islice((x for x in found if x.posterior.value != report.posterior.value), 6))


def versions(report: AnyReport, exercise_of: ExerciseOf, count: int, seed: int) -> list[AnyReport]:
    """Asking for more keeps the earlier ones. Raises a `Mistake` if there are too few."""
    broken: Counter[Place] = Counter()
    found = list(islice(_versions(report, exercise_of, Random(seed), broken), count))
    if len(found) == count:
        return found
    some = f"only {len(found)}" if found else "no"
    message = (
        f"round numbers from the ranges gave {some} different version{'s' * (len(found) != 1)}"
    )
    message += f", and you asked for {count}."
    if broken:
        ((place, _),) = broken.most_common(1)
        advice = "Others make this claim false. Loosen it, widen the ranges or ask for fewer."
        raise Mistake(f"{message} {advice}", place)
    first = next(iter(ranges_of(report)))
    advice = f"Widen {quoted(first.typed)}, give more numbers a range, or ask for fewer."
    raise Mistake(f"{message} {advice}", first.place)


def _versions(
    report: AnyReport, exercise_of: ExerciseOf, random: Random, broken: Counter[Place]
) -> Iterator[AnyReport]:
    """Notes in `broken` how often each claim ruled a version out."""
    ranges = ranges_of(report)
    if not ranges:
        return
    tried: set[tuple[Fraction, ...]] = set()
    answers: set[object] = set()
    for fewest in _CHOICES:
        choices = [round_numbers(x.low, x.high, fewest, kind) for x, kind in ranges.items()]
        listed = prod(map(len, choices)) <= _MOST_LISTED
        misses, most = 0, _LAST_MISSES if listed or fewest == _CHOICES[-1] else _MOST_MISSES
        for values in _shuffled(choices, random) if listed else _sample(choices, random):
            if (misses := misses + 1) > most:
                break
            if values in tried:
                continue
            tried.add(values)
            pairs = zip(ranges.items(), values, strict=True)
            version = _report(report, {x: _drawn(x, kind, value) for (x, kind), value in pairs})
            if not version or (answer := exercise_of(version).answer.exact.value) in answers:
                continue
            if false := false_claims(Names(version)):
                broken.update(claim.place for claim in false)
                continue
            answers.add(answer)
            misses = 0
            yield version


def round_numbers(low: Fraction, high: Fraction, fewest: int, kind: Kind) -> list[Fraction]:
    """The multiples in the range of the largest of ..., 5, 2, 1, 0.5, ... that has enough."""
    # These would leave nothing to work out.
    trivial = () if kind == "count" else (0, 1)
    for step in falling_steps(high):
        multiples = (n * step for n in range(ceil(low / step), floor(high / step) + 1))
        numbers = [x for x in multiples if x not in trivial]
        if len(numbers) >= fewest or (kind == "count" and step == 1):
            break
    return numbers


def _shuffled(choices: list[list[Fraction]], random: Random) -> list[tuple[Fraction, ...]]:
    every = list(product(*choices))
    return random.sample(every, len(every))


def _sample(choices: list[list[Fraction]], random: Random) -> Iterator[tuple[Fraction, ...]]:
    while True:
        yield tuple(map(random.choice, choices))


def _report(report: AnyReport, new: Mapping[Quantity, Quantity]) -> AnyReport | None:
    """The scenario as if the author had typed the new numbers."""
    scenario, mistakes = report.scenario, list[Mistake]()
    base = read_variant(_replaced(scenario.base.spec, new), None, mistakes)
    what_ifs = {
        id: variant
        for id, old in scenario.what_ifs.items()
        if base and (variant := read_variant(_replaced(old.spec, new), base, mistakes))
    }
    if mistakes or not base:
        return None
    return replace(
        report, scenario=replace(scenario, base=base, what_ifs={**what_ifs}), variant=base
    )


def _drawn(x: Quantity, kind: Kind, value: Fraction) -> Quantity:
    """It keeps its range, which the story and the claims may speak of."""
    return replace(x, value=value, peaked=True, typed=in_full(value, kind).text)


def _quantities(node: object, kind: Kind = "probability") -> Iterator[tuple[Quantity, Kind]]:
    if isinstance(node, Quantity):
        yield node, kind
    elif isinstance(node, Record):
        for key, child in node.given.items():
            if key != "what_if":
                yield from _quantities(child, _KINDS.get(key, "probability"))
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _quantities(child, kind)


def _replaced(node: Any, new: Mapping[Quantity, Quantity]) -> Any:
    if isinstance(node, Quantity):
        return new.get(node, node)
    if isinstance(node, Record):
        return node.model_copy(update={key: _replaced(x, new) for key, x in node})
    if isinstance(node, dict):
        entries = {key: _replaced(x, new) for key, x in node.items()}
        return Entries.at(node.place, entries) if isinstance(node, Entries) else entries
    if isinstance(node, Items):
        return Items.at(node.place, (_replaced(x, new) for x in node))
    return node
