"""The values that an estimated quantity can take."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from pelican_bayes.inference.arithmetic import whole_numbers
from pelican_bayes.inference.estimation.exact_grid import short_lcm
from pelican_bayes.scenario import limits
from pelican_bayes.scenario.mistakes import Mistake, Place, quoted
from pelican_bayes.scenario.schema import Estimate
from pelican_bayes.scenario.syntax.amounts import check_moderate, read_amount
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.fields import KINDS
from pelican_bayes.scenario.syntax.numerals import tidy
from pelican_bayes.scenario.syntax.quantities import Kind, read_quantity
from pelican_bayes.scenario.syntax.units import without_unit

_ENDS = {"share": (0, 1), "size": (1, None), "rate": (0, None), "measurement": (None, None)}
_EACH = r"(?:per|an?|each) "
_PER = re.compile(rf"(?:^| ){_EACH}(?:([1-9][\d,]{{0,15}}) )?((?:(?!\b{_EACH})[a-z -])+)$")


@dataclass(frozen=True)
class Scale:
    kind: str
    unit: str | None
    low: Fraction | None = None
    high: Fraction | None = None
    # In the order of the file. With none, the quantity is continuous.
    values: tuple[Fraction, ...] = ()

    @property
    def is_share(self) -> bool:
        return self.kind == "share"

    @property
    def per(self) -> tuple[int, str | None]:
        """What a rate is stated for: one "game", or a thousand "bed days"."""
        found = _PER.search(self.unit or "")
        return (int((found[1] or "1").replace(",", "")), found[2]) if found else (1, None)

    def exposure(self, text: Text) -> Fraction:
        return read_amount(Text(self.without_per(text), text.place), "large").value

    def without_per(self, text: str) -> str:
        """For a rate "a year", an exposure of "3 years" is 3. "3 months" is left to be refused."""
        many, noun = self.per
        return re.sub(rf"(?i)(?<=\d) +{noun}(?:e?s)?$", "", text) if noun and many == 1 else text

    def read(self, text: Text, whole: bool = True) -> Fraction:
        """A value of the quantity. One that is only a landmark on it need not be `whole`."""
        if self.is_share and tidy(text) in ("half", "a half", "one half"):
            return Fraction(1, 2)
        if self.is_share or (self.kind == "size" and whole):
            bare = Text(without_unit(tidy(text), self.unit), text.place) if self.unit else text
            return exactly(bare, "probability" if self.is_share else "count")
        value = read_amount(text, "whole" if self.kind == "size" else "measured", self.unit).value
        if value < 0 and self.kind != "measurement":
            raise Mistake(f"a {self.kind} cannot be negative.", text.place)
        return value

    def holds(self, value: Fraction) -> bool:
        return (self.low is None or self.low <= value) and (self.high is None or value <= self.high)


def exactly(text: Text, kind: Kind) -> Fraction:
    if (number := read_quantity(text, kind)).ranged:
        raise Mistake("an estimate takes no ranges. Give one number here.", text.place)
    check_moderate(number.value, text.place)
    return number.value


def check_digits(numbers: Iterable[Fraction], place: Place) -> None:
    """Exact sums need a common denominator, which unlike fractions can make enormous."""
    if not short_lcm({number.denominator for number in numbers}, 2000):
        raise Mistake("these numbers have too many digits in all. Round them to decimals.", place)


def read_scale(estimate: Estimate) -> Scale:
    if not estimate.kind:
        message = f'say what is being estimated, with "kind:" and one of: {", ".join(KINDS)}.'
        raise Mistake(message, estimate.place())
    scale = Scale(str(estimate.kind), estimate.unit)
    least, most = (end if end is None else Fraction(end) for end in _ENDS[scale.kind])
    low = scale.read(estimate.start) if estimate.start else least
    high = scale.read(estimate.to) if estimate.to else most
    if scale.kind == "size" and low == 0:
        raise Mistake("a size is at least 1.", estimate.place("from"))
    if low is not None and high is not None and low >= high:
        raise Mistake('"to" must be above "from".', estimate.place("to", "from"))
    scale = replace(scale, low=low, high=high)
    if estimate.values and estimate.step:
        message = '"values" and "step" both say which values there are. Keep one.'
        raise Mistake(message, max(estimate.place("values"), estimate.place("step")))
    if estimate.values:
        return replace(scale, values=_listed(estimate, scale))
    if estimate.step or scale.kind == "size":
        return replace(scale, values=_stepped(estimate, scale))
    return scale


def _listed(estimate: Estimate, scale: Scale) -> tuple[Fraction, ...]:
    place = estimate.place("values")
    _check_how_many(len(estimate.values), place, "")
    values: dict[Fraction, Text] = {}
    for text in estimate.values:
        if not scale.holds(value := scale.read(text)):
            least = scale.kind == "size" and not value
            message = "a size is at least 1." if least else 'this lies outside "from" and "to".'
            raise Mistake(message, text.place)
        if (first := values.setdefault(value, text)) is not text:
            raise Mistake(f"{quoted(first)} is in this list twice. Remove one.", text.place)
    if len(values) < 2:
        raise Mistake("list at least two values, in brackets: [4, 6, 8].", place)
    check_digits(values, place)
    return tuple(values)


def _stepped(estimate: Estimate, scale: Scale) -> tuple[Fraction, ...]:
    place = estimate.place("step", "to", "kind")
    if scale.low is None or scale.high is None:
        if scale.kind == "size":
            raise Mistake('a size needs its greatest value, as "to", or a list of "values".', place)
        ends = '"to"' if scale.low is not None else '"from" and "to"'
        raise Mistake(f'"step" needs the ends of its grid. Give {ends}.', place)
    step = scale.read(estimate.step) if estimate.step else Fraction(1)
    if step <= 0:
        raise Mistake("the step must be above 0.", place)
    steps = (scale.high - scale.low) / step
    if steps.denominator != 1:
        message = 'this step does not divide the span between "from" and "to" into whole steps.'
        start = ' A size starts at 1 unless you give "from".' * (scale.kind == "size")
        raise Mistake(message + start, place)
    advice = 'Use a larger "step".' if estimate.step else 'Lower "to", or give a "step".'
    continuous = ' Without "step", the quantity is continuous.' * (scale.kind != "size")
    _check_how_many(int(steps) + 1, place, f" {advice}{continuous}")
    first, gap, denominator = whole_numbers([scale.low, step, Fraction(1)])
    return tuple(Fraction(first + index * gap, denominator) for index in range(int(steps) + 1))


def _check_how_many(values: int, place: Place, advice: str) -> None:
    if values > limits.VALUES:
        raise Mistake(f"that is more than the limit of {limits.VALUES:,} values.{advice}", place)
