"""The functions that a message can call, as far as they need no other message."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from babel import Locale
from fluent.runtime.types import FluentType, fluent_number
from markupsafe import Markup

from .inline import Value, html_of, listed
from .language.french import joined
from .language.language import in_use
from .language.spanish import with_article
from .numbers import Number
from .wording import Inline, Tinted, Wording, Worked, name_of

# A first word with capitals of its own, such as pH, is left as the author wrote it.
_FIRST_WORD = re.compile(r"^((?:<[^>]*>)*)([^\W\d_]+)")


class Argument(FluentType):
    """Fluent's own types hold neither a label's other forms nor a number's digits."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def format(self, locale: Locale) -> str:
        return str(html_of(self.value))


def _value_of(argument: Any) -> Any:
    """Text written in the message itself comes with no wrapper."""
    return argument.value if isinstance(argument, Argument) else argument


def join(words: str, value: Any) -> Value:
    """Their last word comes again before each item of a list."""
    if type(value) not in (list, tuple):
        return Markup(joined(words, str(html_of(value))))
    last = words.rpartition(" ")[2]
    return [html_of(join(last if i else words, item)) for i, item in enumerate(value)]


def _repeat(word: str, items: Sequence[Inline]) -> list[Inline]:
    """For clauses whose first follows the word already. Names are left alone."""
    rest = (html_of(join(word, x)) if isinstance(x, Wording) else x for x in items[1:])
    return [*items[:1], *rest]


def _article(word: str, blank: Any) -> Markup:
    return Markup(with_article(word, str(html_of(_value_of(blank)))))


def capital(html: Markup) -> Markup:
    def raised(start: re.Match[str]) -> str:
        return start[1] + (start[2].capitalize() if start[2].islower() else start[2])

    return Markup(_FIRST_WORD.sub(raised, str(html)))


def _for_plural(argument: Any) -> Any:
    """What is not a number, such as a blank that the script fills, takes the default form."""
    amount = amount_of(argument)
    return fluent_number(amount) if isinstance(amount, int | float) else argument


def amount_of(argument: Any) -> Any:
    value = argument
    while isinstance(value, Argument | Tinted | Worked):
        value = value.value
    if not isinstance(value, Number):
        return value
    return int(value.value) if value.value % 1 == 0 else float(value.value)


def _counted(words: Wording, amount: float) -> str:
    is_one = in_use().locale.plural_form(amount) == "one"
    return (words.singular if is_one else words.plural) or words.short


def _crowd(count: Any, noun: Value) -> Markup:
    """French has "2 000 000 de sportifs", but "2 000 001 sportifs"."""
    amount = amount_of(count)
    is_linked = isinstance(amount, int) and in_use().locale.plural_form(amount) == "many"
    number = html_of(_value_of(count))
    return Markup(f"{number} {html_of(join('de', noun) if is_linked else noun)}")


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "ARTICLE": lambda word, x: Argument(_article(word, x)),
    "CAPITAL": lambda x: Argument(capital(html_of(x.value))),
    "COUNTED": lambda words, n: Argument(_counted(words.value, amount_of(n))),
    "CROWD": lambda count, noun: Argument(_crowd(count, noun.value)),
    "EITHER": lambda items: Argument(listed(items.value, "or")),
    "JOIN": lambda words, x: Argument(join(words, _value_of(x))),
    "NAME": lambda words: Argument(name_of(words.value)),
    "NUMBER": _for_plural,
    "REPEAT": lambda word, items: Argument(_repeat(word, items.value)),
}
