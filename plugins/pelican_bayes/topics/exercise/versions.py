"""Versions of a scenario: the same problem, with other round numbers."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from math import ceil, inf
from random import Random
from typing import Literal, NamedTuple

from pelican_bayes.inference.model import ImpossibleEvidenceError
from pelican_bayes.report.naming.claims import false_claims
from pelican_bayes.report.naming.names import Names
from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.inputs import TypedInput, Values
from pelican_bayes.scenario.mistakes import Mistake, Place, quoted
from pelican_bayes.scenario.syntax.document import Text

from .answer import Answer
from .choices import Choice, exercised, is_inequality
from .original import ExerciseOf, Original

_FOR_PRACTICE = 6
_LEAST_TRUST = 0.5
_LEAST_DOUBT = Fraction(1, 100)
# The most sets of values that are tried for practice: with every claim, and with the inequalities.
_STRICT_TRIES, _PRACTICE_TRIES = 25, 150
# The most arithmetic that practice may add to a build, in the units of `Variant.work`.
_PRACTICE_WORK = 20


class _Standard(NamedTuple):
    """What is asked of versions, beyond what all of them must keep."""

    fineness: int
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
    _Standard(2, pleasant=False, apart_from="none"),
    _Standard(3, pleasant=False, apart_from="none"),
)


def versions(report: AnyReport, exercise_of: ExerciseOf, count: int, seed: int) -> list[AnyReport]:
    """Asking for more keeps the earlier ones. Raises a `Mistake` if there are too few."""
    search = _Search(Original(report, exercise_of, with_prose=True), Random(seed))
    found = list(islice(search.versions(patience=12, at_last=300), count))
    if len(found) < count:
        raise _too_few(search, len(found), count)
    return found


def practice_versions(report: AnyReport, exercise_of: ExerciseOf) -> list[AnyReport]:
    """About six with different answers, or none. They may break claims, so tell no prose."""
    scenario = report.scenario
    work = sum(variant.work for variant in (scenario.base, *scenario.what_ifs.values()))

    def found(claims: Mapping[Text, Sequence[Text]], tries: int) -> list[AnyReport]:
        document = scenario.document.model_copy(update={"expect": claims})
        claimed = replace(report, scenario=replace(scenario, document=document))
        original = Original(claimed, exercise_of, with_prose=False)
        search = _Search(original, Random(0), min(tries, _PRACTICE_WORK / (work or 1)))
        by_answer: dict[str, AnyReport] = {}
        for version in islice(search.versions(patience=4, at_last=60), 2 * _FOR_PRACTICE):
            by_answer.setdefault(original.answer(version).stated.text, version)
            if len(by_answer) == _FOR_PRACTICE:
                break
        return list(by_answer.values()) if len(by_answer) > 1 else []

    every = scenario.document.expect
    inequalities = {
        name: kept
        for name, claims in every.items()
        if (kept := tuple(claim for claim in claims if is_inequality(claim)))
    }
    # A claim that states the answer itself leaves no version at all.
    answer_is_free = all(map(is_inequality, every.get(Text("posterior"), ())))
    strict = found(every, _STRICT_TRIES) if inequalities != every and answer_is_free else []
    return strict if len(strict) == _FOR_PRACTICE else found(inequalities, _PRACTICE_TRIES)


class _Search:
    def __init__(self, original: Original, random: Random, most_tries: float = inf) -> None:
        self.original, self.random, self.most_tries = original, random, most_tries
        own = original.answer(original.report)
        # The article's answer, and then each version's.
        self.spans, self.taken = [own.span], {own.exact.value}
        self.own = own
        # Versions that fell short of one standard, and may do for the next.
        self.spare: dict[AnyReport, None] = {}
        # None for values that break the problem.
        self.tried: dict[Hashable, AnyReport | None] = {frozenset(): original.report}
        self.sound: dict[AnyReport, bool] = {}
        # How often moving each input has worked, and how often it was what broke a version.
        self.worked, self.blamed = Counter[TypedInput](), Counter[TypedInput]()
        self.false_claims = Counter[Place]()

    def versions(self, patience: int, at_last: int) -> Iterator[AnyReport]:
        """A standard is given up after `patience` misses in a row, the laxest after `at_last`."""
        for standard in _STANDARDS:
            if standard.pleasant and not self.original.can_be_pleasant:
                continue
            for spare in list(self.spare):
                if self._may_suit(spare, standard) and self._suits(spare, standard):
                    yield self._take(spare)
            choices = self.original.choices.at(standard.fineness)
            misses, most = 0, at_last if standard.apart_from == "none" else patience
            while choices and misses < most and len(self.tried) <= self.most_tries:
                misses += 1
                if version := self._draw(choices, standard):
                    misses = 0
                    yield self._take(version)

    def _take(self, version: AnyReport) -> AnyReport:
        answer = self.original.answer(version)
        self.spans.append(answer.span)
        self.taken.add(answer.exact.value)
        del self.spare[version]
        return version

    def _draw(self, choices: list[Choice], standard: _Standard) -> AnyReport | None:
        """Moves the inputs, and puts them back until the problem is sound again.

        An input that keeps being the one at fault, such as one that a claim pins, stops moving.
        """
        trust = [self._trust(choice) for choice in choices]
        if standard.apart_from == "none":
            # Some inputs can only move together, and each gets the blame when it moves alone.
            trust = [max(x, _LEAST_TRUST) for x in trust]
        # The least trusted come first, to be put back first.
        lots = sorted((x * self.random.uniform(1, 2), n) for n, x in enumerate(trust))
        order = [n for _, n in lots if self.random.random() < trust[n]]
        order = order or self.random.choices(range(len(choices)), trust)
        moved = [choices[n].at(self.random.choice(choices[n].values)) for n in order]
        put_back: list[dict[TypedInput, Fraction]] = []
        while moved:
            version = self._version({x: new for values in moved for x, new in values.items()})
            # The cheapest tests come first.
            if version and not self._may_suit(version, standard):
                return None
            if version and self._is_sound(version):
                break
            cut = ceil(len(moved) / 3)
            version, put_back, moved = None, moved[:cut], moved[cut:]
        self.blamed.update(x for values in put_back for x in values)
        self.worked.update(x for values in moved for x in values)
        return version if version and self._suits(version, standard) else None

    def _trust(self, choice: Choice) -> float:
        worked, blamed = self.worked[choice.inputs[0]], self.blamed[choice.inputs[0]]
        return (1 + worked) / (1 + worked + blamed**2 / (1 + worked) + blamed)

    def _version(self, moved: Values) -> AnyReport | None:
        if (values := self.original.choices.balanced(moved)) is None:
            return None
        if (key := frozenset(values.items())) not in self.tried:
            self.tried[key] = None
            with suppress(Mistake, ImpossibleEvidenceError):
                if version := self.original.retyped(values):
                    _ = version.variant.solution
                self.tried[key] = version
        return self.tried[key]

    def _is_sound(self, version: AnyReport) -> bool:
        if version not in self.sound:
            self.sound[version] = False
            with suppress(Mistake, ImpossibleEvidenceError):
                _ = [each.variant.solution for each in exercised(version)]
                self.sound[version] = self.original.has_points(version) and self._holds(version)
        return self.sound[version]

    def _holds(self, version: AnyReport) -> bool:
        false = false_claims(Names(version)) if version.scenario.document.expect else []
        self.false_claims.update(claim.place for claim in false)
        return not false

    def _may_suit(self, version: AnyReport, standard: _Standard) -> bool:
        """As far as can be told without working its exercise."""
        if self.original.rules_out(version):
            return False
        judged = self.original.judged(version)
        if chance := judged.number("posterior"):
            return self._stands_apart(Answer(exact=chance, key=chance), standard)
        return self.original.exercise_of(judged).exact.value not in self.taken

    def _suits(self, version: AnyReport, standard: _Standard) -> bool:
        self.spare[version] = None
        if standard.pleasant and not self.original.is_pleasant(version):
            return False
        answer = self.original.answer(version)
        if not (self._stands_apart(answer, standard) and self.original.works_alike(version)):
            return False
        return standard.apart_from == "none" or self.original.catches_mistakes(version)

    def _stands_apart(self, answer: Answer, standard: _Standard) -> bool:
        if answer.exact.value in self.taken:
            return False
        if answer.exact.kind == "probability":
            # An answer that is all but certain can be guessed, unless that is the problem's point.
            least = min(_doubt(self.own) / 10, _LEAST_DOUBT)
            if _doubt(answer) <= (0 if standard.apart_from == "none" else least) < _doubt(self.own):
                return False
        others = {"all": self.spans, "last": [self.spans[0], *self.spans[-2:]], "none": []}[
            standard.apart_from
        ]
        low, high = answer.span
        return not any(low <= most and least <= high for least, most in others)


def _doubt(answer: Answer) -> Fraction:
    """How far it is from 0% or 100%, whichever is nearer."""
    return min(min(x.rational, 1 - x.rational) for x in (answer.exact, answer.key))


def _too_few(search: _Search, found: int, count: int) -> Mistake:
    some = f"only {found}" if found else "no"
    message = f"round numbers gave {some} different version{'s' * (found != 1)}"
    fewer = f"ask for {found}" if found else "ask for no versions"
    advice, place = _why_too_few(search)
    return Mistake(f"{message}, and you asked for {count}. {advice} {fewer}.", place)


def _why_too_few(search: _Search) -> tuple[str, Place]:
    choices, document = search.original.choices, search.original.report.scenario.document
    if search.false_claims:
        ((place, _),) = search.false_claims.most_common(1)
        return "Others make this claim false. Loosen or remove it, or", place
    for x, place in choices.claimed.items():
        if choices.could_move(x):
            return f"This claim pins {'.'.join(x.name)}. Loosen or remove it, or", place
    for x, label in choices.labelled.items():
        if choices.could_move(x):
            why = f"{quoted(label)} states {'.'.join(x.name)}, so that cannot move."
            return f"{why} Take the number out of these words, or", label.place
    if choices.limits:
        first = next(iter(choices.limits.values()))
        more = 'name more inputs under "vary"' if document.vary else "give more numbers a range"
        why = "Each version must keep the point of every what-if. " if document.what_if else ""
        return f"{why}Widen {quoted(first.typed)}, {more}, or", first.typed.place
    place = document.place("evidence", "estimate")
    return "Too few of its numbers can move without changing the problem, so", place
