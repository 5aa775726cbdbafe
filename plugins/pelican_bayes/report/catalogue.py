"""The reader's words: whole sentences and labels, in Fluent. locales/en/README.md is the guide."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import FluentType, fluent_number
from fluent.syntax import ast
from markupsafe import Markup, escape

from .numbers import Number, OddsVector
from .rewording import built_in, own_messages
from .wording import Inline, Message, Tinted, Wording, Worked, name_of

# British English has no comma before the "and" of a list.
_LOCALE = "en_GB"
# The limit guards against hostile catalogues, and would refuse a long label.
resolver.MAX_PART_LENGTH = sys.maxsize
# A first word with capitals of its own, such as pH, is left as the author wrote it.
_FIRST_WORD = re.compile(r"^((?:<[^>]*>)*)([^\W\d_]+)")

Value = Inline | Sequence[Inline]


def html_of(value: Value) -> Markup:
    """The one place where an author's words are escaped."""
    match value:
        case Tinted(inner, colour):
            return Markup('<b class="bayes-h{}">{}</b>').format(colour, html_of(inner))
        case Worked(result):
            return Markup('<u class="bayes-worked">{}</u>').format(html_of(result))
        case Number() | OddsVector():
            return escape(value.text)
        case Wording():
            return escape(value.label)
        case int():
            return Markup(f"{value:,}")
        case str() | Message():
            return escape(value)
    return _list(value, "standard")


def _list(items: Sequence[Inline], style: Any) -> Markup:
    return Markup(format_list([str(html_of(item)) for item in items], style, _LOCALE))


class _Argument(FluentType):
    """Fluent's own types hold neither a label's other forms nor a number's digits."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def format(self, locale: Locale) -> str:
        return str(html_of(self.value))


class Catalogue:
    def __init__(self, folder: Path | None = None) -> None:
        """`folder` holds a site's own wording."""
        functions: dict[str, Any] = {
            "ABOUT": lambda x: _Argument(self.about(x.value)),
            "CAPITAL": lambda x: _Argument(capital(html_of(x.value))),
            "COUNTED": lambda words, n: _Argument(_counted(words.value, _amount(n))),
            "EITHER": lambda items: _Argument(_list(items.value, "or")),
            "NAME": lambda words: _Argument(name_of(words.value)),
            "NUMBER": lambda n: fluent_number(_amount(n)),
            "SPELLED": lambda n: _Argument(self("number-spelled", n=int(_amount(n)))),
            "STATEMENT": lambda words: _Argument(_statement(words.value)),
        }
        self._bundle = FluentBundle([_LOCALE], functions, use_isolating=False)
        self.own = own_messages(folder) if folder else {}
        # Whichever is added first stays.
        self._bundle.add_resource(ast.Resource([message.entry for message in self.own.values()]))
        self._topics: set[str] = set()
        # The id of every message so far, in order.
        self.used: dict[str, None] = {}

    def __call__(self, id: str, /, **values: Value) -> Message:
        if (topic := id.partition("-")[0]) not in self._topics:
            self._bundle.add_resource(ast.Resource(list(built_in(topic).values())))
            self._topics.add(topic)
        self.used[id] = None
        arguments = {key: x if type(x) is int else _Argument(x) for key, x in values.items()}
        pattern = self._bundle.get_message(id).value
        assert pattern
        html, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise self._failure(id, errors[0])
        return Message(id, Markup(str(html).replace("\n", " ")), values)

    def text(self, id: str, /, **values: Value) -> str:
        """For a figure, or anywhere else that is not HTML."""
        return self(id, **values).text

    def about(self, number: Number | OddsVector | Tinted) -> Inline:
        """With "about" before it, if it is rounded."""
        inner = number.value if isinstance(number, Tinted) else number
        is_rounded = isinstance(inner, Number | OddsVector) and inner.rounded
        return self("number-about", number=number) if is_rounded else number

    def _failure(self, id: str, error: Exception) -> Exception:
        if id in self.own:
            return self.own[id].refusal(f'cannot fill "{id}": {error}.')
        error.add_note(f"This happened in the message {id}.")
        return error


def capital(html: Markup) -> Markup:
    def raised(start: re.Match[str]) -> str:
        return start[1] + (start[2].capitalize() if start[2].islower() else start[2])

    return Markup(_FIRST_WORD.sub(raised, str(html)))


def _amount(argument: Any) -> Any:
    value = argument.value if isinstance(argument, _Argument) else argument
    value = value.value if isinstance(value, Tinted) else value
    if not isinstance(value, Number):
        return value
    return int(value.value) if value.value % 1 == 0 else float(value.value)


def _counted(words: Wording, amount: float) -> str:
    return (words.singular if amount == 1 else words.plural) or words.short


def _statement(words: Wording | Sequence[Wording]) -> Value:
    """In English, a label can stand alone as it is."""
    return words
