"""An exercise on an estimate."""

from collections.abc import Iterator
from functools import cached_property

from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.topics.blocks import Block, Paragraph, Story
from pelican_bayes.topics.exercise.answer import Answer, Slip
from pelican_bayes.topics.exercise.exercise import Exercise, Step
from pelican_bayes.topics.section import Setting

from .facts import QuantitySection


class EstimateExercise(Exercise[EstimateReport]):
    @cached_property
    def facts(self) -> list[Block]:
        blocks = QuantitySection(self.report, Setting()).blocks()
        return [block for block in blocks if not isinstance(block, Story)]

    @cached_property
    def answer(self) -> Answer:
        report = self.report
        exact = report.posterior if report.asked else report.estimate.posterior["mean"]
        assert exact
        return Answer(exact=exact, key=exact)

    @cached_property
    def steps(self) -> list[Step]:
        result = Paragraph(self.report.say("what_if-value", value=self.answer.key))
        return [Step(self.question, [result])]

    def known_slips(self) -> Iterator[Slip]:
        yield from ()
