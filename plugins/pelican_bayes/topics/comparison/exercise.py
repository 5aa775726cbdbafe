"""An exercise on a comparison."""

from collections.abc import Iterator
from functools import cached_property

from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.topics.blocks import Block, Paragraph, Story
from pelican_bayes.topics.exercise.answer import Answer, Slip
from pelican_bayes.topics.exercise.exercise import Exercise, Step
from pelican_bayes.topics.section import Setting

from .facts import ThingsSection
from .finding import answer_of


class ComparisonExercise(Exercise[ComparisonReport]):
    @cached_property
    def facts(self) -> list[Block]:
        blocks = ThingsSection(self.report, Setting()).blocks()
        return [block for block in blocks if not isinstance(block, Story)]

    @cached_property
    def answer(self) -> Answer:
        return Answer(exact=self.report.posterior, key=self.report.posterior)

    @cached_property
    def steps(self) -> list[Step]:
        return [Step(self.question, [Paragraph(*answer_of(self.report))])]

    def known_slips(self) -> Iterator[Slip]:
        yield from ()
