"""The boxes of an estimate's prior and data, and the terms that the script makes of them."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any, assert_never

from pelican_bayes.inference.arithmetic import whole_numbers
from pelican_bayes.inference.estimation import priors
from pelican_bayes.inference.estimation.likelihoods import (
    Binomial,
    Gaussian,
    Likelihood,
    Poisson,
    Serial,
)
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.inference.values import Approximate, square_root
from pelican_bayes.report import formats
from pelican_bayes.report.estimate.quantity import DataReport, EstimatedQuantity
from pelican_bayes.report.language.language import in_use
from pelican_bayes.report.numbers import Number, written_unit
from pelican_bayes.report.wording import Inline
from pelican_bayes.scenario import limits
from pelican_bayes.topics.panel.controls import Control, Kind, typeable

# A function in static/script/density.js, and its arguments: numbers, or the names of controls.
Term = list[Any]
MOST_WEIGHTS = 20
MOST_COPIES = 100
_ABOVE_ZERO = 1e-100


class Boxes:
    """For one quantity, which may be estimated for several things."""

    def __init__(self, quantity: EstimatedQuantity) -> None:
        self._quantity, self._say = quantity, quantity.say
        self._model = quantity.variant.model
        self._value_kind: Kind = "probability" if quantity.kind == "share" else "amount"
        self.unit = written_unit(quantity.unit)
        self.controls: dict[str, Control] = {}
        # Whether the script must fit a curve to a stated prior.
        self.is_fitted = False

    @property
    def data(self) -> dict[str, Any]:
        """What static/script/quantity.js knows of the quantity."""
        low, high = self._model.limits
        return {
            "share": self._quantity.kind == "share",
            "sign": self.unit.sign,
            "tenths": self.unit.is_word,
            "low": as_float(low),
            "high": as_float(high),
            "listed": _listed(self._model.values),
            "level": float(self._model.level),
            "narrowest": self._model.narrowest,
            "copies": "data.copies" if "data.copies" in self.controls else 1,
        }

    @property
    def bounds(self) -> dict[str, str]:
        """What stands for a chance too small for a sum over the grid, or for any float."""
        return {
            "off-grid": formats.under(Number(Fraction(1, 10**6)).text),
            "out-of-reach": Number(Approximate(1, 10**10_100)).text,
        }

    def split(self, first: Collection[str]) -> tuple[list[Control], list[Control]]:
        """Those to show at once, and those to fold. With no data, the prior is what matters."""
        shown = (
            [*first, "data.copies"] if first else [x for x in self.controls if "prior." in x][:3]
        )
        in_view = [self.controls[name] for name in shown if name in self.controls]
        return in_view, [control for control in self.controls.values() if control not in in_view]

    def add_copies(self) -> None:
        """The same serial numbers again would be a coincidence, not more of the same."""
        if self._quantity.kind != "size":
            label = self._say.text("panel-input-copies")
            self._number("data.copies", label, 1, "count", least=1, most=MOST_COPIES)

    def prior(self, estimate: EstimatedQuantity, owner: tuple[str, Inline] | None = None) -> Term:
        """`owner` is the id and the name of a thing that has a prior of its own."""

        def named(role: str, **words: Inline) -> tuple[str, str]:
            label = self._say.text(f"panel-input-{role}", **words)
            if owner:
                label = self._say.text("panel-input-of", label=label, name=owner[1])
            return f"{owner[0]}.prior.{role}" if owner else f"prior.{role}", label

        def size(role: str, value: Fraction | int) -> str:
            return self._number(*named(role), value, "amount", least=0, most=limits.COUNT)

        def value(role: str, x: Fraction, spread: Fraction, **rules: Any) -> str:
            rules |= {"step": _step(spread)} if spread else {}
            return self._number(*named(role), x, self._value_kind, unit=estimate.unit, **rules)

        prior = estimate.variant.model.prior
        if (statement := estimate.statement) and isinstance(prior, priors.Named):
            self.is_fitted, stated = True, {}
            spread = square_root(prior.variance) if estimate.kind == "measurement" else Fraction()
            for key, x in statement.numbers.items():
                if key == "sure":
                    stated[key] = self._number(*named(key), x, "probability")
                elif key == "variance":
                    stated[key] = self._number(*named(key), x, "amount", least=_ABOVE_ZERO)
                elif key == "sd":
                    stated[key] = value("prior_sd", x, Fraction(), least=_ABOVE_ZERO)
                else:
                    stated[key] = value(key, x, spread)
            return ["stated", type(prior).__name__.lower(), stated]
        match prior, estimate.kind:
            case priors.Listed(weights), _ if len(weights) > MOST_WEIGHTS:
                heaviest = max(weights)
                return ["listed", [float(weight / heaviest) for weight in weights]]
            case priors.Listed(weights), _:
                values = in_use().printed_series(
                    estimate.value(x).unitless for x in self._model.values
                )
                text = in_use().series(typeable(weight, "amount") for weight in weights)
                advice = self._say.text("panel-advice-weights", count=len(weights))
                rules = {"list": True, "least": 0, "length": len(weights)}
                name, label = named("weights", values=values)
                return ["listed", self._add(name, label, "amount", text, advice, **rules)]
            case priors.Triangle(low, peak, high), _:
                at = value("peak", peak, (high - low) / 5, least=low, most=high)
                return ["peak", float(low), at, float(high)]
            case priors.Beta(alpha, beta), _:
                return ["beta", size("alpha", alpha), size("beta", beta)]
            case priors.Gamma(shape, rate), _:
                return ["gamma", size("shape", shape), size("rate", rate)]
            case priors.Power(power), _:
                return ["power", self._number(*named("power"), power, "amount", step=0.1)]
            # A flat prior is offered as the flat member of the usual family.
            case _, "share":
                return ["beta", size("alpha", 1), size("beta", 1)]
            case _, "rate":
                return ["gamma", size("shape", 1), size("rate", 0)]
            case _, "size":
                return ["power", self._number(*named("power"), 0, "amount", step=0.1)]
        # For a measurement, that is a guess which is worth no readings.
        if not (data := first_reading(estimate)):
            return ["power", 0]
        step = Fraction(str(_step(data.sd)))
        guess = value("guess", step * round(data.mean / step), data.sd)
        return ["normal", guess, float(data.sd), self._number(*named("worth"), 0, "count")]

    def likelihood(
        self, piece: DataReport, name: Inline, event: Inline | None = None, is_asked: bool = False
    ) -> Term:
        """Its labels use `name`, or the `event` that it counts. A try asked about has no box."""
        data, unit = piece.data, self._quantity.unit

        def number(role: str, value: Fraction | int, kind: Kind, **rules: Any) -> str:
            per = self._quantity.per
            id = "over-per" if role == "over" and per else role
            label = self._say.text(f"panel-input-{id}", name=name, per=per or "")
            return self._number(f"{piece.id}.{role}", label, value, kind, **rules)

        def seen(kind: Kind, text: str, advice: str = "", **rules: Any) -> str:
            id = "panel-times" if event else "panel-outcome"
            label = self._say.text(id, name=name, event=event or "")
            return self._add(f"{piece.id}.observed", label, kind, text, advice, **rules)

        def numbers(role: str, kind: Kind, **rules: Any) -> str:
            text = in_use().series(typeable(n.rational, kind) for n in piece.numbers)
            advice = self._say.text(f"panel-advice-{role}", most=rules.get("most", 0))
            return seen(kind, text, advice, list=True, **rules)

        if isinstance(data, Binomial):
            text = self._say.text("panel-tries", hits=data.observed.yes, tries=data.trials)
            tries = [0, 0] if is_asked else seen("tries", text, most=limits.COUNT)
            if not piece.test_rates:
                return ["tries", tries, 1, 0]
            hit = number("sensitivity", data.sensitivity, "probability")
            alarm = number("false_positive_rate", data.false_positive_rate, "probability")
            return ["tries", tries, hit, alarm]
        if isinstance(data, Poisson):
            counts = numbers("counts", "count", most=limits.COUNT)
            return ["counts", counts, number("over", data.exposure, "amount", least=_ABOVE_ZERO)]
        if isinstance(data, Gaussian):
            readings = numbers("readings", "amount", step=_step(data.sd), unit=unit)
            sd = number("sd", data.sd, "amount", least=_ABOVE_ZERO, unit=unit)
            each = data.trials // len(piece.numbers) if piece.numbers else 1
            return ["normal", readings, sd, number("readings", each, "count", least=1)]
        if isinstance(data, Serial):
            most = int(self._model.values[-1])
            return ["serials", numbers("serials", "count", least=1, most=most)]
        assert_never(data)

    def _number(
        self, name: str, label: str, value: Fraction | int, kind: Kind, **rules: Any
    ) -> str:
        """Its advice names its limits."""
        least, most, advice = rules.get("least"), rules.get("most"), ""
        if least == _ABOVE_ZERO:
            advice = self._say.text("panel-advice-positive")
        elif least is not None and most is not None:
            ends = (self._quantity.value(x) if type(x) is Fraction else x for x in (least, most))
            form = "whole" if kind == "count" else "between"
            advice = self._say.text(f"panel-advice-{form}", least=next(ends), most=next(ends))
            rules |= {"least": float(least), "most": float(most)}
        elif least:
            advice = self._say.text("panel-advice-from-one")
        text = typeable(Fraction(value), kind)
        return self._add(name, label, kind, text, advice, exact=str(value), **rules)

    def _add(self, name: str, label: str, kind: Kind, text: str, advice: str, **rules: Any) -> str:
        self.controls[name] = Control(
            name=name, label=label, kind=kind, text=text, rules=rules, advice=advice
        )
        return name


def first_reading(estimate: EstimatedQuantity) -> Gaussian | None:
    return next((p.data for p in estimate.evidence if isinstance(p.data, Gaussian)), None)


def coming(data: Likelihood) -> Term:
    """A piece that is still to come, for static/script/forecast.js."""
    if isinstance(data, Binomial):
        return ["tries", data.planned, float(data.sensitivity), float(data.false_positive_rate)]
    if isinstance(data, Poisson):
        return ["counts", float(data.exposure)]
    if isinstance(data, Gaussian):
        return ["normal", float(data.sd) / data.planned**0.5]
    return ["serials"]


def claim_data(claim: Claim) -> dict[str, Any]:
    return {"low": as_float(claim.low), "high": as_float(claim.high), "closed": claim.closed}


def as_float(value: Fraction | None) -> float | None:
    return None if value is None else float(value)


def _step(spread: Fraction) -> float:
    """A round step for a slider: about a tenth of the spread."""
    return float(formats.rounded(spread / 10, 1))


def _listed(values: Sequence[Fraction]) -> dict[str, int] | list[float] | None:
    """Evenly spaced values are sent as the number of gaps between them."""
    gaps = {b - a for a, b in pairwise(whole_numbers(values))}
    if len(values) > MOST_WEIGHTS and len(gaps) == 1:
        return {"gaps": len(values) - 1}
    return [float(value) for value in values] or None
