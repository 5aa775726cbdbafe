"""The reader's words: whole sentences and labels, in Fluent. locales/en/README.md is the guide."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from babel import Locale
from markupsafe import Markup

from pelican_bayes.scenario.syntax.document import Label

from .functions import FUNCTIONS, Argument, amount_of, join
from .inline import Value, html_of
from .language.language import PLAIN_ENGLISH, Language
from .language.rewording import OwnMessage
from .numbers import Number, OddsVector
from .wording import Inline, Message, Tinted, Wording

_IN_ENGLISH = Markup('<span lang="en" dir="ltr">{}</span>')
_APART = Markup("<bdi>{}</bdi>")
# Blanks of just these types have no other forms, so equal ones give the same message.
_PLAIN = {str, Markup, int}


class Catalogue:
    def __init__(
        self,
        locale: Locale | None = None,
        own: Mapping[str, OwnMessage] | None = None,
        english: Language | None = None,
    ) -> None:
        """`own` is a site's wording, and `english` words whatever this language lacks."""
        functions: dict[str, Any] = FUNCTIONS | {
            "ABOUT": lambda x: Argument(self.about(x.value)),
            "CLAUSE": lambda stated, other, x: Argument(self._clause(stated, other, x.value)),
            "SPELLED": lambda n: Argument(self("number-spelled", n=int(amount_of(n)))),
            "STATEMENT": lambda words: Argument(self._statement(words.value)),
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
        blanks = {key: x if type(x) is int else Argument(x) for key, x in values.items()}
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
            return join(words, clause)
        return Markup(f"{words} {html_of(clause)}".lstrip())


def _is_stated(value: Any) -> bool:
    if type(value) in (list, tuple):
        return all(map(_is_stated, value))
    label = value.label if isinstance(value, Wording) else value
    return isinstance(label, Label) and bool(label.statement) and not label.unstated
