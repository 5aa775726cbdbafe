"""A comparison done with a pencil: five equally likely values of each thing, set side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import floor, prod
from typing import Literal, NamedTuple, Self

from pelican_bayes.figures.kit.axes import log
from pelican_bayes.inference.comparison.model import Difference, Replay
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.report import formats
from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.comparison.things import Thing
from pelican_bayes.report.numbers import Number, head_count, in_full
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Tinted

# Each belief is cut into this many slices of equal chance. An exercise may need more.
SLICES = 5
_ZERO = Fraction()
_RELATIONS = {
    "above": Claim(_ZERO, None),
    "at least": Claim(_ZERO, None, closed=True),
    "exactly": Claim(_ZERO, _ZERO, closed=True),
    "at most": Claim(None, _ZERO, closed=True),
    "below": Claim(None, _ZERO),
}


class Five(NamedTuple):
    name: Tinted
    values: Sequence[Number]


class Cell(NamedTuple):
    difference: Number
    counts: bool


@dataclass(frozen=True, kw_only=True)
class Pairing:
    """Each of the first's values minus each of the second's."""

    # Whether they are values of the quantity, or results that it could give.
    source: Literal["values", "results"]
    first: Five
    second: Five
    cells: Sequence[Sequence[Cell]]
    share: Share

    @classmethod
    def of(cls, report: ComparisonReport, slices: int = SLICES) -> Self | None:
        question = report.variant.model.question
        if isinstance(question, Replay):
            if report.owner(question.first) is report.owner(question.second):
                # Results of one thing rise and fall together, so pairs are not equally likely.
                return None
            first, second = _results(report, question, slices)
        elif report.pair:
            first, second = _values(report.pair, slices)
        else:
            return None
        claim = claim_of(report)
        gaps = [[a.rational - b.rational for b in second.values] for a in first.values]
        kind = first.values[0].kind
        cells = [
            [Cell(report.spoken(in_full(gap, kind)), claim.holds_at(gap)) for gap in row]
            for row in gaps
        ]
        return cls(
            source="results" if isinstance(question, Replay) else "values",
            first=first,
            second=second,
            cells=cells,
            share=_share(sum(cell.counts for row in cells for cell in row), slices**2),
        )


class Contest(NamedTuple):
    value: Number
    # How many of each rival's five it beats.
    beaten: Sequence[int]

    @property
    def wins(self) -> int:
        return prod(self.beaten)


@dataclass(frozen=True, kw_only=True)
class LineUps:
    """Among three or more, the ways to take one value of each in which one thing is best."""

    favoured: Five
    rivals: Sequence[Five]
    contests: Sequence[Contest]
    share: Share

    @classmethod
    def of(cls, report: ComparisonReport, slices: int = SLICES) -> Self | None:
        if report.pair or not (thing := report.favoured):
            return None
        others = (x for x in report.things.values() if x is not thing)
        own, *rivals = _values([thing, *others], slices)
        sign = 1 if report.variant.model.better == "higher" else -1
        contests = [
            Contest(x, [sum(sign * (x.value - y.value) > 0 for y in one.values) for one in rivals])
            for x in own.values
        ]
        share = _share(sum(contest.wins for contest in contests), slices ** len(report.things))
        return cls(favoured=own, rivals=rivals, contests=contests, share=share)


def claim_of(report: ComparisonReport) -> Claim:
    """The question about two things or two results, as one about the first minus the second."""
    model = report.variant.model
    if isinstance(model.question, Difference):
        return model.question.claim
    if isinstance(model.question, Replay):
        return _RELATIONS[model.question.relation]
    assert report.pair
    is_above = (report.favoured is report.pair[0]) == (model.better == "higher")
    return _RELATIONS["above" if is_above else "below"]


def overstates(rough: Share, true: Number) -> bool:
    """Whether the count makes a certainty of what is not."""
    return rough.value.value in (0, 1) and rough.value.value != true.value


def _share(wins: int, ways: int) -> Share:
    return Share.of(head_count(wins), head_count(ways), Number(Fraction(wins, ways)))


def _middles(slices: int) -> list[Fraction]:
    return [Fraction(2 * n + 1, 2 * slices) for n in range(slices)]


def _values(things: Sequence[Thing], slices: int) -> list[Five]:
    rows = [[*map(thing.estimate.posterior.belief.quantile, _middles(slices))] for thing in things]
    if things[0].estimate.values:
        rows = [[formats.rounded(x, 6) for x in row] for row in rows]
    else:
        rows = _rounded(rows)
    return [
        Five(thing.name, [thing.estimate.value(x) for x in row])
        for thing, row in zip(things, rows, strict=True)
    ]


def _results(report: ComparisonReport, replay: Replay, slices: int) -> list[Five]:
    ids = (replay.first, replay.second)
    things = [report.owner(id) for id in ids]
    rows = []
    for thing, id in zip(things, ids, strict=True):
        solution = thing.report.variant.solution
        forecast = solution.forecast(solution.posterior, solution.model.evidence[id])
        rows.append([forecast.quantile(x) for x in _middles(slices)])
    if report.quantity.kind == "measurement":
        rows = _rounded(rows)
    return [Five(x.name, [*map(in_full, row)]) for x, row in zip(things, rows, strict=True)]


def _rounded(rows: list[list[Fraction]]) -> list[list[Fraction]]:
    """All to one decimal place, so that subtracting them is easy, and true as printed."""
    spread = sorted(row[-1] - row[0] for row in rows)[1]
    if not spread:
        return [[formats.rounded(x) for x in row] for row in rows]
    place = Fraction(10) ** floor(log(spread / 6))
    coarse, fine = ([[round(x / p) * p for x in row] for row in rows] for p in (place, place / 10))
    # Rounding must not make ties of values that differ.
    ties = (len({*one} & {*other}) for one, other in combinations(coarse, 2))
    return fine if any(ties) or any(len({*row}) < len(row) for row in coarse) else coarse
