"""The scenario's problem for the reader to work: as it stands, or with made-up numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, ClassVar

from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.report import AnyReport, R
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Block, Box, Fold, Form
from pelican_bayes.topics.exercise.exercise import Exercise, Step
from pelican_bayes.topics.exercise.hypotheses import HypothesesExercise
from pelican_bayes.topics.exercise.versions import practice_versions
from pelican_bayes.topics.figure import FigureView
from pelican_bayes.topics.section import SectionView

from .box import posed
from .finding import hidden_answers


class ExerciseSection(SectionView[R]):
    """The author has given the numbers, in prose or with the section `question`."""

    exercise: ClassVar[type[Exercise[Any]]]

    @classmethod
    def lacks(cls, report: R) -> str | None:
        if reason := cls.exercise.of(report).too_hard:
            return f"a problem for pencil and paper, and this is none, since {reason.rstrip('.')}"
        return None

    def blocks(self) -> Iterator[Block]:
        exercise = self.exercise.of(self.report)
        yield from exercise.aids
        yield from posed(exercise, exercise.steps)


class PracticeSection(ExerciseSection[R]):
    @classmethod
    def lacks(cls, report: R) -> str | None:
        if lacking := super().lacks(report):
            return lacking
        if not _versions(report, cls.exercise):
            return 'numbers that can change, and keep any claims and exercises true. Use "vary"'
        return None

    def title(self) -> Message:
        return self.say("practice-title")

    def blocks(self) -> Iterator[Block]:
        versions = [
            [*_without_figures(one.facts), *posed(one, _steps(one))]
            for one in _versions(self.report, self.exercise)
        ]
        yield Form("forms/practice.html", {"versions": versions})


# A page asks several times whether it has the section.
@lru_cache(maxsize=8)
def _versions(report: AnyReport, exercise: type[Exercise[Any]]) -> list[Exercise[Any]]:
    # Choosing the versions has already made their exercises.
    made = cache(exercise)
    hidden, versions = hidden_answers(report), map(made, practice_versions(report, made))
    return [one for one in versions if one.answer.exact.shown not in hidden]


def _steps(exercise: Exercise[Any]) -> list[Step]:
    steps = (Step(task, _without_figures(blocks)) for task, blocks in exercise.steps)
    return [step for step in steps if step.blocks]


def _without_figures(blocks: Sequence[Block]) -> list[Block]:
    """Six of each would slow the build, and weigh more than the article."""
    return [
        replace(x, blocks=_without_figures(x.blocks)) if isinstance(x, Box | Fold) else x
        for x in blocks
        if not isinstance(x, FigureView)
    ]


class HypothesesExerciseSection(ExerciseSection[HypothesesReport]):
    exercise = HypothesesExercise


class HypothesesPracticeSection(PracticeSection[HypothesesReport]):
    exercise = HypothesesExercise
