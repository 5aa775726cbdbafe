"""The reader's words: whole sentences and labels, in Fluent. locales/en/README.md is the guide."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Literal

from babel import Locale
from fluent.runtime.types import FluentType, fluent_number
from markupsafe import Markup, escape

from pelican_bayes.scenario.syntax.document import Label

from .language.elision import joined
from .language.language import PLAIN_ENGLISH, Language, in_use
from .language.rewording import OwnMessage
from .language.spanish import with_article
from .numbers import Number, OddsVector
from .wording import Inline, Message, Tinted, Wording, Worked, name_of

_IN_ENGLISH = Markup('<span lang="en" dir="ltr">{}</span>')
_APART = Markup("<bdi>{}</bdi>")
# A first word with capitals of its own, such as pH, is left as the author wrote it.
_FIRST_WORD = re.compile(r"^((?:<[^>]*>)*)([^\W\d_]+)")
# Blanks of just these types have no other forms, so equal ones give the same message.
_PLAIN = {str, Markup, int}

Value = Inline | Sequence[Inline]


def html_of(value: Value) -> Markup:
    """The one place where an author's words are escaped."""
    match value:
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
    return _list(value, "standard")


def _list(items: Sequence[Inline], style: Literal["standard", "or"]) -> Markup:
    return Markup(in_use().listed([str(html_of(item)) for item in items], style))


class _Argument(FluentType):
    """Fluent's own types hold neither a label's other forms nor a number's digits."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def format(self, locale: Locale) -> str:
        return str(html_of(self.value))


class Catalogue:
    def __init__(
        self,
        locale: Locale | None = None,
        own: Mapping[str, OwnMessage] | None = None,
        english: Language | None = None,
    ) -> None:
        """`own` is a site's wording, and `english` words whatever this language lacks."""
        functions: dict[str, Any] = {
            "ABOUT": lambda x: _Argument(self.about(x.value)),
            "ARTICLE": lambda word, x: _Argument(_article(word, x)),
            "CAPITAL": lambda x: _Argument(capital(html_of(x.value))),
            "CLAUSE": lambda stated, other, x: _Argument(self._clause(stated, other, x.value)),
            "COUNTED": lambda words, n: _Argument(_counted(words.value, _amount(n))),
            "EITHER": lambda items: _Argument(_list(items.value, "or")),
            "JOIN": lambda words, x: _Argument(_join(words, getattr(x, "value", x))),
            "NAME": lambda words: _Argument(name_of(words.value)),
            "NUMBER": _for_plural,
            "REPEAT": lambda word, items: _Argument(_repeat(word, items.value)),
            "SPELLED": lambda n: _Argument(self("number-spelled", n=int(_amount(n)))),
            "STATEMENT": lambda words: _Argument(self._statement(words.value)),
        }
        locale = locale or Locale.parse(PLAIN_ENGLISH)
        self.language = Language(locale, own or {}, functions, english)
        # The id of every message so far, in order.
        self.used: dict[str, None] = {}
        # The first sentence in which each of the author's labels has stood for its `statement`.
        self.unstated: dict[Label, Message] = {}
        # Such labels in the message that is being filled.
        self._standing_in: list[Label] = []
        self._plain_message = lru_cache(maxsize=2048, typed=True)(self._message)

    def __call__(self, id: str, /, **values: Value) -> Message:
        self.used[id] = None
        self._standing_in = []
        is_plain = _PLAIN.issuperset(map(type, values.values()))
        message = (self._plain_message if is_plain else self._message)(id, **values)
        for label in self._standing_in:
            self.unstated.setdefault(label, message)
        return message

    def text(self, id: str, /, **values: Value) -> str:
        """For a figure, or anywhere else that is not HTML. A clause keeps its statement."""
        text = self(id, **values).text
        if not self.language.has_attribute(id, "statement"):
            return text
        self._standing_in = []
        label, alone = Label(text), self._filled(id, values, "statement")
        label.statement, label.unstated = Message(id, alone, values).text, (*self._standing_in,)
        return label

    def alone(self, label: str) -> str:
        """A label as a name, which needs no `statement` to be right."""
        statement = label.statement if isinstance(label, Label) else None
        return statement or self("label-alone", label=label).text

    def about(self, number: Number | OddsVector | Tinted) -> Inline:
        """With "about" before it, if it is rounded."""
        inner = number.value if isinstance(number, Tinted) else number
        is_rounded = isinstance(inner, Number | OddsVector) and inner.rounded
        return self("number-about", number=number) if is_rounded else number

    def _message(self, id: str, /, **values: Value) -> Message:
        if self.language.has(id):
            return Message(id, self._filled(id, values), values)
        # A translated part keeps its own direction within the English.
        parts = {key: _APART.format(x) for key, x in values.items() if isinstance(x, Message)}
        return Message(id, _IN_ENGLISH.format(self._filled(id, values | parts)), values)

    def _filled(self, id: str, values: Mapping[str, Value], attribute: str = "") -> Markup:
        blanks = {key: x if type(x) is int else _Argument(x) for key, x in values.items()}
        return Markup(self.language.fill(id, blanks, attribute))

    def _statement(self, value: Any) -> Any:
        if isinstance(value, Wording):
            return self._statement(value.label)
        if isinstance(value, Label):
            self._standing_in += value.unstated if value.statement else [value]
            return value.statement or value
        return [self._statement(x) for x in value] if type(value) in (list, tuple) else value

    def _clause(self, stated: str, other: str, value: Any) -> Value:
        """The statement after one opening or, for want of it, the label after the other."""
        words, clause = (stated, self._statement(value)) if _is_stated(value) else (other, value)
        if self.language.code == "fr":
            return _join(words, clause)
        return Markup(f"{words} {html_of(clause)}".lstrip())


def _is_stated(value: Any) -> bool:
    if type(value) in (list, tuple):
        return all(map(_is_stated, value))
    label = value.label if isinstance(value, Wording) else value
    return isinstance(label, Label) and bool(label.statement) and not label.unstated


def _join(words: str, value: Any) -> Value:
    """Their last word comes again before each item of a list."""
    if type(value) not in (list, tuple):
        return Markup(joined(words, str(html_of(value))))
    last = words.rpartition(" ")[2]
    return [html_of(_join(last if i else words, item)) for i, item in enumerate(value)]


def _repeat(word: str, items: Sequence[Inline]) -> list[Inline]:
    """For clauses whose first follows the word already. Names are left alone."""
    rest = (html_of(_join(word, x)) if isinstance(x, Wording) else x for x in items[1:])
    return [*items[:1], *rest]


def _article(word: str, blank: Any) -> Markup:
    value = blank.value if isinstance(blank, _Argument) else blank
    return Markup(with_article(word, str(html_of(value))))


def capital(html: Markup) -> Markup:
    def raised(start: re.Match[str]) -> str:
        return start[1] + (start[2].capitalize() if start[2].islower() else start[2])

    return Markup(_FIRST_WORD.sub(raised, str(html)))


def _for_plural(argument: Any) -> Any:
    """What is not a number, such as a blank that the script fills, takes the default form."""
    amount = _amount(argument)
    return fluent_number(amount) if isinstance(amount, int | float) else argument


def _amount(argument: Any) -> Any:
    value = argument
    while isinstance(value, _Argument | Tinted | Worked):
        value = value.value
    if not isinstance(value, Number):
        return value
    return int(value.value) if value.value % 1 == 0 else float(value.value)


def _counted(words: Wording, amount: float) -> str:
    is_one = in_use().locale.plural_form(amount) == "one"
    return (words.singular if is_one else words.plural) or words.short
