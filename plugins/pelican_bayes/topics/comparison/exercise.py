"""An exercise on a comparison."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import Any

from pelican_bayes.inference.comparison.model import Replay
from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.comparison.things import Thing
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Block
from pelican_bayes.topics.estimate.exercise import chance_slips, closed, shape_of
from pelican_bayes.topics.estimate.method import Method
from pelican_bayes.topics.exercise.answer import Answer, Slip
from pelican_bayes.topics.exercise.exercise import Exercise, Step
from pelican_bayes.topics.figure import FigureView

from .facts import exact_facts
from .figures import CurvesFigure
from .methods import method_for


class ComparisonExercise(Exercise[ComparisonReport]):
    @cached_property
    def too_hard(self) -> str | None:
        return None if self._method else "only a computer comes near the answer to this comparison."

    @cached_property
    def facts(self) -> list[Block]:
        return [*exact_facts(self.report), *(self._method.facts if self._method else ())]

    @cached_property
    def question(self) -> Message:
        return self.report.say("article-ask", asked=self.report.claimed)

    @cached_property
    def answer(self) -> Answer:
        exact = self.report.posterior
        return Answer(exact=exact, key=self._method.key if self._method else exact)

    @cached_property
    def steps(self) -> list[Step]:
        return closed(self, self._method)

    @cached_property
    def picture(self) -> FigureView[Any]:
        return CurvesFigure(self.report)

    @cached_property
    def shape(self) -> Hashable:
        return shape_of(self.steps)

    def known_slips(self) -> Iterator[Slip]:
        report, say = self.report, self.report.say
        if report.awaited and report.pair and (ahead := leading_in_replay(report)):
            feedback = say("estimating-slip-long-run")
            yield Slip(name="long_run", value=report.best(ahead), feedback=feedback)
        yield from chance_slips(self)
        means = [thing.typical.rational for thing in report.things.values()]
        if report.favoured and report.quantity.kind != "measurement" and sum(means):
            share = Number(report.favoured.typical.rational / sum(means))
            yield Slip(name="raw", value=share, feedback=say("estimating-slip-ratio"))

    @cached_property
    def _method(self) -> Method | None:
        return method_for(self.report)


def leading_in_replay(report: ComparisonReport) -> Thing | None:
    """The thing whose result is asked to be the better of the two."""
    question, owners = report.variant.model.question, [*map(report.owner, report.awaited)]
    if not isinstance(question, Replay) or question.relation == "exactly" or len({*owners}) < 2:
        return None
    is_higher = question.relation in ("above", "at least")
    return owners[is_higher != (report.variant.model.better == "higher")]
