"""A problem that compares the shares, rates or measurements of several things."""

from collections.abc import Iterator

from pelican_bayes.figures.cover import Cover
from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.scenario.mistakes import Mistake
from pelican_bayes.topics.comparison.advice import idle_keys, label_advice
from pelican_bayes.topics.comparison.decision import (
    ComparisonDecisionFigure,
    ComparisonDecisionSection,
)
from pelican_bayes.topics.comparison.exercise import ComparisonExercise
from pelican_bayes.topics.comparison.facts import ComparisonInputsSection, ThingsSection
from pelican_bayes.topics.comparison.figures import CurvesFigure, DifferenceFigure
from pelican_bayes.topics.comparison.panel import ComparisonPanelSection
from pelican_bayes.topics.comparison.practice import (
    ComparisonExerciseSection,
    ComparisonGuessSection,
    ComparisonPracticeSection,
)
from pelican_bayes.topics.comparison.sections import (
    AnswerSection,
    CurvesSection,
    DifferenceSection,
    PairsSection,
)
from pelican_bayes.topics.comparison.what_if import ComparisonWhatIfSection
from pelican_bayes.topics.facts.ask import AskSection
from pelican_bayes.topics.what_if.figures import WhatIfsFigure

from .estimate import EstimateKind
from .kind import Kind, Walkthrough


class ComparisonKind(Kind[ComparisonReport]):
    report_type = ComparisonReport
    exercise = ComparisonExercise
    name = "comparison"
    key = 'an "estimate" with "compare"'
    sections = {
        "question": ThingsSection,
        "ask": AskSection,
        "guess": ComparisonGuessSection,
        "curve": CurvesSection,
        "pairs": PairsSection,
        "answer": AnswerSection,
        "difference": DifferenceSection,
        "decision": ComparisonDecisionSection,
        "exercise": ComparisonExerciseSection,
        "practice": ComparisonPracticeSection,
        "what_if": ComparisonWhatIfSection,
        "try": ComparisonPanelSection,
        "inputs": ComparisonInputsSection,
    }
    figures = {
        "curves": CurvesFigure,
        "difference": DifferenceFigure,
        "what_ifs": WhatIfsFigure,
        "decision": ComparisonDecisionFigure,
    }

    def template_path(self, section: str) -> str:
        """A site's templates for the other kinds would not fit its report."""
        return f"comparison/{section}.html"

    def walkthrough(self) -> Walkthrough:
        steps = ("curve", "pairs", "answer", "difference", "decision")
        return Walkthrough(steps=steps, methods=(), twists=("what_if",), further=())

    def cover(self, seed: int, plain: bool) -> Cover:
        return EstimateKind(next(iter(self.report.things.values())).report).cover(seed, plain)

    def label_advice(self) -> Iterator[Mistake]:
        return label_advice(self.report)

    def idle_keys(self) -> Iterator[Mistake]:
        return idle_keys(self.report)
