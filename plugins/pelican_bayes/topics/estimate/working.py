"""How one value's likelihood is got, in words and as a sum."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import factorial
from typing import Self

from pelican_bayes.inference.estimation.mass import clamped_exp
from pelican_bayes.inference.heads import nearest
from pelican_bayes.report import formats
from pelican_bayes.report.estimate.quantity import EstimatedQuantity
from pelican_bayes.report.numbers import Number, in_full
from pelican_bayes.report.wording import Inline, Message
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.blocks import Block, Paragraph

from . import spreadsheet
from .few_values import FewValues, base_for
from .grids import bulk
from .pooled import Events, Pooled, Readings, Serials, Tries, pooled, working_of

# A power magnifies any rounding.
POWER_DIGITS = 4

# Any first step, the blanks of the main sentence, and the sum.
_Steps = tuple[Message | None, dict[str, Inline], m.Expression | None]


@dataclass(frozen=True, kw_only=True)
class Example:
    estimate: EstimatedQuantity
    data: Pooled
    x: Fraction
    # The chance is told as so many times in this.
    base: int

    @classmethod
    def of(cls, estimate: EstimatedQuantity, few: FewValues | None) -> Self | None:
        """The value that predicts best, of those in the table or else near the middle."""
        if not (data := pooled(estimate)):
            return None
        values = few.values if few else [_middle(estimate)]
        x = max(values, key=lambda x: (_instructs(data, x), data.chance(x)))
        chance = data.chance(x)
        base = base_for(chance, data)
        return cls(estimate=estimate, data=data, x=x, base=base) if base and chance < 1 else None

    @property
    def chance(self) -> Number:
        return Number(self.data.chance(self.x))

    def blocks(self) -> Iterator[Block]:
        say, value = self.estimate.say, self.estimate.value(self.x)
        lead, blanks, steps = self._working()
        yield Paragraph(
            say("estimate-suppose", label=self.estimate.label, value=value),
            lead,
            say(f"estimate-working-{working_of(self.data)}", **blanks),
        )
        if steps:
            yield m.equation(steps, self._result())

    def meaning(self) -> Message:
        say, times = self.estimate.say, self.chance.rational * self.base
        whole = Number(Fraction(nearest(times)), "count", approximate=times.denominator > 1)
        if isinstance(self.data, Readings):
            return say("estimate-predicts-measurement", chance=self.chance)
        value = self.estimate.value(self.x)
        form = "nearly-always" if whole.value == self.base else "times"
        return say(
            f"estimate-predicts-{form}",
            value=value,
            times=whole,
            base=Number(Fraction(self.base), "count"),
        )

    def orders(self) -> Message | None:
        """A reader cannot count them, and need not."""
        if isinstance(self.data, Tries) and (self.data.orders or 0) > 1:
            return self.estimate.say("estimate-orders-cancel", orders=self.data.orders or 0)
        return None

    def ruled_out(self) -> Message | None:
        least = self.estimate.limits[0]
        if isinstance(self.data, Serials) and least and least.value < self.data.largest:
            return self.estimate.say("estimate-ruled-out", largest=self.data.largest)
        return None

    def _result(self) -> m.Expression:
        if self.base == 100:
            return m.written(self.chance)
        times = Number(self.chance.rational * self.base, "amount")
        return m.over(m.written(times), _plain(Fraction(self.base)))

    def _working(self) -> _Steps:
        match data := self.data:
            case Tries():
                return self._tries(data)
            case Serials(_, count):
                one = m.over(_plain(Fraction(1)), _plain(self.x))
                return None, {"size": in_full(self.x), "count": count}, m.power(one, count)
            case Events(count, exposure):
                return self._events(count, exposure)
            case Readings(mean, error):
                return self._readings(mean, error)

    def _readings(self, mean: Fraction, error: Fraction) -> _Steps:
        gap = abs(self.x - mean)
        amounts = {"gap": gap, "mean": mean, "error": error}
        blanks: dict[str, Inline] = {key: self.estimate.value(x).bare for key, x in amounts.items()}
        power = Number((gap / error) ** 2 / 2, "amount", digits=POWER_DIGITS)
        blanks["power"] = self.estimate.say.about(power)
        return None, blanks, m.over(_plain(Fraction(1)), _exponential(m.written(power)))

    def _tries(self, data: Tries) -> _Steps:
        hit, seen, piece = data.hit_chance(self.x), data.data.observed, self.estimate.observed[0]
        say = self.estimate.say
        is_bare = seen.trials > 1 and not piece.spec.label
        blanks: dict[str, Inline] = {
            "event": say.text("estimate-unlabelled") if is_bare else piece.happens,
            "hit": _percent(hit),
            "miss": _percent(1 - hit),
            "hits": seen.yes,
            "tries": seen.trials,
            "orders": data.orders or 0,
            "call": spreadsheet.call(say, "binomial", seen.yes, seen.trials, hit),
        }
        lead = None
        if data.data.sensitivity - data.data.false_positive_rate != 1:
            lead = self.estimate.say(
                "estimate-working-test",
                share=_percent(self.x),
                sensitivity=_percent(data.data.sensitivity),
                rest=_percent(1 - self.x),
                false=_percent(data.data.false_positive_rate),
                hit=self.estimate.say.about(_percent(hit)),
            )
        if not data.orders or seen.trials == 1:
            return lead, blanks, None
        powers = ((Fraction(data.orders), data.orders > 1), (hit, seen.yes), (1 - hit, seen.no))
        return lead, blanks, m.times(*(m.power(_plain(x), int(n)) for x, n in powers if n))

    def _events(self, count: int, exposure: Fraction) -> _Steps:
        say, expected = self.estimate.say, self.x * exposure
        lead = None
        if exposure != 1:
            factors = {"rate": exactly(self.x), "exposure": exactly(exposure)}
            lead = say("estimate-working-exposure", expected=exactly(expected), **factors)
        call = spreadsheet.call(say, "poisson", count, expected)
        blanks: dict[str, Inline] = {"count": count, "expected": exactly(expected), "call": call}
        if working_of(self.data) == "events-many":
            return lead, blanks, None
        return lead, blanks, poisson_formula(count, expected)


def poisson_formula(count: int, expected: Fraction) -> m.Expression:
    top = m.power(_plain(expected), count) if count else _plain(Fraction(1))
    bottom = [_factorial(count)] if count > 1 else []
    return m.over(top, m.times(*bottom, _exponential(_plain(expected))))


def _instructs(data: Pooled, x: Fraction) -> bool:
    """A certainty shows nothing of the method, nor does a sum with one number in two roles."""
    doubled = isinstance(data, Events) and x * data.exposure == data.count
    return 0 < data.chance(x) < 1 and not (doubled and working_of(data) == "events")


def _middle(estimate: EstimatedQuantity) -> Fraction:
    """The median, with as few digits as keep it in the middle half of the belief."""
    median, (low, high) = bulk(estimate, Fraction(1, 2))[0], bulk(estimate, Fraction(1, 4))
    rounded = (formats.rounded(median, digits) for digits in range(1, 15))
    return median if estimate.values else next((x for x in rounded if low <= x <= high), median)


def exactly(value: Fraction) -> str:
    """As a decimal or a short fraction, if either will do."""
    number = in_full(value)
    return number.text if number.exact else formats.exact_fraction(value, 3) or number.about


def _percent(value: Fraction) -> Number:
    return in_full(value, "probability")


def _plain(value: Fraction) -> m.Expression:
    return m.decimal(in_full(value))


def _factorial(count: int) -> m.Expression:
    """Written out, for a reader who has not met the sign."""
    factors = [f"<mn>{n}</mn>" for n in range(1, count + 1)]
    shown = factors if count <= 4 else [*factors[:2], "<mo>…</mo>", factors[-1]]
    value = Fraction(factorial(count))
    return lambda _: m.Term(("<mo>×</mo>".join(shown),), value, value)


def _exponential(exponent: m.Expression) -> m.Expression:
    """e to the power of this. A sum divides by it, which spares the reader a negative power."""

    def term(digits: int) -> m.Term:
        inner = exponent(digits)
        shown, true = (1 / clamped_exp(-float(x or 0)) for x in (inner.shown, inner.true))
        return m.Term((f"<msup><mi>e</mi>{inner.row}</msup>",), shown, true)

    return term
