"""The messages in locales/. Fluent's parser is slow, so each is parsed only when it is wanted."""

import re
from functools import cache

from fluent.syntax import FluentParser, ast

from .choice import ENGLISH, LOCALES

# From its id to the next line that starts in the margin.
_MESSAGE = re.compile(r"(?m)^([a-z][\w-]*) *=.*(?:\n+[ }].*)*")
_WITHOUT_SHARP_S = ("CH", "LI")


def topics() -> list[str]:
    return sorted(file.stem for file in (LOCALES / ENGLISH).glob("*.ftl"))


@cache
def sources(topic: str, language: str = ENGLISH) -> dict[str, str]:
    """The text of each message in one file, by its id."""
    file = LOCALES / language / f"{topic}.ftl"
    text = file.read_text("utf-8") if file.is_file() else ""
    return {message[1]: message[0] for message in _MESSAGE.finditer(text)}


@cache
def built_in(id: str, language: str = ENGLISH, region: str | None = None) -> ast.Message | None:
    """A message's id starts with its topic."""
    source = sources(id.partition("-")[0], language).get(id)
    if source and region in _WITHOUT_SHARP_S:
        source = source.replace("ß", "ss")
    entry = source and FluentParser(with_spans=False).parse_entry(source)
    return entry if isinstance(entry, ast.Message) else None
