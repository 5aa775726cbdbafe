"""What a worksheet and its key say, page by page, whatever file they go into."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, count
from typing import NamedTuple

from markupsafe import Markup

from pelican_bayes.article.direction import direction_of
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.inline import html_of
from pelican_bayes.report.wording import Inline, Message, Worked
from pelican_bayes.topics.blocks import Block, Box, Branch, Bullets, Fold, Paragraph, Table, Tree
from pelican_bayes.topics.exercise.answer import Slip
from pelican_bayes.topics.exercise.exercise import AnyExercise
from pelican_bayes.topics.exercise.steps import result
from pelican_bayes.topics.facts.finding import exactly

BLANK = Markup('<span class="bayes-blank"></span>')
# By the tag that marks a result, in a sentence or in a formula.
_BLANKS = {"u": str(BLANK), "mrow": '<mtext class="bayes-box">________</mtext>'}
_WORKED = re.compile('<(u|mrow) class="bayes-worked">')


class Problem(NamedTuple):
    exercise: AnyExercise
    # The author's words, as HTML.
    story: Markup


class Sheet(NamedTuple):
    """One version of one scenario."""

    title: Message
    lang: str
    # The scenario's own, and then its exercises.
    problems: list[Problem]
    # A wrong answer to the first, for the pupil to explain.
    slip: Slip | None

    @property
    def say(self) -> Catalogue:
        return self.problems[0].exercise.report.say


class Question(NamedTuple):
    number: int
    # None in a key that gives only the answers.
    task: Message | None
    # The working, or the places to write it.
    blocks: Sequence[Block]
    # In a key, the answer to a problem or whether to act, if this question asks for one.
    outcome: Inline | None = None


class Part(NamedTuple):
    """What is best kept on one page."""

    blocks: Sequence[Block] = ()
    questions: Sequence[Question] = ()


@dataclass(frozen=True, kw_only=True)
class Page:
    """It runs on to another if it is too long."""

    title: Message
    lang: str
    # Beside the title: the version, and a line for the name or the words "Answer key".
    labels: list[Message]
    parts: list[Part]
    # Whose it is, if there are versions.
    version: int | None = None

    @property
    def direction(self) -> str:
        """That of the wording, which is English in a language that has no messages."""
        return direction_of(self.labels[-1].text)


def pages_of(sheet: Sheet, version: int | None, answers: bool) -> Iterator[Page]:
    """The scenario's own problem has a page, and its exercises share another."""
    say = sheet.say
    labels = [say("worksheet-version", number=version)] if version else []
    labels.append(say("worksheet-key") if answers else say("worksheet-name", blank=BLANK))
    main, *exercises = (
        Part(list(_on_paper(posed(problem), answers=True)), questions)
        for problem, questions in zip(sheet.problems, _questions(sheet, answers), strict=True)
    )
    for parts in filter(None, ([Part(main.blocks), Part((), main.questions)], exercises)):
        yield Page(title=sheet.title, lang=sheet.lang, labels=labels, parts=parts, version=version)


def key_to_versions(sheets: Sequence[Sheet]) -> Page:
    """Of one scenario: every version's final answers, and then its working."""
    first, say = sheets[0], sheets[0].say
    names = [say("worksheet-version", number=n) for n, _ in enumerate(sheets, 1)]
    # The first question is the guess.
    keys = [[x for some in _questions(sheet, True) for x in some][1:] for sheet in sheets]
    heads = (say("worksheet-overview-question", number=x.number) for x in keys[0] if x.outcome)
    overview = Table(
        caption=say("worksheet-overview"),
        head=["", *heads],
        rows=[
            [name, *(x.outcome for x in key if x.outcome)]
            for name, key in zip(names, keys, strict=True)
        ],
        style="overview",
    )
    cards = (
        Part([Paragraph(name, style="version")], [x._replace(task=None) for x in key])
        for name, key in zip(names, keys, strict=True)
    )
    parts = [Part([overview]), *cards]
    return Page(title=first.title, lang=first.lang, labels=[say("worksheet-key")], parts=parts)


def posed(problem: Problem) -> Iterator[Block]:
    exercise, report = problem.exercise, problem.exercise.report
    if report.what_if:
        form = "named" if report.scenario.document.label else "suppose"
        yield Paragraph(report.say(f"what_if-exercise-{form}", label=report.label))
    yield problem.story
    yield from exercise.facts
    yield Paragraph(exercise.question, style="question")


def _questions(sheet: Sheet, answers: bool) -> Iterator[list[Question]]:
    """Those of each problem, numbered straight through the sheet."""
    say, numbers = sheet.say, count(1)

    def ask(task: Message, blocks: Iterable[Block], outcome: Inline | None = None) -> Question:
        shown = list(_on_paper(blocks, answers))
        return Question(next(numbers), task, shown, outcome if answers else None)

    for exercise, _ in sheet.problems:
        report, answer, questions = exercise.report, exercise.answer, []
        if not report.what_if:
            guess = result(say, say("worksheet-any-guess"))
            questions.append(ask(say("worksheet-guess"), [guess]))
        *steps, last = exercise.steps
        questions += [ask(*step) for step in steps]
        questions.append(ask(*last, exercise.outcome))
        if not report.what_if and exercise.check:
            questions.append(ask(*exercise.check))
        if report.asked and (decision := report.decision):
            task = say(
                "worksheet-act-named" if decision.action else "worksheet-act",
                action=decision.action or "",
                threshold=exactly(decision.threshold),
            )
            verdict = say("worksheet-yes" if decision.acts_at(answer.exact) else "worksheet-no")
            questions.append(ask(task, [result(say, verdict)], verdict))
        if not report.what_if and (slip := sheet.slip):
            reason = Paragraph(say("what_if-value", value=Worked(slip.feedback)), style="lines")
            questions.append(ask(say("worksheet-mistake", value=slip.value), [reason]))
        yield questions


def _on_paper(blocks: Iterable[Block], answers: bool) -> Iterator[Block]:
    """Folds are open and figures are left out. So is each result, unless `answers` are wanted."""
    for block in blocks:
        match block:
            case Paragraph(style="remark") if not answers:
                continue
            case Fold():
                yield from _on_paper(block.blocks, answers)
            case Box():
                yield Box(block.style, list(_on_paper(block.blocks, answers)))
            case Paragraph() | Bullets() | Table() | Markup():
                yield block if answers else _unanswered(block)


def _unanswered(block: Paragraph | Bullets | Table | Markup) -> Block:
    match block:
        case Paragraph():
            return _paragraph(block)
        case Bullets():
            return replace(block, items=list(map(_paragraph, block.items)))
        case Table():
            table = replace(
                block,
                caption=_message(block.caption),
                head=list(map(_blanked, block.head)),
                rows=[list(map(_blanked, row)) for row in block.rows],
                foot=list(map(_blanked, block.foot)),
            )
            return replace(table, root=_branch(table.root)) if isinstance(table, Tree) else table
    return _blanked(block)


def _blanked(value: Inline) -> Markup:
    html = str(html_of(value))
    while start := _WORKED.search(html):
        tags = list(re.compile(rf"<(/?){start[1]}\b[^>]*>").finditer(html, start.start()))
        depths = list(accumulate(-1 if tag[1] else 1 for tag in tags))
        html = html[: start.start()] + _BLANKS[start[1]] + html[tags[depths.index(0)].end() :]
    return Markup(html)


def _message(message: Message) -> Message:
    return Message(message.id, _blanked(message), {})


def _paragraph(paragraph: Paragraph) -> Paragraph:
    return Paragraph(*map(_message, paragraph.sentences), style=paragraph.style)


def _branch(branch: Branch) -> Branch:
    return Branch(branch.name, _blanked(branch.count), list(map(_branch, branch.branches)))
