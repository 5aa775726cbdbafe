"""Bayes' rule multiplied out on a few values, with every number as it is shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import exp, inf, prod, sqrt
from typing import Self

from pelican_bayes.inference.estimation.likelihoods import Binomial
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.inference.estimation.priors import Listed
from pelican_bayes.inference.heads import nearest
from pelican_bayes.report import formats
from pelican_bayes.report.estimate.quantity import MOST_VALUES, EstimatedQuantity
from pelican_bayes.report.numbers import Number, in_full

from .grids import FEWEST_VALUES, bulk, round_grids
from .pooled import Pooled, Readings, Tries, pooled
from .window import MOST_BARS

# A chance is given as so many in 100, or in a higher power of ten up to this.
LARGEST_BASE = 10**99
# What fits under one bar, in characters.
LONGEST_VALUE = 7
# A chance this near 0% or 100% is beyond what a few values can show.
REMOTE = 0.02


@dataclass(frozen=True, kw_only=True)
class Column:
    value: Number
    start: Number
    # Percentages or, where those would be tiny, so many in the table's `base`.
    likelihood: Number
    product: Number
    after: Number
    # Whether its prior and its likelihood are above zero, though they may be rounded to it.
    allowed: bool
    fits: bool
    asked: bool


@dataclass(frozen=True, kw_only=True)
class FewValues:
    columns: list[Column]
    base: int
    total: Number
    # Whether these are all the values that the quantity can take.
    complete: bool
    # What the shown chances give, unless their rounding throws it out.
    mean: Number | None

    @classmethod
    def on(cls, estimate: EstimatedQuantity, values: Sequence[Fraction]) -> Self | None:
        """None if these values cannot be multiplied out, or would give another answer."""
        if not (few := cls.multiplied(estimate, values, prior_weights(estimate, values))):
            return None
        shown = (n for c in few.columns for n in (c.value, c.start, c.likelihood, c.product))
        too_long = any(len(number.unitless) > LONGEST_VALUE for number in shown)
        afters = [float(column.after.value) for column in few.columns]
        if too_long or _error(estimate, values, afters) == inf:
            return None
        return replace(few, mean=_mean(estimate, few.columns, few.complete))

    @classmethod
    def multiplied(
        cls,
        estimate: EstimatedQuantity,
        values: Sequence[Fraction],
        weights: Sequence[Fraction],
        digits: int = formats.DIGITS,
    ) -> Self | None:
        """Whatever answer they give, and with no mean."""
        if not (estimate.observed and any(weights)):
            return None
        data = pooled(estimate)
        chances = [data.chance(x) if data else _chance_of_tests(estimate, x) for x in values]
        if not (base := base_for(max(chances), data)):
            return None
        starts = rounded_column([weight / sum(weights) for weight in weights], digits)
        likelihoods = rounded_column(chances, digits)
        products = rounded_column([a * b for a, b in zip(starts, likelihoods, strict=True)], digits)
        if not (total := sum(products, Fraction())):
            return None
        afters = rounded_column([product / total for product in products], digits)
        claim = estimate.variant.model.question
        columns = [
            Column(
                value=estimate.value(x),
                start=in_full(starts[i], "probability"),
                likelihood=in_base(likelihoods[i], base),
                product=in_base(products[i], base),
                after=in_full(afters[i], "probability"),
                allowed=bool(weights[i]),
                fits=bool(chances[i]),
                asked=isinstance(claim, Claim) and claim.holds_at(x),
            )
            for i, x in enumerate(values)
        ]
        complete = tuple(values) == estimate.values
        return cls(
            columns=columns, base=base, total=in_base(total, base), complete=complete, mean=None
        )

    @property
    def values(self) -> list[Fraction]:
        return [column.value.rational for column in self.columns]

    @property
    def kept(self) -> list[Column]:
        """Those with any chance to show."""
        return [column for column in self.columns if column.after.value]

    @property
    def chance(self) -> Number | None:
        """Of the question, unless it is too remote to show among so few."""
        total = sum((column.after.rational for column in self.columns if column.asked), Fraction())
        return in_full(total, "probability") if REMOTE <= total <= 1 - REMOTE else None


@lru_cache(maxsize=8)
def few_values(estimate: EstimatedQuantity) -> FewValues | None:
    """The values that stand best for all the rest, if any come near the answer."""
    if not pooled(estimate):
        return None
    if 0 < len(estimate.values) <= MOST_VALUES:
        return FewValues.on(estimate, estimate.values)
    ranked = sorted((cost, run) for cost, run in _runs(estimate) if cost < inf)
    return next(filter(None, (FewValues.on(estimate, run) for _, run in ranked)), None)


def _mean(estimate: EstimatedQuantity, columns: list[Column], complete: bool) -> Number | None:
    true, sd = estimate.posterior["mean"], estimate.posterior["sd"]
    assert true
    assert sd
    rough = replace(true, value=sum(c.value.rational * c.after.rational for c in columns))
    near = not complete and abs(rough.rational - true.rational) <= sd.rational / 3
    return replace(rough, unit=None) if near or rough.text == true.text else None


def _chance_of_tests(estimate: EstimatedQuantity, x: Fraction) -> Fraction:
    """Tests of different accuracy cannot be pooled."""
    tests = (piece.data for piece in estimate.observed if isinstance(piece.data, Binomial))
    return prod((Tries(data).chance(x) for data in tests), start=Fraction(1))


def base_for(chance: Fraction, data: Pooled | None) -> int | None:
    """The least power of ten, from 100, in which this chance is at least one."""
    base, largest = 100, 100 if isinstance(data, Readings) else LARGEST_BASE
    while chance * base < 1 and base <= largest:
        base *= 10
    return base if base <= largest else None


def in_base(chance: Fraction, base: int) -> Number:
    return in_full(chance, "probability") if base == 100 else in_full(chance * base)


def prior_weights(estimate: EstimatedQuantity, values: Sequence[Fraction]) -> list[Fraction]:
    """In proportion to the prior, even one with no total. All zero if it is infinite at any."""
    if isinstance(prior := estimate.variant.model.prior, Listed):
        weights = dict(zip(estimate.values, prior.weights, strict=True))
        return [weights[x] for x in values]
    logs = {}
    for kernel in prior.kernels:
        for x in filter(Claim(kernel.low, kernel.high, closed=True).holds_at, values):
            if kernel.powers.get(x, 0) < 0:
                return [Fraction()] * len(values)
            if x not in kernel.powers:
                logs[x] = kernel.log_height(x)
    top = max(logs.values(), default=0)
    # Rounding keeps equal weights equal, and a half a half.
    heights = (Fraction(exp(logs[x] - top) if x in logs else 0) for x in values)
    return [formats.rounded(height, 12) for height in heights]


def rounded_column(numbers: Sequence[Fraction], digits: int) -> list[Fraction]:
    """All to the place that gives the greatest so many digits, so that they can be added."""
    greatest = min(max(numbers) or Fraction(1), Fraction(1, 2))
    place = Fraction(10) ** formats.significant(greatest, digits)[1]
    return [nearest(number / place) * place for number in numbers]


def _runs(estimate: EstimatedQuantity) -> Iterator[tuple[float, list[Fraction]]]:
    """Each five neighbours on each grid, with how badly they stand for the posterior."""
    for grid in _grids(estimate):
        heights = estimate.posterior.heights(grid)
        for first in range(len(grid) - FEWEST_VALUES + 1):
            run, own = grid[first:][:FEWEST_VALUES], heights[first:][:FEWEST_VALUES]
            if 0 < sum(own) < inf:
                shares = [height / sum(own) for height in own]
                odd = bool(run[0] % (run[1] - run[0]))
                # Of two that are as good, the better has its peak nearer the middle.
                lopsided = abs(shares.index(max(shares)) - FEWEST_VALUES // 2)
                yield _error(estimate, run, shares) + max(shares) + odd / 5 + lopsided / 50, run


def _grids(estimate: EstimatedQuantity) -> Iterator[list[Fraction]]:
    listed = set(estimate.values)
    if 0 < len(listed) <= MOST_BARS:
        yield list(estimate.values)
    lower, upper = bulk(estimate, Fraction(1, 100))
    allowed = Claim(*estimate.variant.model.limits, closed=True)
    cuts = [end.rational for end in estimate.claim or () if end]
    room = (upper - lower) / 2
    for grid in round_grids(lower - room, upper + room, 24, cuts):
        values = [x for x in grid if allowed.holds_at(x)]
        # A value on the cut would stand for some that are asked about, and some that are not.
        if values and set(cuts).isdisjoint(values) and (not listed or listed.issuperset(values)):
            yield values


def _error(
    estimate: EstimatedQuantity, values: Sequence[Fraction], shares: Sequence[float]
) -> float:
    """How far these are from the true posterior. Infinite, if they would teach something else."""
    mean, sd = estimate.posterior["mean"], estimate.posterior["sd"]
    if not (mean and sd):
        return inf
    # Where one value is nearly certain, rounding is all the error that there is.
    spread = max(sd.rational, (values[-1] - values[0]) / 100)
    scores = [(float((x - mean.rational) / spread), p) for x, p in zip(values, shares, strict=True)]
    shift = abs(sum(z * p for z, p in scores))
    stretch = abs(sqrt(sum(z * z * p for z, p in scores)) - float(sd.rational / spread))
    miss = 0.0
    if isinstance(claim := estimate.variant.model.question, Claim):
        true = float(estimate.results.probability("posterior").value)
        rough = sum(p for x, p in zip(values, shares, strict=True) if claim.holds_at(x))
        miss = abs(rough - true)
        remote = max(min(p, 1 - p) for p in (rough, true)) < REMOTE > miss
        if miss > min(0.05, true / 3, (1 - true) / 3) and not remote:
            return inf
    return shift + 2 * stretch + 5 * miss if shift <= 0.3 and stretch <= 0.5 else inf
