"""What the author typed, as a page repeats it."""

import re

from pelican_bayes.scenario.syntax.notation import ENGLISH, notation_of
from pelican_bayes.scenario.syntax.readings import words_of

from .language.language import in_use
from .numbers import Number, in_full

# Spellings of a chance that say more than a percentage would: 2/3, 1 in 500, 231 of 258.
_TELLING = re.compile(r"\d{1,2}/\d{1,2}|([\d,]+) (in|of|out of) ([\d,]+)")
_RATIO = re.compile(r"\d{1,3} ?[/:] ?\d{1,3}")


def stands_as_typed(typed: str) -> bool:
    """Otherwise it is spelled afresh, in the page's language."""
    return in_use().is_english and notation_of(typed) is ENGLISH and in_use().notation is ENGLISH


def telling(number: Number) -> str:
    """Its one value in the author's spelling, where that is worth keeping."""
    as_typed = stands_as_typed(number.typed)
    value = re.split(r"\s*[(\[]", number.typed if as_typed else words_of(number.typed))[0]
    if number.kind != "probability":
        return value if as_typed or _RATIO.fullmatch(value) else ""
    if not (share := _TELLING.fullmatch(value)):
        return ""
    if as_typed or not share[1]:
        return value
    part, whole = (int(digits.replace(",", "")) for digits in share.group(1, 3))
    # A comma may have marked decimals.
    if part != whole * number.value:
        return ""
    id = "number-in" if share[2] == "in" or part == 1 else "number-of"
    return in_use().words(id, part=in_use().numeral(part), whole=in_use().numeral(whole))


def as_typed(number: Number) -> str:
    """With its range, if it has one."""
    if stands_as_typed(number.typed):
        return number.typed
    value, low, high = telling(number) or _in_full(number), number.low, number.high
    if (
        not (low and high)
        or low == high
        or not re.search(r"[-(\[]| to | and ", words_of(number.typed))
    ):
        return value
    ends = in_use().words("number-range", low=_in_full(low), high=_in_full(high))
    return f"{value} ({ends})" if number.typed.endswith((")", "]")) else ends


def _in_full(number: Number) -> str:
    full = in_full(number.rational, number.kind)
    return full.text if full.exact else number.fraction
