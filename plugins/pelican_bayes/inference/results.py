"""Every named result of a model, defined once for exact and for logarithmic weights."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Generic, NamedTuple

from .model import NO, YES, Event, Name, Worlds
from .table import Table, W, update

# These results are the ratio of their two weights. All others are probabilities.
RATIOS = frozenset({"bayes_factor", "lr_positive", "lr_negative"})


class Odds(NamedTuple, Generic[W]):
    pro: W
    con: W

    def reversed(self) -> "Odds[W]":
        return Odds(self.con, self.pro)


def results(table: Table[W]) -> Iterator[tuple[Name, Odds[W]]]:
    """Results that cannot be known, such as the chance of a Bayes factor, are left out."""
    model = table.model
    weights = table.prior
    combined = [table.lift(1)] * len(weights)
    yield from _beliefs(table, weights, "prior")
    for event in model.evidence:
        likelihoods = table.likelihoods(event, event.observed)
        after = update(weights, likelihoods)
        for key, odds in _step(table, event, weights, likelihoods, after):
            yield ("evidence", event.id, key), odds
        weights, combined = after, update(combined, likelihoods)
    yield from _beliefs(table, weights, "posterior")

    factor = _factor(table, table.prior, combined, model.asked, model.evidence)
    yield ("bayes_factor",), factor
    pro, whole = model.threshold.as_integer_ratio()
    yield ("break_even",), Odds(table.lift(pro) * factor.con, table.lift(whole - pro) * factor.pro)


def odds_of(table: Table[W], weights: Sequence[W], worlds: Worlds) -> Odds[W]:
    return Odds(table.total(weights, worlds), table.total(weights, table.model.outside(worlds)))


def posterior_odds(table: Table[W]) -> Odds[W]:
    """The answer alone, for callers that need nothing else."""
    weights = table.prior
    for event in table.model.evidence:
        weights = update(weights, table.likelihoods(event, event.observed))
    return odds_of(table, weights, table.model.asked)


def _beliefs(table: Table[W], weights: Sequence[W], key: str) -> Iterator[tuple[Name, Odds[W]]]:
    model = table.model
    yield (key,), odds_of(table, weights, model.asked)
    # Running sums give "all the others" without subtracting, which logarithms do badly.
    own = [table.total(weights, model.where[id]) for id in model.hypotheses]
    before = list(accumulate(own, initial=table.lift(0)))
    after = list(accumulate(reversed(own), initial=table.lift(0)))[::-1]
    for index, id in enumerate(model.hypotheses):
        yield ("hypotheses", id, key), Odds(own[index], before[index] + after[index + 1])
    for event in model.unseen:
        yield ("unseen", event.id, key), odds_of(table, weights, model.where[event.id])


def _step(
    table: Table[W], event: Event, before: list[W], likelihoods: list[W], after: list[W]
) -> Iterator[tuple[str, Odds[W]]]:
    model = table.model
    yield "posterior", odds_of(table, after, model.asked)
    yield "bayes_factor", _factor(table, before, likelihoods, model.asked, [event])
    if not event.given_earlier:
        yield "alone", odds_of(table, update(table.prior, likelihoods), model.asked)
    yes = table.likelihoods(event, YES)
    if_yes = update(before, yes)
    yield "if_yes", odds_of(table, if_yes, model.asked)
    if event.relative:
        return

    no = table.likelihoods(event, NO)
    if_no = update(before, no)
    yield "if_no", odds_of(table, if_no, model.asked)
    if event.observed.trials > 1:
        seen = table.total(after)
        everything = table.total(before) * table.certainty(event, event.observed.trials)
        yield "probability", Odds(seen, everything - seen)
    else:
        chance = Odds(table.total(if_yes), table.total(if_no))
        yield "probability", chance.reversed() if event.observed == NO else chance

    # A test's rates are about what it detects, whichever hypothesis the question is about.
    target = model.any_of(model.hypotheses[h] for h in event.detects) or model.asked
    for worlds, of_yes, of_no in (
        (target, "sensitivity", "false_negative_rate"),
        (model.outside(target), "false_positive_rate", "specificity"),
    ):
        rate = Odds(*(_mean(table, before, column, worlds, [event])[0] for column in (yes, no)))
        yield of_yes, rate
        yield of_no, rate.reversed()
    yield "ppv", odds_of(table, if_yes, target)
    yield "npv", odds_of(table, if_no, target).reversed()
    yield "lr_positive", _factor(table, before, yes, target, [event])
    yield "lr_negative", _factor(table, before, no, target, [event])


def _factor(
    table: Table[W], weights: list[W], likelihoods: list[W], worlds: Worlds, events: Sequence[Event]
) -> Odds[W]:
    """The Bayes factor of some worlds against the rest."""
    inside, inside_weight = _mean(table, weights, likelihoods, worlds, events)
    outside, outside_weight = _mean(
        table, weights, likelihoods, table.model.outside(worlds), events
    )
    return Odds(inside * outside_weight, outside * inside_weight)


def _mean(
    table: Table[W], weights: list[W], likelihoods: list[W], worlds: Worlds, events: Sequence[Event]
) -> tuple[W, W]:
    """The average likelihood in some worlds, as a numerator and a denominator.

    Where they all have the same rates no weights are needed, so a test keeps its
    sensitivity even at a prior of zero.
    """
    chosen = [table.model.worlds[world] for world in worlds]
    if all(len({id(e.rates[world.branch(e)]) for world in chosen}) == 1 for e in events) and chosen:
        return likelihoods[min(worlds)], table.lift(1)
    products = [weights[world] * likelihoods[world] for world in worlds]
    return table.total(products), table.total(weights, worlds)
