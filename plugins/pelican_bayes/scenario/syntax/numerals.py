"""One number as people write it: digits, separators, exponents and words."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from pelican_bayes.scenario import limits


class NotANumberError(ValueError):
    """The text is no spelling of a number at all."""


class NumberError(ValueError):
    """The text looks like a number but cannot be used; the message says why."""


class Numeral(NamedTuple):
    value: Fraction
    # The place value of the last digit typed.
    step: Fraction


# "1,250" is 1250 where whole numbers are usual, 1.25 in a percentage, and either in a factor.
# A measurement is like a factor, except that "10.000" is how an instrument shows 10.
# So is an exposure, except that round thousands such as "2,500" are usual.
# A sum of money is like an exposure, but so seldom has three decimals that "1.234" is in doubt too.
Usage = Literal["whole", "small", "any", "measured", "large", "money"]

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
WORDS = (
    {word: value for value, word in enumerate(_SMALL)}
    | {word: 10 * value for value, word in enumerate(_TENS, 2)}
    | {
        f"{word}{joint}{_SMALL[units]}": 10 * tens + units
        for (tens, word), joint, units in product(enumerate(_TENS, 2), " -", range(1, 10))
    }
)
SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SCALED = re.compile(rf"(?:a[ -]|(.+)[ -])?({'|'.join(SCALES)})")
_SUPERSCRIPTS = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_SIGNS = str.maketrans("⁄∶×’٫٬٪", "/:x'.'%", "\u200b\ufeff\u200e\u200f\u061c")
_EXPONENT = re.compile(r"(?:(.+?)(?:e| ?[x*] ?10\^)|10\^)([-+]?[0-9]+)")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([ ,.'_])[0-9]{3}(?:\2[0-9]{3})*)((?!\2)[.,][0-9]+)?")
# Thousands with a digit too many or too few, as in 10,0000 and 10,00.
_SLIPPED = {
    "whole": re.compile(r"[1-9][0-9]*(?:,(?:0|[0-9]{2,})|\.[0-9]*000)"),
    "any": re.compile(r"[1-9][0-9]*(?:,(?:[0-9]?0|[0-9]{3,})|\.[0-9]*000)"),
}


@lru_cache(maxsize=1024)
def tidy(text: str) -> str:
    """One form for the many dashes, spaces and signs that word processors produce."""
    text = _SUPERSCRIPTS.sub(r"^\g<0>", text)
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " and ", text)
    text = unicodedata.normalize("NFKC", text).lower().strip("“”‘’\"' ")
    text = re.sub("[‐-―−]", "-", text).translate(_SIGNS)
    text = re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), text)
    return " ".join(text.split())


def numeral(text: str, usage: Usage) -> Numeral:
    if scaled := _SCALED.fullmatch(text):
        size = scaled[1] or "1"
        # "Mille cent" is a sum, and not a product.
        if SCALES.get(size.rpartition(" ")[2], 0) > SCALES[scaled[2]]:
            raise NotANumberError
        # "1,25 million" has no thousands to mark.
        value, step = numeral(size, "small" if re.fullmatch(r"\d+,\d\d?", size) else usage)
        return Numeral(value * SCALES[scaled[2]], step * SCALES[scaled[2]])
    if text in WORDS:
        return Numeral(Fraction(WORDS[text]), Fraction(1))
    if power := _EXPONENT.fullmatch(text):
        value, step = _decimal(power[1] or "1", "small")
        if abs(int(power[2])) > limits.EXPONENT:
            raise NumberError(f"its exponent is beyond the limit of ±{limits.EXPONENT}.")
        scale = Fraction(10) ** int(power[2])
        return Numeral(value * scale, step * scale)
    return _decimal(text, usage)


def _decimal(text: str, usage: Usage) -> Numeral:
    typed, takes_three_decimals = text, usage not in ("whole", "money")
    if usage == "measured":
        usage = "small" if re.fullmatch(r"[0-9]*\.[0-9]*", text) else "any"
    elif usage in ("large", "money"):
        usage = "whole" if re.fullmatch(r"[0-9]+,[0-9]00", text) else "any"
    if lone := re.fullmatch(r"([1-9][0-9]{0,2})([.,])([0-9]{3})", text):
        left, mark, right = lone.groups()
        text = _one_mark(left, mark, right, usage, takes_three_decimals)
    elif grouped := _GROUPED.fullmatch(text):
        text = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
        if usage != "small" and re.search("[.,][0-9]+00$", text):
            raise _slipped(typed)
    elif usage != "small" and _SLIPPED[usage].fullmatch(text):
        raise _slipped(typed)
    if not re.fullmatch(r"[0-9]+\.?|[0-9]*[.,][0-9]+", text):
        raise NotANumberError
    text = text.replace(",", ".")
    return Numeral(Fraction(text), Fraction(1, 10 ** len(text.partition(".")[2])))


def _one_mark(left: str, mark: str, right: str, usage: Usage, takes_three_decimals: bool) -> str:
    """A number such as 1,250 or 2.718, whose mark could divide either thousands or decimals."""
    if usage == "small":
        return f"{left}.{right}"
    if usage == "whole" and mark == ",":
        return left + right
    # Few would pad a factor to 1.250, but 2.718 is ordinary.
    padded = right.endswith("0")
    if mark == "." and takes_three_decimals and not padded:
        return f"{left}.{right}"
    small = f"{left}.{right}".rstrip("0").rstrip(".")
    clear = small if takes_three_decimals or padded else f"{small}0"
    raise NumberError(
        f"{left}{mark}{right} could mean {left}{right} or {small}. "
        f"Write {left}{right} or {clear}, whichever you mean."
    )


def _slipped(text: str) -> NumberError:
    mark = "comma" if re.search(",[0-9]+$", text) else "point"
    return NumberError(
        f"the last {mark} in {text} could be a decimal mark, or a thousands mark that has slipped. "
        "Write thousands like 100000, and decimals like 2.5."
    )
