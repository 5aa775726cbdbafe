"""A problem that estimates a share, a size, a rate or a measurement."""

from collections.abc import Iterator

from pelican_bayes.figures.cover import Cover, Emblem, Hill
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.scenario.mistakes import Mistake
from pelican_bayes.topics.cover import hue_of
from pelican_bayes.topics.decision.estimate import EstimateDecisionFigure, EstimateDecisionSection
from pelican_bayes.topics.estimate.advice import idle_keys, label_advice
from pelican_bayes.topics.estimate.exercise import EstimateExercise
from pelican_bayes.topics.estimate.facts import EstimateInputsSection, QuantitySection
from pelican_bayes.topics.estimate.figures import (
    DensityFigure,
    EstimateStepsFigure,
    EstimateTableFigure,
)
from pelican_bayes.topics.estimate.panel import EstimatePanelSection
from pelican_bayes.topics.estimate.practice import (
    EstimateExerciseSection,
    EstimateGuessSection,
    EstimatePracticeSection,
)
from pelican_bayes.topics.estimate.sections import (
    CurveSection,
    IntervalSection,
    NarrowingSection,
    OtherPriorSection,
)
from pelican_bayes.topics.estimate.what_if import EstimateWhatIfSection, EstimateWhatIfsFigure
from pelican_bayes.topics.facts.ask import AskSection
from pelican_bayes.topics.forecast.figures import ForecastFigure
from pelican_bayes.topics.forecast.sections import ForecastSection

from .kind import Kind, Walkthrough


class EstimateKind(Kind[EstimateReport]):
    report_type = EstimateReport
    exercise = EstimateExercise
    name = "estimate"
    key = 'an "estimate"'
    sections = {
        "question": QuantitySection,
        "ask": AskSection,
        "guess": EstimateGuessSection,
        "curve": CurveSection,
        "answer": IntervalSection,
        "forecast": ForecastSection,
        "narrowing": NarrowingSection,
        "prior": OtherPriorSection,
        "decision": EstimateDecisionSection,
        "exercise": EstimateExerciseSection,
        "practice": EstimatePracticeSection,
        "what_if": EstimateWhatIfSection,
        "try": EstimatePanelSection,
        "inputs": EstimateInputsSection,
    }
    figures = {
        "estimate": DensityFigure,
        "estimate_table": EstimateTableFigure,
        "estimate_steps": EstimateStepsFigure,
        "forecast": ForecastFigure,
        "what_ifs": EstimateWhatIfsFigure,
        "decision": EstimateDecisionFigure,
    }

    def template_path(self, section: str) -> str:
        own = section in ("question", "curve", "answer", "narrowing", "prior")
        return f"estimate/{section}.html" if own else super().template_path(section)

    def walkthrough(self) -> Walkthrough:
        steps = ("curve", "answer", "forecast", "decision", "narrowing")
        return Walkthrough(steps=steps, methods=(), twists=("prior", "what_if"), further=())

    def cover(self, seed: int, plain: bool) -> Cover:
        chosen = None if plain else self.report.estimate.spec.icon
        icon = chosen.yes[0] if chosen else None
        hue = hue_of(icon, seed)
        return Emblem(hue=hue, icon=icon) if icon else Hill(hue=hue, seed=seed)

    def label_advice(self) -> Iterator[Mistake]:
        return label_advice(self.report)

    def idle_keys(self) -> Iterator[Mistake]:
        return idle_keys(self.report)
