"""Plain numbers, which may be negative and may be typed with their unit."""

import re
from contextlib import suppress
from fractions import Fraction
from functools import partial

from pelican_bayes.scenario import limits
from pelican_bayes.scenario.mistakes import Mistake, Place, quoted

from .document import Text
from .notation import notation_of
from .numerals import NotANumberError, NumberError, Usage, numeral
from .quantities import ROUGHLY, SHARE, Quantity, check_length, ratio, with_unit_of
from .readings import Typed, one_reading, words_of
from .units import without_unit

_LARGEST = 10**limits.ESTIMATE_EXPONENT


def read_amount(
    text: Text, usage: Usage = "measured", unit: str | None = None, advice: str = ""
) -> Quantity:
    """The `advice` is for text that is no number."""
    try:
        check_length(text)
        words = without_unit(re.sub(f"^{ROUGHLY}", "", words_of(text)), unit)
        value, words = one_reading(partial(_signed, usage=usage), words, notation_of(text))
    except NotANumberError:
        unwanted = "range" if unit else "range, unit or % sign"
        advice = advice or f"Write it like 12, 5.7, -3 or 11/90, with no {unwanted}."
        raise Mistake(f"cannot read {quoted(text)} as one number. {advice}", text.place) from None
    except NumberError as error:
        raise Mistake(f"cannot use {quoted(text)}: {error}", text.place) from None
    check_moderate(value, text.place)
    return Quantity.exact(value, Typed.of(text, words), text.place)


def range_ends(
    left: str, right: str, whole: Text, unit: str | None, is_share: bool = False
) -> tuple[Text, Text]:
    """The two ends of the `whole` range, each as it would be typed alone."""
    left, right = (without_unit(re.sub(f"^{ROUGHLY}", "", end), unit) for end in (left, right))
    try:
        check_length(left)
        check_length(right)
        # An end that is no number is reported when it is read.
        with suppress(NotANumberError):
            low, high = map(notation_of(whole).local_reading, (left, right))
            left += with_unit_of(high, low, "probability" if is_share else "amount")[len(low) :]
    except NumberError as error:
        raise Mistake(f"cannot use {quoted(whole)}: {error}", whole.place) from None
    return Text(left, whole.place), Text(right, whole.place)


def check_moderate(value: Fraction, place: Place) -> None:
    """An estimate squares its numbers, and the squares must fit in a float."""
    if value and not 1 <= abs(value) * _LARGEST <= _LARGEST**2:
        message = f"the exponent of this number is beyond the limit of ±{limits.ESTIMATE_EXPONENT}."
        raise Mistake(message, place)


def _signed(words: str, usage: Usage) -> Fraction:
    sign = -1 if words.startswith("-") else 1
    digits = re.sub("^[-+] ?", "", words)
    if share := SHARE.fullmatch(digits):
        return sign * ratio(share[1], share[2])
    return sign * numeral(digits, usage).value
