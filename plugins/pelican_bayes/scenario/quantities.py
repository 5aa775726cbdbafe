"""Probabilities, counts and Bayes factors, each with or without a range."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from . import limits
from .document import Text
from .mistakes import Mistake, Place, quoted
from .numerals import NotANumberError, NumberError, numeral, tidy

Kind = Literal["probability", "count", "factor"]

PERCENT = re.compile(r"(.+?) ?(%|per ?cent|‰|per mille)")
SHARE = re.compile(r"(.+?)(?: ?/ ?|[ -](?:(?:in|out[ -]of|of)(?: every)?|per)[ -])(.+)")
ODDS = re.compile(r"(.+?) ?: ?(.+)")
_BRACKETED = re.compile(
    r"(.+?) ?[(\[](?:(?:[0-9.]+ ?% ?)?(?:ci|cri|confidence interval|range)[:,]? ?)?(.+)[)\]]"
)
_BETWEEN = re.compile(r" to | and | ?- ?|[,;] ")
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

    @property
    def ranged(self) -> bool:
        return self.low != self.high


def read_quantity(text: Text, kind: Kind) -> Quantity:
    try:
        if len(text) > limits.NUMBER_LENGTH:
            raise NumberError(f"it is longer than the limit of {limits.NUMBER_LENGTH} characters.")
        words = re.sub(r"^(?:about |roughly |~ ?|between |from )", "", tidy(text))
        if re.match(r"-[0-9.]", words):
            raise NumberError(f"a {kind} cannot be negative.")
        value, low, high, peaked = _with_range(words, kind)
        if high > 10**limits.EXPONENT or 0 < low * 10**limits.EXPONENT < 1:
            raise NumberError(f"its exponent is beyond the limit of ±{limits.EXPONENT}.")
    except NotANumberError:
        raise Mistake(f"cannot read {quoted(text)} as {_SPELLINGS[kind]}", text.place) from None
    except NumberError as error:
        raise Mistake(f"cannot use {quoted(text)}: {error}", text.place) from None
    return Quantity(value, low, high, peaked, " ".join(text.split()), text.place)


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
    return numeral(re.sub(r"^x ?| ?(?:x|times|-?fold)$", "", text), "any").value


_READERS: dict[Kind, Callable[[str], Fraction]] = {
    "probability": probability,
    "count": count,
    "factor": factor,
}


def _with_range(text: str, kind: Kind) -> tuple[Fraction, Fraction, Fraction, bool]:
    read = _READERS[kind]
    if bracketed := _BRACKETED.fullmatch(text):
        stated, ends = bracketed.groups()
        value = read(stated)
        # In "98% (89 to 99)" the ends are percentages too.
        if stated.endswith("%") and not re.search("[%/:]|cent| in ", ends):
            ends += "%"
        low, high = _ends(ends, kind, could_be_odds=False)
        if not low <= value <= high:
            raise NumberError("the value lies outside its own range.")
        return value, low, high, True
    with suppress(NotANumberError):
        value = read(text)
        return value, value, value, False
    low, high = _ends(text, kind, could_be_odds=kind != "count")
    return (low + high) / 2, low, high, False


def _ends(text: str, kind: Kind, could_be_odds: bool) -> tuple[Fraction, Fraction]:
    # A hyphen also joins "1-in-500" and "1e-4", so try each place where the text might divide.
    for divider in list(_BETWEEN.finditer(text))[:8]:
        left, right = text[: divider.start()], text[divider.end() :]
        if divider[0] == " and " and "/" in right and left.isdigit():
            break
        with suppress(NotANumberError):
            if could_be_odds and divider[0] != ", ":
                _refuse_odds(left, right, kind, divider[0] == " to ")
            ends = [_READERS[kind](end) for end in (_with_unit_of(right, left), right)]
            return min(ends), max(ends)
    raise NotANumberError


def _refuse_odds(left: str, right: str, kind: Kind, spelled_to: bool) -> None:
    with suppress(NotANumberError):
        a, b = (numeral(end, "whole" if "," in end else "small").value for end in (left, right))
        if kind == "probability" and (max(a, b) > 1 or a == 1):
            raise NumberError(
                f"it could be odds or a range. For odds write {left}:{right}; "
                "for a range give both ends as probabilities, like 6% to 13%."
            )
        if kind == "factor" and spelled_to and (a >= b or a == 1):
            raise NumberError(
                f"it could be odds or a range. For odds write {left}:{right}; "
                f"for a range write {left}x to {right}x."
            )


def _with_unit_of(right: str, left: str) -> str:
    """The left end of "6-13%", "1 to 3 in 100" or "2 to 3 million" shares the right's unit."""
    if not re.fullmatch(r"[0-9.,]+", left):
        return left
    if percent := PERCENT.fullmatch(right):
        return f"{left}{percent[2]}"
    if (share := SHARE.fullmatch(right)) and left.isdigit() and "/" not in right:
        return f"{left}/{share[2]}"
    if scaled := re.fullmatch(r"([0-9.]+) ([a-z]+llion|thousand)", right):
        shared = numeral(left, "whole").value < numeral(scaled[1], "small").value
        return f"{left} {scaled[2]}" if shared else left
    return left
