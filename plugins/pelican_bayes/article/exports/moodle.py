"""A quiz as Moodle XML: a category for each problem, and a numerical question for each version."""

import re
from base64 import b64encode
from collections.abc import Iterator
from decimal import Decimal
from html import escape
from typing import Any

from lxml import etree
from lxml.builder import E

from pelican_bayes.article.style import Style

from .quiz import Question, Quiz, Span
from .quiz_html import portable
from .worksheet import Worksheet


def moodle_xml(sheet: Worksheet, style: Style) -> bytes:
    root = E.quiz()
    for names, questions in Quiz(sheet, style).groups:
        path = "/".join(["$course$", *map(_category, names)])
        root.append(E.question(E.category(E.text(path)), type="category"))
        root.extend(map(_question, questions))
    return bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True))


def _question(question: Question) -> Any:
    percent = E.units(E.unit(E.multiplier("1"), E.unit_name("%")))
    return E.question(
        E.name(E.text(_name(question.name))),
        _html("questiontext", question.text),
        _html("generalfeedback", question.solution),
        E.defaultgrade("1"),
        *_answers(question),
        *([percent] if question.is_percentage else []),
        # A unit may follow the number, and is not marked.
        E.showunits("0"),
        E.unitgradingtype("0"),
        E.unitpenalty("0"),
        type="numerical",
    )


def _answers(question: Question) -> Iterator[Any]:
    """The first that fits is taken."""
    # Moodle shows the first as the correct answer, which the middle of the span is not.
    yield _answer((question.key, question.key), 100)
    yield _answer(question.right, 100)
    for span, feedback in question.known_wrong:
        yield _answer(span, 0, _html("feedback", feedback))
    yield E.answer(
        E.text("*"), _html("feedback", question.otherwise), E.tolerance("0"), fraction="0"
    )


def _answer(span: Span, percent: int, *feedback: Any) -> Any:
    low, high = span
    middle, tolerance = _number((low + high) / 2), _number((high - low) / 2)
    return E.answer(E.text(middle), *feedback, E.tolerance(tolerance), fraction=str(percent))


def _number(value: Decimal) -> str:
    return f"{float(value):.14g}"


def _html(tag: str, html: str) -> Any:
    text, files = portable(html, "@@PLUGINFILE@@")
    held = (
        E.file(b64encode(data).decode(), name=name, path="/", encoding="base64")
        for name, data in files.items()
    )
    return E(tag, E.text(text), *held, format="html")


def _category(name: str) -> str:
    """A slash is doubled, and must not touch one that parts two names."""
    return re.sub(
        "^/|/$", lambda end: "/ " if end.start() else " /", _name(name).replace("/", "//")
    )


def _name(text: str) -> str:
    """Moodle drops from a name whatever looks like a tag."""
    return escape(text, quote=False)
