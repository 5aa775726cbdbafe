"""Totals of shares that were rounded to the digits that were typed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from decimal import Context
from fractions import Fraction

from .numerals import NotANumberError, numeral
from .quantities import PERCENT, ROUGHLY, SHARE, Quantity
from .readings import words_of

# 0.3 is taken for 30%, and not for anything from 25% to 35%.
_COARSEST = Fraction(1, 100)


def unrounded_total(shares: Iterable[Quantity]) -> tuple[Fraction, Fraction]:
    """The least and the most that they can add up to."""
    margins = [(share.value, min(_step(share), _COARSEST) / 2) for share in shares]
    low = sum((max(value - margin, Fraction()) for value, margin in margins), Fraction())
    return low, sum((value + margin for value, margin in margins), Fraction())


def common_whole(shares: Iterable[Quantity]) -> Fraction | None:
    """The 1,000 of "5.3 per 1,000", if they all have it."""
    wholes = {_whole(share) for share in shares if share.value}
    return wholes.pop() if len(wholes) == 1 else None


def _words(share: Quantity) -> str:
    return re.sub(f"^{ROUGHLY}", "", words_of(share.typed))


def _whole(share: Quantity) -> Fraction | None:
    """What it is out of, if that is a hundred, a thousand or the like."""
    with suppress(NotANumberError):
        if parts := SHARE.fullmatch(_words(share)):
            whole = numeral(parts[2], "whole").value
            return whole if re.fullmatch("100+", str(whole)) else None
    return None


def _step(share: Quantity) -> Fraction:
    """The worth of its last digit. Fractions such as 1/3, odds and a plain 0 are exact."""
    text = _words(share)
    with suppress(NotANumberError):
        if parts := PERCENT.fullmatch(text):
            return numeral(parts[1], "small").step / (100 if parts[2][-1] in "%t" else 1000)
        if (parts := SHARE.fullmatch(text)) and (whole := _whole(share)):
            return numeral(parts[1], "whole").step / whole
        if share.value:
            return numeral(text, "small").step
    return Fraction()


def percent(value: Fraction) -> str:
    """For messages, with enough digits that a near miss does not read as 100%."""
    digits = Context(prec=6 if abs(value - 1) > 1e-5 else 60)
    return f"{digits.divide(value.numerator * 100, value.denominator).normalize(digits):f}%"
