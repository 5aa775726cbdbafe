"""The judgements that several sections make, each decided on exact values."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, Self

from pelican_bayes.report import formats
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import AnyReport
from pelican_bayes.report.wording import Message

Side = Literal["above", "below", "at"]


def side(value: Fraction | float, level: Fraction | float) -> Side:
    return "above" if value > level else "below" if value < level else "at"


def is_uncertain(chance: Number) -> bool:
    return 0 < chance.value < 1


def beside(chance: Number, level: Number) -> str:
    """With enough digits to show which side of the level it is on."""
    value = chance.rational
    true = side(value, level.value)
    digits = next(
        (n for n in range(3, 7) if side(formats.rounded(value, n), level.value) == true), 6
    )
    return chance.out_of_reach or formats.percent(value, digits)


@dataclass(frozen=True)
class Strength:
    """What a Bayes factor does to the odds."""

    effect: Literal["multiplies", "divides", "none", "proves", "rules_out", "moot"]
    # A factor below 1 is told as a division, unless the author typed it so.
    times: Number | None = None

    @classmethod
    def of(cls, factor: Number | None) -> Self:
        if factor is None:
            return cls("moot")
        if factor.infinite or not factor.value:
            return cls("proves" if factor.infinite else "rules_out")
        if factor.value == 1:
            return cls("none")
        return cls("multiplies", factor) if factor.value > 1 else cls("divides", factor.inverse)

    @property
    def settles(self) -> bool:
        return self.effect in ("proves", "rules_out")


@dataclass(frozen=True)
class Move:
    before: Number
    after: Number

    @property
    def direction(self) -> Side:
        return side(self.after.value, self.before.value)

    @property
    def visible(self) -> bool:
        return self.after.text != self.before.text


@dataclass(frozen=True)
class Result:
    """A probability, and the small head count that goes with it where that helps."""

    chance: Number
    one_in: str | None

    @classmethod
    def of(cls, chance: Number) -> Self:
        value = chance.rational
        rare = min(value, 1 - value) <= Fraction(1, 5)
        handy = rare or value.denominator <= 10 or formats.round_share(value).denominator <= 10
        return cls(chance, chance.one_in if handy and is_uncertain(chance) else None)

    def worded(self, say: Catalogue) -> Message:
        """A value to stand in a sentence: "16.6%, or about 1 in 6"."""
        id = "answer-value-with-one-in" if self.one_in else "answer-value"
        return say(id, chance=self.chance, one_in=self.one_in or "")


@dataclass(frozen=True)
class Verdict:
    """The answer against a threshold that the author has set."""

    side: Side
    threshold: Number
    # The printed digits are level with the threshold, or on its other side.
    hidden: bool = False

    @classmethod
    def of(cls, report: AnyReport) -> Self | None:
        if not report.has_threshold:
            return None
        answer, level = report.posterior, report.threshold
        true = side(answer.value, level.value)
        beyond_digits = answer.nearly_certain and level.value > formats.NEARLY_CERTAIN
        unclear = answer.text == level.readable or side(answer.shown, level.value) != true
        return cls(true, level, true != "at" and (beyond_digits or unclear))

    def worded(self, say: Catalogue) -> Message:
        basis = "unrounded" if self.hidden else "threshold"
        return say(f"answer-{basis}-{self.side}", threshold=self.threshold.readable)


@dataclass(frozen=True)
class Span:
    """Where the answer goes as the inputs cross their ranges."""

    low: str
    high: str
    threshold: Number | None
    # None if the answer can fall on either side of the threshold.
    holds: Literal["reaches", "falls_short"] | None

    @classmethod
    def of(cls, report: HypothesesReport) -> Self | None:
        if not report.results.ranged:
            return None
        low, high, level = report.posterior.low, report.posterior.high, report.threshold
        if not (low and high):
            return None
        holds: Literal["reaches", "falls_short"] | None = None
        if low.value >= level.value:
            holds = "reaches"
        elif high.value < level.value:
            holds = "falls_short"
        ends = beside(low, level), beside(high, level)
        return cls(*ends, level_of(report), holds)

    @property
    def visible(self) -> bool:
        return self.low != self.high

    def worded(self, say: Catalogue) -> list[Message]:
        if not self.visible:
            return []
        ends = say("answer-span", low=self.low, high=self.high)
        if self.threshold and not self.holds:
            return [ends, say("answer-span-straddles", threshold=self.threshold.readable)]
        return [ends]


def is_rough(report: HypothesesReport) -> bool:
    """Whether the strength of the evidence has a range, and the answer with it."""
    span = Span.of(report)
    return bool(span and span.visible) and any(
        x.name[0] != "hypotheses" for x in report.model.ranged
    )


def level_of(report: HypothesesReport) -> Number | None:
    """What the answer is held against, if the author has said."""
    return report.threshold if report.has_threshold else None


def has_mixed_sides(report: HypothesesReport) -> bool:
    return len(report.groups.finest) > 2 or report.groups.asks_about_event


def keeps_strength(report: HypothesesReport) -> bool:
    """Whether some evidence was stated in a way that was converted at the author's prior."""
    return any(piece.spec.overall or piece.spec.posterior for piece in report.evidence)
