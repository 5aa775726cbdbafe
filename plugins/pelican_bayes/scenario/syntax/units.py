"""An estimate's unit, and how it stands around a number."""

import re
from functools import cache
from typing import NamedTuple
from unicodedata import category

from .notation import any_of, notation_of
from .numerals import tidy

EACH = r"(?:per|an?|each) "
_PER = re.compile(rf"\s?(?:/|{EACH})")


class Unit(NamedTuple):
    """In "£900 a week", the `sign` is "£" and the `suffix` " a week"."""

    sign: str
    suffix: str

    @property
    def is_word(self) -> bool:
        """Whether it stands apart after the number, where it may have to agree with it."""
        is_apart = not self.sign and self.suffix.startswith("\u00a0")
        return is_apart and category(self.suffix[1]) not in ("Sc", "Po")

    @property
    def scales(self) -> bool:
        """Whether a sum of money is another without the suffix, as "£2" is for "£2 million"."""
        return bool(self.sign and self.suffix and not _PER.match(self.suffix))

    def signed(self, number: str) -> str:
        """With the sign just before the first digit: "−£5"."""
        return re.sub(r"(?=\d)", self.sign, number, count=1)


@cache
def split_unit(unit: str | None) -> Unit:
    unit = unit or ""
    is_currency = unit and category(unit[0]) == "Sc" and unit[0] != "¢"
    sign, rest = (unit[0], unit[1:]) if is_currency else ("", unit)
    attached = not rest.startswith(" ") if sign else rest in ("", "%", "°")
    suffix = rest if attached else f"\u00a0{rest.lstrip()}"
    return Unit(sign, suffix)


def without_unit(words: str, unit: str | None) -> str:
    """A currency's sign may be typed in front."""
    sign, suffix = parts = split_unit(unit)
    endings = (notation_of(unit).in_english(ending) for ending in (unit or "", suffix))
    amount = re.sub(f"(?:{any_of(endings)})$", "", words)
    if sign and (amount != words or not parts.scales):
        amount = re.sub(rf"^(-?){re.escape(sign)}", r"\1", amount)
    return amount.strip()


def currency_in(text: str) -> str | None:
    return next((letter for letter in tidy(text) if category(letter) == "Sc"), None)
