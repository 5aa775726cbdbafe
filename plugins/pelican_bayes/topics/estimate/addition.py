"""The update of a beta, gamma or normal curve, as the addition that it is."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from markupsafe import Markup

from pelican_bayes.inference.estimation.priors import Beta, Flat, Gamma, Named, Normal, Power
from pelican_bayes.inference.values import square_root
from pelican_bayes.report import formats
from pelican_bayes.report.estimate.curves import curve_name, parameter, parameters
from pelican_bayes.report.estimate.quantity import EstimatedQuantity
from pelican_bayes.report.numbers import Number, in_full
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.blocks import Block, Paragraph

from .pooled import Readings, pooled

# Sets a result apart, where it is the pupil who works it out.
Mark = Callable[[m.Expression], m.Expression]


@dataclass(frozen=True, kw_only=True)
class Addition:
    estimate: EstimatedQuantity
    before: Named
    after: Named

    @classmethod
    def of(cls, estimate: EstimatedQuantity) -> Self | None:
        """None unless the author gave the parameters, and the data only add to them."""
        return cls.of_any(estimate) if estimate.observed and estimate.gives_parameters else None

    @classmethod
    def of_any(cls, estimate: EstimatedQuantity) -> Self | None:
        """The same for a prior that only amounts to such a curve, and with no data."""
        before, after = estimate.variant.model.prior, estimate.posterior.curve
        if isinstance(before, Flat | Power) and isinstance(after, Beta | Gamma):
            first = 1 + (before.power if isinstance(before, Power) else Fraction())
            before = type(after)(first, Fraction(isinstance(after, Beta)))
        if not (after and isinstance(before, type(after))):
            return None
        if any(piece.test_rates for piece in estimate.observed):
            return None
        return cls(estimate=estimate, before=before, after=after)

    @property
    def family(self) -> str:
        return type(self.after).__name__.lower()

    def blocks(self) -> Iterator[Block]:
        say, before = self.estimate.say, self.before
        curve = curve_name(before, say)
        yield Paragraph(say(f"estimate-add-{self.family}", curve=curve, **self._added))
        yield from self.sums(_as_it_is)
        yield Paragraph(say(f"estimate-added-{self.family}", curve=curve_name(self.after, say)))
        yield m.equation(self.mean(_as_it_is), self._mean())

    def sums(self, mark: Mark) -> Iterator[Markup]:
        """Those that give the new parameters or, for a normal curve, the two weights."""
        for key, (working, result) in self._sums.items():
            label = m.name(self.estimate.say.text(f"estimate-add-name-{key}"))
            yield m.equation(label, working, mark(m.written(result)))

    def results(self, mark: Mark) -> list[m.Expression]:
        return [mark(m.written(result)) for _, result in self._sums.values()]

    def mean(self, mark: Mark) -> m.Expression:
        first, second = results = self.results(mark)
        if isinstance(self.before, Normal):
            means = map(m.written, (parameters(self.before)["mean"], in_full(self._readings.mean)))
            return m.over(m.plus(*map(m.times, results, means)), m.plus(*results))
        return m.over(first, second if isinstance(self.after, Gamma) else m.plus(first, second))

    @cached_property
    def _added(self) -> dict[str, Number]:
        if isinstance(self.before, Normal):
            return {}
        start, end = parameters(self.before), parameters(self.after)
        # A fitted parameter is inexact, but the count that is added to it is not.
        gaps = {key: formats.rounded(end[key].rational - start[key].rational, 12) for key in start}
        return {key: parameter(gap) for key, gap in gaps.items()}

    @cached_property
    def _sums(self) -> dict[str, tuple[m.Expression, Number]]:
        if not isinstance(self.before, Normal):
            start, end = parameters(self.before), parameters(self.after)
            return {
                key: (m.plus(m.written(start[key]), m.written(added)), end[key])
                for key, added in self._added.items()
            }
        errors = {"start": square_root(self.before.variance), "data": self._readings.error}
        one = _written(Fraction(1))
        return {
            key: (m.over(one, m.power(m.decimal(in_full(error)), 2)), parameter(1 / error**2))
            for key, error in errors.items()
        }

    @property
    def _readings(self) -> Readings:
        data = pooled(self.estimate)
        assert isinstance(data, Readings)
        return data

    def _mean(self) -> m.Expression:
        mean = self.estimate.posterior["mean"]
        assert mean
        return m.written(replace(mean, unit=None))


def _written(value: Fraction) -> m.Expression:
    return m.written(in_full(value))


def _as_it_is(result: m.Expression) -> m.Expression:
    return result
