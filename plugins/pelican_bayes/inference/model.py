"""A Bayes problem as data: inputs, the cells they fill, and the worlds those describe."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple

Name = tuple[str, ...]
Worlds = frozenset[int]


@dataclass(frozen=True, eq=False)
class Input:
    """A number that a range or a reader may move."""

    name: Name
    typed: str
    value: Fraction
    low: Fraction
    high: Fraction
    # A stated value is the peak of a triangle; a bare range is flat.
    peaked: bool = False

    @property
    def ranged(self) -> bool:
        return self.low != self.high


@dataclass(frozen=True)
class Cell:
    """An entry of the table: a constant plus multiples of inputs."""

    constant: Fraction = Fraction(0)
    terms: tuple[tuple[Fraction, Input], ...] = ()

    @classmethod
    def of(cls, source: Input) -> "Cell":
        return cls(terms=((Fraction(1), source),))

    @classmethod
    def rest(cls, sources: Iterable[Input]) -> "Cell":
        return cls(Fraction(1), tuple((Fraction(-1), source) for source in sources))

    def times(self, factor: Fraction) -> "Cell":
        return Cell(self.constant * factor, tuple((k * factor, x) for k, x in self.terms))

    @cached_property
    def complement(self) -> "Cell":
        return Cell(1 - self.constant, tuple((-k, x) for k, x in self.terms))

    @cached_property
    def value(self) -> Fraction:
        return sum((k * x.value for k, x in self.terms), self.constant)

    def bounds(self) -> tuple[Fraction, Fraction]:
        ends = [(k * x.low, k * x.high) for k, x in self.terms]
        return sum(map(min, ends), self.constant), sum(map(max, ends), self.constant)


class Observation(NamedTuple):
    """How many times an event happened, and how many times it did not."""

    yes: int
    no: int

    @property
    def trials(self) -> int:
        return self.yes + self.no


YES, NO, NOT_YET = Observation(1, 0), Observation(0, 1), Observation(0, 0)


@dataclass(frozen=True, eq=False)
class Event:
    """A piece of evidence or an unseen event.

    It has one rate for each hypothesis or, if it has a `parent` among the unseen events,
    one for the parent happening and one for it not happening.
    """

    id: str
    rates: tuple[Cell, ...]
    parent: int | None = None
    observed: Observation = NOT_YET
    # Bayes factors give likelihoods only in proportion to one another.
    relative: bool = False
    given_earlier: bool = False
    detects: frozenset[int] = frozenset()


class World(NamedTuple):
    """One way things could be: a hypothesis, and a yes or no for each unseen event."""

    hypothesis: int
    unseen: tuple[bool, ...]

    def branch(self, event: Event) -> int:
        """Which of the event's rates applies in this world."""
        return self.hypothesis if event.parent is None else int(not self.unseen[event.parent])


@dataclass(frozen=True, eq=False)
class Model:
    hypotheses: tuple[str, ...]
    # In proportion to the prior probabilities, so counts will do.
    priors: tuple[Cell, ...]
    unseen: tuple[Event, ...]
    evidence: tuple[Event, ...]
    # Some of the hypotheses, or one unseen event.
    question: tuple[str, ...]
    threshold: Fraction = Fraction(1, 2)

    @cached_property
    def worlds(self) -> tuple[World, ...]:
        outcomes = product((True, False), repeat=len(self.unseen))
        return tuple(World(*pair) for pair in product(range(len(self.hypotheses)), outcomes))

    @cached_property
    def where(self) -> dict[str, Worlds]:
        """The worlds in which each hypothesis is true, and in which each unseen event happened."""
        found: dict[str, set[int]] = {}
        for index, world in enumerate(self.worlds):
            happened = (e.id for e, yes in zip(self.unseen, world.unseen, strict=True) if yes)
            for id in (self.hypotheses[world.hypothesis], *happened):
                found.setdefault(id, set()).add(index)
        return {id: frozenset(indices) for id, indices in found.items()}

    def any_of(self, ids: Iterable[str]) -> Worlds:
        return frozenset().union(*(self.where[id] for id in ids))

    def outside(self, worlds: Worlds) -> Worlds:
        return frozenset(range(len(self.worlds))) - worlds

    @cached_property
    def asked(self) -> Worlds:
        return self.any_of(self.question)

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        rates = (cell for event in self.unseen + self.evidence for cell in event.rates)
        # Hypotheses that share the rest share one cell, which may be long.
        cells = {id(cell): cell for cell in (*self.priors, *rates)}.values()
        return tuple(dict.fromkeys(x for cell in cells for _, x in cell.terms))

    @cached_property
    def ranged(self) -> tuple[Input, ...]:
        return tuple(x for x in self.inputs if x.ranged)
