"""The choices that a reader guesses among, which one is right, and what the others suggest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from typing import Any, Literal, NamedTuple, Self

from pelican_bayes.report.hypotheses.groups import MOST_GROUPS
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import AnyReport
from pelican_bayes.report.wording import Group
from pelican_bayes.topics.exercise.answer import Slip
from pelican_bayes.topics.exercise.exercise import Exercise
from pelican_bayes.topics.exercise.slips import best_fitting
from pelican_bayes.topics.facts.finding import spelled
from pelican_bayes.topics.judgements import beside, is_uncertain
from pelican_bayes.topics.practice.finding import hidden_answers

from .cuts import ChanceCuts, even_cuts
from .finding import Lure

# These come of doing sums, which a reader who guesses has not done.
_SLIPS_OF_THE_PENCIL = ("undivided", "odds")


@dataclass(frozen=True, kw_only=True)
class Choice:
    # A wrong hypothesis may be the one that `began` likeliest, or that `fits` the evidence best.
    verdict: Literal["right", "high", "low", "wrong", "began", "fits"]
    # A band that includes its low end. An end is None where it is open.
    low: Number | None = None
    high: Number | None = None
    # The commonest mistake that leads to a wrong band.
    slip: Slip | None = None
    # Where the question is "which", a hypothesis stands in place of the band.
    group: Group | None = None

    @classmethod
    def of(
        cls, low: Number | None, high: Number | None, answer: Number, slips: Sequence[Slip]
    ) -> Self:
        def holds(x: Number) -> bool:
            return (not low or low.value <= x.value) and (not high or x.value < high.value)

        if holds(answer):
            return cls(verdict="right", low=low, high=high)
        slip = next((one for one in slips if holds(one.value)), None)
        too_high = low and low.value > answer.value
        return cls(verdict="high" if too_high else "low", low=low, high=high, slip=slip)


class Landmark(NamedTuple):
    value: Fraction | float
    role: Literal["prior", "lure", "threshold", "answer"]
    text: str


@dataclass(frozen=True, kw_only=True)
class Guess:
    # Highest first.
    choices: list[Choice]
    # Lowest first.
    landmarks: list[Landmark]

    @classmethod
    def of(cls, exercise: Exercise[Any], lure: Lure | None = None) -> Self:
        report: AnyReport = exercise.report
        slips = _likely_slips(exercise, lure)
        if report.asked:
            answer, landmarks = report.posterior, _landmarks(report, lure)
            cuts = [Number(cut) for cut in _chance_cuts(report, lure).cuts]
        else:
            answer = exercise.exact
            landmarks = [Landmark(answer.value, "answer", answer.text)]
            like = replace(answer, bounds=None, typed="", digits=answer.digits + 2)
            values = even_cuts(answer, [slip.value for slip in slips])
            cuts = [replace(like, value=value) for value in values]
        choices = [Choice.of(*ends, answer, slips) for ends in pairwise([None, *cuts, None])]
        return cls(choices=choices[::-1], landmarks=landmarks)

    @classmethod
    def among_hypotheses(cls, report: HypothesesReport) -> Self:
        best, fits = {one.group for one in report.leaders}, best_fitting(report)
        most = max(one.prior.value for one in report.ranked)
        began = [one.group for one in report.ranked if one.prior.value == most]

        def choice(group: Group) -> Choice:
            if group in best:
                return Choice(verdict="right", group=group)
            if fits == [group]:
                return Choice(verdict="fits", group=group)
            return Choice(verdict="began" if began == [group] else "wrong", group=group)

        return cls(choices=[*map(choice, report.groups.hypotheses.values())], landmarks=[])

    @property
    def right(self) -> Choice:
        return next(choice for choice in self.choices if choice.verdict == "right")


def is_worth_guessing(report: HypothesesReport) -> bool:
    if not (report.observed or report.predicted):
        return False
    if report.asks_which:
        return len(report.leaders) == 1 and len(report.ranked) <= MOST_GROUPS
    if len(report.observed) == 1 and report.observed[0].spec.posterior:
        return False
    # In a network, an answer that stays near the prior is itself the surprise.
    if (report.unseen or report.predicted) and is_uncertain(report.posterior):
        return True
    return None not in _chance_cuts(report, Lure.of(report)).needed


def _likely_slips(exercise: Exercise[Any], lure: Lure | None) -> list[Slip]:
    """The lure first. No other may show an exercise's answer, unless that is the prior."""
    hidden = hidden_answers(exercise.report)
    slips = [x for x in exercise.known_slips() if x.name not in _SLIPS_OF_THE_PENCIL]
    lured = [x for x in slips if lure and x.value.value == lure.chance.value]
    return [*lured, *(x for x in slips if x.name == "prior_alone" or x.value.shown not in hidden)]


def _prior(report: AnyReport) -> Number | None:
    """Only if there is one, and some result has come since."""
    return report.number("prior") if any(piece.trials for piece in report.pieces) else None


def _landmarks(report: AnyReport, lure: Lure | None) -> list[Landmark]:
    answer, level = report.posterior, report.threshold
    marks = [Landmark(prior.value, "prior", spelled(prior))] if (prior := _prior(report)) else []
    text = beside(answer, level) if report.decision else answer.text
    marks.append(Landmark(answer.value, "answer", text))
    if lure:
        marks.append(Landmark(lure.chance.value, "lure", lure.text))
    if report.decision:
        marks.append(Landmark(level.value, "threshold", level.readable))
    return sorted(marks, key=lambda mark: mark.value)


def _chance_cuts(report: AnyReport, lure: Lure | None) -> ChanceCuts:
    others = [x for x in (lure and lure.chance, _prior(report)) if x]
    threshold = report.threshold if report.decision else None
    return ChanceCuts(answer=report.posterior, others=others, threshold=threshold)
