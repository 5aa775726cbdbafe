import json

import pytest

from pelican_bayes.report.naming.names import Names, UnknownNameError
from tests.support import VIRUS, report_of

SLOPPY = "what_if: {sloppy: {evidence: {test: {specificity: 80% to 100%}}}}"


def names_of(text):
    return Names(report_of(text))


def shown(text, name):
    return str(names_of(text).lookup(name)).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("posterior", "16.6%"),
        ("posterior.fraction", "99/598"),
        ("posterior.odds", "99 : 499"),
        ("posterior.one_in", "about 1 in 6"),
        ("posterior.complement.fraction", "499/598"),
        ("Bayes factor", "99"),
        ("break-even", "1%"),
        ("prior_odds", "1 : 499"),
        ("hypotheses.healthy.label", "Jones is healthy"),
        ("evidence.test.NPV.fraction", "49401/49402"),
        ("evidence.test.heads.fit", "598"),
        ("evidence.test.heads.of.healthy.fit", "499"),
        ("evidence.test.area.a", "0.198%"),
        ("inputs.hypotheses.virus.prior.typed", "1 in 500"),
        ("what_if.sloppy.posterior.high", "100%"),
        ("what_if.sloppy.evidence.test.likelihood.healthy.high", "20%"),
    ],
)
def test_names_and_their_forms(name, text):
    assert shown(VIRUS + SLOPPY, name) == text


def test_ids_may_hold_dots_and_differ_only_by_case():
    text = """
        title: Ids
        hypotheses: {0.5: {prior: 10%}, AA: {prior: 20%}, Aa: }
        evidence: {clue: {bayes_factor: {0.5: 2}}}
    """
    priors = [shown(text, f"hypotheses.{id}.prior") for id in ("0.5", "AA", "Aa")]
    assert priors == ["10%", "20%", "70%"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("postrior", 'Did you mean "posterior"?'),
        ("hypotheses.Virus.prior", 'Did you mean "virus"?'),
        ("evidence.test", "is not one number"),
        ("bayes_factor.one_in", 'no name "one_in"'),
        ("posterior.text.more", 'no name "more"'),
        ("simulation.median", '"simulation" is undefined'),
        ("", "there is no name"),
    ],
)
def test_unknown_names(name, words):
    with pytest.raises(UnknownNameError) as error:
        names_of(VIRUS).lookup(name)
    assert words in str(error.value)


def test_a_number_in_json():
    expected = {"value": 99 / 598, "exact": "99/598", "text": "16.6%"}
    assert names_of(VIRUS).as_json()["posterior"] == expected


def test_a_range_anywhere_gives_results_their_bounds():
    tree = names_of(VIRUS + SLOPPY).as_json()
    assert tree["posterior"]["low"] == tree["posterior"]["high"] == 99 / 598
    assert tree["what_if"]["sloppy"]["posterior"]["low"] == pytest.approx(99 / 10_079)


def test_what_is_infinite_or_undefined_is_null():
    tree = names_of(VIRUS.replace(": 1%", ": 0")).as_json()
    assert tree["bayes_factor"] == {"value": None, "exact": None, "text": "∞"}
    assert tree["break_even"] is None


def test_what_is_too_long_or_too_large_still_has_its_text():
    tree = names_of(VIRUS.replace("observed: positive", "observed: 3000 of 3000")).as_json()
    factor = json.loads(json.dumps(tree, allow_nan=False))["bayes_factor"]
    assert factor == {"value": None, "exact": None, "text": "8.05\u00a0×\u00a010⁵⁹⁸⁶"}


@pytest.mark.parametrize(
    ("question", "odds"), [("a", "1 : 2 : 7"), ("f", "1 : 2 : 7"), ("u", "1 : 3")]
)
def test_odds_are_of_the_hypotheses_unless_an_unseen_event_is_asked_about(question, odds):
    text = f"""
        title: T
        question: {question}
        hypotheses: {{a: {{prior: 10%}}, b: {{prior: 20%}}, c: }}
        unseen: {{u: {{prior: 25%}}}}
        evidence:
          e: {{depends_on: u, likelihood: {{yes: 50%, no: 10%}}}}
          f: {{depends_on: u, likelihood: {{yes: 50%, no: 10%}}, observed: not yet}}
    """
    assert shown(text, "prior_odds") == odds
