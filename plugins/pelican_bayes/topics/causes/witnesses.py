"""The mistake of taking clues with one source as separate witnesses."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import compress

from pelican_bayes.inference.heads import FrequencyTree
from pelican_bayes.report.hypotheses.events import EventReport
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Group

from .columns import Clue, Column, tree_of
from .rivalry import behind

# A slip that puts the odds out by less than this is not worth refuting.
LEAST_ERROR = Fraction(11, 10)


@dataclass(frozen=True, kw_only=True)
class Witnesses:
    """The count as it goes for a reader who takes clues with one source as separate."""

    source: EventReport
    sides: Sequence[Group]
    # After the first clue, and then at each later clue's overall rates.
    columns: list[Column]
    # For each side, the second clue's rate in each kind of row, and that kind's share of the side.
    mixtures: list[dict[Number, Number]]
    wrong: Share
    # The side that it miscounts most, with its count there and in the true table.
    worst: tuple[Group, Number, Number]


def as_separate(
    report: HypothesesReport, clues: Sequence[Clue], rows: Sequence[Group] = ()
) -> FrequencyTree:
    rows = rows or report.groups.sides
    return tree_of(report, rows, [clue.rates(report, rows) for clue in clues])


def tempting_source(report: HypothesesReport, clues: Sequence[Clue]) -> EventReport | None:
    """The nearest event that several clues report, if overlooking it gives a wrong answer."""
    pieces = [clue.piece for clue in clues]
    if not 0 < report.posterior.value < 1 or any(p.relative or not p.stands_alone for p in pieces):
        return None
    reported = [e for piece in pieces if len(piece.causes) == 1 for e in behind(report, piece)]
    shared = [event for event in report.unseen if reported.count(event) > 1]
    if not shared:
        return None
    pro, con = as_separate(report, clues).levels[-1]
    error = pro / con * report.posterior.complement.rational / report.posterior.rational
    shows = Number(pro / (pro + con)).text != report.posterior.text
    return shared[-1] if shows and max(error, 1 / error) >= LEAST_ERROR else None


def witnesses_of(
    report: HypothesesReport,
    source: EventReport,
    clues: Sequence[Clue],
    rows: Sequence[Group],
    true: Sequence[Column],
) -> Witnesses | None:
    sides = report.groups.sides
    members = [[row.worlds <= side.worlds for row in rows] for side in sides]
    counts = [sum(compress(true[1].counts, own)) for own in members]
    columns = [replace(true[1], factors=[[], []], counts=counts)]
    for clue in clues[1:]:
        columns.append(columns[-1].times(clue, clue.rates(report, sides)))
    mixtures = []
    for side, own in zip(sides, members, strict=True):
        shares: dict[Fraction, Fraction] = defaultdict(Fraction)
        for row, rate in compress(zip(rows, clues[1].rates(report, rows), strict=True), own):
            shares[rate] += report.chance_of(row).rational / report.chance_of(side).rational
        mixtures.append({Number(rate): Number(share) for rate, share in shares.items()})
    last, (pro, con) = columns[-1], as_separate(report, clues).levels[-1]
    if not last.total().value:
        return None
    wrong = Share.of(last.kept[0], last.total(), Number(pro / (pro + con)))
    ends = zip(sides, last.kept, map(true[-1].total, members), strict=True)
    worst = max(ends, key=lambda end: _gap(end[1].rational, end[2].rational))
    return Witnesses(
        source=source, sides=sides, columns=columns, mixtures=mixtures, wrong=wrong, worst=worst
    )


def _gap(one: Fraction, other: Fraction) -> Fraction:
    return abs(one - other) / (one + other or 1)
