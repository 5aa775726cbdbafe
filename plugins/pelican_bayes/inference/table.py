"""The one table: a weight for every world, and a column of likelihoods for every event."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import reduce
from math import comb, lcm
from operator import add
from typing import Generic, Protocol, Self, TypeVar

from .model import Cell, Event, Model, Observation


class Weight(Protocol):
    """Whole numbers for the exact answer; logarithms for ranges and simulations."""

    def __add__(self, other: Self, /) -> Self: ...
    def __sub__(self, other: Self, /) -> Self: ...
    def __mul__(self, other: Self, /) -> Self: ...
    def __pow__(self, power: int, /) -> Self: ...


W = TypeVar("W", bound=Weight)


def update(weights: Sequence[W], likelihoods: Sequence[W]) -> list[W]:
    """Bayes' rule, short of dividing by the total."""
    return [weight * likelihood for weight, likelihood in zip(weights, likelihoods, strict=True)]


class Table(Generic[W]):
    """A model's cells as weights.

    `weigh` turns cells into weights that keep their proportions, and `lift` does the same
    for a single whole number.
    """

    def __init__(
        self, model: Model, weigh: Callable[[Sequence[Cell]], list[W]], lift: Callable[[int], W]
    ) -> None:
        self.model, self.weigh, self.lift = model, weigh, lift
        self._rates: dict[Event, list[tuple[W, W]]] = {}
        priors = weigh(model.priors)
        # How each hypothesis divides among its worlds, whatever its own prior.
        self.within = [lift(1)] * len(model.worlds)
        for index, event in enumerate(model.unseen):
            rates = self.rates(event)
            column = [rates[w.branch(event)][not w.unseen[index]] for w in model.worlds]
            self.within = update(self.within, column)
        self.prior = update(self.within, [priors[world.hypothesis] for world in model.worlds])

    def rates(self, event: Event) -> list[tuple[W, W]]:
        """The weights of yes and of no, on each of the event's branches."""
        if event not in self._rates:
            yes = event.rates
            no = [Cell() if event.relative else cell.complement for cell in yes]
            weights = self.weigh([*yes, *no])
            self._rates[event] = list(zip(weights[: len(yes)], weights[len(yes) :], strict=True))
        return self._rates[event]

    def likelihoods(self, event: Event, observed: Observation) -> list[W]:
        """The weight of this observation in each world."""
        orders = self.lift(comb(observed.trials, observed.yes))
        branches = [orders * yes**observed.yes * no**observed.no for yes, no in self.rates(event)]
        return [branches[world.branch(event)] for world in self.model.worlds]

    def certainty(self, event: Event, trials: int) -> W:
        """The weight that stands for 100% among the likelihoods of so many trials."""
        yes, no = self.rates(event)[0]
        return (yes + no) ** trials

    def total(self, weights: Sequence[W], worlds: Iterable[int] | None = None) -> W:
        chosen = weights if worlds is None else [weights[world] for world in worlds]
        return reduce(add, chosen) if chosen else self.lift(0)


def whole_numbers(values: Sequence[Fraction]) -> list[int]:
    """The same proportions over a common denominator, since integers multiply much faster."""
    denominator = lcm(*(value.denominator for value in values))
    return [value.numerator * (denominator // value.denominator) for value in values]


def exact_table(model: Model) -> Table[int]:
    return Table(model, lambda cells: whole_numbers([cell.value for cell in cells]), int)
