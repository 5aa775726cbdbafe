"""What an article says of a stated prior, a named curve and the narrowest interval."""

import re

import pytest
from markupsafe import Markup

from pelican_bayes.cli.solve import readback
from tests.pencil import assert_formulas_are_true
from tests.support import report_of
from tests.topics.messages import said, section
from tests.topics.test_estimate import TEST, problem


@pytest.mark.parametrize(
    ("quantity", "id", "blanks"),
    [
        ("rate, prior: {mean: 5, sd: 0.25}", "mean-sd", {"mean": "5", "sd": "0.25"}),
        ("share, prior: {mean: 0.5, variance: 0.01}", "mean-variance", {"variance": "0.01"}),
        ("share, prior: {mean: 1/4, mode: 1/5}", "mean-mode", {"mean": "25%", "mode": "20%"}),
        ("measurement, prior: {mode: 5, sd: 2}", "mode-sd", {"mode": "5"}),
        ("rate, prior: {mode: 5, variance: 3}", "mode-variance", {"variance": "3"}),
        ("share, prior: {between: 10 to 40%, sure: 80%}", "between-sure", {"lower": "10%"}),
        ("rate, prior: {median: 3, below: 5, sure: 95%}", "median-below-sure", {"sure": "95%"}),
        ("rate, prior: {median: 3, above: 1, sure: 95%}", "median-above-sure", {"above": "1"}),
    ],
)
def test_the_start_is_told_in_the_authors_terms(quantity, id, blanks):
    text = problem(quantity)
    assert said("question", text)[f"estimate-stated-{id}"].items() >= blanks.items()
    assert "{" not in report_of(text).estimate.prior_words


def test_a_scale_is_told_beside_the_rate_that_it_gives():
    text = problem("rate, prior: {shape: 2, scale: 4}")
    told = said("question", text)["estimate-source-named"]["prior"]
    assert re.findall(r"[\d.]+", told) == ["2", "4", "0.25"]


@pytest.mark.parametrize("limits", ["to: 45%", "step: 5%", "values: [20%, 30%]"])
def test_a_statement_is_not_made_of_a_belief_that_only_borrows_its_curve(limits):
    text = problem(f"share, {limits}, prior: {{between: 10% to 40%, sure: 90%}}")
    ids = said("question", text)
    assert "estimate-source-borrowed" in ids
    assert not any(id.startswith("estimate-stated") for id in ids)


@pytest.mark.parametrize(
    ("text", "sums"),
    [
        (
            problem("share, prior: Beta(8, 2)", "10 of 20", "2 of 30"),
            ["=8+12=20", "=2+38=40", "2020+40≈33.3%"],
        ),
        (
            problem("rate, prior: {shape: 1.5, scale: 4}", "[3, 4], over: 2"),
            ["=1.5+7=8.5", "=0.25+4=4.25", "8.54.25=2"],
        ),
        (
            problem("measurement, prior: {mean: 10, sd: 2}", "[12, 13, 13, 12], sd: 2"),
            ["=122=0.25", "=112=1", "0.25×10+1×12.50.25+1=12"],
        ),
    ],
)
def test_parameters_are_updated_by_adding(text, sums):
    formulas = [block for block in section("curve", text).blocks() if isinstance(block, Markup)][
        -3:
    ]
    assert [re.sub("<mtext>.*?</mtext>|<[^>]*>", "", str(one)) for one in formulas] == sums
    assert assert_formulas_are_true("".join(formulas)) == 3


@pytest.mark.parametrize(
    "text",
    [
        problem("share", "1 of 3"),
        problem("share, prior: {mean: 20%, sd: 5%}", "1 of 3"),
        problem("share, prior: Beta(2, 2), to: 80%", "1 of 3"),
        problem("share, prior: Beta(2, 2), step: 10%", "1 of 3"),
        problem("share, prior: Beta(2, 2)", f"1 of 3, {TEST}"),
        problem("share, prior: Beta(2, 2)", "1 of 3, sensitivity: 0%, specificity: 0%"),
        problem("share, prior: Beta(2, 2)"),
    ],
)
def test_no_addition_is_shown_where_there_is_none_to_see(text):
    assert not any(id.startswith("estimate-add") for id in said("curve", text))


@pytest.mark.parametrize(
    ("quantity", "lesson", "is_narrowest"),
    [
        ("share", "estimate-credible", False),
        ("share, interval: narrowest", "estimate-credible-narrowest", True),
        (
            "share, interval: narrowest, values: [1%, 50%, 51%]",
            "estimate-credible-narrowest",
            False,
        ),
    ],
)
def test_the_interval_is_described_as_it_was_found(quantity, lesson, is_narrowest):
    text = problem(quantity, "1 of 3")
    assert [id for id in said("curve", text) if "credible" in id] == [lesson]
    assert ("estimate-interval-narrowest" in said("answer", text)) == is_narrowest


def test_solve_names_the_curves_and_the_kind_of_interval():
    text = problem("share, prior: {mean: 1/4, mode: 5/22}, interval: narrowest", "15 of 50")
    printed = "\n".join(readback(report_of(text)))
    for words in ("Beta(6, 18), chosen to have a mean of 25%", "Beta(21, 53)", "likeliest values"):
        assert words in printed
