"""The article's own scenario, which each version is made from and held against."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property

from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.hypotheses.variant import Variant
from pelican_bayes.scenario.inputs import Values, retyping
from pelican_bayes.scenario.mistakes import Mistake
from pelican_bayes.scenario.reader import read_any_variant
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.population import Population

from . import points
from .answer import Answer
from .choices import Choices, exercised
from .exercise import AnyExercise
from .story import OwnNumbers

ExerciseOf = Callable[[AnyReport], AnyExercise]


class Original:
    def __init__(self, report: AnyReport, exercise_of: ExerciseOf, with_prose: bool) -> None:
        self.report, self.exercise_of = report, cache(exercise_of)
        self.choices = Choices(report)
        self._numbers = OwnNumbers(report)
        self._sides_of_inputs = points.sides_of_inputs(report)
        self._sides_of_answers = points.sides_of_answers(report)
        # A crowd that the prose names must stay, unless it is the total of the counts.
        variant, text = report.variant, report.scenario.source.text
        told = with_prose and re.search(r"(?i)\{\{\s*population\b", text)
        self._keeps_crowd = (
            bool(told) and isinstance(variant, Variant) and not variant.priors.from_counts
        )

    def retyped(self, values: Values) -> AnyReport | None:
        """With these values. None if they do not go together, or turn an input round."""
        scenario, mistakes = self.report.scenario, list[Mistake]()
        retype = retyping(self.choices.inputs, values)
        spec = retype(scenario.base.spec)
        if self._keeps_crowd and self._crowd and not (spec.population and spec.population.size):
            crowd = Population(int(self._crowd), spec.population.noun if spec.population else None)
            spec = spec.model_copy(update={"population": crowd})
        if not (base := read_any_variant(spec, None, mistakes)):
            return None
        what_ifs = {
            id: variant
            for id, old in scenario.what_ifs.items()
            if (variant := read_any_variant(retype(old.spec), base, mistakes))
        }
        if mistakes:
            return None
        document = scenario.document
        if self._numbers.outdated(document.title, list(values)):
            title = Text(self.report.asks().text, document.title.place)
            document = document.model_copy(update={"title": title})
        scenario = replace(scenario, document=document, base=base, what_ifs=what_ifs)
        version = replace(self.report, scenario=scenario, variant=base)
        sides = points.sides_of_inputs(version)
        return version if self._sides_of_inputs.items() <= sides.items() else None

    def has_points(self, version: AnyReport) -> bool:
        if points.sides_of_answers(version) != self._sides_of_answers:
            return False
        return not self._keeps_crowd or points.population(version) == self._crowd

    def works_alike(self, version: AnyReport) -> bool:
        """What is too hard for pencil and paper in the article has no steps to keep."""
        pairs = zip(exercised(self.report), exercised(version), strict=True)
        return all(
            was.too_hard or (not now.too_hard and now.shape == was.shape)
            for was, now in (map(self.exercise_of, pair) for pair in pairs)
        )

    def rules_out(self, version: AnyReport) -> bool:
        return self.exercise_of(self.report).rules_out(version)

    def catches_mistakes(self, version: AnyReport) -> bool:
        """Whether the mistakes that are made without any working still give a wrong answer."""
        was, now = (self.exercise_of(self.judged(x)) for x in (self.report, version))
        return _commonest_slips(was) <= _commonest_slips(now)

    @cached_property
    def can_be_pleasant(self) -> bool:
        """Round rates seldom give whole head counts after several events."""
        spec = self.report.variant.spec
        one_event = len(spec.evidence) + len(spec.unseen) == 1
        return bool(self._crowd) and (one_event or points.whole_heads(self.report))

    def is_pleasant(self, version: AnyReport) -> bool:
        """Whether it has whole head counts, in the author's crowd or one not much larger."""
        stated, crowd = self.report.variant.spec.population, points.population(version)
        most = (self._crowd or 0) * (1 if stated and stated.size else 10)
        return bool(crowd and crowd <= most and points.whole_heads(version))

    def judged(self, version: AnyReport) -> AnyReport:
        """The variant whose answer must differ: the main one, unless none of its inputs moves."""
        names = [x.name for x in self.choices.free]
        if names and all(name[0] == "what_if" for name in names):
            return version.what_ifs[names[0][1]]
        return version

    def answer(self, version: AnyReport) -> Answer:
        return self.exercise_of(self.judged(version)).answer

    @cached_property
    def _crowd(self) -> Fraction | None:
        return points.population(self.report)


def _commonest_slips(exercise: AnyExercise) -> set[str]:
    return {x.name for x in exercise.slips[:2] if x.name in ("reversed", "prior_alone", "raw")}
