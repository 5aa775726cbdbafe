"""Exercises on estimates, forecasts and comparisons, worked as a pupil would."""

import re
from fractions import Fraction
from itertools import product
from math import exp, prod

import pytest

from pelican_bayes.article.blocks import BlockSetter
from pelican_bayes.inference.estimation.likelihoods import Binomial, Poisson, Serial
from pelican_bayes.kinds import exercise_of, kind_of
from pelican_bayes.report.inline import html_of
from pelican_bayes.topics.blocks import Table
from tests import pencil
from tests.articles import words
from tests.support import COURSE, report_of
from tests.topics.exercise import ordinary
from tests.topics.messages import sentences


def exercise(estimate, evidence="", more=""):
    evidence = f"evidence: {{{evidence}}}" if evidence else ""
    return exercise_of(report_of(f"title: T\nestimate: {{{estimate}}}\n{evidence}\n{more}"))


def html(blocks):
    return str(BlockSetter(None, None, None).html(blocks))


def tasks(found):
    return [step.task.id.removeprefix("estimating-") for step in found.steps]


def assert_is_sound(found):
    report, key, exact = found.report, found.answer.key, found.answer.exact
    assert not found.too_hard
    assert len(found.steps) <= 5
    page = html([*found.facts, *(block for step in found.steps for block in step.blocks)])
    pencil.assert_formulas_are_true(page)
    pencil.assert_tables_add_up(page)
    pencil.assert_sums_are_true(page)
    pencil.assert_reads_cleanly(page)
    assert key.unitless in html(found.steps[-1].blocks)
    if report.has_threshold:
        assert (key.value >= report.threshold.value) == (exact.value >= report.threshold.value)
    assert not any(re.search(r"\d", slip.feedback.text) for slip in found.slips)


def printed_columns(found):
    """Those of the facts' table, or else their list of values, as they are read off the page."""
    for table in (block for block in found.facts if isinstance(block, Table)):
        columns = zip(*table.rows, strict=True)
        return {
            getattr(head, "id", head): [pencil.read(words(html_of(x)).strip()) for x in column]
            for head, column in zip(table.head, columns, strict=True)
        }
    for told in sentences(found.facts):
        if told.id in ("estimating-use", "estimate-values-few"):
            return {"forecast-head-value": [pencil.read(str(x)) for x in told.values["values"]]}
    return None


def likelihood(data, x):
    if isinstance(data, Binomial):
        hit = x * data.sensitivity + (1 - x) * data.false_positive_rate
        return hit**data.observed.yes * (1 - hit) ** data.observed.no
    if isinstance(data, Serial):
        return (x >= max(data.numbers)) / x**data.trials
    if isinstance(data, Poisson):
        return prod(x**count * exp(-x * data.exposure) for count in data.counts)
    return exp(-data.trials * (x - data.mean) ** 2 / (2 * data.sd**2))


def pupils_answer(found, columns):
    """With no rounding, and no look at the steps."""
    estimate, values = found.report.estimate, columns["forecast-head-value"]
    question = estimate.variant.model.question
    starts = columns.get("estimating-head-start", [1] * len(values))
    fits = columns.get("estimating-head-likelihood") or [
        likelihood(estimate.observed[0].data, x) for x in values
    ]
    weights = columns.get("estimating-head-weight") or [*map(prod, zip(starts, fits, strict=True))]
    if not estimate.result_claim:
        factors = [*map(question.holds_at, values)] if question else values
    elif not (factors := columns.get("estimating-head-own")):
        factors = [forecast(estimate.evidence[-1].data, question.claim, x) for x in values]
    return sum(map(prod, zip(weights, factors, strict=True))) / sum(weights)


def forecast(data, claim, x):
    if isinstance(data, Serial):
        return sum(claim.holds_at(n) for n in range(1, int(x) + 1)) / x
    count = int(claim.low)
    if isinstance(data, Poisson):
        return exp(-x) * prod(x / n for n in range(1, count + 1))
    orders = prod(Fraction(data.planned - n, n + 1) for n in range(count))
    return orders * x**count * (1 - x) ** (data.planned - count)


@pytest.mark.parametrize("seed", range(48))
def test_an_ordinary_estimate_can_be_worked_from_its_facts(seed):
    found = exercise_of(report_of(ordinary.estimate(seed)))
    assert_is_sound(found)
    sd, key = found.report.estimate.posterior["sd"], found.answer.key.value
    unit = 1 if found.report.asked else sd.value
    assert abs(key - found.answer.exact.value) <= unit / (50 if found.report.asked else 20)
    if columns := printed_columns(found):
        assert abs(pupils_answer(found, columns) - key) <= unit / (1000 if unit == 1 else 50)


@pytest.mark.parametrize("seed", range(12))
def test_an_ordinary_comparison_can_be_worked_from_its_facts(seed):
    found = exercise_of(report_of(ordinary.comparison(seed)))
    assert_is_sound(found)
    assert abs(found.answer.key.value - found.answer.exact.value) <= 0.04
    if tasks(found)[-1] == "share":
        columns = list(printed_columns(found).values())
        if found.report.pair and found.report.favoured is found.report.pair[1]:
            columns.reverse()
        ways = [own > max(rivals) for own, *rivals in product(*columns)]
        assert found.answer.key.value == pytest.approx(sum(ways) / len(ways), abs=0.0005)


@pytest.mark.parametrize(
    "path", [x for x in COURSE if "\nestimate:" in x.read_text()], ids=lambda path: path.stem
)
def test_published_problems_can_be_worked(path):
    assert_is_sound(exercise_of(report_of(path.read_text())))


@pytest.mark.parametrize("threshold", ["9%", "9.1%", "10%"])
def test_the_key_leads_to_the_true_decision(threshold):
    more = f"question: above 80\nthreshold: {threshold}"
    assert_is_sound(exercise("kind: size, to: 100", "a: {observed: [38, 7, 15]}", more))


def test_the_articles_five_values_come_first():
    found = exercise("kind: share", "a: {observed: 3 of 4}", "question: above 50%")
    assert printed_columns(found) == {"forecast-head-value": [Fraction(n, 5) for n in range(1, 6)]}
    assert found.answer.key.text == "80.8%"


NEXT = "a: {observed: 2 of 3}, b: {observed: not yet%s}"
NORMAL = "kind: measurement, prior: {mean: 10, sd: 2}"
TEST = ", sensitivity: 90%, false_positive_rate: 10%"


@pytest.mark.parametrize(
    ("estimate", "evidence", "question", "steps", "key"),
    [
        ("kind: share", "a: {observed: 6 of 9}", "", "add-beta mean-beta", "63.6%"),
        ("kind: share, prior: Beta(1, 3)", "", "", "mean-beta", "25%"),
        (
            "kind: share, prior: Beta(3, 7)",
            "a: {observed: 59997 of 199990}",
            "",
            "add-beta mean-beta",
            "30%",
        ),
        (
            "kind: rate, prior: {mean: 5, sd: 1}",
            "a: {observed: 11}",
            "",
            "add-gamma mean-gamma",
            "6",
        ),
        ("kind: share", NEXT % "", "b", "add-beta mean-beta one-try", "60%"),
        ("kind: share", NEXT % TEST, "b", "add-beta mean-beta one-test", "58%"),
        ("kind: share", NEXT % ", tries: 2", "{b: exactly 1}", "add-beta results-beta", "40%"),
        (
            "kind: rate, prior: {shape: 1, rate: 1}",
            "a: {observed: 1}, b: {observed: not yet}",
            "{b: at least 1}",
            "add-gamma results-gamma results-others",
            "55.6%",
        ),
        (NORMAL, "a: {observed: 14, sd: 2}", "", "add-normal mean-normal", "12"),
        (
            NORMAL,
            "a: {observed: 14, sd: 2}, b: {observed: not yet, sd: 1}",
            "{b: below 12}",
            "add-normal mean-normal spread score area-below",
            "50%",
        ),
        (NORMAL, "", "between 8 and 12", "bell-start score area-between", "68.26%"),
        ("kind: share, values: [10%, 50%], prior: [3, 1]", "", "exactly 50%", "total asked", "25%"),
        (
            "kind: size, values: [4, 8], interval: narrowest 80%",
            "a: {observed: 3}",
            "exactly 4",
            "predict multiply-own asked",
            "66.7%",
        ),
        (
            "kind: share, values: [20%, 60%], compare: {x: {}, y: {}}",
            "a: {of: x, observed: yes}, b: {of: y, observed: no}",
            "x",
            "each listed divide-both",
            "50%",
        ),
        ("kind: share, compare: {x: {}, y: {}, z: {}}", "", "x", "alike", "33.3%"),
    ],
)
def test_each_form_has_its_steps(estimate, evidence, question, steps, key):
    found = exercise(estimate, evidence, question and f"question: {question}")
    assert_is_sound(found)
    assert (tasks(found), found.answer.key.text) == (steps.split(), key)


@pytest.mark.parametrize(
    ("evidence", "question", "slips"),
    [
        ("a: {observed: 3 of 3}", "", {"raw": "100%", "prior_alone": "50%"}),
        (NEXT % "", "b", {"raw": "66.7%", "prior_alone": "50%", "complement": "40%"}),
        (
            NEXT % ", tries: 2",
            "{b: at least 1}",
            {"best_alone": "84%", "long_run": "68.8%", "prior_alone": "66.7%", "complement": "20%"},
        ),
    ],
)
def test_known_mistakes_give_their_numbers(evidence, question, slips):
    found = exercise("kind: share", evidence, question and f"question: {question}")
    assert {slip.name: slip.value.text for slip in found.slips} == slips


@pytest.mark.parametrize(
    ("estimate", "evidence", "has_guess"),
    [
        (NORMAL, "a: {observed: 14, sd: 2}", True),
        (NORMAL, "", False),
        ("kind: measurement", "a: {observed: 14, sd: 2}", False),
    ],
)
def test_a_guess_needs_something_to_guess(estimate, evidence, has_guess):
    assert kind_of(exercise(estimate, evidence).report).teaches("guess") == has_guess


def test_the_facts_hold_every_piece_and_the_shape_of_the_prior():
    pieces = ", ".join(f"p{n}: {{observed: {n} of 17}}" for n in range(1, 6))
    told = [x.id for x in sentences(exercise("kind: share, prior: {peak: 30%}", pieces).facts)]
    assert told.count("estimate-seen-tries") == 5
    assert "estimate-start-vague" in told


def test_what_takes_a_computer_still_has_an_answer_and_slips():
    found = exercise(
        "kind: rate, prior: {shape: 2, rate: 1}, compare: {x: {}, y: {}}",
        "a: {of: x, observed: 4}, b: {of: x, observed: not yet}, c: {of: x, observed: not yet}",
        "question: {b: above c}",
    )
    assert found.too_hard
    assert found.answer.key == found.report.posterior
    assert "complement" in [slip.name for slip in found.slips]


SHARE = "kind: share, label: the share, prior: flat"
REMOTE = [
    (SHARE, "t: {label: it works, observed: 2 of 60}", "question: above 50%"),
    (SHARE, "t: {label: it works, observed: 58 of 60}", "question: above 50%"),
    (
        SHARE + ", compare: {a: {label: A}, b: {label: B}}",
        "x: {of: a, observed: 90 of 100}, y: {of: b, observed: 50 of 100}",
        "question: a",
    ),
]


@pytest.mark.parametrize("parts", REMOTE)
def test_a_remote_chance_is_not_stated_as_impossible_or_certain(parts):
    found = exercise(*parts)
    answer = found.answer
    assert answer.key.value in (0, 1)
    assert answer.key.value in answer.accepted
    assert answer.stated == answer.exact
    assert 0 < answer.stated.value < 1
    side = "certain" if answer.key.value else "impossible"
    assert f"exercise-not-{side}" in [x.id for x in sentences(found.steps[-1].blocks)]


def test_an_ordinary_key_is_stated_as_it_is():
    found = exercise(SHARE, "t: {label: it works, observed: 6 of 9}", "question: above 50%")
    assert found.answer.stated == found.answer.key != found.answer.exact
    assert [x.id for x in sentences(found.steps[-1].blocks)] == ["estimating-exact"]
