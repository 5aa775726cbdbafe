"""An exercise on an estimate or a forecast."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from pelican_bayes.report.estimate.quantity import EstimatedQuantity
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Block
from pelican_bayes.topics.exercise.answer import Answer, Slip, digits_within
from pelican_bayes.topics.figure import FigureView
from pelican_bayes.topics.forecast.figures import ForecastFigure
from pelican_bayes.topics.forecast.finding import find
from pelican_bayes.topics.section import Setting

from .addition import Addition
from .bands import short_lists
from .closed_form import adding, by_closed_form
from .facts import ExactFacts
from .figures import DensityFigure
from .finding import EstimateSummary, chance_for_one_count
from .method import DIGITS, Method, best_of, is_faithful
from .pooled import Events, Readings, Serials, Tries, pooled, working_of
from .rough_exercise import RoughExercise
from .weighing import Weighed

# How far rounding may move a best estimate, in standard deviations.
_MOST_ROUNDING = Fraction(3, 2)


class EstimateExercise(RoughExercise[EstimateReport]):
    without_method = 'no short table comes near its answer. List a few "values" for the estimate.'

    @property
    def estimate(self) -> EstimatedQuantity:
        return self.report.estimate

    def own_facts(self) -> Iterator[Block]:
        return ExactFacts(self.report, Setting()).blocks()

    @cached_property
    def question(self) -> Message:
        estimate, say = self.estimate, self.report.say
        if estimate.asked:
            # The author's own words for it may not say where the line is.
            return say("article-ask", asked=estimate.claimed or estimate.asked)
        statistic = EstimateSummary.of(estimate).statistic
        return say(f"estimating-ask-{statistic}", label=estimate.label)

    def question_in_story(self) -> list[Message]:
        report = self.report
        if not self.estimate.asked:
            return [self.question]
        # A what-if's story says what its own question means.
        return [report.asks()] if report.what_if and report.typed.story else report.posed()

    @cached_property
    def picture(self) -> FigureView[Any]:
        return (ForecastFigure if self.estimate.result_claim else DensityFigure)(self.report)

    def known_slips(self) -> Iterator[Slip]:
        estimate, say = self.estimate, self.report.say
        if estimate.result_claim and (forecast := find(estimate)):
            feedback = say("estimating-slip-best-alone")
            yield Slip(name="best_alone", value=forecast.alone.chance, feedback=feedback)
        if (raw := _raw_value(estimate)) is not None and (estimate.predicted or not estimate.asked):
            is_tested = any(piece.test_rates for piece in estimate.observed)
            feedback = say(f"estimating-slip-raw-{'tested' if is_tested else estimate.kind}")
            yield Slip(name="raw", value=replace(self.exact, value=raw), feedback=feedback)
        if not estimate.asked:
            if estimate.observed and (mean := estimate.prior["mean"]):
                feedback = say("estimating-slip-start")
                yield Slip(name="prior_alone", value=mean, feedback=feedback)
            return
        if (chance := _chance_in_the_long_run(estimate)) is not None:
            yield Slip(name="long_run", value=chance, feedback=say("estimating-slip-long-run"))
        yield from self.chance_slips()
        if chance := chance_for_one_count(estimate):
            yield Slip(name="long_run", value=chance, feedback=say("estimating-slip-one-count"))

    @cached_property
    def exact(self) -> Number:
        estimate = self.estimate
        return self.report.posterior if estimate.asked else best_of(estimate)

    @cached_property
    def answer(self) -> Answer:
        """Two digits will not do for a best estimate such as 252.2, give or take 1."""
        answer, sd = super().answer, None if self.estimate.asked else self.estimate.posterior["sd"]
        if not (sd and sd.value):
            return answer
        return replace(answer, digits=digits_within(self.exact, sd.rational * _MOST_ROUNDING))

    @cached_property
    def method(self) -> Method | None:
        estimate = self.estimate
        for digits in DIGITS:
            if (method := by_closed_form(estimate, digits)) and self._is_near(method.key):
                return method
        named = estimate.gives_parameters or estimate.statement
        addition = Addition.of_any(estimate) if named else None
        if addition and addition.family == "normal":
            addition = None
        weigh = Weighed.multiplied if estimate.observed and not addition else Weighed.off_the_curve
        for chosen in short_lists(estimate):
            # The key must also suit a pupil who never rounds.
            if not ((full := weigh(estimate, chosen, 9)) and self._is_near(full.key)):
                continue
            for table in filter(None, (weigh(estimate, chosen, digits) for digits in DIGITS)):
                agrees = table.key.shown == replace(full.key, digits=table.key.digits).shown
                if self._is_near(table.key) and (agrees or table.digits > DIGITS[0]):
                    first = adding(addition) if addition else []
                    return Method([*first, *table.steps()], table.key, table.facts())
        return None

    def rules_out(self, version: EstimateReport) -> bool:
        is_by_hand = any(step.task.id == "estimating-predict" for step in self.steps)
        data = pooled(version.estimate) if is_by_hand else None
        return bool(data and working_of(data).endswith("-many"))

    def _is_near(self, key: Number) -> bool:
        if self.estimate.asked:
            return is_faithful(self.report, key)
        mean, sd = self.estimate.posterior["mean"], self.estimate.posterior["sd"]
        if not mean or key.shown == self.exact.shown:
            return bool(mean)
        return bool(sd and abs(key.rational - mean.rational) <= sd.rational / 25)


def has_surprise(estimate: EstimatedQuantity) -> bool:
    """Whether there is anything to guess. A best estimate may only repeat the data."""
    best, raw = best_of(estimate), _raw_value(estimate)
    repeats = raw is not None and replace(best, value=raw).text == best.text
    return bool(estimate.observed and (estimate.asked or not repeats))


def _raw_value(estimate: EstimatedQuantity) -> Fraction | None:
    """What the data say by themselves."""
    match pooled(estimate):
        case Tries(data):
            return Fraction(data.observed.yes, data.trials)
        case Events(count, exposure):
            return count / exposure
        case Readings(mean):
            return mean
        case Serials(largest):
            return Fraction(largest)
    return None


def _chance_in_the_long_run(estimate: EstimatedQuantity) -> Number | None:
    """That the average result is one of those that a forecast asks about."""
    ahead, forecast = estimate.result_claim, estimate.result_claim and find(estimate)
    if not (ahead and forecast) or estimate.kind == "size" or ahead.claim.low == ahead.claim.high:
        return None
    sampling, claim = forecast.full.summary.forecast.sampling, ahead.claim
    if sampling.slope <= 0:
        return None
    low, high = (
        end if end is None else (end - sampling.intercept) / sampling.slope
        for end in (claim.low, claim.high)
    )
    return estimate.posterior.chance(low, high, claim.closed)
