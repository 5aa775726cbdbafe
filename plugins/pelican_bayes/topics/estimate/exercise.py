"""An exercise on an estimate or a forecast."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from pelican_bayes.report.estimate.quantity import EstimatedQuantity
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Message, Worked
from pelican_bayes.topics.blocks import Block, Paragraph, Table
from pelican_bayes.topics.exercise.answer import Answer, Slip
from pelican_bayes.topics.exercise.exercise import Exercise, Step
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
from .method import DIGITS, Method, is_faithful, remarks
from .pooled import Events, Readings, Serials, Tries, pooled
from .weighing import Weighed


class EstimateExercise(Exercise[EstimateReport]):
    @property
    def estimate(self) -> EstimatedQuantity:
        return self.report.estimate

    @cached_property
    def too_hard(self) -> str | None:
        if self._method:
            return None
        return 'no short table of values comes near its answer. List a few "values" to choose from.'

    @cached_property
    def facts(self) -> list[Block]:
        own = self._method.facts if self._method else ()
        return [*ExactFacts(self.report, Setting()).blocks(), *own]

    @cached_property
    def question(self) -> Message:
        estimate, say = self.estimate, self.report.say
        if estimate.asked:
            # The author's own words for it may not say where the line is.
            return say("article-ask", asked=estimate.claimed or estimate.asked)
        statistic = EstimateSummary.of(estimate).statistic
        return say(f"estimating-ask-{statistic}", label=estimate.label)

    @cached_property
    def answer(self) -> Answer:
        return Answer(exact=self._exact, key=self._method.key if self._method else self._exact)

    @cached_property
    def steps(self) -> list[Step]:
        return closed(self, self._method)

    @cached_property
    def picture(self) -> FigureView[Any]:
        return (ForecastFigure if self.estimate.result_claim else DensityFigure)(self.report)

    @cached_property
    def shape(self) -> Hashable:
        return shape_of(self.steps)

    def known_slips(self) -> Iterator[Slip]:
        estimate, say = self.estimate, self.report.say
        if estimate.result_claim and (forecast := find(estimate)):
            feedback = say("estimating-slip-best-alone")
            yield Slip(name="best_alone", value=forecast.alone.chance, feedback=feedback)
        if (raw := raw_value(estimate)) is not None and (estimate.predicted or not estimate.asked):
            feedback = say(f"estimating-slip-raw-{estimate.kind}")
            yield Slip(name="raw", value=replace(self._exact, value=raw), feedback=feedback)
        if not estimate.asked:
            if estimate.observed and (mean := estimate.prior["mean"]):
                feedback = say("estimating-slip-start")
                yield Slip(name="prior_alone", value=mean, feedback=feedback)
            return
        if (chance := _chance_in_the_long_run(estimate)) is not None:
            yield Slip(name="long_run", value=chance, feedback=say("estimating-slip-long-run"))
        yield from chance_slips(self)
        if chance := chance_for_one_count(estimate):
            yield Slip(name="long_run", value=chance, feedback=say("estimating-slip-one-count"))

    @cached_property
    def _exact(self) -> Number:
        estimate = self.estimate
        return self.report.posterior if estimate.asked else EstimateSummary.of(estimate).best

    @cached_property
    def _method(self) -> Method | None:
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

    def _is_near(self, key: Number) -> bool:
        if self.estimate.asked:
            return is_faithful(self.report, key)
        mean, sd = self.estimate.posterior["mean"], self.estimate.posterior["sd"]
        if not mean or key.shown == mean.shown:
            return bool(mean)
        return bool(sd and abs(key.rational - mean.rational) <= sd.rational / 25)


def closed(exercise: Exercise[Any], method: Method | None) -> list[Step]:
    """The method's steps, and then the true answer if theirs is only rough."""
    say, exact = exercise.report.say, exercise.answer.exact
    if not method:
        result = Paragraph(say("estimating-exact", exact=Worked(exact)))
        return [Step(say("estimating-computer"), [result])]
    *steps, last = method.steps
    return [*steps, Step(last.task, [*last.blocks, *remarks(say, method.key, exact)])]


def shape_of(steps: list[Step]) -> Hashable:
    """Tables of nearly the same length take the same room."""
    tables = (block for step in steps for block in step.blocks if isinstance(block, Table))
    return tuple(step.task.id for step in steps), tuple(len(x.rows) > 8 for x in tables)


def chance_slips(exercise: Exercise[Any]) -> Iterator[Slip]:
    """Those that any question about a chance invites."""
    report, say = exercise.report, exercise.report.say
    if any(piece.trials for piece in report.pieces) and (prior := report.number("prior")):
        yield Slip(name="prior_alone", value=prior, feedback=say("estimating-slip-before"))
    # A pupil gets it from the steps, and so from the key.
    other = exercise.answer.key.complement
    yield Slip(name="complement", value=other, feedback=say("estimating-slip-complement"))


def raw_value(estimate: EstimatedQuantity) -> Fraction | None:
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
