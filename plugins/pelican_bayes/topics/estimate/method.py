"""A way to an answer with pencil and paper, and whether it comes near enough."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple

from markupsafe import Markup

from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.inference.heads import nearest
from pelican_bayes.report import formats
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.estimate.quantity import EstimatedQuantity
from pelican_bayes.report.numbers import Number, in_full
from pelican_bayes.report.report import AnyReport
from pelican_bayes.report.wording import Worked
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.blocks import Block, Paragraph
from pelican_bayes.topics.exercise.exercise import Step

from .finding import EstimateSummary

# To keep in the working. More are tried only where fewer spoil the answer.
DIGITS = (3, 4, 6)
# A key may always miss by this much, since no short working shows a tiny chance.
SLACK = Fraction(1, 1000)
NEAR = Fraction(1, 50)
# Beyond so many standard deviations, no area is left.
_FAR = Fraction(40)
CHANCE, AMOUNT = Number(Fraction()), Number(Fraction(), "amount")


class Method(NamedTuple):
    steps: list[Step]
    key: Number
    # What a pupil needs for this way, beyond the problem's own facts.
    facts: Sequence[Block] = ()


class Sum(NamedTuple):
    formula: Markup
    result: Number


def work_out(working: m.Expression, like: Number, digits: int) -> Sum:
    """From the numbers as they are printed."""
    value = working(digits).shown
    assert value is not None
    result = shown_as(like, value, digits)
    return Sum(m.equation(working, found(result)), result)


def shown_as(like: Number, value: Fraction, digits: int) -> Number:
    digits = formats.digits_short_of_one(value, max(digits, like.digits))
    return Number(formats.rounded(value, digits), like.kind, digits=digits, unit=like.unit)


def best_of(estimate: EstimatedQuantity) -> Number:
    """With enough digits that rounding it is small beside the doubt about it."""
    best, sd = EstimateSummary.of(estimate).best, estimate.posterior["sd"]
    digits = digits_beside(best, sd, 2) if sd and sd.value and not estimate.values else 0
    return replace(best, digits=max(best.digits, digits))


def digits_beside(number: Number, spread: Number, digits: int) -> int:
    """How many reach the same decimal place as so many of the spread's."""
    first = formats.significant(number.rational or spread.rational, 1)[1]
    return first - formats.significant(spread.rational, digits)[1] + 1


def found(number: Number) -> m.Expression:
    """A result of the pupil's, in a formula."""
    return m.worked(m.written(replace(number, unit=None)))


def given(value: Fraction) -> m.Expression:
    return m.written(in_full(value))


def is_faithful(report: AnyReport, key: Number, slack: Fraction = SLACK) -> bool:
    """Whether this chance is near the true one, and leads to the same decision."""
    true, level = report.posterior.rational, report.threshold.rational
    if report.has_threshold and (key.rational >= level) != (true >= level):
        return False
    return abs(key.rational - true) <= max(slack, min(NEAR, true / 5, (1 - true) / 5))


def by_bell_curve(
    say: Catalogue, claim: Claim, mean: m.Expression, spread: m.Expression, digits: int
) -> Method:
    """The chance of a claim, from a table of the normal curve."""
    place = Fraction(1, 10 ** (digits - 1))
    formulas: list[Block] = []
    sentences, areas = [], []
    for end in (end for end in (claim.low, claim.high) if end is not None):
        formula, z = work_out(m.over(m.minus(given(end), mean), spread), AMOUNT, digits)
        score = in_full(nearest(z.rational / place) * place)
        area = Fraction(NormalDist().cdf(float(max(-_FAR, min(score.rational, _FAR)))))
        areas.append(in_full(nearest(area * 100 / place) * place / 100, "probability"))
        formulas.append(formula)
        sentences.append(say("estimating-area", score=Worked(score), area=Worked(areas[-1])))
    blocks: list[Block] = [Paragraph(*sentences)]
    key = areas[-1]
    if claim.low is not None:
        top = m.written(Number(Fraction(1))) if claim.high is None else found(key)
        formula, key = work_out(m.minus(top, found(areas[0])), CHANCE, digits + 1)
        blocks.append(formula)
    side = "below" if claim.low is None else "above" if claim.high is None else "between"
    steps = [Step(say("estimating-score"), formulas), Step(say(f"estimating-area-{side}"), blocks)]
    return Method(steps, key)
