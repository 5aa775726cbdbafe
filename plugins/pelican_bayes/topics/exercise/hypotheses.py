"""An exercise on hypotheses."""

from collections.abc import Iterator
from functools import cached_property

from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.topics.blocks import Block, Paragraph, Story
from pelican_bayes.topics.facts.question import QuestionSection
from pelican_bayes.topics.section import Setting
from pelican_bayes.topics.what_if.working import working_of

from .answer import Answer, Slip
from .exercise import Exercise, Step
from .slips import slips_of


class HypothesesExercise(Exercise[HypothesesReport]):
    @cached_property
    def facts(self) -> list[Block]:
        blocks = QuestionSection(self.report, Setting()).blocks()
        return [block for block in blocks if not isinstance(block, Story)]

    @cached_property
    def answer(self) -> Answer:
        return Answer(exact=self.report.posterior, key=self.report.posterior)

    @cached_property
    def steps(self) -> list[Step]:
        say, working = self.report.say, working_of(self.report)
        result = Paragraph(say("what_if-value", value=self.answer.key))
        first = [Step(self.question, [working.shown])] if working else []
        return [*first, Step(self.question, [result])]

    def known_slips(self) -> Iterator[Slip]:
        return slips_of(self.report)
