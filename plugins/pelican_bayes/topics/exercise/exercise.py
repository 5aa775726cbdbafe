"""One exercise, which the page, the worksheet and the quiz each only present."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, Self

from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import AnyReport, R
from pelican_bayes.report.wording import Inline, Message
from pelican_bayes.topics.blocks import Block
from pelican_bayes.topics.figure import FigureView

from .answer import Answer, Slip, distinct


class Step(NamedTuple):
    # What to do, without giving a result away.
    task: Message
    # The same, done. A worksheet leaves out each `Worked` value in them.
    blocks: Sequence[Block]


@dataclass(frozen=True, eq=False)
class Exercise(ABC, Generic[R]):
    """The question of one variant. Each kind of problem has a subclass."""

    report: R

    @classmethod
    @lru_cache(maxsize=8)
    def of(cls, report: R) -> Self:
        """Several sections of a page ask for it, and its steps may take long to find."""
        return cls(report)

    @cached_property
    def too_hard(self) -> str | None:
        """For the author: why pencil and paper cannot do it, to follow "since".

        It then still has an answer and slips, and its steps may only show the result.
        """
        return None

    @cached_property
    @abstractmethod
    def facts(self) -> list[Block]:
        """Every number that a pupil needs, exactly, with none of the author's prose."""

    @property
    def aids(self) -> Sequence[Block]:
        """Those of the facts that only the steps need, and that no story gives."""
        return ()

    @cached_property
    def question(self) -> Message:
        """Its answer is one number."""
        return self.report.asks()

    def question_in_story(self) -> list[Message]:
        """The same, for a page, where the author's own words for it can come first."""
        return [self.question]

    @cached_property
    @abstractmethod
    def answer(self) -> Answer: ...

    @cached_property
    def exact(self) -> Number:
        """A kind overrides this if the key takes long to find."""
        return self.answer.exact

    @cached_property
    @abstractmethod
    def steps(self) -> list[Step]:
        """The last one ends at the key's answer."""

    @property
    def outcome(self) -> Inline:
        """For a table of final answers."""
        return self.answer.stated

    @property
    def caution(self) -> Message | None:
        """To follow steps that end at a false 0% or 100%."""
        side = "certain" if self.answer.key.value > 0 else "impossible"
        return self.report.say(f"exercise-not-{side}") if self.answer.is_overstated else None

    @cached_property
    def check(self) -> Step | None:
        """For paper: the same answer set out in another way."""
        return None

    @cached_property
    def picture(self) -> FigureView[Any] | None:
        """One figure of the solution, unless a step has it."""
        return None

    @cached_property
    def shape(self) -> Hashable:
        """Equal for two versions that are worked in the same steps."""
        return tuple(step.task.id for step in self.steps)

    def rules_out(self, version: R) -> bool:
        """Whether a version is sure to have other steps. It saves a kind from finding them."""
        return False

    @abstractmethod
    def known_slips(self) -> Iterator[Slip]:
        """The commonest first."""

    @cached_property
    def slips(self) -> list[Slip]:
        return distinct(self.answer, self.known_slips())


AnyExercise = Exercise[AnyReport]
