"""The reader's guess."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import cached_property

from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.report import R
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Block, Form, Paragraph
from pelican_bayes.topics.exercise.hypotheses import HypothesesExercise
from pelican_bayes.topics.facts.finding import spelled
from pelican_bayes.topics.section import SectionView

from .finding import Lure
from .guess import Choice, Guess, is_worth_guessing


class GuessSection(SectionView[R]):
    @classmethod
    def teaches(cls, report: R) -> bool:
        return any(piece.trials for piece in report.pieces)

    @abstractmethod
    def guess(self) -> Guess: ...

    def narrower_question(self) -> Message | None:
        """Where the page's own question is not answered by one number."""
        return None

    def blocks(self) -> Iterator[Block]:
        say, guess = self.say, self.guess()
        if not self.shows("ask"):
            yield Paragraph(*self.report.posed(), style="question")
        variables = {
            "question": self.narrower_question(),
            "choices": [(choice.verdict, self._label(choice)) for choice in guess.choices],
            "replies": [self._reply(choice) for choice in guess.choices],
            "solution": say("intuition-guess-solution", choice=self._label(guess.right)),
            "landmarks": [
                (mark.role, say(f"intuition-mark-{mark.role}", chance=mark.text))
                for mark in guess.landmarks
            ],
        }
        yield Form("forms/guess.html", variables)

    def _label(self, choice: Choice) -> Message:
        if choice.group:
            return self.say("intuition-choice-hypothesis", group=choice.group)
        place = "top" if not choice.high else "between" if choice.low else "bottom"
        low = choice.low.bare if choice.low and choice.high and choice.low.unit else choice.low
        return self.say(f"intuition-choice-{place}", low=low or "", high=choice.high or "")

    def _reply(self, choice: Choice) -> list[Message]:
        verdict = self.say(f"intuition-guess-{choice.verdict}")
        if not (slip := choice.slip):
            return [verdict]
        # A number that the reader was given keeps its spelling, but a product is rounded.
        given = any(stated.number.value == slip.value.value for stated in self.report.inputs)
        value = spelled(slip.value) if given else slip.value.text
        return [verdict, self.say("intuition-guess-slip", value=value), slip.feedback]


class _AsItStands(HypothesesExercise):
    """The page's question supposes no result that is still to come."""

    @cached_property
    def posed(self) -> HypothesesReport:
        return self.report


class HypothesesGuessSection(GuessSection[HypothesesReport]):
    @classmethod
    def teaches(cls, report: HypothesesReport) -> bool:
        return is_worth_guessing(report)

    def guess(self) -> Guess:
        if self.report.asks_which:
            return Guess.among_hypotheses(self.report)
        return Guess.of(_AsItStands(self.report), Lure.of(self.report))
