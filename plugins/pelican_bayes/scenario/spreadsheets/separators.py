"""Whether a comma or a point in a table's numbers marks thousands or decimals.

A spreadsheet writes numbers as its user's country does, so the file itself is asked first.
"""

import re
from collections.abc import Collection
from fractions import Fraction

from pelican_bayes.scenario.syntax.notation import Notation
from pelican_bayes.scenario.syntax.numerals import tidy

_OTHER = {",": ".", ".": ","}
_EITHER = re.compile(r"[1-9][0-9]{0,2}([,.])[0-9]{3}")
_DECIMALS = re.compile(r"[0-9]+([,.])[0-9]{1,2}")
# As in 1,234,567, in 1.234,00 and in India's 1,28,864.
_THOUSANDS = re.compile(
    r"[1-9][0-9]{0,2}([,.])"
    r"(?:(?:[0-9]{3}\1)+|(?:[0-9]{2}\1)+|(?=[0-9]{3}(?!\1)[,.]))[0-9]{3}(?:(?!\1)[,.][0-9]{1,2})?"
)


class Separators:
    def __init__(self, cells: Collection[str], delimiter: str, notation: Notation) -> None:
        cells = [tidy(cell) for cell in cells]
        grouping = {match[1] for match in map(_THOUSANDS.fullmatch, cells) if match}
        decimal = {match[1] for match in map(_DECIMALS.fullmatch, cells) if match}
        decimal |= {_OTHER[mark] for mark in grouping}
        self._thousands = {notation.thousands} - decimal
        # Where commas are decimal marks, spreadsheets divide cells with something else.
        if not decimal and delimiter == ",":
            decimal = {"."}
        # A file that uses both marks for decimals settles nothing.
        self._decimal = decimal.pop() if len(decimal) == 1 else None

    def plain(self, cell: str) -> str:
        """With no mark for thousands, and a point for decimals. One in doubt is for thousands."""
        number = tidy(cell)
        if match := _EITHER.fullmatch(number) or _THOUSANDS.fullmatch(number):
            return number.replace(match[1], "").replace(",", ".")
        if self._decimal == "," and _DECIMALS.fullmatch(number):
            return number.replace(",", ".")
        return cell

    def other_reading(self, cell: str) -> Fraction | None:
        """What a cell such as 12,375 is if its mark is a decimal one, while that is possible."""
        match = _EITHER.fullmatch(tidy(cell))
        if match and self._decimal != _OTHER[match[1]] and match[1] not in self._thousands:
            return Fraction(match[0].replace(",", "."))
        return None
