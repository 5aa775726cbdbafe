"""The English and the local reading of a number, which must not differ."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import TypeVar

from .document import Text
from .notation import Notation, notation_of
from .numerals import NotANumberError, NumberError

T = TypeVar("T")
_ROUND_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d{0,2}),000(?![.,]?\d)")
_EITHER = re.compile(r"(?<![\d.,])([1-9]\d{0,2})[.,](\d{3})(?![.,]?\d)")


class Typed(Text):
    """A number that has been read."""

    # The English spelling that gave its value.
    words: str

    @classmethod
    def of(cls, text: Text, words: str) -> "Typed":
        typed = cls(" ".join(text.split()), text.place)
        typed.words = words
        return typed


def words_of(text: str) -> str:
    """Tidied, and in English words."""
    return text.words if isinstance(text, Typed) else notation_of(text).in_english(text)


def one_reading(read: Callable[[str], T], words: str, notation: Notation) -> tuple[T, str]:
    """What is read, and the spelling that gave it."""
    if (local := notation.local_reading(words)) == words:
        return read(words), words
    try:
        in_english = read(words)
    except (NotANumberError, NumberError):
        return read(local), local
    try:
        in_local = read(local)
    except (NotANumberError, NumberError):
        return in_english, words
    if in_local == in_english:
        return in_english, local
    # Nobody writes a count of fifty as 50,000.
    if notation.local_reading(plain := _ROUND_THOUSANDS.sub(r"\g<1>000", words)) == plain:
        return in_english, words
    raise NumberError(_doubt(words, notation))


def _doubt(words: str, notation: Notation) -> str:
    differs = "means one number in English, and another in this scenario's language. Write"
    for word, meaning in notation.false_friends.items():
        if word in words:
            english = "thousand million" if word == "billion" else "million million"
            return f'"{word}" {differs} "{english}" or "{meaning}", whichever you mean.'
    either = _EITHER.search(words)
    if not either:
        return f"it {differs} it with no mark for thousands."
    small = f"{Decimal(f'{either[1]}.{either[2]}').normalize():f}"
    # A fourth decimal shows that the three are no thousands.
    small = small if either[2].endswith("0") else f"{small}0"
    both = f"{either[1]}{either[2]} or {notation.written(small)}"
    return f"{either[0]} {differs} {both}, whichever you mean."
