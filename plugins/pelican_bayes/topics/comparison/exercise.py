"""An exercise on a comparison."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from pelican_bayes.inference.comparison.model import Replay
from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.comparison.things import Thing
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Block
from pelican_bayes.topics.estimate.method import Method
from pelican_bayes.topics.estimate.rough_exercise import RoughExercise
from pelican_bayes.topics.exercise.answer import Slip
from pelican_bayes.topics.figure import FigureView

from .facts import exact_facts
from .figures import CurvesFigure
from .methods import method_for


class ComparisonExercise(RoughExercise[ComparisonReport]):
    without_method = "only a computer comes near the answer to this comparison."

    def own_facts(self) -> Iterator[Block]:
        return exact_facts(self.report)

    @cached_property
    def question(self) -> Message:
        return self.report.say("article-ask", asked=self.report.claimed)

    @cached_property
    def exact(self) -> Number:
        return self.report.posterior

    @cached_property
    def picture(self) -> FigureView[Any]:
        return CurvesFigure(self.report)

    def known_slips(self) -> Iterator[Slip]:
        report, say = self.report, self.report.say
        if report.awaited and report.pair and (ahead := _leading_in_replay(report)):
            feedback = say("estimating-slip-long-run")
            yield Slip(name="long_run", value=report.best(ahead), feedback=feedback)
        yield from self.chance_slips()
        means = [thing.typical.rational for thing in report.things.values()]
        if report.favoured and report.quantity.kind != "measurement" and sum(means):
            share = Number(report.favoured.typical.rational / sum(means))
            yield Slip(name="ratio", value=share, feedback=say("estimating-slip-ratio"))

    @cached_property
    def method(self) -> Method | None:
        return method_for(self.report)


def _leading_in_replay(report: ComparisonReport) -> Thing | None:
    """The thing whose result is asked to be the better of the two."""
    question, owners = report.variant.model.question, [*map(report.owner, report.awaited)]
    if not isinstance(question, Replay) or question.relation == "exactly" or len({*owners}) < 2:
        return None
    is_higher = question.relation in ("above", "at least")
    return owners[is_higher != (report.variant.model.better == "higher")]
