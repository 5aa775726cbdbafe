"""What a forecast's section says and draws."""

from fractions import Fraction as F
from math import comb

import pytest

from pelican_bayes.kinds import kind_of
from pelican_bayes.topics.forecast.finding import find
from tests import pencil
from tests.articles import composed
from tests.figures.test_geometry import faults
from tests.scenario.test_forecasts import problem
from tests.support import report_of
from tests.topics.messages import figure, said

CHAIRS = problem("{next: above 70}", coming="tries: 100", seen="12 of 20")
CASES = [
    (CHAIRS, "by-call", "1 - BINOM.DIST(70, 100, 0.591, TRUE)"),
    (problem("{next: exactly 6}"), "by-hand", None),
    (problem("{next: exactly 2}", "rate", "over: 2", "3"), "by-poisson", None),
    (problem("{next: at most 2}", "rate", "over: 2", "3"), "by-call", "POISSON.DIST(2, 8, TRUE)"),
    (
        problem("{next: between 1 and 7}", "measurement", "sd: 8, readings: 4", "2, sd: 3"),
        "by-call",
        "NORM.DIST(7, 2, 8 / SQRT(4), TRUE) - NORM.DIST(1, 2, 8 / SQRT(4), TRUE)",
    ),
    (problem("{next: above 6}", "size, values: [6, 12]", "", "3"), "by-counting", None),
    (problem("", "share, prior: {peak: 20%}", "tries: 2000"), "spread-wider", None),
    (problem("{next: exactly 1}", coming=""), "spread-alike", None),
    (problem("", "rate, from: 1, prior: {power: -2.5}", "", "not yet"), "spread-endless", None),
]


@pytest.mark.parametrize(("text", "message", "call"), CASES)
def test_the_section_shows_the_step(text, message, call):
    assert said("forecast", text, "curve")[f"forecast-{message}"].get("call") == call


@pytest.mark.parametrize("text", [case[0] for case in CASES])
def test_the_bars_hold_the_forecast_and_fit(text):
    view = figure("forecast", text)
    assert not [fault for panel in view.draw().panels for fault in faults(panel)]
    for outlook in (view.found.alone, view.found.full):
        assert 0.9 < sum(view.bins.chances(outlook.summary)) < 1 + 1e-9


@pytest.mark.parametrize("text", [case[0] for case in CASES])
def test_the_printed_sums_are_true(text):
    html = composed(text)[1]
    pencil.assert_formulas_are_true(html)
    pencil.assert_tables_add_up(html)
    pencil.assert_reads_cleanly(html)


def test_the_strong_bars_add_up_to_the_answer():
    view = figure("forecast", CHAIRS)
    bars = zip(view.bins.chances(view.found.full.summary), view.bins.asked, strict=True)
    total = sum(chance for chance, asked in bars if asked)
    assert total == pytest.approx(float(view.report.posterior.value), abs=2e-3)


def test_the_five_forecasts_are_weighed_as_printed():
    weighing = find(report_of(CHAIRS).estimate).weighing
    assert len(weighing.rows) == 5
    for row in weighing.rows:
        x = row.value.value
        true = sum(comb(100, k) * x**k * (1 - x) ** (100 - k) for k in range(71, 101))
        assert row.forecast.shown == round(true, 3)
        assert abs(row.product.shown - row.weight.shown * row.forecast.shown) <= F(1, 2000)
    assert weighing.total.shown == sum(row.product.shown for row in weighing.rows)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CHAIRS, "unlabelled"),
        (problem("", coming="tries: 5, label: it rains"), "tries"),
        (problem("", "rate", "over: 2", "3"), "events"),
        (problem("", "measurement", "sd: 1", "3, sd: 1"), "other"),
    ],
)
def test_the_opening_says_what_is_to_come(text, message):
    assert f"forecast-coming-{message}" in said("question", text)


def test_the_answer_is_given_once():
    assert "forecast-estimate-title" in said("answer", CHAIRS)
    assert "estimate-chance" in said("answer", CHAIRS)
    assert "estimate-chance" not in said("answer", CHAIRS, "forecast")
    assert "estimate-chance" in said("forecast", CHAIRS)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (CHAIRS, True),
        (problem("above 50%"), True),
        (problem("", "rate", "", "3"), True),
        (problem("above 2", "rate", "", "3"), False),
        (problem("next", coming=""), False),
    ],
)
def test_when_the_section_appears(text, shown):
    assert kind_of(report_of(text)).teaches("forecast") == shown


def test_a_batch_to_come_is_weighed_whole_in_a_decision():
    text = problem("above 50%", more="threshold: {action: we go, chance: 80%}")
    branches = figure("decision", text).choice.worth.branches
    # Two of the nine would make 8 of 18, and so a beta with 9 and 11.
    true = sum(comb(19, k) for k in range(9)) / 2**19
    assert float(branches[0][1].value) == pytest.approx(true)


def test_rounding_the_best_estimate_does_not_pass_for_doubt():
    text = problem("{next: at most 21700}", coming="tries: 1000000", seen="108780 of 5000000")
    found = find(report_of(text).estimate)
    assert found.best.text == "2.1756%"
    assert found.alone.chance.value < found.full.chance.value < found.alone.chance.value + 0.02
