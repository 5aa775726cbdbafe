"""The steps of an exercise that is worked on a few values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from pelican_bayes.inference.estimation.likelihoods import Binomial
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.inference.heads import nearest
from pelican_bayes.report import formats
from pelican_bayes.report.estimate.quantity import EstimatedQuantity
from pelican_bayes.report.numbers import Number, in_full
from pelican_bayes.report.wording import Inline, Message, Worked
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.blocks import Block, Paragraph, Table
from pelican_bayes.topics.exercise.exercise import Step
from pelican_bayes.topics.forecast.finding import chance_at, find
from pelican_bayes.topics.forecast.working import is_by_hand, working

from .bands import Values
from .few_values import FewValues, rounded_column
from .method import CHANCE, best_of, found, given, shown_as
from .pooled import Tries, working_of
from .working import Example


@dataclass(frozen=True, kw_only=True)
class Weighed:
    """Values with weights, and the answer that they give."""

    estimate: EstimatedQuantity
    chosen: Values
    weights: Sequence[Fraction]
    digits: int
    # Where the pupil multiplies the weights out. Otherwise they are given.
    few: FewValues | None = None

    @classmethod
    def multiplied(cls, estimate: EstimatedQuantity, chosen: Values, digits: int) -> Self | None:
        starts = chosen.weights(estimate, estimate.prior)
        if not (few := FewValues.multiplied(estimate, chosen.values, starts, digits)):
            return None
        weights = [column.product.rational for column in few.columns]
        return cls(estimate=estimate, chosen=chosen, weights=weights, digits=digits, few=few)

    @classmethod
    def off_the_curve(cls, estimate: EstimatedQuantity, chosen: Values, digits: int) -> Self | None:
        belief = estimate.posterior if estimate.observed else estimate.prior
        if not (total := sum(heights := chosen.weights(estimate, belief))):
            return None
        weights = [100 * x for x in rounded_column([x / total for x in heights], digits)]
        return cls(estimate=estimate, chosen=chosen, weights=weights, digits=digits)

    @property
    def total(self) -> Fraction:
        return sum(self.weights, Fraction())

    @cached_property
    def factors(self) -> list[Fraction]:
        """What the answer is the weighted average of."""
        estimate, values = self.estimate, self.chosen.values
        model = estimate.variant.model
        if isinstance(model.question, Claim):
            return [Fraction(model.question.holds_at(x)) for x in values]
        if model.question is None:
            return [*values]
        return rounded_column([_forecast(estimate, x) for x in values], self.digits)

    @cached_property
    def terms(self) -> list[Fraction]:
        terms = [a * b for a, b in zip(self.weights, self.factors, strict=True)]
        is_forecast = self.estimate.predicted or self.estimate.result_claim
        if not (is_forecast and any(terms)):
            return terms
        place = Fraction(10) ** formats.significant(max(terms), self.digits + 1)[1]
        return [nearest(term / place) * place for term in terms]

    @cached_property
    def key(self) -> Number:
        like = CHANCE if self.estimate.asked else best_of(self.estimate)
        return shown_as(like, sum(self.terms) / self.total, formats.DIGITS + (self.digits > 4))

    def facts(self) -> list[Block]:
        """The values to work with, and whatever about them a pencil cannot find."""
        estimate, say, few = self.estimate, self.estimate.say, self.few
        complete = tuple(self.chosen.values) == estimate.values
        columns: dict[str, Sequence[Inline]] = {}
        if not few:
            columns["weight"] = [*map(in_full, self.weights)]
        elif self.chosen.bands or not (estimate.starts_flat or estimate.few_starts):
            columns["start"] = [column.start for column in few.columns]
        if few and not self._example:
            columns["likelihood"] = [column.likelihood for column in few.columns]
        if estimate.result_claim and not self._forecasts_by_hand:
            columns["own"] = self._chances
        if not columns:
            values = [estimate.value(x).bare for x in self.chosen.values]
            return [] if estimate.few_starts else [Paragraph(say("estimating-use", values=values))]
        told = Paragraph(
            None if complete else say(f"estimating-{'bands' if self.chosen.bands else 'few'}"),
            say("estimating-updated") if estimate.observed and not few else None,
            self._scaled if "likelihood" in columns else None,
            say("estimating-rounded") if "own" in columns and {0, 1} & {*self.factors} else None,
        )
        rows = [[*row] for row in zip(self._names, *columns.values(), strict=True)]
        return [told, self._table("given", [*columns], rows, None)]

    def steps(self) -> list[Step]:
        return [*self.weighing(), *self._answering()]

    def weighing(self) -> Iterator[Step]:
        say, few, example = self.estimate.say, self.few, self._example
        if not few:
            terms = m.plus(*(given(weight) for weight in self.weights if weight))
            yield Step(say("estimating-total"), [m.equation(terms, found(in_full(self.total)))])
            return
        if example:
            yield Step(say("estimating-predict"), [*example.blocks()])
        cells: list[list[Inline]] = [
            [
                name,
                column.start,
                Worked(column.likelihood) if example else column.likelihood,
                Worked(in_full(weight)),
            ]
            for name, column, weight in zip(self._names, few.columns, self.weights, strict=True)
        ]
        table = self._table("multiplied", ["start", "fit", "weight"], cells, self.total)
        task = say(f"estimating-multiply-{'own' if example else 'given'}")
        yield Step(task, [Paragraph(self._scaled), table])

    @cached_property
    def _example(self) -> Example | None:
        """One likelihood worked out, if a pencil can find them."""
        example = Example.of(self.estimate, self.few) if self.few else None
        return example if example and not working_of(example.data).endswith("-many") else None

    @property
    def _scaled(self) -> Message | None:
        base = self.few.base if self.few else 100
        return self.estimate.say("estimating-base", base=base) if base > 100 else None

    @property
    def _chances(self) -> list[Number]:
        return [in_full(factor, "probability") for factor in self.factors]

    @property
    def _forecasts_by_hand(self) -> bool:
        finding = find(self.estimate)
        return bool(finding and all(is_by_hand(finding, x) for x in self.chosen.values if x))

    def _answering(self) -> Iterator[Step]:
        estimate, say = self.estimate, self.estimate.say
        part = in_full(sum(self.terms, Fraction()))
        division = m.equation(m.over(found(part), found(in_full(self.total))), found(self.key))
        if estimate.claim:
            asked = [found(in_full(term)) for term in self.terms if term]
            sums = [m.equation(m.plus(*asked), found(part))] if len(asked) > 1 else []
            yield Step(say("estimating-asked", claimed=estimate.claimed or ""), [*sums, division])
            return
        weights: list[Inline] = [
            Worked(in_full(x)) if self.few else in_full(x) for x in self.weights
        ]
        terms = [Worked(in_full(term)) for term in self.terms]
        if estimate.asked:
            task, lead, forecasts = self._forecasts()
            rows = [[*row] for row in zip(self._names, weights, forecasts, terms, strict=True)]
            table = self._table("forecasts", ["weight", "forecast", "gives"], rows, part.rational)
            yield Step(task, [*lead, table])
        else:
            rows = [[*row] for row in zip(self._names, weights, terms, strict=True)]
            table = self._table("mean", ["weight", "times"], rows, part.rational)
            yield Step(say("estimating-values"), [table])
        yield Step(say("estimating-divide"), [division])

    def _forecasts(self) -> tuple[Message, list[Block], list[Inline]]:
        """What to do, one forecast worked out, and them all."""
        estimate, say = self.estimate, self.estimate.say
        chances = self._chances
        if piece := estimate.predicted:
            task = say(f"estimating-forecast-{'test' if piece.test_rates else 'try'}")
            return task, [], [*map(Worked, chances)]
        finding = find(estimate)
        assert finding
        x = self.chosen.values[self.terms.index(max(self.terms))]
        if not self._forecasts_by_hand:
            return say("estimating-forecast-given"), [], [*chances]
        alone = replace(finding.alone, chance=Number(_forecast(estimate, x)))
        example = working(replace(finding, best=estimate.value(x), alone=alone), say)
        return say("estimating-forecast-own"), [*example], [*map(Worked, chances)]

    @property
    def _names(self) -> list[str]:
        return [self.estimate.value(x).unitless for x in self.chosen.values]

    def _table(
        self, name: str, heads: list[str], rows: Sequence[Sequence[Inline]], total: Fraction | None
    ) -> Table:
        say, blanks = self.estimate.say, [""] * (len(heads) - 1)
        return Table(
            caption=say(f"estimating-table-{name}"),
            head=[say("forecast-head-value"), *(say(f"estimating-head-{key}") for key in heads)],
            rows=rows,
            foot=[] if total is None else [say("forecast-total"), *blanks, Worked(in_full(total))],
        )


def _forecast(estimate: EstimatedQuantity, x: Fraction) -> Fraction:
    """The chance of the question, if the quantity is x."""
    if ahead := estimate.result_claim:
        piece = next(piece for piece in estimate.evidence if piece.id == ahead.piece)
        return chance_at(piece, ahead.claim, x)
    assert estimate.predicted
    data = estimate.predicted.data
    assert isinstance(data, Binomial)
    return Tries(data).hit_chance(x)
