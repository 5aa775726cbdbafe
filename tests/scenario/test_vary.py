from fractions import Fraction

import pytest

from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.topics.exercise.choices import Choices
from tests.support import VIRUS, report_of

SHARE = "title: T\nestimate: {kind: share}\nevidence: {e: {observed: 14 of 20}}\n"
WEIGHT = (
    "title: T\nestimate: {kind: measurement, unit: kg}\nevidence: {e: {observed: 5.7, sd: 0.4}}\n"
)
PRIOR = ("hypotheses.virus.prior", "0.01", "0.05")
HIT = ("evidence.test.sensitivity", "0.8", "0.95")


@pytest.mark.parametrize(
    ("text", "entry", "meant"),
    [
        (VIRUS, "hypotheses.virus.prior: 1% to 5%", PRIOR),
        (VIRUS, "inputs.hypotheses.virus.prior: 1-5%", PRIOR),
        (VIRUS, "prior: between 1 in 100 and 1 in 20", PRIOR),
        (VIRUS, "hypotheses: {virus: {prior: [1%, 5%]}}", PRIOR),
        (VIRUS, "hypotheses.healthy.prior: 95% to 99%", PRIOR),
        (VIRUS, "Evidence.test.False negative rate: 5% to 20%", HIT),
        (VIRUS, "evidence.test.likelihood.virus: 0.8 to 0.95", HIT),
        (SHARE, "evidence.e.observed: 10 to 18", ("evidence.e.observed", "0.5", "0.9")),
        (SHARE, "evidence.e.observed: 10 to 18 of 20", ("evidence.e.observed", "0.5", "0.9")),
        (SHARE, "evidence.e.observed: 50% to 90%", ("evidence.e.observed", "0.5", "0.9")),
        (SHARE, "evidence.e.tries: 10 to 1,000", ("evidence.e.tries", "10", "1000")),
        (WEIGHT, "evidence.e.observed: -1 to 6.5 kg", ("evidence.e.observed", "-1", "6.5")),
    ],
)
def test_an_entry_may_be_typed_as_people_do(text, entry, meant):
    ((x, limits),) = Choices(report_of(f"{text}vary: {{{entry}}}")).limits.items()
    assert (".".join(x.name), limits.low, limits.high) == (meant[0], *map(Fraction, meant[1:]))


@pytest.mark.parametrize(
    ("text", "entry", "message"),
    [
        (VIRUS, "hypotheses.virsu.prior: 1-5%", 'Did you mean "hypotheses.virus.prior"'),
        (VIRUS, "posterior: 1% to 5%", "not one of the numbers that you typed"),
        (VIRUS, "evidence.test: 1% to 5%", "Choose from: evidence.test.sensitivity"),
        (VIRUS, "prior: 5%", 'as in "hypotheses.virus.prior: 1 in 1,000 to 1 in 500"'),
        (VIRUS, "prior: ", "give a range"),
        (VIRUS, "prior: 1 to 5", "could be odds or a range"),
        (VIRUS, "prior: 1-5%, hypotheses.virus.prior: 2-4%", "is given twice"),
        (SHARE, "evidence.e.observed: 10 to 25", "25 is more than the 20 tries"),
        (WEIGHT, "evidence.e.sd: 3 to 1", "lower end first"),
    ],
)
def test_a_mistake_says_what_to_type(text, entry, message):
    with pytest.raises(Refusal, match=message):
        report_of(f"{text}vary: {{{entry}}}")
