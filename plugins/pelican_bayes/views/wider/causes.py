"""Several causes: every combination of what is unknown, weighed."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise, product
from math import prod
from operator import and_
from typing import Self

from markupsafe import Markup

from pelican_bayes.frozen import frozen
from pelican_bayes.inference.solution import probability
from pelican_bayes.report.labels import Group, overlap
from pelican_bayes.report.numbers import Number, column_sum
from pelican_bayes.report.report import Report
from pelican_bayes.views import mathml as m
from pelican_bayes.views.section import InView, Need, SectionView

MOST_EXPLANATIONS = 5
# In a product that still fits a phone.
MOST_FACTORS = 4


def has_several_causes(report: Report) -> bool:
    """Whether the events make more than a tree of yeses and noes."""
    events = (*report.unseen, *report.evidence)
    return any(len(e.causes) != 1 or (e.causes[0].id and not e.parent) for e in events)


@frozen
class Explanation:
    """One way that everything unknown could be, and its chance after the evidence."""

    group: Group
    asked: bool
    prior: Number
    # Of all that was observed; None if only Bayes factors are known.
    likelihood: Number | None
    chance: str

    @classmethod
    def of(cls, report: Report, group: Group, chance: str) -> Self:
        prior, likelihood = report.chance_of(group), None
        steps = [piece["probability"] for piece in report.observed]
        if steps and None not in steps:
            overall = prod(step.value for step in steps if step)
            likelihood = Number(report.posterior_of(group.worlds).value * overall / prior.value)
        return cls(group, group.worlds <= report.model.asked, prior, likelihood, chance)


@frozen
class Example:
    """The working for one row of the table."""

    group: Group
    prior: Markup
    # None if there is nothing to multiply.
    likelihood: Markup | None

    @classmethod
    def of(cls, report: Report, way: Explanation, parts: Sequence[Group]) -> Self | None:
        if len(parts) > MOST_FACTORS:
            return None
        solution, everywhere = report.variant.solution, report.model.everywhere
        worlds = accumulate((part.worlds for part in parts), and_, initial=everywhere)
        shares = [probability(solution.prior, so_far) for so_far in worlds]
        prior = _product([after / before for before, after in pairwise(shares)], way.prior)
        if not (way.likelihood and 1 < len(report.observed) <= MOST_FACTORS):
            return cls(way.group, prior, None)
        rates = [
            solution.likelihoods(p.evidence, p.observed, [way.group.worlds], solution.prior)[0]
            for p in report.observed
        ]
        return cls(way.group, prior, _product(rates, way.likelihood))


def _product(chances: list[Fraction], result: Number) -> Markup:
    return m.equation(m.times(*(m.decimal(Number(x)) for x in chances)), m.written(result))


@frozen
class Causes(SectionView):
    needs = Need(has_several_causes, "an event with several causes, or with a prior of its own")

    combinations: int
    likeliest: list[Explanation]
    # The chance of all the others together, if there are any.
    rest: str | None
    example: Example | None

    @classmethod
    def of(cls, report: Report, in_view: InView) -> Self:
        variables = [report.groups.hypotheses, *(event.states for event in report.unseen)]
        everywhere = report.model.everywhere
        ways = {
            overlap(states, everywhere, report.phrases): states
            for states in product(*(v.values() for v in variables))
        }
        chances = {way: report.posterior_of(way.worlds) for way in ways}
        likely = sorted(
            (way for way in ways if chances[way].value), key=lambda w: -chances[w].value
        )
        shown = likely[:MOST_EXPLANATIONS]
        rest = Number(sum(chances[way].value for way in likely[len(shown) :]))
        texts = column_sum([*(chances[way] for way in shown), *([rest] if rest.value else [])])
        rows = [Explanation.of(report, way, text) for way, text in zip(shown, texts, strict=False)]
        example = Example.of(report, rows[0], ways[shown[0]])
        return cls(len(ways), rows, texts[-2] if rest.value else None, example)
