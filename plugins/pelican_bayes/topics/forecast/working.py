"""How a reader can find one value's forecast: with a pencil, or else with a spreadsheet."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb

from pelican_bayes.inference.estimation.likelihoods import (
    Binomial,
    Gaussian,
    Likelihood,
    Poisson,
    Serial,
)
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.numbers import Number, in_full
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.blocks import Block, Paragraph
from pelican_bayes.topics.estimate import spreadsheet
from pelican_bayes.topics.estimate.pooled import MOST_EVENTS, Tries
from pelican_bayes.topics.estimate.working import exactly, poisson_formula

from .finding import Finding

MOST_BY_HAND = 12


def is_by_hand(found: Finding, x: Fraction) -> bool:
    """Whether a pencil can find the forecast, if the quantity is x."""
    data, (low, high) = found.piece.data, found.claim.whole_ends
    if isinstance(data, Serial):
        return True
    if low is None or low != high:
        return False
    if isinstance(data, Poisson):
        return low <= MOST_EVENTS and 0 < x * data.exposure < 100
    return isinstance(data, Binomial) and data.planned <= MOST_BY_HAND


def working(found: Finding, say: Catalogue) -> Iterator[Block]:
    """For the best estimate."""
    data, x, chance = found.piece.data, found.best.rational, found.alone.chance
    low = found.claim.whole_ends[0]
    lead = say("forecast-suppose", best=found.best)
    if isinstance(data, Binomial) and low is not None and is_by_hand(found, x):
        hit, hits, tries = Tries(data).hit_chance(x), int(low), data.planned
        orders = comb(tries, hits)
        powers = [
            m.power(m.decimal(in_full(rate)), times)
            for rate, times in ((hit, hits), (1 - hit, tries - hits))
            if times
        ]
        ways = [m.written(in_full(Fraction(orders)))] if orders > 1 else []
        yield Paragraph(lead, say("forecast-by-hand", claimed=found.claimed, orders=orders))
        yield m.equation(m.times(*ways, *powers), m.written(chance))
    elif isinstance(data, Poisson) and low is not None and is_by_hand(found, x):
        expected = x * data.exposure
        blanks = {"claimed": found.claimed, "expected": exactly(expected)}
        yield Paragraph(lead, say("forecast-by-poisson", **blanks))
        yield m.equation(poisson_formula(int(low), expected), m.written(chance))
    elif isinstance(data, Binomial | Poisson | Gaussian):
        call = spreadsheet_call(data, x, found.claim, say)
        yield Paragraph(
            lead, say("forecast-by-call", claimed=found.claimed, call=call, chance=chance)
        )
    else:
        fitting = Number(chance.rational * x, "count").text
        yield Paragraph(
            lead, say("forecast-by-counting", claimed=found.claimed, chance=chance, fitting=fitting)
        )


def spreadsheet_call(data: Likelihood, x: Fraction, claim: Claim, say: Catalogue) -> str:
    """For the chance of the claim, if the quantity is x."""
    low, high = claim.whole_ends
    # The greatest result that falls short of the claim.
    short = low - 1 if low and low > 0 else None
    name: spreadsheet.Distribution
    rest: list[spreadsheet.Argument]
    if isinstance(data, Binomial):
        name, rest = "binomial", [data.planned, Tries(data).hit_chance(x)]
        high = None if high is None else min(high, Fraction(data.planned))
    elif isinstance(data, Poisson):
        name, rest = "poisson", [x * data.exposure]
    else:
        assert isinstance(data, Gaussian)
        name, rest = "normal", [x, spreadsheet.error_of_mean(say, data.sd, data.planned)]
        low, short, high = None, claim.low, claim.high
    if low is not None and low == high:
        return spreadsheet.call(say, name, low, *rest)
    if high is not None and high < 0 and not isinstance(data, Gaussian):
        return "0"
    top = "1" if high is None else spreadsheet.call(say, name, high, *rest, at_most=True)
    if short is None:
        return top
    return f"{top} - {spreadsheet.call(say, name, short, *rest, at_most=True)}"
