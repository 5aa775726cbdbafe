"""The numbers in an author's own words, in digits or in English, German, Spanish or French."""

import re
from fractions import Fraction
from functools import cache
from itertools import permutations
from typing import NamedTuple

_WORDS = {
    "1": "one eins? eine[mnrs]? un[aeo]?",
    "2": "two twice doubled? zwei doppelt d[oó]s doble deux",
    "3": "three tripled? drei dritte[mnrs]? tr[eé]s trois",
    "4": "four vier cuatro quatre",
    "5": "five fünf cinco cinq",
    "6": "six sechs s[eé]is",
    "7": "seven sieben siete sept",
    "8": "eight acht ocho huit",
    "9": "nine neun nueve neuf",
    "10": "ten zehn diez dieci dix",
    "11": "eleven elf onze",
    "12": "twelve dozens? zwölf dutzend doce docenas? douze douzaines?",
    "13": "thirteen trece treize",
    "14": "fourteen catorce quatorze",
    "15": "fifteen quince quinze",
    "16": "sixteen sechzehn dieciséis seize",
    "17": "seventeen siebzehn",
    "18": "eighteen",
    "19": "nineteen",
    "20": "twenty twentieth zwanzig veinte veinti vingts?",
    "30": "thirty drei(?:ß|ss)ig treinta trente",
    "40": "forty vierzig cuarenta quarante",
    "50": "fifty fünfzig cincuenta cinquante",
    "60": "sixty sechzig sesenta soixante",
    "70": "seventy siebzig setenta",
    "80": "eighty achtzig ochenta quatre-vingts?",
    "90": "ninety neunzig noventa",
    "100": "hundreds? hunderte? cien cient[oa]s? cents? centaines?",
    "500": "quinient[oa]s",
    "700": "setecient[oa]s",
    "900": "novecient[oa]s",
    "1000": "thousands? tausende? mil mille milliers?",
    "1000000": "millions? million(?:en)? millón millones",
    "1000000000": "billions? milliards? milliarden?",
    "1/2": "half halved? hälfte halb(?:e[mnrs]?)? mitad moitié",
    # "The third witness" is no fraction.
    "1/3": r"(?<!the\s)thirds? drittel tercios? tiers",
    "1/4": "quarters? viertel cuart[oa]s? quarts?",
    "1/5": r"(?<!the\s)fifths? fünftel quint[oa]s? cinquièmes?",
    "1/10": "tenths? zehntel décim[oa]s? dixièmes?",
}
# Longest first, so that "sixty" is not read as "six".
_SPELLINGS = sorted(
    ((word, Fraction(value)) for value, words in _WORDS.items() for word in words.split()),
    key=lambda pair: -len(pair[0]),
)
_WORD = "|".join(word for word, _ in _SPELLINGS)
_PERCENT = r"\\?%|per ?cent\b|prozent\b|por ?ciento\b|pour ?cent\b"
_DIGITS = r"\d{1,3}(?:[,.\s]\d{3})+(?!\d)|\d*[.,]?\d+"
_NUMBER = (
    rf"(?:({_DIGITS})|\b((?:(?:{_WORD})(?:-|und| y | et | )?)*(?:{_WORD}))"
    rf"(?:fold|mal|fach|s?te[mnrs]?|ths?)?\b|[½⅓⅔¼¾⅕⅛])\s?({_PERCENT}|‰)?"
)


class Numerals(NamedTuple):
    # Each number as it stands, or as a share if it is a percentage.
    values: frozenset[Fraction]

    @property
    def chances(self) -> set[Fraction]:
        """Every chance that they could state, alone or in pairs such as "1 suitcase in 25"."""
        found = set(self.values)
        for a, b in permutations(self.values - {0}, 2):
            if b >= 1:
                found |= {a / b, a / (a + b)} if a >= 1 else {a * b}
        return {side for x in found if 0 < x < 1 for side in (x, 1 - x)}


@cache
def numerals(text: str) -> Numerals:
    values = set()
    for digits, words, percent in re.findall(_NUMBER, text.lower()):
        value = _of_digits(digits) if digits else _of_words(words) if words else Fraction(1, 2)
        values.add(value / (1000 if percent == "‰" else 100) if percent else value)
    return Numerals(frozenset(values))


def _of_digits(digits: str) -> Fraction:
    if re.fullmatch(r"[1-9]\d{0,2}(?:\D\d{3})+", digits):
        digits = re.sub(r"\D", "", digits)
    whole, _, decimals = re.sub(r"\D", ".", digits[:100]).partition(".")
    return Fraction(f"0{whole}.{decimals.replace('.', '')}0")


def _of_words(words: str) -> Fraction:
    total = Fraction()
    for word in re.findall(_WORD, words):
        value = next(value for spelling, value in _SPELLINGS if re.fullmatch(spelling, word))
        multiplies = total and (value < 1 or (value >= 100 and value > total))
        total = total * value if multiplies else total + value
    return total
