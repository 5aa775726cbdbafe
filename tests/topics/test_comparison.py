"""The article about a comparison."""

import pytest

from pelican_bayes.article.advice import advice
from pelican_bayes.article.exports.calculator import calculator_page
from pelican_bayes.cli.solve import readback
from pelican_bayes.report.language.built_in import sources
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.topics.comparison.pairing import LineUps, Pairing
from tests import pencil
from tests.articles import composed, open_words
from tests.scenario.test_comparison import DATA, NEXT, scenario
from tests.support import DATA as FILES
from tests.support import report_of
from tests.topics.messages import said

EMAILS, REPLAY = (FILES / "course" / f"{name}.yaml" for name in ("two-emails", "replay"))
THREE = "compare: [a, b, c]"
READINGS = "x: {of: a, observed: [-5, -7], sd: 2}, y: {of: b, observed: 1, sd: 3}"
COUNTS = "x: {of: a, observed: [3, 5], over: 2}, y: {of: b, observed: 1}"
ALIKE = DATA.replace("1 of 4", "3 of 4")
EXERCISE = "what_if: {w: {exercise: yes, estimate: {prior: {peak: 50%}}}}"
SAMPLES = {
    "emails": EMAILS,
    "replay": REPLAY,
    "lower": scenario("question: b\n" + EXERCISE, "compare: [a, b], better: lower"),
    "three": scenario("question: which\n" + EXERCISE, THREE),
    "listed": scenario("question: which", "compare: [a, b], values: [25%, 50%, 75%]"),
    "readings": scenario(
        "question: {difference: between -1 and 1}",
        "compare: [a, b], unit: kg",
        READINGS,
        "measurement",
    ),
    "counts": scenario("threshold: {benefit: 3, harm: 1}", evidence=COUNTS, kind="rate"),
    "next": scenario("question: {u: exactly v}", evidence=NEXT),
    "millions": scenario(
        evidence="x: {of: a, observed: 500900 of 9000000}, y: {of: b, observed: 500000 of 9000000}"
    ),
}


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_article_is_short_and_its_sums_are_true(sample):
    builder, html = composed(SAMPLES[sample])
    pencil.assert_formulas_are_true(html)
    pencil.assert_reads_cleanly(html)
    assert pencil.assert_sums_are_true(html)
    assert open_words(html) <= 650
    assert builder.report.posterior.text in "\n".join(readback(builder.report))


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_pencil_comes_near_the_answer(sample):
    report = report_of(SAMPLES[sample])
    found = Pairing.of(report) or LineUps.of(report)
    assert float(found.share.value.value) == pytest.approx(float(report.posterior.value), abs=0.15)


def test_the_emails_are_paired_off_in_whole_points():
    found = Pairing.of(report_of(EMAILS))
    assert [x.text for x in found.first.values] == ["28%", "31%", "33%", "35%", "38%"]
    assert [x.text for x in found.second.values] == ["20%", "23%", "24%", "26%", "29%"]
    assert [cell.difference.value for cell in found.cells[0]] == [8, 5, 4, 2, -1]
    assert found.share.part.value == 24


@pytest.mark.parametrize(
    ("text", "adds"),
    [
        (EMAILS, "comparison-add-tries"),
        (REPLAY, "comparison-add-events"),
        (scenario(estimate="compare: [a, b], to: 50%"), None),
        (scenario(estimate="compare: [a, b], prior: {peak: 50%}"), None),
    ],
)
def test_the_short_cut_is_shown_only_where_it_is_true(text, adds):
    assert next((id for id in said("curve", text) if "-add-" in id), None) == adds


@pytest.mark.parametrize(("text", "doubt"), [(EMAILS, False), (scenario(), True)])
def test_better_is_told_from_much_better(text, doubt):
    words = said("difference", text)
    assert "comparison-not-much" in words
    assert ("comparison-gap-either" in words) == doubt


@pytest.mark.parametrize(
    ("question", "estimate", "id"),
    [
        ("a", "compare: [a, b]", "better-higher"),
        ("a", "compare: [a, b], better: lower", "better-lower"),
        ("a", THREE, "best-higher"),
        ("a", THREE + ", better: lower", "best-lower"),
        ("which", "compare: [a, b]", "ask-pair-higher"),
        ("which", THREE + ", better: lower", "ask-many-lower"),
        ("{difference: at most 1%}", "compare: [a, b]", "difference-at-most"),
        ("{u: below v}", THREE, "replay-below"),
    ],
)
def test_the_question_is_worded_in_its_own_direction(question, estimate, id):
    report = report_of(scenario(f"question: {question}", estimate, NEXT))
    report.posed()
    assert f"comparison-{id}" in report.say.used.keys() & sources("comparison").keys()


def test_a_prior_that_nothing_uses_is_named():
    own = "{label: it, prior: flat}"
    text = scenario("", f"label: it, prior: flat, compare: {{a: {own}, b: {own}}}", DATA)
    (tip,) = advice(report_of(text))
    assert tip.message.startswith('"prior" has no effect')


def test_a_count_that_looks_certain_is_said_to_be_rough():
    assert "comparison-rough-edge" in said("pairs", SAMPLES["readings"])
    assert "comparison-rough-edge" not in said("pairs", EMAILS)


def test_a_tie_has_no_likeliest():
    assert "comparison-likeliest" in said("answer", scenario("question: which"))
    assert "comparison-tied" in said("answer", scenario("question: which", evidence=ALIKE))


def test_a_replay_says_how_many_tries_are_to_come():
    text = scenario("question: {u: above v}", evidence=NEXT.replace("yet", "yet, tries: 30"))
    assert said("question", text)["forecast-coming-unlabelled"]["planned"] == "30"


def test_results_of_one_thing_get_no_calculator():
    text = scenario("question: {u: above v}", evidence=NEXT.replace("v: {of: b", "v: {of: a"))
    with pytest.raises(Refusal, match="no calculator"):
        calculator_page(composed(text)[0])


def test_results_of_one_thing_are_not_paired_as_if_independent():
    text = scenario("question: {u: above v}", evidence=NEXT.replace("v: {of: b", "v: {of: a"))
    builder, html = composed(text)
    assert not builder.kind.has("pairs")
    assert builder.report.posterior.text in html


def test_rounding_makes_no_ties_among_the_pairs():
    counts = "x: {of: a, observed: 0, over: 3}, y: {of: b, observed: 0, over: 5}"
    cells = Pairing.of(report_of(scenario(evidence=counts, kind="rate"))).cells
    assert all(cell.difference.value for row in cells for cell in row)
