"""Where the same evidence leads from other priors, worked in odds that a reader can redo."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, Self

from pelican_bayes.figures.kit.axes import log_odds
from pelican_bayes.report import formats
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number, OddsVector, ratio
from pelican_bayes.report.odds import spoken_odds
from pelican_bayes.report.share import Share
from pelican_bayes.topics.judgements import (
    Strength,
    has_mixed_sides,
    is_rough,
    is_uncertain,
    keeps_strength,
)

_RARE, _VERY_RARE = Fraction(1, 20), Fraction(1, 1000)
_ROUND = [Fraction(percent, 100) for percent in (1, 2, 5, 10, 20, 50, 80, 90, 95, 98, 99)]
# Answers closer together than this show nothing that a reader would remember.
LEAST_SPREAD = Fraction(1, 10)
_EVERY_DIGIT = 24

Effect = Literal["multiplies", "divides", "none", "proves", "rules_out", "fixed", "forecast"]
Caveat = Literal["proportions", "rough", "strength"]


@dataclass(frozen=True, kw_only=True)
class Start:
    """Another prior, and where it leads."""

    prior: Number
    before: OddsVector
    after: OddsVector
    answer: Number

    @classmethod
    def of(cls, report: HypothesesReport, prior: Fraction, strength: Strength) -> Self:
        before = Number(prior).odds
        after = _scaled(before, strength, forwards=True)
        true = Number(report.variant.solution.posterior_from(prior))
        return cls(prior=Number(prior), before=before, after=after, answer=_chance(after, true))


@dataclass(frozen=True, kw_only=True)
class BreakEven:
    """The prior from which the answer just reaches the author's threshold."""

    threshold: Number
    target: OddsVector
    needed: OddsVector
    prior: Number

    @classmethod
    def of(cls, report: HypothesesReport, strength: Strength) -> Self | None:
        if not (report.has_threshold and (true := report.number("break_even"))):
            return None
        level = report.threshold
        target = spoken_odds(level.rational, 1 - level.rational)
        needed = _scaled(target, strength, forwards=False)
        return cls(threshold=level, target=target, needed=needed, prior=_chance(needed, true))

    @property
    def text(self) -> str:
        value = self.prior.rational
        return self.prior.one_in if min(value, 1 - value) < _VERY_RARE else self.prior.about


@dataclass(frozen=True, kw_only=True)
class Sensitivity:
    effect: Effect
    strength: Strength
    # A rarer prior and a commoner one. Empty unless the answer depends on the prior.
    starts: list[Start]
    break_even: BreakEven | None
    caveats: list[Caveat]

    @classmethod
    @lru_cache(maxsize=8)
    def of(cls, report: HypothesesReport) -> Self:
        strength, prior = Strength.of(report.number("bayes_factor")), report.prior
        if report.predicted or strength.effect == "moot" or not is_uncertain(prior):
            effect: Effect = "forecast" if report.predicted else "fixed"
            return cls(effect=effect, strength=strength, starts=[], break_even=None, caveats=[])
        others = () if strength.settles else neighbours(prior.rational)
        applies: dict[Caveat, bool] = {
            "proportions": has_mixed_sides(report),
            "rough": is_rough(report),
            "strength": keeps_strength(report),
        }
        return cls(
            effect=strength.effect,
            strength=strength,
            starts=[Start.of(report, other, strength) for other in others],
            break_even=BreakEven.of(report, strength),
            caveats=[caveat for caveat, holds in applies.items() if holds],
        )

    @property
    def matters(self) -> bool:
        """Whether another prior would make a real difference to what the evidence shows."""
        if not self.strength.times or not self.starts:
            return False
        rarer, commoner = (start.answer.value for start in self.starts)
        return bool(self.break_even) or commoner - rarer >= LEAST_SPREAD


def neighbours(prior: Fraction) -> tuple[Fraction, Fraction]:
    """Round priors on either side: tenfold for a rare one, and otherwise at odds of fivefold."""
    if prior <= _RARE:
        one_in = formats.rounded(1 / prior, 1)
        return 1 / (one_in * 10), 10 / one_in
    if prior >= 1 - _RARE:
        rarer, commoner = neighbours(1 - prior)
        return 1 - commoner, 1 - rarer
    level = log_odds(prior)
    rarer, commoner = (
        min(_ROUND, key=lambda other: abs(log_odds(other) - level - step)) for step in (-0.7, 0.7)
    )
    return rarer, commoner


def _scaled(odds: OddsVector, strength: Strength, forwards: bool) -> OddsVector:
    """The evidence applied or undone, by multiplying one of the printed numbers."""
    if not strength.times:
        return odds
    pro, con = odds.entries
    factor = Fraction(strength.times.shown)
    if (strength.effect == "multiplies") == forwards:
        return OddsVector((ratio(Fraction(pro.shown) * factor), con))
    return OddsVector((pro, ratio(Fraction(con.shown) * factor)))


def _chance(odds: OddsVector, true: Number) -> Number:
    pro, con = odds.entries
    whole = Number(Fraction(pro.shown + con.shown), "ratio", digits=_EVERY_DIGIT)
    return Share.of(pro, whole, true).value
