"""The count as tables: a row for each explanation, and a column for each clue."""

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.inline import html_of
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Group, Inline, Message, name_of
from pelican_bayes.topics.blocks import Table

from .columns import TYPED_DIGITS, Column
from .finding import Explanations
from .witnesses import Witnesses

# What fits on a phone, beside the names and the counts that a table starts from.
CLUES_TO_A_TABLE = 2


def count_tables(report: HypothesesReport, found: Explanations) -> list[Table]:
    return list(_tables(report, report.say("causes-table"), found.parts, found.columns))


def wrong_tables(report: HypothesesReport, slip: Witnesses) -> list[Table]:
    rows = [[side] for side in slip.sides]
    return list(_tables(report, report.say("causes-table-wrong"), rows, slip.columns))


def product_of(factors: Iterable[Number]) -> str:
    """Each as the facts gave it. A third stays a third, so that the product comes out."""

    def spelled(factor: Number) -> str:
        if Number(factor.value, factor.kind, digits=TYPED_DIGITS).exact:
            return factor.readable
        return factor.fraction if factor.rational.denominator < 100 else factor.text

    return " × ".join(map(spelled, factors))


def _tables(
    report: HypothesesReport,
    caption: Message,
    rows: Sequence[Sequence[Group]],
    columns: Sequence[Column],
) -> Iterator[Table]:
    """Each starts with the counts that the one before ended on."""
    say = report.say

    def cell(factors: Sequence[Number], kept: Number) -> Inline:
        id = "causes-cell-first" if len(factors) > 1 else "causes-cell"
        return say(id, factors=product_of(factors), count=kept) if factors else kept

    names = [Markup(" <br>").join(html_of(name_of(part)) for part in row) for row in rows]
    for at in range(0, max(len(columns) - 1, 1), CLUES_TO_A_TABLE):
        shown = columns[at : at + CLUES_TO_A_TABLE + 1]
        cells = [list(map(cell, column.factors, column.kept)) for column in shown]
        if at:
            cells[0] = list(shown[0].kept)
        yield Table(
            caption=say("causes-table-continued", table=caption) if at else caption,
            head=["", *(c.clue.words.short if c.clue else report.noun for c in shown)],
            rows=list(zip(names, *cells, strict=True)),
            foot=[say("causes-table-all"), *(column.total() for column in shown)],
        )
