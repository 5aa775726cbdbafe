"""Probabilities, counts and Bayes factors, each with or without a range."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Literal, Self

from pelican_bayes.scenario import limits
from pelican_bayes.scenario.mistakes import Mistake, Place, quoted

from .document import Text
from .notation import ENGLISH, Notation, notation_of
from .numerals import SCALES, NotANumberError, NumberError, numeral
from .readings import Typed, one_reading, words_of

Kind = Literal["probability", "count", "factor"]

_LARGEST = 10**limits.EXPONENT
_SMALLEST = Fraction(1, _LARGEST)
PERCENT = re.compile(r"(.+?) ?(%|per ?cent|‰|per mille)")
SHARE = re.compile(r"(.+?)(?: ?/ ?|[ -](?:(?:in|out[ -]of|of)(?: every)?|per)[ -])(.+)")
_COUNTED = re.compile(r"(.+?)(?:[ -]out)?[ -]of[ -](.+)")
ODDS = re.compile(r"(.+?) ?: ?(.+)")
_LEVEL = r"([0-9.]+) ?%[ -]?"
_BRACKETED = re.compile(
    r"(.+?) ?[(\[]"
    rf"(?:(?:{_LEVEL})?(?:ci|cri|(?:confidence |credible )?interval|range)[:,]? ?)?(.+)[)\]]"
)
_AGAINST = re.compile(r"^(\S+?)(?: to | ?: ?)(\S+) against$")
TIMES = re.compile(r"^x ?| ?(?:x|-?times|-?fold)$")
ROUGHLY = r"(?:(?:about|around|roughly|approximately) |[~≈] ?)"
_SPELLED_RANGE = re.compile(r"between (.+) and (.+)|from (.+) to (.+)")
_DIVIDER = re.compile(r" to | ?- ?")
_MAGNITUDE = re.compile(rf"(.+?)( (?:{'|'.join(SCALES)})| ?[x*] ?10\^.+)")
_E_NOTATION = re.compile(r"(.+?)(e[-+]?[0-9]+)")
_PLUS_OR_MINUS = r"(?:±|\+/?-)"
_DECIMAL = r"([0-9]*\.?[0-9]+) ?(%?)"
_MARGIN = re.compile(rf"{_DECIMAL} ?\(?{_PLUS_OR_MINUS} ?{_DECIMAL}\)?")
_SPELLINGS = {
    "probability": "a probability. Write it like 6%, 0.06, 1/3 or 1 in 500, or as a range like "
    "6% to 13%.",
    "count": "a count. Write a whole number like 6224, 6,224 or 1 million.",
    "factor": "a Bayes factor or likelihood ratio. Write it like 99, 1.25, 1/2, 99:1 or 2x.",
}


@dataclass(frozen=True, eq=False)
class Quantity:
    value: Fraction
    low: Fraction
    high: Fraction
    peaked: bool
    typed: str
    place: Place
    # The 95% of "95% CI".
    level: Fraction | None = None

    @classmethod
    def exact(cls, value: Fraction, typed: str, place: Place) -> Self:
        return cls(value=value, low=value, high=value, peaked=False, typed=typed, place=place)

    @property
    def ranged(self) -> bool:
        return self.low != self.high

    @property
    def counted(self) -> tuple[int, int] | None:
        return None if self.ranged else counted(self.typed)


def counted(typed: str) -> tuple[int, int] | None:
    """The two counts, if it is typed like "231 of 258"."""
    try:
        return one_reading(_two_counts, words_of(typed), _left_to_settle(typed))[0]
    except (NotANumberError, NumberError):
        return None


def _left_to_settle(typed: str) -> Notation:
    return ENGLISH if isinstance(typed, Typed) else notation_of(typed)


def _two_counts(words: str) -> tuple[int, int]:
    if not (parts := _COUNTED.fullmatch(words)):
        raise NotANumberError
    return int(count(parts[1])), int(count(parts[2]))


def read_quantity(text: Text, kind: Kind) -> Quantity:
    try:
        check_length(text)
        words = re.sub(f"^{ROUGHLY}", "", words_of(text))
        if re.match(r"-[0-9.]", words):
            raise NumberError(f"a {kind} cannot be negative.")
        if re.search(_PLUS_OR_MINUS, words):
            notation = notation_of(text)
            example = notation.written(_in_place_of_margin(notation.local_reading(words), kind))
            raise NumberError(f'write a value and then its ends, like "{example}".')
        if kind == "probability" and re.fullmatch("50 ?/ ?50", words):
            raise NumberError('it could mean two things. Write "50%" or "50 of 50".')
        if kind == "probability":
            words = odds_for(words)
        read = partial(_with_range, kind=kind)
        (value, low, high, peaked), words = one_reading(read, words, notation_of(text))
        level = _level(words)
        if high > _LARGEST or 0 < low < _SMALLEST:
            raise NumberError(f"its exponent is beyond the limit of ±{limits.EXPONENT}.")
    except NotANumberError:
        raise Mistake(f"cannot read {quoted(text)} as {_SPELLINGS[kind]}", text.place) from None
    except NumberError as error:
        raise Mistake(f"cannot use {quoted(text)}: {error}", text.place) from None
    return Quantity(
        value=value,
        low=low,
        high=high,
        peaked=peaked,
        typed=Typed.of(text, words),
        place=text.place,
        level=level,
    )


def odds_for(text: str) -> str:
    """Turns "3 to 1 against" into "1:3", and leaves anything else."""
    return _AGAINST.sub(r"\2:\1", text)


def _in_place_of_margin(text: str, kind: Kind) -> str:
    margin = _MARGIN.fullmatch(text)
    # The margin in "5 ± 10%" may be a share of the value, so its ends are not guessed.
    if not margin or (margin[4] and not margin[2]):
        return "90% (85% to 95%)" if kind == "probability" else "40 (30 to 50)"
    value, unit, gap = Decimal(margin[1]), margin[2], Decimal(margin[3])
    low, high = max(value - gap, Decimal(0)), value + gap
    if kind == "probability" and value <= (most := Decimal(100 if unit else 1)):
        high = min(high, most)
    return f"{value:f}{unit} ({low:f}{unit} to {high:f}{unit})"


def check_length(text: str) -> None:
    if len(text) > limits.NUMBER_LENGTH:
        raise NumberError(f"it is longer than the limit of {limits.NUMBER_LENGTH} characters.")


def refuse_bare_one(number: Quantity, advice: str = "") -> None:
    if number.value == 1 and re.fullmatch(f"{ROUGHLY}?(?:1|one)", words_of(number.typed)):
        doubt = f"it could mean 1% or 100%. Write whichever you mean. {advice}"
        raise Mistake(f"cannot use {quoted(number.typed)}: {doubt}".strip(), number.place)


def ratio(top: str, bottom: str) -> Fraction:
    if not (divisor := numeral(bottom, "whole").value):
        raise NumberError("it divides by zero.")
    return numeral(top, "whole").value / divisor


def probability(text: str) -> Fraction:
    if percent := PERCENT.fullmatch(text):
        value = numeral(percent[1], "small").value / (100 if percent[2][-1] in "%t" else 1000)
    elif share := SHARE.fullmatch(text):
        value = ratio(share[1], share[2])
    elif odds := ODDS.fullmatch(text):
        pro, con = (numeral(side, "whole").value for side in odds.groups())
        if not pro + con:
            raise NumberError("odds need something on at least one side.")
        value = pro / (pro + con)
    elif (value := numeral(text, "small").value) > 1:
        if value > 100:
            raise NumberError(f"a probability cannot be more than 1. Did you mean 1 in {text}?")
        raise NumberError(f"it could mean {text}% or 1 in {text}. Write whichever you mean.")
    if value > 1:
        raise NumberError("a probability cannot be more than 100%.")
    return value


def count(text: str) -> Fraction:
    if (value := numeral(text, "whole").value).denominator != 1:
        raise NumberError("a count is a whole number.")
    return value


def factor(text: str) -> Fraction:
    if parts := re.fullmatch(r"(.+?) ?[/:] ?(.+)", text):
        return ratio(parts[1], parts[2])
    return numeral(TIMES.sub("", text), "any").value


_READERS: dict[Kind, Callable[[str], Fraction]] = {
    "probability": probability,
    "count": count,
    "factor": factor,
}


def _with_range(text: str, kind: Kind) -> tuple[Fraction, Fraction, Fraction, bool]:
    read = _READERS[kind]
    if bracketed := _BRACKETED.fullmatch(text):
        stated, _, ends = bracketed.groups()
        value = read(stated)
        # In "98% (89 to 99)" the ends are percentages too.
        if (percent := PERCENT.fullmatch(stated)) and not re.search("[%‰/:]|per| in ", ends):
            ends += percent[2]
        low, high = _ends(re.sub(", |; ?", " to ", ends), kind, could_be_odds=False)
        if not low <= value <= high:
            raise NumberError("the value lies outside its own range.")
        return value, low, high, True
    with suppress(NotANumberError):
        value = read(text)
        return value, value, value, False
    if spelled := _SPELLED_RANGE.fullmatch(text):
        text = " to ".join(filter(None, spelled.groups()))
    low, high = _ends(text, kind, could_be_odds=kind != "count" and not spelled)
    return (low + high) / 2, low, high, False


def _level(text: str) -> Fraction | None:
    if not (bracketed := _BRACKETED.fullmatch(text)) or not bracketed[2]:
        return None
    level = numeral(bracketed[2], "small").value / 100
    if not Fraction(1, 100) <= level <= 1:
        raise NumberError("the level of an interval lies between 1% and 100%, as in 95% CI.")
    return level if float(level) < 1 else None


def _ends(text: str, kind: Kind, could_be_odds: bool) -> tuple[Fraction, Fraction]:
    # A hyphen also joins "1-in-500" and "1e-4", so try each place where the text might divide.
    for divider in list(_DIVIDER.finditer(text))[:8]:
        left, right = text[: divider.start()], text[divider.end() :]
        with suppress(NotANumberError):
            if could_be_odds:
                _refuse_odds(left, right, kind, divider[0] == " to ")
            if PERCENT.fullmatch(left) and _bare(right) is not None:
                raise NumberError("give both ends as percentages, like 6% to 13%.")
            high, low = (_READERS[kind](end) for end in (right, with_unit_of(right, left, kind)))
            # "1 in 100 to 1 in 500" runs downwards, but anything else that does is a misreading.
            if low > high and not all(SHARE.match(end) or ":" in end for end in (left, right)):
                raise NumberError("a range goes from its lower end to its higher.")
            return min(low, high), max(low, high)
    raise NotANumberError


def _bare(text: str) -> Fraction | None:
    """The size of a number that has no unit, without judging its spelling."""
    with suppress(NotANumberError):
        return numeral(text, "whole" if re.search(r",\d{3}\b", text) else "small").value
    return None


def _refuse_odds(left: str, right: str, kind: Kind, spelled_to: bool) -> None:
    a, b = _bare(left), _bare(right)
    if a is None or b is None:
        return
    doubt = f"it could be odds or a range. For odds write {left}:{right}; for a range"
    if kind == "probability" and (max(a, b) > 1 or a == 1):
        raise NumberError(f"{doubt} give both ends as probabilities, like 6% to 13%.")
    if kind == "factor" and (a >= b or (a == 1 and spelled_to)):
        low, high = (left, right) if a < b else (right, left)
        raise NumberError(f"{doubt} write {low}x to {high}x.")


def with_unit_of(right: str, left: str, kind: Kind | Literal["amount"]) -> str:
    """The left end of "6-13%", "1 to 3 in 100" or "2 to 3 million" shares the right's unit."""
    if not (size := _signed(left) if kind == "amount" else _bare(left)):
        return left
    if percent := PERCENT.fullmatch(right):
        return f"{left}{percent[2]}"
    if kind == "probability" and (share := SHARE.fullmatch(right)):
        could_stand_alone = size <= probability(right)
        if could_stand_alone and "/" in right:
            return left
        if could_stand_alone and size < 1:
            raise _doubtful(left, f"/{share[2]}")
        return f"{left}/{share[2]}"
    return left if _MAGNITUDE.fullmatch(left) else _with_scale_of(TIMES.sub("", right), left, size)


def _with_scale_of(right: str, left: str, size: Fraction) -> str:
    scaled = _MAGNITUDE.fullmatch(right) or _E_NOTATION.fullmatch(right)
    if not scaled or not (digits := _signed(scaled[1])) or not (high := _signed(right)):
        return left
    # As in "500 to 2 thousand" and "-3000 to -2 thousand".
    if size >= digits or size < high < -1:
        return left
    if scaled.re is _E_NOTATION:
        # The "e3" of "5e3" is seldom meant for both ends, but in "2 to 5e3" it may be.
        if size >= 1:
            raise _doubtful(left, scaled[2])
        return left
    # "0.001 to 5 x 10^-3" and "-500 to 2 thousand" make sense either way.
    if 0 < size <= high < 1 or 0 < digits < -size:
        raise _doubtful(left, scaled[2])
    # "3 hundred thousand" has two scales.
    return _with_scale_of(scaled[1], left, size) + scaled[2]


def _signed(text: str) -> Fraction | None:
    size = _bare(re.sub("^[-+] ?", "", text))
    return -size if size and text.startswith("-") else size


def _doubtful(left: str, unit: str) -> NumberError:
    return NumberError(
        f"its lower end could mean {left} or {left}{unit}. Write both ends in the same way."
    )
