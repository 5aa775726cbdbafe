"""What is unknown, and what is observed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from math import comb
from typing import NamedTuple

YES_OR_NO = ("yes", "no")


@dataclass(frozen=True, eq=False)
class Variable:
    """The hypotheses, or an event that nobody observed. Exactly one of its states is true."""

    id: str
    states: tuple[str, ...] = YES_OR_NO


# One way that things could be: a state for each variable.
World = Mapping[Variable, str]
# Some of a model's worlds, by position.
Worlds = frozenset[int]
# A state for each of a distribution's parents.
Case = tuple[str, ...]


def cases(variables: Iterable[Variable]) -> list[Case]:
    return list(product(*(variable.states for variable in variables)))


class Observation(NamedTuple):
    """How many times each outcome came up, in independent trials."""

    counts: tuple[int, ...]
    # Whether the order of the trials was noted too.
    ordered: bool = False

    @classmethod
    def once(cls, outcome: int, outcomes: int) -> "Observation":
        return cls(tuple(int(index == outcome) for index in range(outcomes)))

    @property
    def trials(self) -> int:
        return sum(self.counts)

    @property
    def yes(self) -> int:
        """How many times a yes-or-no event happened."""
        return self.counts[0]

    @property
    def no(self) -> int:
        return self.trials - self.yes

    @property
    def orders(self) -> int:
        """How many sequences of outcomes give this observation: the multinomial coefficient."""
        if self.ordered:
            return 1
        ways, trials = 1, 0
        for count in self.counts:
            trials += count
            ways *= comb(trials, count)
        return ways


YES, NO, NOT_YET = Observation((1, 0)), Observation((0, 1)), Observation((0, 0))
