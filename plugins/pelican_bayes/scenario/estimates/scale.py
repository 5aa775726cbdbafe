"""The values that an estimated quantity can take."""

import re
from collections.abc import Iterable
from contextlib import suppress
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
from pelican_bayes.scenario.syntax.notation import any_of, notation_of
from pelican_bayes.scenario.syntax.numerals import SCALES, Usage, tidy
from pelican_bayes.scenario.syntax.quantities import Kind, read_quantity, refuse_bare_one
from pelican_bayes.scenario.syntax.readings import words_of
from pelican_bayes.scenario.syntax.units import currency_in, split_unit, without_unit

from .exposure import read_per

_ENDS = {"share": (0, 1), "size": (1, None), "rate": (0, None), "measurement": (None, None)}
_MONEY = re.compile(r"(?i)\b(?:(?:euro|dollar|franc|peso)s?|eur|usd|gbp|chf|kr)\b")
_OTHER_PROPORTION = re.compile(rf"‰|\bper (?:mille|1[0,]+\b|{'|'.join(SCALES)})")


@dataclass(frozen=True)
class Scale:
    kind: str
    unit: str | None
    # In a translation, the numbers were typed with the original's unit.
    typed_unit: str | None
    low: Fraction | None = None
    high: Fraction | None = None
    # In the order of the file. With none, the quantity is continuous.
    values: tuple[Fraction, ...] = ()
    # Whether a share was given the unit "%", which puts a bare "0.5" in doubt.
    in_percent: bool = False
    usage: Usage = "measured"

    @property
    def is_share(self) -> bool:
        return self.kind == "share"

    @property
    def per(self) -> tuple[int, str | None]:
        """What a rate is stated for: one "game", or a thousand "bed days"."""
        per = read_per(self.unit)
        return (per.many, per.noun) if per.size == read_per(self.typed_unit).size else (1, None)

    def read(self, text: Text, whole: bool = True) -> Fraction:
        """A value of the quantity. One that is only a landmark on it need not be `whole`."""
        if self.is_share:
            return self._share(text)
        if self.kind == "size" and whole:
            return exactly(self._bare(text), "count")
        value = read_amount(text, self.usage, self.typed_unit).value
        if value < 0 and self.kind != "measurement":
            raise Mistake(f"a {self.kind} cannot be negative.", text.place)
        return value

    def refuse_bare_one(self, text: Text) -> None:
        """For a place where a share of 1% is likelier than one of 100%."""
        if self.is_share and self.read(text) == 1:
            refuse_bare_one(read_quantity(self._bare(text), "probability"))

    def _share(self, text: Text) -> Fraction:
        bare = self._bare(text)
        if tidy(bare) in ("half", "a half", "one half"):
            return Fraction(1, 2)
        value = exactly(bare, "probability")
        if self.in_percent and value and re.fullmatch(r"[\d.,]+", bare):
            doubt = f"it could mean {bare}% or {float(value * 100):g}%. Write whichever you mean."
            raise Mistake(f"cannot use {quoted(text)}: {doubt}", text.place)
        return value

    def _bare(self, text: Text) -> Text:
        unit = self.typed_unit
        return Text(without_unit(words_of(text), unit), text.place) if unit else text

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


def read_scale(estimate: Estimate, sds: Iterable[Text]) -> Scale:
    """The `sds` are those of the readings."""
    if not estimate.kind:
        message = f'say what is being estimated, with "kind:" and one of: {", ".join(KINDS)}.'
        raise Mistake(message, estimate.place())
    scale = Scale(str(estimate.kind), estimate.unit, estimate.typed_unit)
    if scale.is_share:
        unit, typed = _after_percent(estimate.unit), _after_percent(estimate.typed_unit)
        scale = Scale("share", unit, typed, in_percent=typed != estimate.typed_unit)
    scale = replace(scale, usage=_usage(scale, sds))
    for text in filter(None, (estimate.start, estimate.step)):
        scale.refuse_bare_one(text)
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


def _usage(scale: Scale, sds: Iterable[Text]) -> Usage:
    """A reading of "3.250" is in doubt only where its scatter makes three decimals pointless."""
    if scale.kind != "measurement":
        return "whole" if scale.kind == "size" else "large"
    unit = scale.typed_unit or ""
    is_money = (currency_in(unit) or _MONEY.search(unit)) and not split_unit(unit).scales
    # A faulty sd is reported with its piece.
    with suppress(Mistake):
        if min(map(scale.read, sds), default=0) >= (1 if is_money else 10):
            return "money"
    return "measured"


def _after_percent(unit: Text | None) -> Text | None:
    """A share prints its own % sign, so of "% of voters" only "of voters" is left to print."""
    if not unit:
        return None
    if _OTHER_PROPORTION.search(tidy(unit)):
        message = 'a share is shown as a percentage. Remove this unit, or use "kind: rate".'
        raise Mistake(message, unit.place)
    words = rf"per ?cent(?:age(?: points)?)?|{any_of(notation_of(unit).words_for('%'))}"
    rest = re.sub(rf"(?i)^(?:in )?\(?(?:[%％]|(?:{words})\b)\)? ?", "", unit)
    return Text(rest, unit.place) if rest else None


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
        if scale.kind == "size":
            message += ' A size starts at 1 unless you give "from".'
        raise Mistake(message, place)
    advice = 'Use a larger "step".' if estimate.step else 'Lower "to", or give a "step".'
    if scale.kind != "size":
        advice += ' Without "step", the quantity is continuous.'
    _check_how_many(int(steps) + 1, place, f" {advice}")
    first, gap, denominator = whole_numbers([scale.low, step, Fraction(1)])
    return tuple(Fraction(first + index * gap, denominator) for index in range(int(steps) + 1))


def _check_how_many(values: int, place: Place, advice: str) -> None:
    if values > limits.VALUES:
        raise Mistake(f"that is more than the limit of {limits.VALUES:,} values.{advice}", place)
