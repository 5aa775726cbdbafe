"""One of a scenario's inputs, in plain words."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from pelican_bayes.inference.inputs import Input
from pelican_bayes.inference.values import Name
from pelican_bayes.scenario.syntax.quantities import Quantity

from . import formats
from .language.language import in_use
from .numbers import Kind, Number, in_full
from .typed import stands_as_typed, telling


@dataclass(frozen=True)
class Stated:
    name: Name
    meaning: str
    # Its `typed` is empty if it was worked out from other numbers.
    number: Number
    source: str | None
    # What a reader can move; None for a number that only fixes others.
    input: Input | None = None
    # A prior that the author gave as "equal".
    equal: bool = False

    @property
    def ranged(self) -> bool:
        return bool(self.input and self.input.ranged)

    @property
    def peaked(self) -> bool:
        """Whether its range has a stated value, which draws gather round."""
        return bool(self.input and self.input.ranged and self.input.peaked)

    @property
    def level(self) -> Fraction | None:
        """Of a confidence interval. Draws then fall outside its ends too."""
        return self.input.level if self.input else None

    @cached_property
    def working(self) -> str:
        """The one value that is used: easy to read, yet exact."""
        number, value = self.number, self.number.rational
        has_one_value = self.peaked or not self.ranged
        if has_one_value and (typed := telling(number)):
            return typed
        is_rare = value.numerator == 1 and 1000 < value.denominator < 10**15
        if number.kind == "probability" and is_rare:
            return number.readable
        full = in_full(value, number.kind)
        if full.exact and "×" not in full.text:
            # As a factor, "1,500" could be read in two ways.
            return in_use().ungrouped(full.text) if number.kind == "ratio" else full.text
        if has_one_value and number.typed and stands_as_typed(number.typed):
            return re.split(r"\s*[(\[]", number.typed)[0]
        return formats.exact_fraction(value, 9) or (full.text if full.exact else "")


def stated_number(source: Input | Quantity, kind: Kind) -> Number:
    return Number(source.value, kind, bounds=lambda: (source.low, source.high), typed=source.typed)
