"""What things are called, and the other values that can stand in a message."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from html import unescape
from typing import NamedTuple

from markupsafe import Markup

from pelican_bayes.inference.variables import Worlds
from pelican_bayes.scenario.syntax.document import Label

from .numbers import Number, OddsVector

_TAGS = re.compile(r"<[^>]*>")


@dataclass(frozen=True)
class Wording:
    # A clause that can follow "the chance that".
    label: str
    short: str
    # What follows a head count, and a count of one.
    plural: str | None = None
    singular: str | None = None
    # Only "the rest": as a condition, it is better called "otherwise".
    vague: bool = False

    @property
    def statement(self) -> str:
        """The label where it stands by itself, as in a figure."""
        return (isinstance(self.label, Label) and self.label.statement) or self.label


@dataclass(frozen=True, kw_only=True)
class Group(Wording):
    """A hypothesis, several taken together, or one side of an unseen event."""

    ids: tuple[str, ...]
    worlds: Worlds
    colour: int


@dataclass(frozen=True)
class Message:
    """A whole sentence or label from the catalogue, with its blanks filled."""

    id: str
    html: Markup
    values: Mapping[str, object]

    def __html__(self) -> Markup:
        return self.html

    @cached_property
    def text(self) -> str:
        return unescape(_TAGS.sub("", str(self.html)))


class Tinted(NamedTuple):
    """A number or a name in the colour of its group."""

    value: "Number | OddsVector | Message | str"
    colour: int


class Worked(NamedTuple):
    """A result that the pupil works out, so that a worksheet has a blank in its place."""

    value: "Inline"


# A `str` is plain text, unless it is `Markup`. A `Wording` stands for its label.
Inline = str | int | Number | OddsVector | Wording | Message | Tinted | Worked


def name_of(words: Wording) -> Tinted | str:
    """Its short name, in its colour if it has one."""
    return Tinted(words.short, words.colour) if isinstance(words, Group) else words.short


def negated_last(clauses: Iterable[Wording]) -> list[Wording]:
    """For a list: "it is not true that" would seem to cover whatever follows it."""
    return sorted(clauses, key=lambda words: words.vague)
