"""A model's tables as the script takes them. Numbers are fractions in strings, which stay exact."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from pelican_bayes.inference.distributions import Distribution
from pelican_bayes.inference.inputs import Cell, Input
from pelican_bayes.inference.model import Model
from pelican_bayes.inference.variables import Worlds

from .tables import TypedTables

# The field that moves an edge or a height, and 1 or -1 for which way; None if no one field does.
Move = tuple[int, int] | None


class ScriptTables:
    def __init__(
        self,
        model: Model,
        prior: Sequence[int],
        columns: Sequence[Worlds],
        fields: Mapping[Input, int],
        typed: TypedTables,
    ) -> None:
        """`prior` weighs the worlds, and `columns` divides them as the picture does."""
        self._model, self._prior, self._columns, self._fields = model, prior, columns, fields
        self._typed = typed

    def latent(self) -> list[dict[str, Any]]:
        worlds = self._model.worlds
        return [
            self.table(table) | {"states": [variable.states.index(w[variable]) for w in worlds]}
            for variable, table in self._model.latent.items()
        ]

    def table(self, table: Distribution) -> dict[str, Any]:
        """Its distinct cells, the cells of each row, and the row of each world."""
        is_joint, table = self._typed.is_joint(table), self._typed[table]
        cells = {id(cell): index for index, cell in enumerate(table.cells)}
        rows = {case: index for index, case in enumerate(table.rows)}
        return {
            "cells": [
                [str(cell.constant), *([str(k), self._fields[x]] for k, x in cell.terms)]
                for cell in table.cells
            ],
            "rows": [[cells[id(cell)] for cell in row] for row in table.rows.values()],
            "of": [rows[table.case(world)] for world in self._model.worlds],
            "joint": is_joint,
        }

    def edges(self) -> list[Move]:
        """For the edge after each column: its own prior, or else that of the next."""
        priors: dict[Worlds, Cell] = {}
        for variable, table in self._model.latent.items():
            if not table.parents:
                states = self._model.states[variable].values()
                priors |= zip(states, self._typed[table].rows[()], strict=True)

        def own(column: Worlds, sign: int) -> Move:
            cell = priors.get(column)
            if not cell or cell.constant or len(cell.terms) != 1:
                return None
            return self._fields[cell.terms[0][1]], sign

        pairs = zip(self._columns, self._columns[1:], strict=False)
        return [own(left, 1) or own(right, -1) for left, right in pairs]

    def heights(self, table: Distribution) -> list[list[Move]]:
        """For each outcome and column, the input that moves it most and the others least."""
        table = self._typed[table]
        cases = [table.case(world) for world in self._model.worlds]
        moves = []
        for outcome in range(len(table.outcomes)):
            cells = [table.rows[case][outcome] for case in cases]
            slopes = [self._slopes(cells, column) for column in self._columns]
            moves.append([self._best(own, [s for s in slopes if s is not own]) for own in slopes])
        return moves

    def _slopes(self, cells: Sequence[Cell], column: Worlds) -> dict[Input, float]:
        """How far each input moves a column's height."""
        weights = {world: self._prior[world] for world in column}
        if not any(weights.values()):
            weights = dict.fromkeys(column, 1)
        total = sum(weights.values())
        slopes: dict[Input, float] = defaultdict(float)
        for world, weight in weights.items():
            if len(cells[world].terms) == 1:
                ((k, x),) = cells[world].terms
                slopes[x] += float(k) * (weight / total)
        return {x: slope for x, slope in slopes.items() if slope}

    def _best(self, own: Mapping[Input, float], others: Sequence[Mapping[Input, float]]) -> Move:
        def lead(x: Input) -> float:
            return abs(own[x]) - max(abs(other.get(x, 0)) for other in others)

        x = max(own, key=lead, default=None)
        return (self._fields[x], 1 if own[x] > 0 else -1) if x else None
