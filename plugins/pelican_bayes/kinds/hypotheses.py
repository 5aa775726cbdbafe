"""A problem with hypotheses, and evidence that bears on them."""

from collections.abc import Iterator

from pelican_bayes.figures.cover import Cover
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.scenario.mistakes import Mistake
from pelican_bayes.topics.advice.hypotheses import idle_keys
from pelican_bayes.topics.advice.labels import label_advice
from pelican_bayes.topics.answer.figures import DistributionFigure, RankingFigure
from pelican_bayes.topics.answer.sections import AnswerSection, RankingSection
from pelican_bayes.topics.areas.figures import (
    AreaFigure,
    HalvesFigure,
    QuartersFigure,
    SchematicFigure,
    StruckFigure,
    WholeFigure,
)
from pelican_bayes.topics.areas.sections import (
    NotationSection,
    RectangleSection,
    ScaleSection,
    StrikeSection,
)
from pelican_bayes.topics.causes.figures import CausesFigure, RoutesFigure
from pelican_bayes.topics.causes.sections import CausesSection, ExplainingAwaySection, UnseenSection
from pelican_bayes.topics.counting.figures import IconsFigure, TreeFigure
from pelican_bayes.topics.counting.sections import HeadsSection, TreeSection, WorldSection
from pelican_bayes.topics.cover import cover_of
from pelican_bayes.topics.decision.hypotheses import (
    HypothesesDecisionFigure,
    HypothesesDecisionSection,
)
from pelican_bayes.topics.exercise.hypotheses import HypothesesExercise
from pelican_bayes.topics.facts.ask import AskSection
from pelican_bayes.topics.facts.inputs import InputsSection
from pelican_bayes.topics.facts.question import QuestionSection
from pelican_bayes.topics.intuition.guess_sections import HypothesesGuessSection
from pelican_bayes.topics.intuition.sections import IntuitionSection
from pelican_bayes.topics.odds.figures import LadderFigure, OddsFigure
from pelican_bayes.topics.odds.sections import (
    EvidenceSection,
    OddsRuleSection,
    OddsSection,
    VectorSection,
)
from pelican_bayes.topics.outcomes.figures import NomogramFigure, OutcomesFigure
from pelican_bayes.topics.outcomes.sections import AheadSection, OutcomesSection, TestSection
from pelican_bayes.topics.panel.hypotheses import HypothesesPanelSection
from pelican_bayes.topics.practice.sections import (
    HypothesesExerciseSection,
    HypothesesPracticeSection,
)
from pelican_bayes.topics.prediction.figures import PredictionFigure
from pelican_bayes.topics.prediction.sections import PredictionSection
from pelican_bayes.topics.prior.figures import PriorCurveFigure, PriorFigure
from pelican_bayes.topics.prior.sections import PriorSection
from pelican_bayes.topics.ranges.figures import SimulationFigure, TornadoFigure
from pelican_bayes.topics.ranges.sections import UncertaintySection
from pelican_bayes.topics.repeats.figures import SettlingFigure
from pelican_bayes.topics.repeats.sections import RepeatsSection
from pelican_bayes.topics.theorem.sections import (
    CheckSection,
    ProofSection,
    RuleSection,
    TermsSection,
    TheoremSection,
)
from pelican_bayes.topics.what_if.figures import GroupsFigure, WhatIfsFigure
from pelican_bayes.topics.what_if.sections import HypothesesWhatIfSection

from .kind import Kind, Walkthrough
from .walkthroughs import counts_again, walkthrough_of


class HypothesesKind(Kind[HypothesesReport]):
    report_type = HypothesesReport
    exercise = HypothesesExercise
    name = "hypotheses"
    key = '"hypotheses"'
    sections = {
        "answer": AnswerSection,
        "ranking": RankingSection,
        "rectangle": RectangleSection,
        "strike": StrikeSection,
        "scale": ScaleSection,
        "notation": NotationSection,
        "unseen": UnseenSection,
        "causes": CausesSection,
        "explaining_away": ExplainingAwaySection,
        "heads": HeadsSection,
        "tree": TreeSection,
        "world": WorldSection,
        "decision": HypothesesDecisionSection,
        "question": QuestionSection,
        "ask": AskSection,
        "inputs": InputsSection,
        "guess": HypothesesGuessSection,
        "intuition": IntuitionSection,
        "odds_rule": OddsRuleSection,
        "evidence": EvidenceSection,
        "odds": OddsSection,
        "vector": VectorSection,
        "ahead": AheadSection,
        "outcomes": OutcomesSection,
        "test": TestSection,
        "try": HypothesesPanelSection,
        "prediction": PredictionSection,
        "prior": PriorSection,
        "uncertainty": UncertaintySection,
        "repeats": RepeatsSection,
        "theorem": TheoremSection,
        "rule": RuleSection,
        "terms": TermsSection,
        "check": CheckSection,
        "proof": ProofSection,
        "exercise": HypothesesExerciseSection,
        "practice": HypothesesPracticeSection,
        "what_if": HypothesesWhatIfSection,
    }
    figures = {
        "distribution": DistributionFigure,
        "ranking": RankingFigure,
        "area": AreaFigure,
        "schematic": SchematicFigure,
        "whole": WholeFigure,
        "halves": HalvesFigure,
        "quarters": QuartersFigure,
        "struck": StruckFigure,
        "routes": RoutesFigure,
        "causes": CausesFigure,
        "icons": IconsFigure,
        "tree": TreeFigure,
        "decision": HypothesesDecisionFigure,
        "odds": OddsFigure,
        "ladder": LadderFigure,
        "nomogram": NomogramFigure,
        "outcomes": OutcomesFigure,
        "prediction": PredictionFigure,
        "prior": PriorFigure,
        "prior_curve": PriorCurveFigure,
        "simulation": SimulationFigure,
        "tornado": TornadoFigure,
        "settling": SettlingFigure,
        "what_ifs": WhatIfsFigure,
        "groups": GroupsFigure,
    }

    def variables(self) -> dict[str, object]:
        yes, no = self.report.groups.sides
        return {"yes": yes, "no": no}

    def teaches(self, section: str) -> bool:
        return super().teaches(section) and not counts_again(self.report, section)

    def walkthrough(self) -> Walkthrough:
        return walkthrough_of(self)

    def cover(self, seed: int, plain: bool) -> Cover:
        return cover_of(self.report, seed, plain)

    def label_advice(self) -> Iterator[Mistake]:
        return label_advice(self.report)

    def idle_keys(self) -> Iterator[Mistake]:
        return idle_keys(self.report)
