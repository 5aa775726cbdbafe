"""How numbers are written: three significant digits, ties rounding up, never a false 0% or 100%."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import gcd, log10

from pelican_bayes.inference.arithmetic import whole_numbers
from pelican_bayes.inference.heads import nearest

from .language.language import in_use

DIGITS = 3
NEARLY_CERTAIN = Fraction(999_999, 1_000_000)
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
# Numbers outside these powers of ten are written with an exponent.
_SMALLEST, _LARGEST = -7, 14
_MOST_DIGITS = 24
_FURTHEST = 10_000
NBSP = "\u00a0"


def significant(value: Fraction, digits: int) -> tuple[int, int]:
    """Its rounded size as a whole number of `digits` digits, and the power of ten to apply."""
    return _significant(abs(value.numerator), value.denominator, digits)


# A page shows each number many times, and whole numbers are far quicker to look up than fractions.
@lru_cache(maxsize=256)
def _significant(top: int, bottom: int, digits: int) -> tuple[int, int]:
    # A slight underestimate, from bit lengths: these numbers can be too long for a float.
    power = (top.bit_length() - bottom.bit_length()) * 30103 // 100_000 - digits - 1
    top, bottom = (top, bottom * 10**power) if power > 0 else (top * 10**-power, bottom)
    while (whole := (2 * top + bottom) // (2 * bottom)) >= 10**digits:
        bottom, power = bottom * 10, power + 1
    return whole, power


def rounded(value: Fraction, digits: int = DIGITS) -> Fraction:
    return _rounded(*value.as_integer_ratio(), digits) if value else value


@lru_cache(maxsize=256)
def _rounded(top: int, bottom: int, digits: int) -> Fraction:
    whole, power = _significant(abs(top), bottom, digits)
    whole = whole if top > 0 else -whole
    return Fraction(whole * 10**power) if power >= 0 else Fraction(whole, 10**-power)


def decimal(value: Fraction, digits: int = DIGITS, smallest: int = _SMALLEST) -> str:
    if value.numerator <= 0:
        return f"−{decimal(-value, digits, smallest)}" if value else "0"
    whole, power = significant(value, digits)
    text, magnitude = str(whole), power + digits - 1
    if not smallest <= magnitude <= _LARGEST:
        mantissa = in_use().numeral(int(text[0]), text[1:].rstrip("0"))
        return f"{mantissa}{NBSP}×{NBSP}{_exponential(magnitude)}"
    if power >= 0:
        return in_use().numeral(whole * 10**power)
    units, decimals = divmod(whole, 10**-power)
    return in_use().numeral(units, f"{decimals:0{-power}}".rstrip("0"))


def superscript(power: int) -> str:
    return str(power).translate(_SUPERSCRIPT)


def _exponential(power: int) -> str:
    return f"10{superscript(power)}"


def power_of_ten(power: int) -> str:
    """For the ticks of an axis, where room is short."""
    return decimal(Fraction(10) ** power) if abs(power) < 5 else _exponential(power)


def _falsely_one(value: Fraction, digits: int) -> bool:
    top, bottom = value.as_integer_ratio()
    # Most values are nowhere near, and whole numbers tell so far sooner than fractions.
    return 0 < abs(top - bottom) * 10 ** (digits - 1) < bottom and rounded(value, digits) == 1


def digits_short_of_one(value: Fraction, digits: int = DIGITS, most: int = 6) -> int:
    """Enough digits that what is not 1 does not read as 1, within reason."""
    while digits < most and _falsely_one(value, digits):
        digits += 1
    return digits


def percent(value: Fraction, digits: int = DIGITS) -> str:
    digits = digits_short_of_one(value, digits)
    if _falsely_one(value, digits):
        return over(percent(1 - Fraction(1, 10**digits), digits))
    return in_use().percent(decimal(value * 100, digits))


def whole_percent(value: Fraction) -> str:
    whole = nearest(value * 100)
    if whole in (0, 100) and whole != value * 100:
        return over(percent(Fraction(99, 100))) if whole else under(percent(Fraction(1, 100)))
    return in_use().percent(in_use().numeral(whole))


def about(text: str) -> str:
    return in_use().words("number-about", number=text)


def over(text: str) -> str:
    return in_use().words("number-over", number=text)


def under(text: str) -> str:
    return in_use().words("number-under", number=text)


def so_many_in(part: str, whole: str) -> str:
    return in_use().words("number-in", part=part, whole=whole)


def all_but(text: str) -> str:
    return in_use().words("number-all-but", share=text)


def is_plain_whole(value: Fraction) -> bool:
    return value.denominator == 1 and abs(value.numerator) < 10 ** (_LARGEST + 1)


def number(value: Fraction, digits: int = DIGITS) -> str:
    """Whole numbers in full, others to so many digits."""
    if is_plain_whole(value):
        return in_use().numeral(value.numerator)
    return decimal(value, digits_short_of_one(value, digits))


def shown_number(value: Fraction, digits: int = DIGITS) -> Fraction:
    """The value that `number` writes."""
    return value if is_plain_whole(value) else rounded(value, digits_short_of_one(value, digits))


def digits_apart(low: Fraction, high: Fraction) -> int:
    """Enough digits that rounding moves neither end by more than a quarter of the gap."""
    digits = DIGITS
    while low != high and digits < _MOST_DIGITS:
        ends = [(end, rounded(end, digits)) for end in (low, high)]
        if all(4 * abs(shown - end) <= high - low for end, shown in ends):
            break
        digits += 1
    return digits


def beyond(value: Fraction, in_percent: bool) -> str | None:
    """How an approximate result is written when only its side of 10^±10,000 is known."""
    length = value.numerator.bit_length() - value.denominator.bit_length()
    if not value or abs(length) * log10(2) < _FURTHEST + 10:
        return None
    side, power = (over, _FURTHEST) if length > 0 else (under, -_FURTHEST)
    return side(in_use().percent(_exponential(power)) if in_percent else _exponential(power))


def one_in_beyond() -> str:
    return under(so_many_in("1", _exponential(_FURTHEST)))


def exact_fraction(value: Fraction, most_digits: int) -> str | None:
    longest = max(abs(value.numerator), value.denominator)
    # No number that short in bits can be too long, and the test in bits is far quicker.
    fits = longest.bit_length() <= 3 * most_digits or longest < 10**most_digits
    return str(value) if fits else None


def round_share(value: Fraction) -> Fraction:
    """Halves, thirds, quarters, fifths or tenths if they come close, and else hundredths."""
    shares = (Fraction(nearest(value * whole), whole) for whole in (2, 3, 4, 5, 10, 100))
    return next(share for share in shares if abs(share - value) <= Fraction(3, 200))


def one_in(value: Fraction) -> str:
    """A probability as a small head count: "1 in 500", "about 2 in 3", "about 19 in 20"."""
    if value in (0, 1):
        return in_use().words("number-all" if value else "number-none")
    rarer = min(value, 1 - value)
    if rarer > Fraction(1, 5):
        near = value if value.denominator <= 10 else round_share(value)
    else:
        size = 1 / rarer
        size = Fraction(nearest(size)) if size < 1000 else shown_number(size)
        if value > rarer and size > 1000:
            return all_but(one_in(rarer))
        near = 1 / size if value == rarer else 1 - 1 / size
    # "64 in 100" is easier than "16 in 25".
    whole = 100 if near.denominator > 10 and rarer > Fraction(1, 5) else near.denominator
    text = so_many_in(number(near * whole), number(Fraction(whole)))
    return text if near == value else about(text)


def simplest_odds(weights: Sequence[Fraction]) -> list[Fraction]:
    """The smallest whole numbers in these proportions or, if unwieldy, multiples of the least."""
    whole = whole_numbers(weights)
    divisor = gcd(*whole)
    least = min(weight for weight in whole if weight)
    if least >= 1000 * divisor or max(whole) >= 10**12 * divisor:
        divisor = least
    return [Fraction(weight, divisor) for weight in whole]
