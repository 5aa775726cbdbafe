"""How a language writes numbers, and how to respell them in the English that the readers know."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from pelican_bayes.scenario.mistakes import Place

from .numerals import SCALES, numeral, tidy

# A word can mean one thing before a number and another between two: "von 2 bis 8", "1 von 50".
_OPENERS = ("from", "between")
_JOINERS = ("in", "of", "per", "to", "and")
LETTER = r"[^\W\d_]"
_SCALE = "|".join(SCALES)


@dataclass(frozen=True, eq=False)
class Notation:
    decimal: str = "."
    # The point or comma that marks thousands, where that settles what English leaves in doubt.
    thousands: str = ""
    # The digits in each group but the last: India has 12,34,567.
    group_size: int = 3
    # The language's own words for each English one.
    spellings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # As the "de" of "2 millones de personas".
    before_noun: tuple[str, ...] = ()
    # The English for each word that may head a row or a column of a table.
    headings: Mapping[str, str] = field(default_factory=dict)

    def words_for(self, *english: str) -> list[str]:
        return [word for meaning in english for word in self.spellings.get(meaning, ())]

    def in_english(self, text: str) -> str:
        """Tidied, with English words for the language's own. Its digits stay as they are."""
        text = tidy(text)
        for pattern, meanings in self.rules if self.spellings else ():
            text = _replaced(pattern, meanings, text)
        return text

    def local_reading(self, words: str) -> str:
        """Respells whatever English could take another way: 1.250, 2,718 and "billion"."""
        if self.thousands:
            words = re.sub(self.numerals, self._unmarked, words)
        return _replaced(any_of(self.false_friends), self.false_friends, words)

    def written(self, english: str) -> str:
        """For advice: numbers as they can be typed in this language."""
        return english.replace(",", "").replace(".", self.decimal) if self.thousands else english

    @cached_property
    def rules(self) -> list[tuple[str, dict[str, str]]]:
        """Each pattern, with the English for what it matches. The script follows them too."""
        words = self._meanings(x for x in self.spellings if x not in (*_OPENERS, *_JOINERS))
        words = {word: x for word, x in words.items() if word not in SCALES}
        words |= {kept: kept for kept in ("per cent", "per mille")}
        openers, joiners = self._meanings(_OPENERS), self._meanings(_JOINERS)
        # The "a" of "1 in a million" is not the Spanish for "to".
        number = rf"(?=[^\w ]{{0,2}}\d|(?<! a )(?:{_SCALE}))"
        return [
            # Half of "quatre-vingt" is no number, but "3-mal" is a factor.
            (f"(?<!{LETTER})(?<!{LETTER}-)(?:{any_of(words)})(?!-?{LETTER})", words),
            # "Pour cent mille" is no percentage.
            (f"%(?= (?:{_SCALE}))", {"%": "per hundred"}),
            (f"(?<![^(])(?:{any_of(openers)})(?= )", openers),
            (f"(?<= )(?:{any_of(joiners)})(?= {number})", joiners),
        ]

    @cached_property
    def sizes(self) -> dict[str, int]:
        """The words that are numbers by themselves."""
        numbers = [x for x in self.spellings if x.isdigit() or x.split()[0] in SCALES]
        return {word: int(numeral(x, "whole").value) for word, x in self._meanings(numbers).items()}

    @cached_property
    def link(self) -> str:
        """A pattern for the words before a noun, with either kind of apostrophe."""
        return any_of(self.before_noun).replace("'", "['’]")

    @cached_property
    def false_friends(self) -> dict[str, str]:
        meanings = self._meanings(self.spellings).items()
        return {word: meaning for word, meaning in meanings if word in SCALES and word != meaning}

    @cached_property
    def numerals(self) -> str:
        """Its groups are the whole part, the mark within that, and the decimals."""
        groups = rf"[1-9]\d{{0,2}}([{self.thousands} '])(?:\d{{{self.group_size}}}\2)*\d{{3}}"
        return rf"(?<![\d.])(?<!\d,)({groups}|\d+)(?:[{self.decimal}](\d+))?(?![.,]?\d)"

    def _unmarked(self, typed: re.Match[str]) -> str:
        whole, mark, decimals = typed.groups()
        if not mark and not (decimals and self.decimal == ","):
            return typed[0]
        whole = re.sub(r"\D", "", whole)
        # After a leading zero, a point cannot be taken to mark thousands.
        in_doubt = decimals and len(decimals) > 2 and whole != "0"
        return f"{'0' if in_doubt else ''}{whole}{'.' + decimals if decimals else ''}"

    def _meanings(self, english: Iterable[str]) -> dict[str, str]:
        """A word that is listed twice takes its later meaning."""
        return {word: meaning for meaning in english for word in self.words_for(meaning)}


ENGLISH = Notation()


class LocalPlace(Place):
    """A place in a file that is not in English. Every part of a text keeps the text's place, so
    it is read in its own file's notation, whenever that is and on whichever page."""

    notation: Notation


def notation_of(text: object) -> Notation:
    place = getattr(text, "place", None)
    return place.notation if isinstance(place, LocalPlace) else ENGLISH


def any_of(words: Iterable[str]) -> str:
    """A pattern, with the longest first."""
    escaped = (re.sub(r"[.^$*+?()[\]{}|\\]", r"\\\g<0>", word) for word in words)
    return "|".join(sorted(escaped, key=len, reverse=True)) or "(?!)"


def _replaced(pattern: str, meanings: Mapping[str, str], text: str) -> str:
    return re.sub(pattern, lambda word: meanings[word[0]], text) if meanings else text
