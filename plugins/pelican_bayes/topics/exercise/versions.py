"""Versions of a scenario: the same problem, with other round numbers."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import islice
from math import ceil
from random import Random
from typing import Literal, NamedTuple

from pelican_bayes.inference.model import ImpossibleEvidenceError
from pelican_bayes.report.naming.claims import false_claims
from pelican_bayes.report.naming.names import Names
from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.hypotheses.variant import Variant
from pelican_bayes.scenario.inputs import TypedInput, Values, retyping
from pelican_bayes.scenario.mistakes import Mistake, Place, quoted
from pelican_bayes.scenario.reader import read_any_variant
from pelican_bayes.scenario.syntax.comparisons import comparison
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.numerals import tidy

from . import points
from .answer import Answer
from .choices import Choice, Choices, exercised
from .exercise import AnyExercise
from .story import OwnNumbers

ExerciseOf = Callable[[AnyReport], AnyExercise]
_FOR_PRACTICE = 6


class _Standard(NamedTuple):
    """What is asked of versions, beyond what all of them must keep."""

    fineness: int
    # Whole head counts, in a crowd that is no larger than the article's.
    pleasant: bool
    # Whose answers must be marked wrong if they are copied.
    apart_from: Literal["all", "last", "none"]


# Each is given up for the next once it stops giving versions.
_STANDARDS = (
    _Standard(0, pleasant=True, apart_from="all"),
    _Standard(1, pleasant=True, apart_from="all"),
    _Standard(0, pleasant=False, apart_from="all"),
    _Standard(1, pleasant=False, apart_from="all"),
    _Standard(1, pleasant=False, apart_from="last"),
    _Standard(2, pleasant=False, apart_from="last"),
    _Standard(1, pleasant=False, apart_from="none"),
    _Standard(2, pleasant=False, apart_from="none"),
)


def versions(report: AnyReport, exercise_of: ExerciseOf, count: int, seed: int) -> list[AnyReport]:
    """Asking for more keeps the earlier ones. Raises a `Mistake` if there are too few."""
    search = _Search(report, exercise_of, Random(seed))
    found = list(islice(search.versions(patience=16, at_last=300), count))
    if len(found) < count:
        raise search.too_few(len(found), count)
    return found


def practice_versions(report: AnyReport, exercise_of: ExerciseOf) -> list[AnyReport]:
    """About six, or none. They may break claims that are equalities, so tell none of the prose."""
    document = report.scenario.document
    loose = {
        name: kept
        for name, claims in document.expect.items()
        if (kept := tuple(claim for claim in claims if comparison(tidy(claim))))
    }
    scenario = replace(report.scenario, document=document.model_copy(update={"expect": loose}))

    def found(original: AnyReport, patience: int) -> list[AnyReport]:
        search = _Search(original, exercise_of, Random(0))
        return list(islice(search.versions(patience, 3 * patience), _FOR_PRACTICE))

    if loose != document.expect and len(strict := found(report, 3)) == _FOR_PRACTICE:
        return strict
    return found(replace(report, scenario=scenario), 8)


class _Search:
    def __init__(self, report: AnyReport, exercise_of: ExerciseOf, random: Random) -> None:
        self.report, self.exercise_of, self.random = report, exercise_of, random
        self.choices = Choices(report)
        self.answers: list[Answer] = []
        # None for values that break the problem.
        self.made: dict[Hashable, AnyReport | None] = {}
        self.exercises: dict[AnyReport, AnyExercise] = {}
        # How often moving each input has worked, and how often it was what broke a version.
        self.worked, self.blamed = Counter[TypedInput](), Counter[TypedInput]()
        self.false_claims = Counter[Place]()

    def versions(self, patience: int, at_last: int) -> Iterator[AnyReport]:
        """A standard is given up after `patience` tries in a row, and the last after `at_last`."""
        for standard in _STANDARDS:
            if not (choices := self.choices.at(standard.fineness)):
                continue
            if standard.pleasant and not self._crowd:
                continue
            misses = 0
            while (misses := misses + 1) <= (at_last if standard is _STANDARDS[-1] else patience):
                if version := self._draw(choices, standard):
                    misses = 0
                    yield version

    def _draw(self, choices: list[Choice], standard: _Standard) -> AnyReport | None:
        """Moves the inputs, and puts them back until the problem is whole again.

        An input that keeps being the one at fault, such as one that a claim pins, stops moving.
        """
        drawn = [(x, self.random.choice(x.values)) for x in choices]
        moved = [(x, value) for x, value in drawn if self.random.random() < self._trust(x)]
        self.random.shuffle(moved)
        moved.sort(key=lambda pair: self._trust(pair[0]))
        put_back: list[tuple[Choice, Fraction]] = []
        while moved:
            values = {x: new for choice, value in moved for x, new in choice.at(value).items()}
            if version := self._version(values):
                if not self._suits(version, standard):
                    version = None
                    break
                if self._works_alike(version):
                    break
            cut = ceil(len(moved) / 3)
            version, put_back, moved = None, moved[:cut], moved[cut:]
        else:
            version = None
        self.blamed.update(choice.inputs[0] for choice, _ in put_back)
        self.worked.update(choice.inputs[0] for choice, _ in moved)
        if version:
            self.answers.append(self._answer(version))
        return version

    def _trust(self, choice: Choice) -> float:
        worked, blamed = self.worked[choice.inputs[0]], self.blamed[choice.inputs[0]]
        return max((1 + worked) / (1 + worked + 2 * blamed), 0.1)

    def _version(self, moved: Values) -> AnyReport | None:
        """None if these values do not go together, lose a point or make a claim false."""
        if (values := self.choices.balanced(moved)) is None:
            return None
        if not values:
            return self.report
        if (key := frozenset(values.items())) not in self.made:
            try:
                version = self._retyped(values)
                self.made[key] = version if version and self._keeps_points(version) else None
            except (Mistake, ImpossibleEvidenceError):
                self.made[key] = None
        return self.made[key]

    def _retyped(self, values: Values) -> AnyReport | None:
        scenario, mistakes = self.report.scenario, list[Mistake]()
        retype = retyping(self.choices.inputs, values)
        if not (base := read_any_variant(retype(scenario.base.spec), None, mistakes)):
            return None
        what_ifs = {
            id: variant
            for id, old in scenario.what_ifs.items()
            if (variant := read_any_variant(retype(old.spec), base, mistakes))
        }
        if mistakes:
            return None
        document = scenario.document
        if self._own_numbers.outdated(document.title, list(values)):
            title = Text(str(self.report.asks()), document.title.place)
            document = document.model_copy(update={"title": title})
        scenario = replace(scenario, document=document, base=base, what_ifs=what_ifs)
        return replace(self.report, scenario=scenario, variant=base)

    def _keeps_points(self, version: AnyReport) -> bool:
        if not points.keeps(self._sides_of_inputs, points.sides_of_inputs(version)):
            return False
        for each in exercised(version):
            _ = each.variant.solution
        if points.sides_of_answers(version) != self._sides_of_answers:
            return False
        if self._tells_population and points.population(version) != self._crowd:
            return False
        false = false_claims(Names(version)) if version.scenario.document.expect else []
        self.false_claims.update(claim.place for claim in false)
        return not false

    def _suits(self, version: AnyReport, standard: _Standard) -> bool:
        if standard.pleasant:
            crowd = points.population(version)
            if not (crowd and crowd <= self._largest_crowd and points.whole_heads(version)):
                return False
        answer = self._answer(version)
        if any(answer.exact.value == x.exact.value for x in (self._own_answer, *self.answers)):
            return False
        others = {"all": [self._own_answer, *self.answers], "last": self.answers[-2:], "none": []}
        low, high = self._span(answer)
        spans = map(self._span, others[standard.apart_from])
        return not any(low <= most and least <= high for least, most in spans)

    def _works_alike(self, version: AnyReport) -> bool:
        pairs = zip(exercised(self.report), exercised(version), strict=True)
        for was, now in (map(self._exercise, pair) for pair in pairs):
            if not was.too_hard and (now.too_hard or now.shape != was.shape):
                return False
        return True

    def _exercise(self, report: AnyReport) -> AnyExercise:
        if report not in self.exercises:
            self.exercises[report] = self.exercise_of(report)
        return self.exercises[report]

    def _answer(self, version: AnyReport) -> Answer:
        """The main one, unless only an exercise's own inputs move."""
        names = [x.name for x in self.choices.free]
        if names and all(name[0] == "what_if" for name in names):
            version = version.what_ifs[names[0][1]]
        return self._exercise(version).answer

    @cached_property
    def _span(self) -> Callable[[Answer], tuple[Fraction, Fraction]]:
        spans: dict[int, tuple[Fraction, Fraction]] = {}
        return lambda answer: spans.get(id(answer)) or spans.setdefault(id(answer), answer.span)

    @cached_property
    def _own_answer(self) -> Answer:
        return self._answer(self.report)

    @cached_property
    def _own_numbers(self) -> OwnNumbers:
        return OwnNumbers(self.report)

    @cached_property
    def _sides_of_inputs(self) -> dict[tuple[str, ...], int]:
        return points.sides_of_inputs(self.report)

    @cached_property
    def _sides_of_answers(self) -> list[int]:
        return points.sides_of_answers(self.report)

    @cached_property
    def _crowd(self) -> Fraction | None:
        return points.population(self.report)

    @cached_property
    def _counts_give_priors(self) -> bool:
        return isinstance(self.report.variant, Variant) and self.report.variant.priors.from_counts

    @cached_property
    def _largest_crowd(self) -> Fraction:
        population = self.report.variant.spec.population
        return (self._crowd or Fraction()) * (1 if population and population.size else 10)

    @cached_property
    def _tells_population(self) -> bool:
        told = re.search(r"(?i)\{\{\s*population\b", self.report.scenario.source.text)
        return bool(told) and not self._counts_give_priors

    def too_few(self, found: int, count: int) -> Mistake:
        some = f"only {found}" if found else "no"
        message = f"round numbers gave {some} different version{'s' * (found != 1)}"
        message += f", and you asked for {count}."
        fewer = f"ask for {found}" if found else "ask for no versions"
        choices, document = self.choices, self.report.scenario.document
        if self.false_claims:
            ((place, _),) = self.false_claims.most_common(1)
            advice = f"Others make this claim false. Loosen or remove it, or {fewer}."
            return Mistake(f"{message} {advice}", place)
        for x, label in choices.labelled.items():
            if x in (choices.limits or choices.own) and not choices._stays(x):
                advice = f"{quoted(label)} states {'.'.join(x.name)}, so that cannot move."
                place = getattr(label, "place", x.node.place)
                return Mistake(f"{message} {advice} Take the number out, or {fewer}.", place)
        if choices.limits:
            first = next(iter(choices.limits.values())).typed
            more = 'name more inputs under "vary"' if document.vary else "give more numbers a range"
            words = quoted(getattr(first, "typed", first))
            return Mistake(f"{message} Widen {words}, {more}, or {fewer}.", first.place)
        advice = f"Too few of its numbers can move without changing the problem, so {fewer}."
        return Mistake(f"{message} {advice}", document.place("evidence", "estimate"))
