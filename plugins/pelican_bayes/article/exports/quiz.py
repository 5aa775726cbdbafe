"""A worksheet's problems as questions that are answered with one number, for any quiz format."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from itertools import count
from math import ceil, floor
from typing import Any, NamedTuple

from markupsafe import Markup

from pelican_bayes.article.blocks import BlockSetter
from pelican_bayes.article.direction import with_sums_in_order
from pelican_bayes.article.style import Style
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.formats import significant
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Block, Paragraph
from pelican_bayes.topics.exercise.answer import Answer
from pelican_bayes.topics.exercise.exercise import AnyExercise
from pelican_bayes.topics.figure import FigureView

from .pictures import small_picture
from .quiz_html import plain_name
from .worksheet import Worksheet
from .worksheet_pages import Problem, Sheet, posed

_EXAMPLE = Number(Fraction(123, 10), "amount")
# A span's ends have this many digits, which floating point and a database both keep.
_DIGITS = 9
_FIGURE = Markup("<figure>{}<figcaption>{}</figcaption></figure>")

# The least and the most, as a pupil would type them.
Span = tuple[Decimal, Decimal]


class Wrong(NamedTuple):
    span: Span
    # Says which number that is, and then what it is.
    feedback: Markup


@dataclass(frozen=True, kw_only=True)
class Question:
    name: str
    text: Markup
    # The answer as the solution gives it.
    key: Decimal
    right: Span
    is_percentage: bool
    known_wrong: list[Wrong]
    # For any other answer.
    otherwise: Markup
    solution: Markup


class Group(NamedTuple):
    """The versions of one problem, of which each pupil gets one."""

    # The scenario's title, and then the label of its exercise, if this is one.
    names: list[str]
    questions: list[Question]


class Quiz:
    def __init__(self, sheet: Worksheet, style: Style, decimals: int | None = None) -> None:
        """`decimals` is how many places the box for an answer keeps, if there is a limit."""
        self._palette, self._decimals = style.palette, decimals
        self._setter = BlockSetter(figure=self._figure, story=_nothing, form=_nothing)
        self._wrapper = Markup('<div lang="{}" dir="{}">{{}}</div>').format(
            sheet.sheets[0][0].lang, style.direction(sheet.say.language)
        )
        # Pupils see it, and a version's title has none of the article's numbers.
        firsts = (versions[0].problems[0].exercise.report for versions in sheet.sheets)
        titles = [report.scenario.document.title for report in firsts]
        self.title = plain_name(sheet.say.text("worksheet-title", titles=titles))
        self.groups = [group for versions in sheet.sheets for group in self._groups(versions)]

    def _groups(self, sheets: Sequence[Sheet]) -> Iterator[Group]:
        title, say = plain_name(sheets[0].title.text), sheets[0].say
        for place, first in enumerate(sheets[0].problems):
            label = say.text("quiz-exercise", label=first.exercise.report.label) if place else ""
            names = [title, plain_name(label)] if place else [title]
            # A scenario that cannot vary is the same on every sheet.
            versions = {x.problems[place].exercise: x for x in sheets}.values()
            questions = []
            for number, sheet in enumerate(versions, 1):
                numbered = say.text("quiz-version", name=names[-1], number=number)
                name = numbered if len(versions) > 1 else names[-1]
                # A question stands alone, so an exercise needs the scenario's story too.
                setting = sheet.problems[0].story if place else Markup()
                questions.append(self._question(name, setting, sheet.problems[place]))
            yield Group(names, questions)

    def _question(self, name: str, setting: Markup, problem: Problem) -> Question:
        exercise, say = problem.exercise, problem.exercise.report.say
        key, is_percentage = exercise.answer.key, exercise.exact.kind == "probability"
        scale = 100 if is_percentage else 1
        factor = self._factor(key.rational * scale)
        how, scale = _how_to_answer(exercise.answer, factor, say), scale * factor

        def wrong(value: Number, span: Iterable[Fraction], why: Message) -> Wrong:
            feedback = self._html([Paragraph(say("quiz-slip", value=value), why)])
            return Wrong(self._span(x * scale for x in span), feedback)

        known_wrong = [wrong(x.value, x.span, x.feedback) for x in exercise.slips]
        if is_percentage and factor == 1 and key.value:
            span = (x / 100 for x in exercise.answer.span)
            known_wrong.append(wrong(replace(key, kind="ratio"), span, say("quiz-decimal")))
        return Question(
            name=name,
            text=self._html([setting, *posed(problem), Paragraph(*how)]),
            key=_decimal(Fraction(key.shown) * scale),
            right=self._span(x * scale for x in exercise.answer.span),
            is_percentage=is_percentage,
            known_wrong=known_wrong,
            otherwise=self._html([Paragraph(say("quiz-wrong"), *how)]),
            solution=self._html(_solution(exercise)),
        )

    def _factor(self, typed: Fraction) -> int:
        """What to multiply by, so that the box keeps three digits."""
        if self._decimals is None or not typed:
            return 1
        return next(
            int(1000**n) for n in count() if abs(typed) * 1000**n * 10**self._decimals >= 100
        )

    def _span(self, ends: Iterable[Fraction]) -> Span:
        """Rounded outwards, so that no answer at an end is lost."""
        low, high = ends
        power = significant(max(abs(low), abs(high)) or Fraction(1), _DIGITS)[1]
        step = Fraction(10) ** (power if self._decimals is None else max(power, -self._decimals))
        return _decimal(floor(low / step) * step), _decimal(ceil(high / step) * step)

    def _html(self, blocks: Iterable[Block]) -> Markup:
        return Markup(with_sums_in_order(self._wrapper.format(self._setter.html(blocks))))

    def _figure(self, view: FigureView[Any]) -> Markup:
        if not view.applies:
            return Markup()
        alt = " ".join(sentence.text for sentence in view.alt() if sentence)
        caption = Markup(" ").join(filter(None, view.caption()))
        return _FIGURE.format(small_picture(view.draw(), self._palette, alt), caption)


def _how_to_answer(answer: Answer, factor: int, say: Catalogue) -> list[Message]:
    key, digits = answer.key, answer.digits
    if key.kind == "probability":
        give, example = say("quiz-give-chance", digits=digits), Number(_EXAMPLE.value / 100)
    else:
        give, example = say("quiz-give-amount", digits=digits), replace(_EXAMPLE, unit=key.unit)
    form = "plain" if example.text == _EXAMPLE.text else "unit"
    typing = say(f"quiz-type-{form}", example=example, number=_EXAMPLE)
    if factor == 1:
        return [give, typing]
    return [give, typing, say("quiz-scale", factor=Number(Fraction(factor), "count"))]


def _solution(exercise: AnyExercise) -> Iterator[Block]:
    yield Paragraph(exercise.report.say("quiz-answer", value=exercise.answer.exact))
    for task, blocks in exercise.steps:
        yield Paragraph(task, style="task")
        yield from blocks
    if exercise.picture:
        yield exercise.picture


def _decimal(value: Fraction) -> Decimal:
    return (Decimal(value.numerator) / value.denominator).normalize()


def _nothing(_: object) -> Markup:
    return Markup()
