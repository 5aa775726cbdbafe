"""An exercise's answer box, and its steps."""

from collections.abc import Iterator, Sequence
from typing import Any

from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Block, Box, Fold, Form, Paragraph
from pelican_bayes.topics.exercise.exercise import Exercise, Step

from .finding import Marking, Reply


def posed(
    exercise: Exercise[Any], steps: Sequence[Step], closing: Sequence[Block] = ()
) -> Iterator[Block]:
    """The question, and a fold that the script opens a step at a time. `closing` ends the last."""
    say = exercise.report.say
    parts: list[list[Block]] = [
        [Paragraph(task if task != exercise.question else None), *blocks] for task, blocks in steps
    ] or [[]]
    parts[-1].extend(closing)
    fold = Fold(say("what_if-show-answer"), [Box("step", part) for part in parts], "solution")
    yield Paragraph(*exercise.question_in_story())
    if not (marking := Marking.of(exercise)):
        yield fold
        return
    variables = {"marking": marking, "replies": [(x, _worded(x, say)) for x in marking.replies]}
    yield Box("exercise", [Form("forms/answer.html", variables), fold, Form("forms/step.html")])


def _worded(reply: Reply, say: Catalogue) -> list[Message]:
    if reply.slip:
        return [say("practice-reply-slip"), reply.slip.feedback]
    return [say(f"practice-reply-{reply.verdict}")]
