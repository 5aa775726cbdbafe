"""The short fixed frames that labels are set in."""

import re
import tomllib
from fractions import Fraction
from pathlib import Path
from string import Formatter

from pelican_bayes.scenario.files import read_source
from pelican_bayes.scenario.mistakes import Mistake, Place, Refusal, Source, suggestion

from .numbers import Number

FILE_NAME = "phrases.toml"


class Phrases:
    def __init__(self, overrides: Path | None = None) -> None:
        self.frames = tomllib.loads(Path(__file__).with_name(FILE_NAME).read_text("utf-8"))
        # The file that each overridden frame came from.
        self._sources: dict[str, Source] = {}
        if overrides and (overrides / FILE_NAME).exists():
            self._override(overrides / FILE_NAME)

    def __call__(self, key: str, /, **fields: object) -> str:
        try:
            return str(self.frames[key].format(**fields))
        except (ValueError, TypeError, LookupError, AttributeError):
            # Whether a format such as {count:,} suits its blank shows only when it is filled.
            if key not in self._sources:
                raise
            message = f'cannot fill the blanks of "{key}". Write each as just its name in braces.'
            raise _refusal(self._sources[key], key, message) from None

    def words(self, number: Number) -> str:
        """A word for a probability never goes without its number."""
        if number.value in (0, 1):
            key = "certain" if number.value else "impossible"
        else:
            floors = (99, 90, 66, 33, 10, 1, 0)
            key = next(f"above_{at}" for at in floors if number.shown >= Fraction(at, 100))
        return self("words", words=self(key), number=number.text)

    def _override(self, path: Path) -> None:
        source, key = read_source(path), ""
        try:
            for key, frame in tomllib.loads(source.text).items():
                if key not in self.frames:
                    raise ValueError(f'there is no phrase "{key}". {suggestion(key, self.frames)}')
                if not isinstance(frame, str):
                    raise ValueError(f'"{key}" takes one text in quotes, with no brackets.')
                if not _blanks(frame) <= _blanks(self.frames[key]):
                    raise ValueError(f'"{key}" can use only the blanks in "{self.frames[key]}".')
                self.frames[key], self._sources[key] = frame, source
        except ValueError as error:
            raise _refusal(source, key, str(error)) from None


def _refusal(source: Source, key: str, message: str) -> Refusal:
    # A short key such as "or" also stands inside other lines.
    line = re.search(rf"""(?m)^[ \t]*["']?{re.escape(key)}["']? *=""", source.text)
    place = Place.after(source.text[: line.start()]) if line else source.find(key)
    return source.refusal([Mistake(message, place)])


def _blanks(frame: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(frame) if name is not None}
