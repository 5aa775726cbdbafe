"""`population`: a size, a plural noun, or both."""

import re
from functools import cache
from typing import Any, NamedTuple

from pelican_bayes.scenario.mistakes import Mistake, quoted

from .document import Text
from .notation import Notation, any_of, notation_of
from .numerals import SCALES, WORDS
from .quantities import read_quantity
from .values import line

_NUMBER_WORD = "|".join(sorted([*WORDS, *SCALES], key=len, reverse=True))
_SCALE = f" (?:{'|'.join(SCALES)})"
# What follows "10" in "10 to 20 people" or "10 bis 20 Personen" is still part of the size.
_MORE_SIZE = re.compile(
    rf"(?i)(?:and|to|or|in|0\d+|[-–x×±%]|{_NUMBER_WORD})( |$)|(?:a|à|bis|de|of|out of|sur|von) \d"
)
# Words for large numbers, in English and the commoner languages, and their abbreviations.
_LARGE = r"""
    dozens? | hundreds? | thousands? | lakhs? | lacs? | crores?
  | dutzend | douzaines? | docenas? | dúzias? | dozzin[ae]
  | \w*(?:hundert|honderd|tausend|duizend)
  | cien | cem | cento | \w*cient[oa]s | centenas? | centaines? | centinaia
  | mil | mila | mille | milliers? | millar(?:es)? | milhar(?:es)? | migliaia
  | tusen | tusind | tuhatta | tisíc\w* | tysi[ąę]c\w* | ezer | ribu | juta | тысяч\w* | тисяч\w*
  | (?:m|b|tr)il+[ijy]?(?:o+n|ón|oen)(?:s|e|en|er|es|i|y|a|ów|ů)? | (?:m|b|tr)ilh(?:ão|ões)
  | millió | milioane | miljoonaa
  | mil+[ijy]?a+r+d\w{0,2} | м[иі]л+[иіь]?(?:[ой]+н|[ая]рд)\w{0,2}
  | tsd | tys | mio | mln | mrd | mld | тыс | млн | млрд | [百千万萬億亿]\w*
  | [백천만억]명? | ألف | آلاف | مليون | ملايين | אלף | מיליון | हजार | लाख | करोड़
"""
_LARGE_WORD = rf"(?ix)(?:\S+\ )??({_LARGE})\.?(?:\ |$)"
# These are numbers only straight after digits: "2 m people", but not "size M shirts".
_SHORT_WORD = re.compile(
    r"(?i)(k|m|mn|bn|bln|trn|thou|mill(?=\.)|(?:b|mm|[bm]ill)(?= people))\.?(?: |$)"
)


class Population(NamedTuple):
    size: int | None
    noun: Text | None
    # "exactly 1,000 women": the size must not grow.
    pinned: bool = False


@cache
def _size_and_noun(notation: Notation) -> re.Pattern[str]:
    local = any_of(notation.sizes)
    scale = f" (?:{any_of([*SCALES, *(x for x, size in notation.sizes.items() if size >= 100)])})"
    size = rf"(?:-?\d\S*(?: \d{{3}})*|{_NUMBER_WORD}|{local}|a{scale})(?:{scale})*"
    exactly = any_of(["exactly", *notation.words_for("exactly")])
    # Only a word such as "millones" is linked to its noun.
    gap = rf"(?:(?<=[^\W\d]) (?:{notation.link})(?: (?!\d)|(?<=['’]))| |$)"
    return re.compile(rf"(?i)(?:((?:{exactly}) )?({size}){gap})?(.*)")


def read_population(node: Any) -> Population:
    text = line(node)
    parts = _size_and_noun(notation_of(text)).fullmatch(text)
    assert parts
    exactly, typed, rest = parts.groups()
    noun = Text(rest, text.place) if rest else None
    advice = 'start with one size in digits, as in "50000 students".'
    if word := re.match(_LARGE_WORD, rest) or (typed and _SHORT_WORD.match(rest)):
        raise Mistake(f"{quoted(word[1])} may be a number: {advice}", text.place)
    stray = _MORE_SIZE.match(rest) if typed else re.search(rf"(?i)(?<!\S)\W*\d|{_SCALE}", text)
    if stray:
        raise Mistake(advice, text.place)
    if not typed:
        return Population(None, noun)
    size = read_quantity(Text(typed, text.place), "count")
    if size.ranged or size.value < 1:
        raise Mistake('give one size above zero, as in "50000 students".', text.place)
    return Population(int(size.value), noun, pinned=bool(exactly))
