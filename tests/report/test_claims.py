import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pelican_bayes.report.naming.claims import false_claims
from pelican_bayes.report.naming.names import Names
from tests.scenario.reading import refusal
from tests.support import VIRUS, report_of

SCENARIO = f"""{VIRUS}\
what_if:
  sloppy: {{evidence: {{test: {{false_positive_rate: 10%}}}}}}
  perfect: {{evidence: {{test: {{false_positive_rate: 0}}}}}}
  nearly: {{evidence: {{test: {{false_positive_rate: 1e-9}}}}}}
expect:
"""


def mistakes(claim):
    return false_claims(Names(report_of(f"{SCENARIO}  {claim}\n")))


@pytest.mark.parametrize(
    "claim",
    [
        *(f"posterior: {x}" for x in ("17%", "16.6%", "16,56 %", "0.2", "0.166", "1.7e-1")),
        *(f"posterior: {x}" for x in ("99/598", "99 in 598", "99:499", "10% to 20%")),
        *(f"posterior: about {x}" for x in ("1 in 6", "1/6", "1:5", "17 in 100", "17%")),
        *(f"posterior: {x}" for x in ("~17%", "Roughly one in six", "between 10% and 20%")),
        *(f"posterior: {x}" for x in ("below 1 in 5", "more than 1:6", "[above 10%, under 20%]")),
        "posterior: above 10% and below 20%",
        *(f"posterior: {x}" for x in ("499 to 99 against", "about 5 to 1 against")),
        *(f"posterior: {x}" for x in ("greater than 1%", "at least 10% and at most 20%")),
        *(f"prior: {x}" for x in ("at least 0.2%", "at most 0.2%", "fewer than 1 in 400")),
        *(f"posterior: {x}" for x in ("[0.2,0.166]", "[17%,16.6%]", "[above 1 in 7,17%]")),
        "prior: [above 1 in 1,000, below 1 in 400]",
        "population: [above 5,000,below 1,000,000, 50,000]",
        "posterior.complement: 83%",
        "prior: 0.2%",
        "bayes_factor: 99x",
        "bayes_factor: 99:1",
        "population: 50,000",
        "evidence.test.heads.fit: about 600",
        "what_if.sloppy.posterior: below 1 in 20",
        "what_if.perfect.posterior: 100%",
        "what_if.perfect.bayes_factor: above 1 million",
        "what_if.nearly.posterior: about 100%",
    ],
)
def test_true_claims_pass(claim):
    assert mistakes(claim) == []


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("posterior: 16%", "expected posterior to be 16%, but it is 16.6%"),
        ("posterior: 17.0%", "but it is 16.6%"),
        ("posterior: 20%", "but it is 16.6%"),
        ("posterior: 1 in 6", "99/598 (16.6%). Fractions, odds, 0 and 1 must be exact"),
        ("posterior: 1:5", 'write "about 1:5"'),
        ("posterior: about 1 in 7", "but it is 16.6%"),
        ("posterior: about 5:1", "but it is 16.6%"),
        ("posterior: 20% to 30%", "but it is 16.6%"),
        ("posterior: below 10% to 20%", "but it is 16.6%"),
        ("posterior: above 10% and below 15%", "to be below 15%"),
        ("prior: below 0.2%", "but it is 0.2%"),
        ("prior: at least 0.21%", "but it is 0.2%"),
        ("prior: at most 0.19%", "but it is 0.2%"),
        ("prior: 1 to 499 against", "to be 1 to 499 against, but it is 1/500"),
        ("population: [above 60,000]", "to be above 60,000"),
        ("bayes_factor: [above 1,000, below 9000]", "could mean 1000 or 1"),
        ("prior: 0", "must be exact"),
        ("what_if.nearly.posterior: 100%", "must be exact"),
        ("what_if.perfect.bayes_factor: 1000", "but it is ∞"),
        ("what_if.perfect.break_even: 1%", "is undefined"),
        ("posterior: 17", "could mean 17% or 1 in 17"),
        ("posterior: 17% to 17%", "ends of this range are the same"),
        ("posterior: low", "cannot read"),
        ("posterior:", 'as in "posterior: 16.6%"'),
        ("posterier: 17%", 'Did you mean "posterior"?'),
        ("hypotheses.virus.label: 17%", "only a number"),
    ],
)
def test_other_claims_fail_at_their_line(claim, words):
    [mistake] = mistakes(claim)
    assert mistake.place.line == SCENARIO.count("\n") + 1
    assert words in mistake.message


def test_a_comma_in_a_list_may_be_a_decimal_mark():
    assert "or belong to one" in refusal(f"{SCENARIO}  bayes_factor: [above 2,5, below 100]")


def test_ties_round_up():
    text = VIRUS.replace("1 in 500", "12.5%") + "expect: {prior: [13%, 12%]}"
    [mistake] = false_claims(Names(report_of(text)))
    assert "to be 12%" in mistake.message


PIECES = [*"0169.,:/%x-~", " in ", " to ", "about ", "below ", " million", "e3", " (0 to 1)"]


@settings(max_examples=150)
@given(
    st.sampled_from(["posterior", "bayes_factor", "population", "what_if.perfect.posterior"]),
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join),
)
def test_any_claim_passes_or_is_one_mistake(name, claim):
    assert len(mistakes(f"{name}: '{claim}'")) <= 1


@pytest.mark.parametrize("claim", ["at least 50%", "at most 50%"])
def test_a_result_found_numerically_reaches_its_own_value(claim):
    text = "title: T\nestimate: {kind: share}\nevidence: {e: {observed: 7 of 14}}\n"
    assert not false_claims(Names(report_of(f"{text}expect: {{estimate.median: {claim}}}")))
