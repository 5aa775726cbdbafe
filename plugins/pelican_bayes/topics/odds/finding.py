"""The multiplication and the odds vector, as the text and the figures both show them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Literal, Self

from pelican_bayes.report.hypotheses.bayes_table import BayesTable, Row
from pelican_bayes.report.hypotheses.groups import MOST_GROUPS
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number, OddsVector, in_full, ratio
from pelican_bayes.report.odds import spoken_odds
from pelican_bayes.report.share import Share
from pelican_bayes.topics.counting.finding import Tally
from pelican_bayes.topics.judgements import Strength

from .clues import DIGITS_TO_TRY, Clue, in_order, with_digits

MOST_CLUES = 8
# A prior this small is already told as "1 in so many", which is as good as its odds.
RARE = Fraction(1, 2000)
# Past these, a list is clearer as percentages, a product rounded, and a total left unsaid.
LARGEST_IN_LIST, LARGEST_PRODUCT, LARGEST_TOTAL = 999, 10**6, 10**9

# The product as it comes out, in simpler numbers, scaled to add up to 100%, or only nearly.
Ending = Literal["product", "simplified", "percentages", "rounded"]


def _sides(table: BayesTable) -> BayesTable:
    """A few groups each have an entry. More are the question against the rest."""
    return table if len(table.rows) <= MOST_GROUPS else table.folded(2)


def in_the_odds(table: BayesTable) -> list[Row]:
    return in_order(_sides(table))


def _spelled(weights: Sequence[Fraction]) -> OddsVector:
    if len(weights) == 2:
        return spoken_odds(*weights)
    odds, total = OddsVector.of(weights), sum(weights)
    if odds.whole and max(entry.value for entry in odds.entries) <= LARGEST_IN_LIST:
        return odds
    return OddsVector(tuple(Number(weight / total) for weight in weights))


def _multiplied(before: OddsVector, clues: Sequence[Clue]) -> list[Fraction]:
    """What a reader gets from the printed digits."""
    factors = [factor for clue in clues for factor in clue.factors]
    return [
        Fraction(start.shown * prod(one.odds.entries[side].shown ** one.times for one in factors))
        for side, start in enumerate(before.entries)
    ]


def _is_handy(product: Sequence[Fraction]) -> bool:
    """Whole numbers, or small ones with a decimal or two."""
    largest = LARGEST_PRODUCT if all(x.denominator == 1 for x in product) else 100
    return all(x < largest and 100 % x.denominator == 0 for x in product)


def _share(entries: Sequence[Number], rows: Sequence[Row], true: Number) -> Share | None:
    """The question's part of the entries as printed. None if their total is unwieldy."""
    shown = [Fraction(entry.shown) for entry in entries]
    part = sum((x for x, row in zip(shown, rows, strict=True) if row.asked), Fraction())
    kind = entries[0].kind
    whole = in_full(sum(shown, Fraction()), kind)
    if not (whole.exact and whole.value < LARGEST_TOTAL and min(filter(None, shown)) > 1e-6):
        return None
    return Share.of(in_full(part, kind), whole, true)


@dataclass(frozen=True, kw_only=True)
class Multiplication:
    # Each side at the start and at the end, in the order of the odds.
    first: Sequence[Row]
    last: Sequence[Row]
    before: OddsVector
    clues: Sequence[Clue]
    after: OddsVector
    ending: Ending
    # How the odds turn back into the answer.
    answer: Share | None
    # Whether an earlier clue has changed a later one's chances.
    linked: bool

    @classmethod
    def of(cls, report: HypothesesReport, *tables: BayesTable, most: int = MOST_CLUES) -> Self:
        """Each table starts where the one before it ends. Clues past the `most` share a line."""
        return cls._of(report, tables, min(most, len(tables)))

    @classmethod
    @lru_cache(maxsize=8)
    def _of(cls, report: HypothesesReport, tables: tuple[BayesTable, ...], most: int) -> Self:
        pieces = {piece.id: piece for piece in report.evidence}
        steps = [_sides(table) for table in tables]
        single = len(steps) if len(steps) <= most else most - 1
        clues = [Clue.of(pieces[step.id], step) for step in steps[:single]]
        if steps[single:]:
            clues.append(Clue.together(steps[single:]))
        first, last = in_the_odds(steps[0]), in_the_odds(steps[-1])
        before = _spelled([row.prior.rational for row in first])
        after = _spelled([row.posterior.rational for row in last])
        before, clues = _precise_enough(before, clues, after)

        product = _multiplied(before, clues)
        exact = before.exact and all(one.odds.exact for clue in clues for one in clue.factors)
        ending: Ending
        if exact and before.entries[0].kind == "ratio" and _is_handy(product):
            ending, after = "product", OddsVector(tuple(in_full(x, "ratio") for x in product))
        elif after.entries[0].kind == "probability":
            ending = "percentages"
        else:
            ending = "simplified" if exact and after.exact else "rounded"
        true = steps[-1].asked.posterior
        return cls(
            first=first,
            last=last,
            before=before,
            clues=clues,
            after=after,
            ending=ending,
            answer=None if ending == "percentages" else _share(after.entries, last, true),
            linked=any(
                not pieces[step.id].stands_alone
                or _chances(step) != _chances(_sides(pieces[step.id].table))
                for step in steps[1:]
            ),
        )

    @classmethod
    def of_all(cls, report: HypothesesReport, most: int = MOST_CLUES) -> Self:
        return cls.of(report, *(piece.step for piece in report.observed), most=most)

    @property
    def several(self) -> bool:
        """Whether the odds are a list, with no single factor."""
        return len(self.first) > 2

    @property
    def distinct_clues(self) -> list[Clue]:
        """Without any run of tries that only carries on an earlier one."""
        found: dict[object, Clue] = {}
        for index, clue in enumerate(self.clues):
            is_run = clue.source == "tries" and clue.strength.times
            found.setdefault(tuple(x.odds for x in clue.factors) if is_run else index, clue)
        return list(found.values())

    @property
    def has_powers(self) -> bool:
        return any(factor.times > 1 for clue in self.clues for factor in clue.factors)

    def sizes(self, counted: bool) -> list[str]:
        """What the first odds of two sides compare: head counts or chances, if either helps."""
        if self.several:
            return []
        heads = [row.heads.total for row in self.first if row.heads and row.heads.total.exact]
        if counted and len(heads) == 2 and heads[0].value != self.before.entries[0].value:
            return [count.text for count in heads]
        priors = [row.prior for row in self.first]
        is_rare = 0 < min(prior.value for prior in priors) <= RARE
        return [] if is_rare else [prior.readable for prior in priors]


def _chances(table: BayesTable) -> list[Number]:
    return [row.likelihood for row in table.rows]


def _precise_enough(
    before: OddsVector, clues: list[Clue], after: OddsVector
) -> tuple[OddsVector, list[Clue]]:
    """With as many digits as make the printed numbers multiply to the printed result."""
    wanted = [entry.shown for entry in after.entries]
    least, in_percentages = min(filter(None, wanted)), after.entries[0].kind == "probability"
    for digits, own in ((n, own) for n in DIGITS_TO_TRY for own in DIGITS_TO_TRY if own <= n):
        finer = with_digits(before, own), [clue.with_digits(digits) for clue in clues]
        product = _multiplied(*finer)
        scale = sum(product) if in_percentages else min(filter(None, product)) / least
        pairs = zip(after.entries, product, strict=True)
        if [replace(entry, value=weight / scale).shown for entry, weight in pairs] == wanted:
            return finer
    return before, clues


@dataclass(frozen=True, kw_only=True)
class Growth:
    """What a clue does to the chance, where that differs from what it does to the odds."""

    before: Share
    after: Share
    chance: Strength
    odds: Strength

    @classmethod
    def of(cls, found: Multiplication, table: BayesTable) -> Self | None:
        chance, odds = Strength.of(table.growth), Strength.of(table.factor)
        if found.several or found.ending != "product" or not (chance.times and odds.times):
            return None
        before = _share(found.before.entries, found.first, table.asked.prior)
        if not (before and found.answer) or chance.times.text == odds.times.text:
            return None
        return cls(before=before, after=found.answer, chance=chance, odds=odds)


@dataclass(frozen=True, kw_only=True)
class OddsList:
    """The odds vector: each side split by the result."""

    # In the order of the odds, and sized as the entries are.
    tally: Tally
    rows: Sequence[Row]
    entries: OddsVector
    answer: Share | None

    @classmethod
    def of(cls, report: HypothesesReport, table: BayesTable) -> Self:
        """Rounded head counts would end at other odds than the multiplication does."""
        table = _sides(table)
        rows, counts = in_order(table), bool(table.heads) and not table.rounded
        tally = Tally.of(report, table, counts)
        parts = [next(part for part in tally.parts if part.group == row.group) for row in rows]
        sizes = [size for part in parts for size in (part.kept, part.dropped)]
        whole = OddsVector.of([size.rational for size in sizes])
        if not counts and whole.whole and max(x.value for x in whole.entries) < LARGEST_PRODUCT:
            sizes = list(whole.entries)
            parts = [
                replace(part, size=ratio(kept.value + dropped.value), kept=kept, dropped=dropped)
                for part, kept, dropped in zip(parts, sizes[::2], sizes[1::2], strict=True)
            ]
        return cls(
            tally=replace(tally, parts=parts),
            rows=rows,
            entries=OddsVector(tuple(sizes)),
            answer=_share(sizes[::2], rows, table.asked.posterior),
        )
