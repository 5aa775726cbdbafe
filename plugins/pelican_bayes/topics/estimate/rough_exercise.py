"""What the exercises on an estimate and on a comparison have in common."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from pelican_bayes.report.report import R
from pelican_bayes.report.wording import Worked
from pelican_bayes.topics.blocks import Block, Paragraph
from pelican_bayes.topics.exercise.answer import Answer, Slip, distinct
from pelican_bayes.topics.exercise.exercise import Exercise, Step

from .method import Method


class RoughExercise(Exercise[R]):
    """Its method is searched for, and may only come near the exact answer."""

    without_method: ClassVar[str]

    @cached_property
    @abstractmethod
    def method(self) -> Method | None: ...

    @abstractmethod
    def own_facts(self) -> Iterator[Block]:
        """Those of the problem, whatever the method."""

    @cached_property
    def too_hard(self) -> str | None:
        return None if self.method else self.without_method

    @cached_property
    def facts(self) -> list[Block]:
        return [*self.own_facts(), *self.aids]

    @property
    def aids(self) -> Sequence[Block]:
        return self.method.facts if self.method else ()

    @cached_property
    def answer(self) -> Answer:
        return Answer(exact=self.exact, key=self.method.key if self.method else self.exact)

    @cached_property
    def steps(self) -> list[Step]:
        say = self.report.say
        exact = say("estimating-exact", exact=Worked(self.exact))
        truth = Paragraph(self.caution, exact, style="remark")
        if not self.method:
            return [Step(say("estimating-computer"), [truth])]
        *steps, last = self.method.steps
        is_rough = self.caution or self.method.key.shown != self.exact.shown
        return [*steps, Step(last.task, [*last.blocks, truth]) if is_rough else last]

    @cached_property
    def slips(self) -> list[Slip]:
        """A pupil who takes the wrong side gets it from the steps, and so from the key."""
        slips = (
            replace(slip, value=self.answer.key.complement) if slip.name == "complement" else slip
            for slip in self.known_slips()
        )
        return distinct(self.answer, slips)

    def chance_slips(self) -> Iterator[Slip]:
        """Those that any question about a chance invites."""
        report, say = self.report, self.report.say
        if any(piece.trials for piece in report.pieces) and (prior := report.number("prior")):
            yield Slip(name="prior_alone", value=prior, feedback=say("estimating-slip-before"))
        feedback = say("slip-complement-unnamed")
        yield Slip(name="complement", value=self.exact.complement, feedback=feedback)
