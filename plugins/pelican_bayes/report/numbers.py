"""Numbers that know their written forms."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import inf
from typing import Any, Literal

from pelican_bayes.inference.heads import nearest
from pelican_bayes.inference.values import INFINITY, Approximate, Value, derived
from pelican_bayes.scenario.syntax.units import Unit, split_unit

from . import formats
from .language.language import in_use

# An amount is a value of an estimated quantity, other than a share.
Kind = Literal["probability", "ratio", "count", "amount"]
Bounds = tuple[Value | None, Value | None]


@dataclass(frozen=True)
class Number:
    """A defined number. Its value may be `Approximate`, or `INFINITY`."""

    value: Fraction | float
    kind: Kind = "probability"
    # A head count that had to be rounded.
    approximate: bool = False
    # Its extremes over the ranges, worked out only when asked for.
    bounds: Callable[[], Bounds] | None = field(default=None, compare=False)
    typed: str = ""
    digits: int = formats.DIGITS
    unit: str | None = None

    def __str__(self) -> str:
        return formats.about(self.text) if self.approximate and self.value else self.text

    @property
    def infinite(self) -> bool:
        return isinstance(self.value, float) and self.value == inf

    @property
    def numerical(self) -> bool:
        """Whether it was found numerically, so that its fraction is not the true one."""
        return isinstance(self.value, Approximate)

    @property
    def rational(self) -> Fraction:
        """The value of a number that is known to be finite."""
        return self.value if type(self.value) is Fraction else Fraction(self.value)

    @cached_property
    def text(self) -> str:
        if not self.unit:
            return self.unitless
        unit = written_unit(self.unit)
        # "1.0 goals a game" needs no guess at the singular.
        if unit.is_word and self.unitless in ("1", "−1"):
            return in_use().numeral(int(self.shown), "0") + unit.suffix
        return unit.signed(self.unitless) + unit.suffix

    @property
    def bare(self) -> str:
        """For the first of several: without the unit that follows, unless that is its scale."""
        unit = written_unit(self.unit)
        return self.text if unit.scales else unit.signed(self.unitless)

    @cached_property
    def unitless(self) -> str:
        if self.infinite:
            return "∞"
        if self.approximate and not self.value:
            return formats.under("1")
        write = formats.percent if self.kind == "probability" else formats.number
        return self.out_of_reach or write(self.rational, self.digits)

    @property
    def out_of_reach(self) -> str | None:
        """Its text, if it is so extreme that only its side of a vast power of ten is known."""
        if not self.numerical:
            return None
        return formats.beyond(self.rational, self.kind == "probability")

    @cached_property
    def shown(self) -> Fraction | float:
        """The value of the text."""
        if self.infinite:
            return self.value
        value = self.rational
        if self.kind != "probability":
            return formats.shown_number(value, self.digits)
        return formats.rounded(value, formats.digits_short_of_one(value, self.digits))

    @cached_property
    def exact(self) -> bool:
        return self.shown == self.value and not self.approximate

    @property
    def nearly_certain(self) -> bool:
        """Too near 100% for its digits to show."""
        return self.kind == "probability" and self.shown == 1 != self.value

    @property
    def rounded(self) -> bool:
        """Whether its text is near the value, and neither the value nor a bound on it."""
        return bool(self.value) and not (self.exact or self.nearly_certain or self.out_of_reach)

    @property
    def about(self) -> str:
        return formats.about(self.text) if self.rounded else self.text

    @property
    def whole(self) -> str:
        """With no decimals, yet never a false 0% or 100%."""
        if self.kind == "probability":
            return formats.whole_percent(self.rational)
        if self.infinite or self.out_of_reach or -1 < self.value < 1:
            return self.text
        whole = Fraction(nearest(self.rational))
        if abs(whole) == 1 and written_unit(self.unit).is_word:
            return self.text
        return Number(whole, self.kind, unit=self.unit).text

    @cached_property
    def readable(self) -> str:
        """For a prior or a likelihood: in full if that is short, and as "1 in" if it is rare."""
        if self.kind != "probability":
            return self.text
        value = self.rational
        top, bottom = value.as_integer_ratio()
        if 0 < top * (1000 if top == 1 else 100_000) < bottom:
            return self.one_in
        # 53 of 64 comes to an end at 82.8125%, but nobody would say so.
        digits = 6 if bottom > 1000 else 4
        is_short = formats.rounded(value, digits) == value
        return formats.percent(value, digits) if is_short else self.text

    @property
    def decimal(self) -> str:
        if self.infinite:
            return self.unitless
        if self.out_of_reach:
            return formats.beyond(self.rational, in_percent=False) or ""
        return formats.number(self.rational, self.digits)

    @property
    def fraction(self) -> str:
        known = not self.infinite and (self.exact or not self.numerical)
        return (known and formats.exact_fraction(self.rational, 15)) or self.about

    @property
    def odds(self) -> "OddsVector":
        if self.infinite:
            return OddsVector.of([Fraction(1), Fraction(0)])
        against = _complement(self) if self.kind == "probability" else Fraction(1)
        return OddsVector.of([derived(self.rational, self.value), against])

    @property
    def one_in(self) -> str:
        if self.out_of_reach:
            return formats.one_in_beyond()
        if self.complement.out_of_reach:
            return formats.all_but(formats.one_in_beyond())
        return formats.one_in(self.rational)

    @cached_property
    def complement(self) -> "Number":
        bounds = self.bounds and self._complement_bounds
        return Number(_complement(self), bounds=bounds, digits=self.digits)

    @property
    def inverse(self) -> "Number":
        if self.infinite or not self.value:
            return ratio(Fraction(0) if self.value else INFINITY)
        return ratio(derived(1 / self.rational, self.value))

    @property
    def low(self) -> "Number | None":
        return self._end(0)

    @property
    def high(self) -> "Number | None":
        return self._end(1)

    def _end(self, index: int) -> "Number | None":
        value = self.bounds()[index] if self.bounds else None
        return None if value is None else Number(value, self.kind)

    def _complement_bounds(self) -> Bounds:
        low, high = self.low, self.high
        return (_complement(high), _complement(low)) if low and high else (None, None)

    def as_json(self, with_bounds: bool) -> dict[str, Any]:
        known = not (self.infinite or self.numerical)
        data: dict[str, Any] = {
            "value": _float(self.value),
            "exact": formats.exact_fraction(self.rational, 2000) if known else None,
            "text": self.text,
        }
        if with_bounds and self.bounds:
            data["low"], data["high"] = map(_float, self.bounds())
        return data


def written_unit(unit: str | None) -> Unit:
    """Many languages put a currency's sign after the number, and a space before "%"."""
    language, parts = in_use(), split_unit(unit)
    if unit == "%":
        sign, _, suffix = language.percent("0").partition("0")
        return Unit(sign, suffix)
    return (
        Unit("", f"{formats.NBSP}{unit}") if parts.sign and not language.currency_first else parts
    )


def _complement(number: Number) -> Fraction:
    return derived(1 - number.rational, number.value)


def _float(value: Fraction | float | None) -> float | None:
    return None if value is None or not -1.79e308 < value < 1.79e308 else float(value)


def ratio(value: Fraction | float) -> Number:
    return Number(value, "ratio")


def in_full(value: Fraction, kind: Kind = "amount") -> Number:
    """A stated number, with all its digits if they come to an end."""
    return Number(value, kind, digits=15 if formats.rounded(value, 15) == value else formats.DIGITS)


def head_count(count: int, unrounded: Fraction | int | None = None) -> Number:
    return Number(Fraction(count), "count", unrounded is not None and unrounded != count)


def column_sum(numbers: Iterable[Number]) -> list[str]:
    """Percentages and then their total, with more digits if that makes them add up.

    Where no few digits do, as with three thirds, the total is marked as approximate.
    """
    entries = [*numbers]
    entries.append(Number(sum(entry.value for entry in entries)))
    *shown, total = (entry.shown for entry in entries)
    if sum(shown) == total and all(entry.shown != 1 or entry.exact for entry in entries):
        return [entry.text for entry in entries]
    values = [Fraction(entry.value) for entry in entries]
    step = Fraction(10) ** formats.significant(min(filter(None, values)), formats.DIGITS)[1]
    *steps, whole = (nearest(value / step) for value in values)
    if sum(steps) == whole <= 10**6 and (whole * step != 1 or values[-1] == 1):
        return [formats.percent(count * step, 6) for count in (*steps, whole)]
    return [*(entry.text for entry in entries[:-1]), f"≈{formats.NBSP}{entries[-1].text}"]


@dataclass(frozen=True)
class OddsVector:
    entries: tuple[Number, ...]

    @classmethod
    def of(cls, weights: Sequence[Fraction]) -> "OddsVector":
        return cls(tuple(ratio(derived(part, *weights)) for part in formats.simplest_odds(weights)))

    @property
    def exact(self) -> bool:
        return all(entry.exact for entry in self.entries)

    @property
    def whole(self) -> bool:
        return all(entry.value % 1 == 0 for entry in self.entries)

    @property
    def zeroed(self) -> "OddsVector":
        """Where each group has two entries, with a zero for the second: what was not seen."""
        zero = ratio(Fraction())
        return OddsVector(tuple(zero if i % 2 else x for i, x in enumerate(self.entries)))

    @property
    def text(self) -> str:
        texts = [entry.text for entry in self.entries]
        # Only a vector that might not fit on a phone's line may break after a colon.
        after = formats.NBSP if len(texts) == 2 or len(" : ".join(texts)) <= 24 else " "
        return f"{formats.NBSP}:{after}".join(texts)

    @property
    def rounded(self) -> bool:
        bounded = self.entries[0].nearly_certain
        return not (self.exact or bounded or any(entry.out_of_reach for entry in self.entries))

    def __str__(self) -> str:
        return formats.about(self.text) if self.rounded else self.text
