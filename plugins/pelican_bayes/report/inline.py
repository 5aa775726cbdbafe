"""Setting a number, a label or a list of them as HTML."""

from collections.abc import Sequence
from typing import Literal

from markupsafe import Markup, escape

from .language.language import in_use
from .numbers import Number, OddsVector
from .wording import Inline, Message, Tinted, Wording, Worked

Value = Inline | Sequence[Inline]


def html_of(value: Value) -> Markup:
    """The one place where an author's words are escaped."""
    match value:
        case Markup():
            return value
        case str():
            return escape(value)
        case Number() | OddsVector():
            return escape(value.text)
        case Message():
            return value.html
        case Tinted(inner, colour):
            return Markup(f'<b class="bayes-h{colour}">{html_of(inner)}</b>')
        case Worked(result):
            return Markup(f'<u class="bayes-worked">{html_of(result)}</u>')
        case Wording():
            return escape(value.label)
        case int():
            return Markup(in_use().numeral(value))
    return listed(value, "standard")


def listed(items: Sequence[Inline], style: Literal["standard", "or"]) -> Markup:
    return Markup(in_use().listed([str(html_of(item)) for item in items], style))
