"""Mistakes in an author's file, and how they are shown."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple, Self

MOST_SHOWN = 30


class Place(NamedTuple):
    line: int = 1
    column: int = 1

    @classmethod
    def after(cls, text: str) -> Self:
        """Of whatever follows this start of a file."""
        return cls(text.count("\n") + 1, len(text) - text.rfind("\n"))


class Mistake(ValueError):
    """What is wrong at one place, and how to fix it."""

    def __init__(self, message: str, place: Place) -> None:
        super().__init__(message, place)
        self.message, self.place = message, place


class Refusal(Exception):
    """All that is wrong with one or more files, ready to print."""


@dataclass(frozen=True)
class Source:
    path: str
    text: str

    def refusal(self, mistakes: Iterable[Mistake]) -> Refusal:
        distinct = sorted({(mistake.place, mistake.message) for mistake in mistakes})
        shown = [self._show(*mistake) for mistake in distinct[:MOST_SHOWN]]
        if len(distinct) > MOST_SHOWN:
            shown.append(f"{self.path}: and {len(distinct) - MOST_SHOWN} more mistakes")
        return Refusal("\n".join(shown))

    def find(self, words: str, start: Place = Place()) -> Place:  # noqa: B008
        """Where these words first stand at or after `start`, however wrapped, or else `start`."""
        rest = "\n".join(self.text.split("\n")[start.line - 1 :])
        found = re.search(r"[\s>]+".join(map(re.escape, words.split())), rest)
        if not found:
            return start
        return Place.after(self.text[: len(self.text) - len(rest) + found.start()])

    def _show(self, place: Place, message: str) -> str:
        heading = f"{self.path}:{place.line}:{place.column}: {message}"
        line = "".join(self.text.split("\n")[place.line - 1 : place.line]).rstrip()
        if not line:
            return heading
        start = max(0, place.column - 80)
        excerpt = "".join(c if c.isprintable() else " " for c in line[start : start + 120])
        return f"{heading}\n    {excerpt}\n    {' ' * (place.column - 1 - start)}^"


@contextmanager
def noted(mistakes: list[Mistake]) -> Iterator[None]:
    """Note a mistake and carry on, so that the author hears of them all at once."""
    try:
        yield
    except Mistake as mistake:
        mistakes.append(mistake)


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def closest(word: str, known: Iterable[str]) -> str | None:
    by_case = {option.lower(): option for option in known}
    matches = get_close_matches(word[:60].lower(), by_case, n=1)
    return by_case[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The nearest known word if there is one, or else the choices."""
    options = list(dict.fromkeys(known))
    if match := closest(word, options):
        return f'Did you mean "{match}"?'
    if not options:
        return "There are none to choose from."
    return f"Choose from: {', '.join(options[:24])}{', ...' if len(options) > 24 else '.'}"
