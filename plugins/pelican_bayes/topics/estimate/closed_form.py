"""The steps of an exercise whose belief is a whole beta, gamma or normal curve."""

from fractions import Fraction
from math import comb

from pelican_bayes.inference.estimation.likelihoods import Binomial, Gaussian, Likelihood, Poisson
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.inference.estimation.priors import Beta, Flat, Gamma, Normal
from pelican_bayes.report.estimate.curves import curve_name, parameters
from pelican_bayes.report.estimate.quantity import EstimatedQuantity
from pelican_bayes.report.numbers import Number, in_full
from pelican_bayes.report.wording import Worked
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.blocks import Block, Paragraph
from pelican_bayes.topics.exercise.exercise import Step

from .addition import Addition
from .method import (
    AMOUNT,
    CHANCE,
    Method,
    best_of,
    by_bell_curve,
    digits_beside,
    found,
    given,
    work_out,
)
from .pooled import Readings, pooled

# A longer run of tries makes too long a sum, and so do more results.
MOST_TRIES, MOST_RESULTS, HIGHEST_POWER = 5, 3, 1000


def adding(addition: Addition) -> list[Step]:
    """The update, if there are data."""
    estimate, say = addition.estimate, addition.estimate.say
    if not estimate.observed:
        return []
    task = say(f"estimating-add-{addition.family}", curve=curve_name(addition.before, say))
    return [Step(task, [*addition.sums(m.worked)])]


def by_closed_form(estimate: EstimatedQuantity, digits: int) -> Method | None:
    if isinstance(estimate.posterior.curve, Normal):
        return _by_normal(estimate, digits)
    if not (addition := Addition.of_any(estimate)):
        return None
    question, steps = estimate.variant.model.question, adding(addition)
    rest: Method | None
    if question is None or estimate.predicted:
        rest = _by_mean(addition, digits)
    elif ahead := estimate.result_claim:
        rest = _by_results(
            addition, ahead.claim, estimate.variant.model.evidence[ahead.piece], digits
        )
    else:
        return None
    return rest and Method([*steps, *rest.steps], rest.key)


def _by_mean(addition: Addition, digits: int) -> Method:
    estimate, say = addition.estimate, addition.estimate.say
    piece, like = estimate.predicted, best_of(estimate)
    rates = piece and piece.test_rates
    formula, mean = work_out(addition.mean(m.worked), like, digits + bool(rates))
    steps = [Step(say(f"estimating-mean-{addition.family}"), [formula])]
    if not piece:
        return Method(steps, mean)
    if not rates:
        same = Paragraph(say("estimating-chance-is", asked=estimate.asked or "", key=Worked(mean)))
        return Method([*steps, Step(say("estimating-one-try"), [same])], mean)
    shares = (mean, in_full(1 - mean.rational, "probability"))
    terms = (m.times(found(x), m.written(rate)) for x, rate in zip(shares, rates, strict=True))
    formula, key = work_out(m.plus(*terms), CHANCE, digits)
    return Method([*steps, Step(say("estimating-one-test"), [formula])], key)


def _by_results(addition: Addition, claim: Claim, data: Likelihood, digits: int) -> Method | None:
    """The chance of each result that is asked about or, if they are fewer, of the others."""
    say, curve = addition.estimate.say, addition.after
    first, second = (Fraction(number.shown) for number in parameters(curve).values())
    if isinstance(curve, Beta) and isinstance(data, Binomial):
        if data.planned > MOST_TRIES or data.sensitivity - data.false_positive_rate != 1:
            return None
        sides = [
            [k for k in range(data.planned + 1) if claim.holds_at(Fraction(k)) == asked]
            for asked in (True, False)
        ]
        results = min(sides, key=len)
        workings = [_run(first, second, k, data.planned) for k in results]
        is_asked = results is sides[0]
    elif isinstance(curve, Gamma) and isinstance(data, Poisson) and first.denominator == 1:
        low, high = claim.whole_ends
        is_asked, is_any = high == 0, low == 1 and high is None
        if not (is_asked or is_any) or first > HIGHEST_POWER:
            return None
        rate = found(in_full(second))
        results = [0]
        workings = [m.power(m.over(rate, m.plus(rate, given(data.exposure))), int(first))]
    else:
        return None
    if not 0 < len(results) <= MOST_RESULTS:
        return None
    is_last = is_asked and len(results) == 1
    sums = [work_out(working, CHANCE, digits + (not is_last)) for working in workings]
    blocks: list[Block] = []
    for count, one in zip(results, sums, strict=True):
        blocks += [Paragraph(say("estimating-count-of", count=count)), one.formula]
    steps = [Step(say(f"estimating-results-{addition.family}"), blocks)]
    if is_last:
        return Method(steps, sums[0].result)
    chances = [found(one.result) for one in sums]
    working = m.plus(*chances) if is_asked else m.minus(m.written(Number(Fraction(1))), *chances)
    formula, key = work_out(working, CHANCE, digits)
    task = say(f"estimating-results-{'asked' if is_asked else 'others'}")
    return Method([*steps, Step(task, [formula])], key) if 0 <= key.value <= 1 else None


def _run(alpha: Fraction, beta: Fraction, hits: int, tries: int) -> m.Expression:
    tops = [*(alpha + n for n in range(hits)), *(beta + n for n in range(tries - hits))]
    shares = (
        m.over(found(in_full(top)), found(in_full(alpha + beta + n))) for n, top in enumerate(tops)
    )
    orders = [given(Fraction(comb(tries, hits)))] if 0 < hits < tries else []
    return m.times(*orders, *shares)


def bell_of(
    estimate: EstimatedQuantity, digits: int, is_answer: bool = False
) -> tuple[list[Step], Number, Number] | None:
    """The steps to a normal belief's mean and, unless that is the answer, to its spread."""
    say, curve, data = estimate.say, estimate.posterior.curve, pooled(estimate)
    if not isinstance(curve, Normal):
        return None
    mean, spread = best_of(estimate), estimate.posterior["sd"]
    assert spread
    if not estimate.observed or isinstance(estimate.variant.model.prior, Flat):
        pair = (data.mean, data.error) if isinstance(data, Readings) else (mean.shown, spread.shown)
        mean, spread = (estimate.value(Fraction(x)) for x in pair)
        told = Paragraph(say("estimating-bell", mean=Worked(mean), spread=Worked(spread)))
        return [Step(say(f"estimating-bell-{'data' if data else 'start'}"), [told])], mean, spread
    if not (addition := Addition.of_any(estimate)):
        return None
    # A chance rests on the mean's distance from a line, which takes the digits of the spread.
    fine = digits if is_answer else digits_beside(mean, spread, digits)
    means = work_out(addition.mean(m.worked), mean, fine)
    weight = m.root(m.plus(*addition.results(m.worked)))
    spreads = work_out(m.over(given(Fraction(1)), weight), spread, digits)
    steps = [*adding(addition), Step(say("estimating-mean-normal"), [means.formula])]
    if not is_answer:
        steps.append(Step(say("estimating-spread"), [spreads.formula]))
    return steps, means.result, spreads.result


def _by_normal(estimate: EstimatedQuantity, digits: int) -> Method | None:
    if not (bell := bell_of(estimate, digits, is_answer=not estimate.asked)):
        return None
    (steps, mean, spread), model, say = bell, estimate.variant.model, estimate.say
    claim = model.question
    if ahead := estimate.result_claim:
        claim, data = ahead.claim, model.evidence[ahead.piece]
        assert isinstance(data, Gaussian)
        formula, spread = work_out(m.root(m.plus(squared(spread), luck(data))), AMOUNT, digits)
        widening: list[Block] = [Paragraph(say("estimating-widen")), formula]
        steps[-1] = steps[-1]._replace(blocks=[*steps[-1].blocks, *widening])
    if not isinstance(claim, Claim):
        return Method(steps, mean)
    rest = by_bell_curve(say, claim, found(mean), found(spread), digits)
    return Method([*steps, *rest.steps], rest.key)


def squared(number: Number) -> m.Expression:
    return m.power(found(number), 2)


def luck(data: Gaussian) -> m.Expression:
    """The variance of the mean of the readings to come."""
    one = m.power(given(data.sd), 2)
    return m.over(one, given(Fraction(data.planned))) if data.planned > 1 else one
