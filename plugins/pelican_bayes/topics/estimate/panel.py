"""The panel of an estimate: its prior and its data, as terms that the script multiplies."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any, assert_never

from pelican_bayes.inference.arithmetic import whole_numbers
from pelican_bayes.inference.estimation import priors
from pelican_bayes.inference.estimation.grid import Grid
from pelican_bayes.inference.estimation.likelihoods import Binomial, Gaussian, Poisson, Serial
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.inference.values import square_root
from pelican_bayes.report import formats
from pelican_bayes.report.estimate.quantity import DataReport, EstimatedQuantity
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.scenario import limits
from pelican_bayes.scenario.syntax.units import split_unit
from pelican_bayes.topics.panel.controls import Control, Kind, typeable
from pelican_bayes.topics.panel.sections import PanelSection

# A function in static/script/density.js, and its arguments: numbers, or the names of controls.
Term = list[Any]
MOST_WEIGHTS = 20
# With fewer listed values, an interval narrows in jumps too large for a challenge.
FEWEST_FOR_CHALLENGE = 50
_ABOVE_ZERO = 1e-100


class EstimatePanel:
    def __init__(self, estimate: EstimatedQuantity) -> None:
        self.estimate, self._model = estimate, estimate.variant.model
        self._is_share = estimate.variant.scale.is_share
        self.unit = split_unit(estimate.unit)
        self.in_view: list[Control] = []
        self.folded: list[Control] = []
        self._data_terms = {piece.id: self._likelihood(piece) for piece in estimate.evidence}
        self._of_data = list(range(len(self.in_view)))
        self._prior_term = self._prior()

    @property
    def challenge(self) -> bool:
        """Whether more data can halve the interval's width."""
        lower, upper = self.estimate.posterior.interval
        fine = not 0 < len(self._model.values) < FEWEST_FOR_CHALLENGE and lower != upper
        return fine and self.estimate.kind != "size" and bool(self.estimate.observed)

    @property
    def data(self) -> dict[str, Any]:
        model, predicted = self._model, self.estimate.predicted
        low, high = model.limits
        lower, upper = self.estimate.posterior.interval
        half = {"fields": self._of_data, "width": float(upper.value - lower.value) / 2}
        return {
            "fields": [control.data for control in self.in_view],
            "terms": [self._prior_term, *self._data_terms.values()],
            "share": self._is_share,
            "sign": self.unit.sign,
            "tenths": self.unit.is_word,
            "low": _float(low),
            "high": _float(high),
            "listed": _listed(model.values),
            "level": float(model.level),
            "narrowest": model.narrowest,
            "claim": self._claim(),
            "predicted": predicted and self._data_terms[predicted.id][2:],
            "challenge": half if self.challenge else None,
        }

    def _claim(self) -> list[float | None] | None:
        """Its ends or, among listed values, the slice that lies between them."""
        if not isinstance(claim := self._model.question, Claim):
            return None
        if not self._model.values:
            return [_float(claim.low), _float(claim.high)]
        span = Grid(self._model.values).between(claim.low, claim.high, claim.closed)
        return [span.start, span.stop]

    def _add(self, name: str, role: str, subject: str, kind: Kind, text: str, **rules: Any) -> str:
        per = self.estimate.per or ""
        role += "-per" if role == "over" and per else ""
        label = self.estimate.say.text(f"panel-input-{role}", name=subject, per=per)
        self.in_view.append(Control(name=name, label=label, kind=kind, text=text, rules=rules))
        return name

    def _number(
        self, owner: DataReport | None, role: str, value: Fraction, kind: Kind, **rules: Any
    ) -> str:
        name, subject = (owner.id, owner.name) if owner else ("prior", "")
        text = typeable(value, kind)
        return self._add(f"{name}.{role}", role, subject, kind, text, exact=str(value), **rules)

    def _prior(self) -> Term:
        def size(role: str, value: Fraction | int) -> str:
            return self._number(None, role, Fraction(value), "amount", least=0, most=limits.COUNT)

        unit, zero = self.estimate.unit, Fraction()
        match self._model.prior, self.estimate.kind:
            case priors.Listed(weights), _ if len(weights) > MOST_WEIGHTS:
                heaviest = max(weights)
                return ["listed", [float(weight / heaviest) for weight in weights]]
            case priors.Listed(weights), _:
                values = ", ".join(self.estimate.value(x).unitless for x in self._model.values)
                rules = {"list": True, "least": 0, "length": len(weights)}
                text = ", ".join(typeable(weight, "amount") for weight in weights)
                return [
                    "listed",
                    self._add("prior.weights", "weights", values, "amount", text, **rules),
                ]
            case priors.Triangle(low, peak, high), _:
                ends: dict[str, Any] = {"least": float(low), "most": float(high), "unit": unit}
                kind: Kind = "probability" if self._is_share else "amount"
                at = self._number(None, "peak", peak, kind, step=_step((high - low) / 5), **ends)
                return ["peak", float(low), at, float(high)]
            case priors.Beta(alpha, beta), _:
                return ["beta", size("alpha", alpha), size("beta", beta)]
            case priors.Gamma(shape, rate), _:
                return ["gamma", size("shape", shape), size("rate", rate)]
            case priors.Normal(mean, variance), _:
                sd = formats.rounded(square_root(variance), 15)
                at = self._number(None, "mean", mean, "amount", step=_step(sd), unit=unit)
                spread = self._number(None, "prior_sd", sd, "amount", least=_ABOVE_ZERO, unit=unit)
                return ["normal", at, spread, 1]
            case priors.Power(power), _:
                return ["power", self._number(None, "power", power, "amount", step=0.1)]
            # A flat prior is offered as the flat member of the usual family.
            case _, "share":
                return ["beta", size("alpha", 1), size("beta", 1)]
            case _, "rate":
                return ["gamma", size("shape", 1), size("rate", 0)]
            case _, "size":
                return ["power", self._number(None, "power", zero, "amount", step=0.1)]
        return self._flat_measurement()

    def _flat_measurement(self) -> Term:
        """A guess that is worth no readings, until the reader says otherwise."""
        data = next((d for d in self._model.evidence.values() if isinstance(d, Gaussian)), None)
        if not data:
            return ["power", 0]
        step = _step(data.sd)
        guess = Fraction(str(step)) * round(data.mean / Fraction(str(step)))
        at = self._number(None, "guess", guess, "amount", step=step, unit=self.estimate.unit)
        return ["normal", at, float(data.sd), self._number(None, "worth", Fraction(), "count")]

    def _likelihood(self, piece: DataReport) -> Term:
        data, unit = piece.data, self.estimate.unit
        if isinstance(data, Binomial):
            return self._tries(piece, data)

        def numbers(role: str, kind: Kind, **rules: Any) -> str:
            text = ", ".join(typeable(n.rational, kind) for n in piece.numbers)
            name, subject = f"{piece.id}.observed", piece.spec.label or piece.name
            return self._add(name, role, subject, kind, text, list=True, **rules)

        if isinstance(data, Poisson):
            counts = numbers("counts", "count", most=limits.COUNT)
            over = self._number(piece, "over", data.exposure, "amount", least=_ABOVE_ZERO)
            return ["counts", counts, over]
        if isinstance(data, Gaussian):
            readings = numbers("measured", "amount", step=_step(data.sd), unit=unit)
            sd = self._number(piece, "sd", data.sd, "amount", least=_ABOVE_ZERO, unit=unit)
            each = Fraction(data.trials // len(piece.numbers) if piece.numbers else 1)
            return ["normal", readings, sd, self._number(piece, "readings", each, "count", least=1)]
        if isinstance(data, Serial):
            return ["serials", numbers("serials", "count", least=1)]
        assert_never(data)

    def _tries(self, piece: DataReport, data: Binomial) -> Term:
        seen: str | list[int] = [0, 0]
        if piece is not self.estimate.predicted:
            name, text = f"{piece.id}.observed", f"{data.observed.yes:,} of {data.trials:,}"
            seen = self._add(name, "repeats", piece.happens.label, "tries", text, most=limits.COUNT)
        if not piece.test_rates:
            return ["tries", seen, 1, 0]
        rates = {"sensitivity": data.sensitivity, "false_positive_rate": data.false_positive_rate}
        return [
            "tries",
            seen,
            *(self._number(piece, k, x, "probability") for k, x in rates.items()),
        ]


class EstimatePanelSection(PanelSection[EstimateReport]):
    @classmethod
    def lacks(cls, report: EstimateReport) -> str | None:
        return "a question that is not a forecast" if report.estimate.result_claim else None

    def panel(self) -> EstimatePanel:
        return EstimatePanel(self.report.estimate)


def _float(value: Fraction | None) -> float | None:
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
