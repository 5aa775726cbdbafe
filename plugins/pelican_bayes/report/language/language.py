"""One language: its messages, and its way with numbers and lists, which is CLDR's.

A `Number` is spelled in the language that is in use, as Django's lazy strings are.
"""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol
from fluent.runtime import FluentBundle, resolver
from fluent.syntax import ast

from pelican_bayes.scenario.syntax import notation
from pelican_bayes.scenario.syntax.notation import Notation

from . import reading
from .built_in import built_in
from .choice import ENGLISH
from .rewording import OwnMessage
from .spanish import with_conjunction

# British English has no comma before the "and" of a list.
PLAIN_ENGLISH = "en_GB"
# One with no sign or unit after it, to set it apart from the next in a list.
_BARE_DECIMAL = re.compile(r"\d,\d+(?:<[^>]*>)*$")
# The limit guards against hostile catalogues, and would refuse a long label.
resolver.MAX_PART_LENGTH = sys.maxsize


class Language:
    def __init__(
        self,
        locale: Locale,
        own: Mapping[str, OwnMessage],
        functions: dict[str, Any],
        fallback: "Language | None" = None,
    ) -> None:
        """`own` are a site's messages, and `fallback` words those that this language lacks."""
        self.locale, self.code = locale, locale.language
        self.own, self.fallback = own, fallback
        self.decimal, self.group = get_decimal_symbol(locale), get_group_symbol(locale)
        self._bundle = FluentBundle([str(locale)], functions, use_isolating=False)
        self._bundle.add_resource(ast.Resource([message.entry for message in own.values()]))

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = _IN_USE.set(self)
        try:
            yield
        finally:
            _IN_USE.reset(token)

    def has(self, id: str) -> bool:
        if self._bundle.has_message(id):
            return True
        if entry := built_in(id, self.code, self.locale.territory):
            self._bundle.add_resource(ast.Resource([entry]))
        return bool(entry)

    def has_attribute(self, id: str, attribute: str) -> bool:
        if not self.has(id) and self.fallback:
            return self.fallback.has_attribute(id, attribute)
        return attribute in self._bundle.get_message(id).attributes

    def fill(self, id: str, blanks: dict[str, Any], attribute: str = "") -> str:
        """A message or one of its attributes. Nothing, if it has no such attribute."""
        if not self.has(id) and self.fallback:
            return self.fallback.fill(id, blanks, attribute)
        message = self._bundle.get_message(id)
        if not (pattern := message.attributes.get(attribute) if attribute else message.value):
            return ""
        text, errors = self._bundle.format_pattern(pattern, blanks)
        if errors and id in self.own:
            raise self.own[id].refusal(f'cannot fill "{id}": {errors[0]}.')
        if errors:
            errors[0].add_note(f"This happened in the message {id}.")
            raise errors[0]
        return str(text).replace("\n", " ")

    def words(self, id: str, **blanks: str) -> str:
        """Those that stand round a number."""
        return self.fill(id, blanks)

    def numeral(self, units: int, decimals: str = "") -> str:
        digits = self._groups.sub(self.group, str(abs(units))) if abs(units) > 999 else abs(units)
        return f"{'−' * (units < 0)}{digits}{decimals and self.decimal}{decimals}"

    def percent(self, numeral: str) -> str:
        return f"{self._percent.prefix[0]}{numeral}{self._percent.suffix[0]}"

    def listed(self, items: Sequence[str], style: Literal["standard", "or"]) -> str:
        if items[2:] and self.decimal == "," and any(map(_BARE_DECIMAL.search, items)):
            items = [self.printed_series(items[:-1]), items[-1]]
        joined = format_list(items, style, self.locale)
        return with_conjunction(joined, items[-1]) if items[1:] and self.code == "es" else joined

    def series(self, numbers: Iterable[str]) -> str:
        """With no "and". A comma between them would be lost among decimal commas."""
        return ("; " if self.decimal == "," else ", ").join(numbers)

    def printed_series(self, numbers: Iterable[str]) -> str:
        """Not for a box or a spreadsheet: French prints a space before each semicolon."""
        space = "\u202f" * (self.code == "fr" and self.decimal == ",")
        *first, last = numbers
        return self.series([*(number + space for number in first), last])

    def ungrouped(self, numeral: str) -> str:
        return re.sub(rf"(?<=\d){re.escape(self.group)}(?=\d)", "", numeral)

    @cached_property
    def notation(self) -> Notation:
        """How numbers are read."""
        size = self.grouping[1]
        if self.is_english and (self.decimal, size) == (".", 3):
            return notation.ENGLISH
        # Wherever the comma marks decimals, some people mark thousands with a point.
        thousands = "." if self.decimal == "," else "," * (self.group == ",")
        if self.is_english:
            return Notation(self.decimal, thousands, size)
        before_noun = reading.listed(self.words("reading-before-noun"))
        spellings, headings = reading.spellings(self.words), reading.headings(self.words)
        return Notation(self.decimal, thousands, size, spellings, before_noun, headings)

    @cached_property
    def currency_first(self) -> bool:
        return "¤" in self.locale.currency_formats["standard"].prefix[0]

    @cached_property
    def grouping(self) -> tuple[int, int]:
        """The digits in the last group, and in each of the others: India has 12,34,567."""
        last, others = self.locale.decimal_formats[None].grouping
        return last, others

    @cached_property
    def _groups(self) -> re.Pattern[str]:
        last, others = self.grouping
        return re.compile(rf"\B(?=(?:\d{{{others}}})*\d{{{last}}}$)")

    @cached_property
    def _percent(self) -> Any:
        return self.locale.percent_formats[None]

    @property
    def is_english(self) -> bool:
        return self.code == ENGLISH


_IN_USE: ContextVar[Language] = ContextVar("language")


@cache
def _english() -> Language:
    return Language(Locale.parse(PLAIN_ENGLISH), {}, {})


def in_use() -> Language:
    """Outside a page, it is the English in which authors are addressed."""
    return _IN_USE.get(None) or _english()
