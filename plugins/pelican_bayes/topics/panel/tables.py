"""The tables as the author typed them, which are what a reader should change."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from pelican_bayes.inference.distributions import Distribution
from pelican_bayes.inference.inputs import Cell, Input
from pelican_bayes.inference.variables import Case
from pelican_bayes.report.hypotheses.events import EventReport
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.inputs import Stated


class TypedTables:
    """The model holds a joint table as priors and rates. Here it has its own cells again."""

    def __init__(self, report: HypothesesReport) -> None:
        self._own: dict[Distribution, Distribution] = {}
        # The inputs of each set that must keep its total.
        self.wholes: list[tuple[Input, ...]] = []
        stated = {s.name: s for s in report.inputs}
        priors = report.model.latent[report.model.root]
        for section, events in (("unseen", report.unseen), ("evidence", report.evidence)):
            for event in events:
                if not event.joint:
                    self.wholes += _full_rows(event)
                    continue
                rows: dict[Case, tuple[Cell, ...]] = {}
                for id, shares in event.joint.rows.items():
                    names = [(section, event.id, "joint", id, outcome) for outcome in shares]
                    inputs = [Input.exact(name, "", stated[name].number.rational) for name in names]
                    stated |= {x.name: replace(stated[x.name], input=x) for x in inputs}
                    rows[id,] = tuple(map(Cell.of, inputs))
                table = self._own[event.distribution] = replace(event.distribution, rows=rows)
                self.wholes.append(table.inputs)
                if event.joint == report.variant.priors.joint:
                    totals = (sum((cell.terms for cell in row), ()) for row in rows.values())
                    self._own[priors] = replace(
                        priors, rows={(): tuple(Cell(Fraction(), terms) for terms in totals)}
                    )
        replaced = {x for table in self._own for x in table.inputs}
        self.inputs: dict[Input, Stated] = {
            s.input: s for s in stated.values() if s.input and s.input not in replaced
        }

    def __getitem__(self, table: Distribution) -> Distribution:
        return self._own.get(table, table)

    def is_joint(self, table: Distribution) -> bool:
        return table in self._own and bool(table.parents)


def _full_rows(event: EventReport) -> Iterator[tuple[Input, ...]]:
    """Those in which no outcome takes the rest."""
    for row in () if event.relative else event.distribution.rows.values():
        if not any(cell.constant for cell in row):
            yield tuple(x for cell in row for _, x in cell.terms)
