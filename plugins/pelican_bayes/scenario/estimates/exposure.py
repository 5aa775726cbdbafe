"""What a rate is stated for, and `over`: how much of that a count covers."""

import re
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction
from functools import cache
from math import prod

from pelican_bayes.scenario.mistakes import Mistake, quoted
from pelican_bayes.scenario.syntax.amounts import check_moderate, read_amount
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.notation import ENGLISH, Notation, any_of, notation_of
from pelican_bayes.scenario.syntax.numerals import SCALES, WORDS, Usage
from pelican_bayes.scenario.syntax.units import EACH

_SIZES = (
    {word: size for word, size in WORDS.items() if size}
    | SCALES
    | dict.fromkeys(("k", "mil", "mille", "tausend"), 10**3)
    | dict.fromkeys(("millions", "millionen", "millón", "millones", "mio"), 10**6)
    | {f"10{raised}": 10**n for n, raised in enumerate("²³⁴⁵⁶", 2)}
    | {f"{base}{n}": 10**n for base in ("10^", "1e") for n in range(2, 7)}
)


@dataclass(frozen=True)
class Per:
    """For "falls per 1,000 bed days", the `size` is 1000 and the `noun` "bed days"."""

    unit: str | None
    size: int
    noun: str | None
    # Whether the size is a number of that noun. In "per 1,000 people a year" it is not.
    counts_noun: bool

    @property
    def many(self) -> int:
        """How many of the noun make one unit."""
        return self.size if self.counts_noun else 1

    def exposure(self, text: Text) -> Fraction:
        """In the rate's own unit: "250 km" is 2.5 for a rate "per 100 km"."""
        multiple = self._without_size(text)
        number = self._without_noun(multiple)
        in_noun = self.many > 1 and multiple == text != number
        usage: Usage = "money" if in_noun else "large"
        value = read_amount(Text(number, text.place), usage, advice=self._advice).value
        # For a rate per 100,000 people, 3 is surely a number of units, but 800 may be people.
        if number == text and self.size > 1 and value > 1 and value >= min(self.size / 2, 100):
            one, other = self.in_full(value / self.size), self.in_full(value)
            message = f"for a rate stated as {quoted(self.unit or '')}, this could mean two things."
            raise Mistake(f'{message} Write "{one}" or "{other}", whichever you mean.', text.place)
        value /= self.many if in_noun else 1
        check_moderate(value, text.place)
        return value

    def in_full(self, exposure: Fraction) -> str:
        """As it can be typed, with no doubt about what it counts."""
        written = notation_of(self.unit).written
        if self.counts_noun:
            return f"{written(_digits(exposure * self.size))} {self.noun}"
        return written(f"{_digits(exposure)} × {self.size:,}")

    def bare(self, text: str) -> str:
        """For a rate "a year", "3 years" is 3. For one "per 100 km", "250 km" needs its noun."""
        multiple = self._without_size(text)
        return self._without_noun(multiple) if self.many == 1 else multiple

    @property
    def _advice(self) -> str:
        own = f", {quoted(self.unit)}" if self.unit else ""
        each = f"one {self.noun}" if self.noun else "that time or space"
        if self.size > 1:
            each = f"{self.size:,} {self.noun}" if self.counts_noun else f"{self.size:,}"
        example = f"write 1.5 for one and a half times {each}"
        return f'"over" counts in the rate\'s own unit{own}: {example}.'

    def _without_size(self, text: str) -> str:
        """Of "2.5 × 100,000"."""
        size = f"{self.size:,}".replace(",", "[ ,.'’]?")
        return re.sub(rf" ?[x×*] ?{size}(?: {self.noun})?$", "", text) if self.size > 1 else text

    def _without_noun(self, text: str) -> str:
        if not self.noun or " per " in text.lower():
            return text
        singular = re.sub("(?<=[a-z]{3})s$", "", self.noun)
        notation = notation_of(self.unit)
        plural = "e?s" if notation is ENGLISH else "e?[nsx]?|er"
        # As in "2 millones de habitantes".
        gap = rf"\s+(?:(?:{notation.link}) ?)?|(?<=\d)"
        return re.sub(rf"(?i)(?:{gap})(?:{self.noun}|{singular})(?:{plural})?$", "", text)


def read_per(unit: str | None) -> Per:
    return _read_per(unit, notation_of(unit))


@cache
def _read_per(unit: str | None, notation: Notation) -> Per:
    sizes = {word: size for word, size in notation.sizes.items() if size} | _SIZES
    worded = rf"(?:{any_of(sizes)})\b"
    local = f"(?:{any_of(notation.words_for('per'))}) "
    each = f"(?:{local}|{EACH})"
    letter = "[a-z]" if notation is ENGLISH else r"[^\W\d_]"
    noun = rf"((?:(?!\b{each})(?:{letter}|[ -]))+)$"
    # As in "per 100,000 people", "/100k" and "pro 100.000", but not "per 12-hour shift".
    many = re.search(
        rf"(?i)(?:\b(?:{each}|(?:every|pro|je|por|cada|pour|par) |in (?=10))|/ ?)"
        rf"(?:(?={worded})|([1-9]\d{{0,14}}+(?:[ ,.']\d{{3}}){{0,4}}+))((?: ?{worded}){{0,3}}+)"
        rf"(?![-.,]?\d|-)(?: ?(?:(?:{notation.link})(?: |(?<=')))?{noun})?",
        (unit or "").replace("’", "'"),
    )
    size = 1
    if many:
        words = re.findall(f"(?i){worded}", many[2])
        size = int(re.sub(r"\D", "", many[1] or "1")) * prod(sizes[w.lower()] for w in words)
        if many[3]:
            return Per(unit, size, many[3], True)
    # The "an" of "Unfälle an Kreuzungen" is no article.
    english = f"{EACH}(?=[a-z -]+$)"
    one = re.search(rf"(?:^| )(?:{local}|{english})(?!(?i:{worded})$){noun}", unit or "")
    return Per(unit, size, one[1] if one else None, False)


def _digits(value: Fraction) -> str:
    return f"{Context(prec=20).divide(value.numerator, value.denominator).normalize():,f}"
