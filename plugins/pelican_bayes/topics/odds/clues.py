"""What one clue does to the odds, in numbers that a reader can multiply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Literal, Self

from pelican_bayes.report.formats import DIGITS
from pelican_bayes.report.hypotheses.bayes_table import BayesTable, Row
from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.numbers import Number, OddsVector, ratio
from pelican_bayes.report.wording import Wording
from pelican_bayes.topics.judgements import Strength, is_uncertain

# Whole numbers up to these are kept. Repeats allow more, since a power magnifies any rounding.
LARGEST_WHOLE, LARGEST_REPEATED = 100, 9999
# Repeats with more kinds of result than this are taken as one lump.
MOST_RESULTS = 6
DIGITS_TO_TRY = range(DIGITS, 7)


def in_order(table: BayesTable) -> list[Row]:
    """The question first. "Which?" asks about no one of several, so they keep their order."""
    if table.groups.variant.asks == "which" and len(table.rows) > 2:
        return list(table.rows)
    return sorted(table.rows, key=lambda row: not row.asked)


def with_digits(odds: OddsVector, digits: int) -> OddsVector:
    return OddsVector(tuple(x if x.exact else replace(x, digits=digits) for x in odds.entries))


def against_one(weights: Sequence[Fraction]) -> OddsVector:
    least = min(filter(None, weights))
    return OddsVector(tuple(ratio(weight / least) for weight in weights))


def in_whole_numbers(weights: Sequence[Fraction], largest: int = LARGEST_WHOLE) -> OddsVector:
    """Small ones, as in 86 : 9, which keep a product exact. Failing that, against 1."""
    whole = OddsVector.of(weights)
    is_small = whole.whole and max(entry.value for entry in whole.entries) <= largest
    return whole if is_small else against_one(weights)


def as_factor(weights: Sequence[Fraction], largest: int = LARGEST_WHOLE) -> OddsVector:
    """One number, as in 1.25 : 1, if that is exact."""
    odds = against_one(weights)
    return odds if odds.exact and len(weights) == 2 else in_whole_numbers(weights, largest)


def as_stated(weights: Sequence[Fraction], listed: bool = False) -> OddsVector:
    """A factor of 0.6 stays 0.6 : 1, since its inverse has no end. So does any that is `listed`."""
    if len(weights) == 2 and all(weights) and (listed or not against_one(weights).exact):
        typed = OddsVector((ratio(weights[0] / weights[1]), ratio(Fraction(1))))
        if typed.exact:
            return typed
    return as_factor(weights)


@dataclass(frozen=True, kw_only=True)
class Factor:
    """One line of the multiplication."""

    # None for several clues together.
    result: Wording | None
    # The result's chance on each side. Empty if only their proportion is known.
    chances: Sequence[Number]
    odds: OddsVector
    # How many times it applies.
    times: int = 1

    @cached_property
    def strength(self) -> Strength:
        """Of two sides."""
        pro, con = self.odds.entries
        if not (pro.value and con.value):
            return Strength("proves" if pro.value else "rules_out")
        if pro.value < con.value == 1:
            return Strength("multiplies", pro)
        strength = Strength.of(ratio(pro.value / con.value))
        digits = max(pro.digits, con.digits)
        return replace(strength, times=strength.times and replace(strength.times, digits=digits))

    @cached_property
    def written_chances(self) -> list[str]:
        """With as many digits as make the two sides' chances divide to the printed factor."""
        times = self.strength.times if len(self.chances) == 2 else None
        chances = list(self.chances)
        for digits in DIGITS_TO_TRY if times else ():
            finer = [replace(chance, digits=digits) for chance in self.chances]
            low, high = sorted(chance.shown for chance in finer)
            if times and replace(times, value=high / low).text == times.text:
                chances = finer
                break
        # "1 in 1,000,000" is exact, and easier than its percentage.
        return [x.readable if x.rational.numerator == 1 else x.text for x in chances]


@dataclass(frozen=True, kw_only=True)
class Clue:
    # Where its factors come from: its chances, those of each try, the chance that it leaves by
    # itself, or the author's word.
    source: Literal["chances", "tries", "posterior", "stated"]
    factors: Sequence[Factor]
    # The question's chance on each side of it.
    before: Number
    after: Number
    # The chance that it leaves by itself, if that is how it was stated.
    alone: Number | None = None
    seen: Wording | None = None
    # How many pieces of evidence it stands for.
    pieces: int = 1

    @classmethod
    def of(cls, piece: EvidenceReport, table: BayesTable) -> Self:
        rows = in_order(table)
        chances = [row.likelihood for row in rows]
        weights = [chance.rational for chance in chances]
        whole = Factor(
            result=table.seen,
            chances=[] if table.relative else chances,
            odds=as_stated(weights, piece.has_outcomes)
            if table.relative
            else in_whole_numbers(weights),
        )
        clue = cls(
            source="stated" if table.relative else "chances",
            factors=[whole],
            before=table.asked.prior,
            after=table.asked.posterior,
            seen=table.seen,
        )
        if table.observed.trials > 1 and (tries := _tries(piece, table)):
            return replace(clue, source="tries", factors=tries)
        if piece.spec.posterior and piece.stands_alone and piece.table.factor == table.factor:
            return replace(clue, source="posterior", alone=piece.table.asked.posterior)
        return clue

    @classmethod
    def together(cls, steps: Sequence[BayesTable]) -> Self:
        weights = [Fraction(1)] * len(steps[0].rows)
        for step in steps:
            pairs = zip(weights, in_order(step), strict=True)
            weights = [weight * row.likelihood.rational for weight, row in pairs]
        return cls(
            source="stated",
            factors=[Factor(result=None, chances=[], odds=as_factor(weights))],
            before=steps[0].asked.prior,
            after=steps[-1].asked.posterior,
            pieces=len(steps),
        )

    @cached_property
    def strength(self) -> Strength:
        """Of the whole clue, on the question against the rest."""
        if not is_uncertain(self.before):
            return Strength("moot")
        if not is_uncertain(self.after):
            return Strength("proves" if self.after.value else "rules_out")
        if self.source != "tries" and len(self.factors[0].odds.entries) == 2:
            return self.factors[0].strength
        before, after = (x.rational / (1 - x.rational) for x in (self.before, self.after))
        return Strength.of(ratio(after / before))

    def with_digits(self, digits: int) -> Self:
        factors = [replace(one, odds=with_digits(one.odds, digits)) for one in self.factors]
        return replace(self, factors=factors)


def _tries(piece: EvidenceReport, table: BayesTable) -> list[Factor]:
    """A factor for each kind of result, if every try that gives it has the same exact effect."""
    distribution, worlds = piece.distribution, table.groups.model.worlds
    columns: list[tuple[Fraction, ...]] = []
    for row in in_order(table):
        cases = {distribution.case(worlds[world]) for world in row.group.worlds}
        rates = {tuple(cell.value for cell in distribution.rows[case]) for case in cases}
        if len(rates) > 1:
            return []
        columns += rates
    # A Bayes factor is stated only for a yes, so its rows are shorter.
    results = zip(piece.outcome_words.values(), table.observed.counts, *columns, strict=False)
    factors = [
        Factor(
            result=words,
            chances=[] if table.relative else [Number(rate) for rate in rates],
            odds=as_factor(rates, LARGEST_REPEATED),
            times=times,
        )
        for words, times, *rates in results
        if times
    ]
    usable = len(factors) <= MOST_RESULTS and all(one.odds.exact for one in factors)
    return factors if usable else []
