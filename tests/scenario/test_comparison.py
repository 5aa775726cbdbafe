"""Reading a comparison, and its names."""

import json
from fractions import Fraction

import pytest

from pelican_bayes.report.naming.names import Names, UnknownNameError
from tests.scenario.reading import refusal
from tests.support import report_of

DATA = "x: {of: a, observed: 3 of 4}, y: {of: b, observed: 1 of 4}"
NEXT = DATA + ", u: {of: a, observed: not yet}, v: {of: b, observed: not yet}"


def scenario(more="", estimate="compare: [a, b]", evidence=DATA, kind="share"):
    return f"title: T\nestimate: {{kind: {kind}, {estimate}}}\nevidence: {{{evidence}}}\n{more}"


def value(text, name="posterior"):
    return float(Names(report_of(text)).lookup(name).value)


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        # Beta(4, 2) against Beta(2, 4).
        (scenario(), 113 / 126),
        (scenario("question: b"), 13 / 126),
        (scenario("question: which", "compare: [b, a]"), 113 / 126),
        (scenario("", "compare: {a: the one, b: }, better: lower"), 13 / 126),
        (scenario("question: {difference: above 0}"), 113 / 126),
        (scenario("question: {difference: below 0%, label: b wins}"), 13 / 126),
        (scenario("question: {difference: between -100% and 0%}"), 13 / 126),
        (scenario("question: {u: above v}", evidence=NEXT), 4 / 9),
        (scenario("question: {u: below v}", evidence=NEXT), 1 / 9),
        (scenario("question: {u: at least v}", evidence=NEXT), 8 / 9),
        (scenario("question: {u: at most v}", evidence=NEXT), 5 / 9),
        (scenario("question: {u: exactly v}", evidence=NEXT), 4 / 9),
        (scenario("", "compare: {a: {prior: {alpha: 2, beta: 1}}, b: }", ""), 2 / 3),
    ],
)
def test_each_question_gets_its_chance(text, chance):
    assert value(text) == pytest.approx(chance, rel=1e-6)


@pytest.mark.parametrize("typed", ["-5%", "−5 %", "-0.05", "-5 points", "-5 percentage points"])
def test_a_difference_may_be_negative_and_in_points(typed):
    report = report_of(scenario(f"question: {{difference: above {typed}}}"))
    assert report.variant.model.question.claim.low == Fraction(-1, 20)


@pytest.mark.parametrize(
    ("change", "name", "wanted"),
    [
        ("estimate: {better: lower}", "posterior", 13 / 126),
        ("estimate: {prior: {alpha: 2, beta: 2}}", "estimate.of.b.mean", 3 / 8),
        ("estimate: {compare: {b: {prior: {alpha: 2, beta: 2}}}}", "estimate.of.b.mean", 3 / 8),
        ("estimate: {compare: {b: {prior: {alpha: 2, beta: 2}}}}", "estimate.of.a.mean", 4 / 6),
        ("estimate: {compare: {third: a third}}", "estimate.of.third.mean", 1 / 2),
        ("evidence: {y: {observed: 3 of 4}}", "posterior", 1 / 2),
        ("evidence: {y: {of: a}}", "estimate.of.a.mean", 1 / 2),
        ("without: y", "posterior", 2 / 3),
    ],
)
def test_a_what_if_changes_only_what_it_names(change, name, wanted):
    text = scenario(f"what_if: {{w: {{{change}}}}}")
    assert value(text, f"what_if.w.{name}") == pytest.approx(wanted, rel=1e-6)


def test_each_thing_has_the_names_of_an_estimate():
    tree = json.loads(json.dumps(Names(report_of(scenario(evidence=NEXT))).as_json()))
    alone = "title: T\nestimate: {kind: share}\nevidence: {x: {observed: 3 of 4}}"
    own = tree["estimate"]["of"]["a"]
    assert own.pop("best") == tree["posterior"]
    assert own.pop("expected_loss")["value"] > 0
    assert own == Names(report_of(alone)).as_json()["estimate"]
    assert tree["estimate"]["difference"]["mean"]["value"] == pytest.approx(1 / 3)
    assert tree["evidence"]["u"]["forecast"]["mean"]["value"] == pytest.approx(2 / 3)


PLAIN = "a: {observed: 3 of 4}, b: {observed: 1 of 4}"
TO_READ = "u: {of: a, observed: not yet, sd: 1}, v: {of: b, observed: not yet, sd: 1}"
TWO = "hypotheses: {a: {prior: 1/2}, b: }"


@pytest.mark.parametrize(
    "text",
    [
        scenario("question: a", "", PLAIN),
        scenario("question: which", "", PLAIN),
        scenario("question: a above b", "", PLAIN),
        scenario("question: {a: above b}", "", PLAIN),
        scenario("question: {difference: above 1%}", "", PLAIN),
        scenario(TWO, "", PLAIN),
        scenario("", ""),
        f"title: T\n{TWO}\nevidence: {{{DATA}}}",
    ],
)
def test_a_comparison_typed_another_way_is_shown_the_form(text):
    assert '"compare: [a, b]"' in refusal(text)
    assert '"of: a"' in refusal(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (scenario(evidence=PLAIN), 'with "of:" and one of "a", "b"'),
        (scenario(estimate="compare: [a, bb]"), 'Did you mean "bb"?'),
        (scenario(estimate="compare: [a]"), "from 2 to 6"),
        (scenario(estimate="compare: [a, b, c, d, e, f, g]"), "limit of 6"),
        (scenario("what_if: {w: {estimate: {compare: [c, d, e, f, g]}}}"), "from 2 to 6"),
        (scenario("what_if: {w: {estimate: {compare: [c, d]}}}", "", PLAIN), 'no "compare"'),
        (scenario("", "better: lower", PLAIN), '"better" needs "compare"'),
        (scenario("question: {u: exactly v}", evidence=TO_READ, kind="measurement"), "no chance"),
        (scenario(kind="size"), "sizes cannot be compared"),
        (scenario("question: above 50%"), '"question: a"'),
        (scenario("question: {a: above b}"), '"question: a"'),
        (scenario("question: {x: above y}"), "has been observed"),
        (scenario("question: {u: at least 1}", evidence=NEXT), "evidence.u.forecast"),
        (scenario("question: {difference: above 1}"), "1%"),
        (scenario("question: {difference: large}"), "between -1% and 1%"),
        (scenario("question: {difference: above 1%}", "compare: [a, b, c]"), "two things"),
        (scenario("question: which", "compare: [a, b, which]"), "Change that id"),
        (scenario("question: {u: above 2}", evidence=NEXT.replace("v:", "2:")), "Change that id"),
        (scenario(evidence="x: {of: a, observed: 3}", kind="rate"), "no total"),
    ],
)
def test_what_cannot_be_compared_is_refused(text, words):
    assert words in refusal(text)


def test_a_negative_difference_has_no_odds():
    names = Names(report_of(scenario(estimate="compare: [b, a]")))
    assert names.lookup("estimate.difference.mean.text") == "−33.3%"
    with pytest.raises(UnknownNameError):
        names.lookup("estimate.difference.mean.words")


def test_measurements_have_a_ratio_if_they_are_surely_positive():
    readings = "x: {of: a, observed: 178, sd: 0.77}, y: {of: b, observed: ?, sd: 0.73}"
    far, near = (
        scenario(evidence=readings.replace("?", x), kind="measurement") for x in ("163", "1")
    )
    assert value(far, "estimate.ratio.lower") == pytest.approx(1.0808990563, rel=1e-8)
    assert Names(report_of(near)).as_json()["estimate"]["ratio"]["median"] is None


def test_a_forecast_that_has_been_observed_is_not_taken_for_a_comparison():
    text = """
        title: T
        estimate: {kind: share}
        question: {n: at least 20}
        evidence: {d: {observed: 1 of 9}, n: {observed: 30 of 100}}
    """
    assert "compare" not in refusal(text)


def test_a_what_if_can_add_data_whose_id_is_like_another():
    more = "what_if: {w: {evidence: {xx: {of: a, observed: 1 of 1}}}}"
    assert value(scenario(more), "what_if.w.posterior") > value(scenario())
