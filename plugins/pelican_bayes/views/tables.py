"""The tables that several sections show."""

from typing import Self

from pelican_bayes.frozen import frozen
from pelican_bayes.report.bayes_table import BayesTable
from pelican_bayes.report.labels import Group
from pelican_bayes.report.numbers import column_sum


@frozen
class Products:
    """Prior, likelihood, product and posterior for each group, in columns that add up."""

    rows: list[tuple[Group, list[str]]]
    totals: list[str]

    @classmethod
    def of(cls, table: BayesTable) -> Self:
        rows = table.folded().rows
        columns = (
            column_sum(row.prior for row in rows),
            [*(row.likelihood.readable for row in rows), ""],
            column_sum(row.joint for row in rows),
            column_sum(row.posterior for row in rows),
        )
        *lines, totals = map(list, zip(*columns, strict=True))
        return cls([(row.group, line) for row, line in zip(rows, lines, strict=True)], totals)
