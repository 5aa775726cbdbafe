"""What a site may set: its colours and its wording."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fluent.syntax import ast

from pelican_bayes.figures.kit.palette import Palette
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.colours import GREY
from pelican_bayes.report.language.choice import LanguageChoice
from pelican_bayes.report.language.language import Language

from .direction import direction_of

STATIC = Path(__file__).with_name("static")
STYLESHEETS = ("bayes.css", "formulas.css", "figures.css", "panel.css", "exercise.css", "draw.css")
# The sum leaves out browsers that follow an early draft of relative colours.
_RELATIVE_COLOURS = "color: rgb(from currentcolor calc(r + 1) g b)"
_JINJA = re.compile(r"(?s)\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}")
_SHARED = "color: color-mix(in oklab, var(--bayes-own) var(--bayes-strength), currentcolor);"


@dataclass(frozen=True)
class Style:
    colours: tuple[str | tuple[str, ...], ...] = ()
    # The folder of a site's own messages and templates.
    templates: Path | None = None
    language: LanguageChoice = LanguageChoice()  # noqa: RUF009

    @cached_property
    def palette(self) -> Palette:
        return Palette(self.colours)

    @cached_property
    def catalogues(self) -> Catalogues:
        return Catalogues(self.templates, self.language)

    def direction(self, language: Language) -> str:
        """Of the wording. A site may have translated the English messages and templates."""
        if not (language.is_english and self.templates):
            return language.locale.text_direction
        wording = "".join(file.read_text("utf-8") for file in self.templates.rglob("*.html"))
        messages = (message.entry.value for message in language.own.values())
        words = [
            part.value
            for value in messages
            if value
            for part in value.elements
            if isinstance(part, ast.TextElement)
        ]
        return direction_of(" ".join([_JINJA.sub(" ", wording), *words])) or "ltr"

    @cached_property
    def stylesheet(self) -> bytes:
        sheets = [(STATIC / name).read_bytes() for name in STYLESHEETS]
        return b"".join(sheets) + self.colour_rules(range(GREY + 1))

    def colour_rules(self, numbers: Iterable[int]) -> bytes:
        """The classes that colour a group's text, formulas and marks; figures.css says how."""
        names = {number: f".bayes-h{number}" for number in numbers}
        plain = "".join(
            f"{name} {{ --bayes-own: {self.palette.shades(number).light}; }}\n"
            for number, name in names.items()
        )
        adapted = "".join(
            f"  {name} {{ --bayes-own: {self._adapted(number)}; }}\n"
            for number, name in names.items()
        )
        shared = f"{', '.join(names.values())} {{ {_SHARED} }}\n"
        return f"{plain}{shared}@supports ({_RELATIVE_COLOURS}) {{\n{adapted}}}\n".encode()

    def _adapted(self, number: int) -> str:
        light, dark = (bytes.fromhex(shade[1:]) for shade in self.palette.shades(number))
        pairs = zip(light, dark, strict=True)
        channels = (f"calc({a} + {b - a} * var(--bayes-dark))" for a, b in pairs)
        return f"rgb(from currentcolor {' '.join(channels)})"
