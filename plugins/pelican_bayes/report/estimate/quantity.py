"""An estimated quantity, in words and numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from pelican_bayes.inference.estimation import priors
from pelican_bayes.inference.estimation.belief import QuantityBelief
from pelican_bayes.inference.estimation.likelihoods import Binomial, Gaussian, Likelihood, Poisson
from pelican_bayes.inference.estimation.model import Claim, ResultClaim
from pelican_bayes.inference.estimation.solution import STATISTICS, EstimateSolution, equal_tails
from pelican_bayes.inference.values import Approximate, square_root
from pelican_bayes.report import formats
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.labels import event, seen_or_not, short_name
from pelican_bayes.report.numbers import Kind, Number, in_full
from pelican_bayes.report.results import STEP_RESULTS, Results
from pelican_bayes.report.wording import Wording
from pelican_bayes.scenario.estimates.data import typed_numbers
from pelican_bayes.scenario.estimates.estimate import EstimateVariant
from pelican_bayes.scenario.estimates.priors import prior_keys, stated_prior
from pelican_bayes.scenario.estimates.statements import Statement
from pelican_bayes.scenario.schema import Evidence

from .curves import PARAMETERS, curve_name, parameter
from .forecast import ForecastSummary, result_claimed

# A longer list of numbers is summed up by its mean.
MOST_LISTED = 12
MOST_VALUES = 6
SUMMARY_NUMBERS = (*STATISTICS, "variance", *PARAMETERS)


@dataclass(frozen=True)
class BeliefSummary:
    """One belief about the quantity. `summary["mean"]` is None if there is no such number."""

    solution: EstimateSolution
    belief: QuantityBelief
    # How values of the quantity are written.
    like: Number

    @property
    def proper(self) -> bool:
        """Whether it has a total. If not, it has no statistics, chances or heights."""
        return self.belief.proper

    def __getitem__(self, key: str) -> Number | None:
        if key not in SUMMARY_NUMBERS:
            raise KeyError(key)
        if key in PARAMETERS:
            value = getattr(self.curve, key, None)
        else:
            value = self.solution.statistic(self.belief, key)
        if value is None:
            return None
        if self.solution.model.fitted:
            value = Approximate(value)
        if key in PARAMETERS:
            return parameter(value)
        if key == "variance":
            return Number(value, "amount")
        return replace(
            self.like, value=value, digits=formats.DIGITS if key == "sd" else self._digits
        )

    @property
    def curve(self) -> priors.Named | None:
        if not (curve := self.proper and self.belief.curve):
            return None
        if self.solution.model.fitted:
            return type(curve)(*map(Approximate, vars(curve).values()))
        return curve

    @cached_property
    def interval(self) -> tuple[Number, Number]:
        """With equal tails, for a belief on the way whose narrowest region is in parts."""
        lower, upper = (replace(self.like, value=end, digits=self._digits) for end in self._ends)
        return lower, upper

    @cached_property
    def _ends(self) -> tuple[Fraction, Fraction]:
        solution = self.solution
        return solution.interval(self.belief) or equal_tails(self.belief, solution.model.level)

    def quantile(self, share: Fraction) -> Number:
        return replace(self.like, value=self.belief.quantile(share), digits=self._digits)

    def chance(
        self, low: Fraction | None, high: Fraction | None, closed: bool = False
    ) -> Number | None:
        """That the quantity lies between these ends, which count only if `closed`."""
        chance = self.solution.chance(self.belief, Claim(low, high, closed))
        return None if chance is None else Number(chance)

    def heights(self, points: Sequence[Fraction]) -> list[float]:
        """The density at each point, or the probability of each listed value."""
        return self.belief.heights(points)

    @cached_property
    def _digits(self) -> int:
        lower, upper = self._ends
        if values := self.solution.model.values:
            # Even an interval of one value is told from its neighbour.
            beside = values[values.index(upper) - 1] if upper != values[0] else values[1]
            return max(formats.digits_apart(*sorted((end, upper))) for end in (lower, beside))
        return formats.digits_apart(lower, upper)


class DataReport:
    """A piece of evidence about the quantity. `piece["posterior"]` is one of its results."""

    def __init__(self, estimate: "EstimatedQuantity", id: str, spec: Evidence) -> None:
        self._estimate, self.id, self.spec = estimate, id, spec
        self.name = short_name(id, spec)
        self.happens, self.fails = event(id, spec, estimate.say, only=False)
        self.data: Likelihood = estimate.variant.model.evidence[id]
        self.trials = self.data.trials
        solution = estimate.variant.solution
        self.before, self.after = map(estimate.summary, (solution.before[id], solution.after[id]))

    @property
    def is_one_try(self) -> bool:
        return isinstance(self.data, Binomial) and self.data.planned == 1

    def __getitem__(self, key: str) -> Number | None:
        if key not in STEP_RESULTS:
            raise KeyError(key)
        return self._estimate.results.number("evidence", self.id, key)

    @cached_property
    def forecast(self) -> ForecastSummary | None:
        """After all the data, if it is still to come."""
        variant = self._estimate.variant
        possible = variant.can_forecast(variant.solution, self.id)
        return self.forecast_from(variant.solution.posterior) if possible else None

    def forecast_from(self, belief: QuantityBelief) -> ForecastSummary:
        variant = self._estimate.variant
        unit = self._estimate.unit if isinstance(self.data, Gaussian) else None
        return ForecastSummary(
            variant.solution.forecast(belief, self.data), variant.model.level, unit
        )

    @property
    def hits(self) -> int | None:
        """For a share, how many tries showed a yes. For a rate, how many events there were."""
        if isinstance(self.data, Binomial):
            return self.data.observed.yes
        return sum(self.data.counts) if isinstance(self.data, Poisson) else None

    @property
    def test_rates(self) -> tuple[Number, Number] | None:
        """The sensitivity and false positive rate, taken as exact, of a test that can err."""
        data = self.data
        if not isinstance(data, Binomial) or data.sensitivity - data.false_positive_rate == 1:
            return None
        return Number(data.sensitivity), Number(data.false_positive_rate)

    @cached_property
    def numbers(self) -> list[Number]:
        """The serial numbers, counts or readings that were typed."""
        if isinstance(self.data, Binomial):
            return []
        values = typed_numbers(self.spec, self._estimate.variant.scale)
        if isinstance(self.data, Gaussian):
            return [self._estimate.value(value) for value in values]
        return [Number(value, "count") for value in values]

    @property
    def heading(self) -> str:
        """To stand before its numbers. Only a share's data are events: this may be a noun."""
        return Wording(self.spec.label or self.name, self.name).statement

    @cached_property
    def seen(self) -> Wording:
        say, label = self._estimate.say, self.heading
        if isinstance(self.data, Binomial):
            return seen_or_not((self.happens, self.fails), self.data.observed, say)[0]
        numbers, count = self.numbers, self.trials
        if not numbers:
            return Wording(label, self.name)
        if len(numbers) < self.trials:
            label = say.text("quantity-seen-mean", label=label, mean=numbers[0], count=count)
        elif len(numbers) > MOST_LISTED:
            mean = replace(numbers[0], value=sum(n.value for n in numbers) / len(numbers), digits=6)
            label = say.text("quantity-seen-many", label=label, mean=mean, count=count)
        else:
            listed = say.language.printed_series(map(str, numbers))
            label = say.text("quantity-seen-numbers", label=label, numbers=listed)
        return Wording(label, self.name)


class EstimatedQuantity:
    def __init__(self, variant: EstimateVariant, results: Results, say: Catalogue) -> None:
        self.variant, self.results, self.say = variant, results, say
        self.spec, self.kind, self.unit = variant.estimate, variant.scale.kind, variant.scale.unit
        self.label = self.spec.label or self.spec.short or say.text(f"quantity-{self.kind}")
        model = variant.model
        # With none, the quantity is continuous.
        self.values = model.values
        self.low, self.high = (x if x is None else self.value(x) for x in (model.low, model.high))
        self.level = Number(model.level, digits=6)
        self.prior = self.summary(variant.solution.prior)
        self.posterior = self.summary(variant.solution.posterior)

    def value(self, value: Fraction) -> Number:
        """A stated value of the quantity, in full if it can be."""
        share = self.variant.scale.is_share
        return replace(in_full(value, "probability" if share else "amount"), unit=self.unit)

    @property
    def per(self) -> str | None:
        """What a rate is stated for: "1 game", or "100 km"."""
        many, noun = self.variant.scale.per
        return f"{in_full(Fraction(many))} {noun}" if noun else None

    @property
    def limits(self) -> tuple[Number | None, Number | None]:
        low, high = (x if x is None else self.value(x) for x in self.variant.model.limits)
        return low, high

    def summary(self, belief: QuantityBelief) -> BeliefSummary:
        return BeliefSummary(self.variant.solution, belief, self.value(Fraction()))

    @cached_property
    def evidence(self) -> list[DataReport]:
        return [DataReport(self, id, spec) for id, spec in self.variant.spec.evidence.items()]

    @cached_property
    def observed(self) -> list[DataReport]:
        return [piece for piece in self.evidence if piece.trials]

    @property
    def claim(self) -> tuple[Number | None, Number | None] | None:
        """The ends between which the question asks whether the quantity lies."""
        if not isinstance(claim := self.variant.model.question, Claim):
            return None
        low, high = (end if end is None else self.value(end) for end in (claim.low, claim.high))
        return low, high

    @property
    def predicted(self) -> DataReport | None:
        """The try whose result is the question."""
        return next((p for p in self.evidence if p.id == self.variant.model.question), None)

    @property
    def result_claim(self) -> ResultClaim | None:
        """The question, if it is about the count or the reading of a piece to come."""
        question = self.variant.model.question
        return question if isinstance(question, ResultClaim) else None

    @property
    def asked(self) -> str | None:
        """The question as a clause, if there is one."""
        question = self.variant.spec.question
        own = question.label if question else None
        return own or (self.predicted.happens.label if self.predicted else self.claimed)

    @property
    def claimed(self) -> str | None:
        """A question about a value or a result, as a clause that names the ends."""
        if ahead := self.result_claim:
            data = self.variant.model.evidence[ahead.piece]
            return result_claimed(ahead.claim, data, self.unit, self.say)
        claim = self.variant.model.question
        if not (isinstance(claim, Claim) and self.claim):
            return None
        # A size's label says what it counts: "the number of runners is above 2,000".
        low, high = (end.bare if end and self.kind == "size" else end for end in self.claim)
        above, below = ("at-least", "at-most") if claim.closed else ("above", "below")
        key = "between" if low and high else above if low else below
        key = "exactly" if claim.low == claim.high else key
        return self.say.text(f"quantity-{key}", label=self.label, low=low or "", high=high or "")

    @cached_property
    def prior_shape(self) -> tuple[str, dict[str, Number]]:
        """flat, peak, beta, gamma, normal, power or listed, with its parameters."""
        match self.variant.model.prior:
            case priors.Triangle(peak=peak):
                return "peak", {"peak": self.value(peak)}
            case priors.Beta(alpha, beta):
                return "beta", {"alpha": parameter(alpha), "beta": parameter(beta)}
            case priors.Gamma(shape, rate):
                return "gamma", {"shape": parameter(shape), "rate": parameter(rate)}
            case priors.Normal(mean, variance):
                return "normal", {"mean": self.value(mean), "sd": self.value(square_root(variance))}
            case priors.Power(power):
                return "power", {"power": in_full(power)}
            case priors.Listed():
                return "listed", {}
        return "flat", {}

    @property
    def starts_flat(self) -> bool:
        match self.variant.model.prior:
            case priors.Flat() | priors.Beta(1, 1) | priors.Power(0):
                return True
            case priors.Listed(weights):
                return len(set(weights)) == 1
        return False

    @property
    def starts(self) -> list[tuple[Number, Number | None]]:
        """Each listed value, with its chance before the data."""
        return [(self.value(x), self.prior.chance(x, x, closed=True)) for x in self.values]

    @property
    def few_starts(self) -> list[tuple[Number, Number | None]]:
        """The same if they fit in a sentence, and otherwise none."""
        return self.starts if len(self.values) <= MOST_VALUES else []

    @property
    def prior_words(self) -> str:
        shape, parameters = self.prior_shape
        prior, stated = self.variant.model.prior, self.statement
        if stated and isinstance(prior, priors.Named) and not self.gives_parameters:
            curve = curve_name(prior, self.say)
            return self.say.text(f"quantity-stated-{stated.form}", curve=curve, **self.stated)
        if isinstance(prior, priors.Gamma) and "scale" in prior_keys(self.spec.prior):
            shape, parameters = "gamma-scale", parameters | {"scale": parameter(1 / prior.rate)}
        return self.say.text(f"quantity-prior-{shape}", **parameters)

    @property
    def gives_parameters(self) -> bool:
        """Whether the author gave those of a beta, gamma or normal curve."""
        prior, stated = self.variant.model.prior, self.statement
        if isinstance(prior, priors.Normal) and stated:
            return stated.form in ("mean-sd", "mean-variance")
        return isinstance(prior, priors.Named) and not stated

    @cached_property
    def statement(self) -> Statement | None:
        return stated_prior(self.spec, self.variant.scale)

    @property
    def stated(self) -> dict[str, Number]:
        """The numbers of the author's statement of the prior."""
        if not (stated := self.statement):
            return {}
        kinds: dict[str, Kind] = {"sure": "probability", "variance": "amount"}
        return {
            key: replace(
                in_full(x, kinds[key]) if key in kinds else self.value(x), typed=stated.typed[key]
            )
            for key, x in stated.numbers.items()
        }
