"""What an estimate's sections say and draw, against sums done another way."""

import re
from fractions import Fraction as F
from functools import cache
from math import comb, exp, factorial, prod

import pytest

from pelican_bayes.figures.kit.palette import faded, solid
from pelican_bayes.kinds import kind_of
from pelican_bayes.report.language.built_in import sources
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.topics.blocks import Fold
from pelican_bayes.topics.estimate.few_values import few_values
from pelican_bayes.topics.estimate.figures import DensityFigure, EstimateTableFigure
from pelican_bayes.topics.estimate.finding import EstimateSummary
from pelican_bayes.topics.estimate.working import Example
from pelican_bayes.topics.figure import FigureView
from pelican_bayes.topics.section import Setting
from tests.figures.drawings import boxes, texts
from tests.figures.test_geometry import faults
from tests.support import report_of
from tests.topics.messages import figure, said, section, sentences

SECTIONS = ("question", "curve", "answer", "narrowing", "prior")
TEST = "sensitivity: 80%, specificity: 90%"


def problem(quantity, *data, more=""):
    pieces = ", ".join(f"e{n}: {{observed: {one}}}" for n, one in enumerate(data))
    return f"title: T\nestimate: {{kind: {quantity}}}\nevidence: {{{pieces}}}\n{more}"


GLOBE = problem("share", "6 of 9", more="question: above 50%")
FLEET = problem("size, to: 1000", "60")
GOALS = problem("rate, unit: goals a game, prior: {shape: 1.4, rate: 1}", "4")
DICE = problem(
    "size, values: [4, 6, 8, 12, 20], prior: [1, 2, 3, 4, 5]", "7", more="question: below 12"
)
CALLS = problem("rate, unit: calls a month", "36, over: 12", more="question: at least 6")
SPIKE = problem("share, prior: {alpha: 0.5, beta: 0.5}", "0 of 20", more="question: above 10%")
POOLED = problem("share", "6 of 9", "5 of 21")


def binomial(hits, tries, chance=lambda x: x):
    return lambda x: comb(tries, hits) * chance(x) ** hits * (1 - chance(x)) ** (tries - hits)


def poisson(count, exposure):
    return lambda x: (x * exposure) ** count * exp(-x * exposure) / factorial(count)


def bell(mean, sd):
    return lambda x: exp(-(((x - mean) / sd) ** 2) / 2)


def flat(x):
    return 1


# Each with its prior and its likelihood.
MULTIPLIED = [
    (GLOBE, flat, binomial(6, 9)),
    (POOLED, flat, binomial(11, 30)),
    (problem("share", "yes"), flat, binomial(1, 1)),
    (problem("share", "0 of 20"), flat, binomial(0, 20)),
    (problem("share", "520 of 1000", more="question: above 50%"), flat, binomial(520, 1000)),
    (problem("share", "12 of 30", more="question: between 25% and 45%"), flat, binomial(12, 30)),
    (problem("share", f"9 of 20, {TEST}"), flat, binomial(9, 20, lambda x: 0.1 + 0.7 * x)),
    (problem("share, prior: {peak: 50%}", "6 of 9"), lambda x: min(x, 1 - x), binomial(6, 9)),
    (problem("share, step: 10%", "4 of 20"), flat, binomial(4, 20)),
    (FLEET, flat, lambda x: (x >= 60) / x),
    (problem("size, to: 200", "[12, 47]", "[83, 31]"), flat, lambda x: (x >= 83) / x**4),
    (DICE, {4: 1, 6: 2, 8: 3, 12: 4, 20: 5}.get, lambda x: (x >= 7) / x),
    (GOALS, lambda x: x**0.4 * exp(-x), poisson(4, 1)),
    (CALLS, flat, poisson(36, 12)),
    (
        problem("rate, prior: {power: -0.5}", "[3, 5]", "2, over: 1/3"),
        lambda x: x**-0.5,
        poisson(10, 7 / 3),
    ),
    (problem("measurement", "-5.7, sd: 0.3"), flat, bell(-5.7, 0.3)),
    (
        problem("measurement, prior: {mean: 9, sd: 2}", "[10, 11, 12, 11], sd: 2"),
        bell(9, 2),
        bell(11, 1),
    ),
    (problem("measurement", "100, sd: 3", "125, sd: 4"), flat, bell(109, 2.4)),
]


@pytest.mark.parametrize(("text", "prior", "likelihood"), MULTIPLIED)
def test_a_pencil_can_redo_the_few_values(text, prior, likelihood):
    estimate = report_of(text).estimate
    few = few_values(estimate)
    values, scale = [float(x) for x in few.values], 1 if few.base == 100 else few.base
    rows = {
        "start": [prior(x) / sum(map(prior, values)) for x in values],
        "likelihood": [likelihood(x) * scale for x in values],
        "product": [c.start.shown * c.likelihood.shown for c in few.columns],
        "after": [c.product.shown / few.total.shown for c in few.columns],
    }
    for name, row in rows.items():
        shown = [float(getattr(column, name).shown) for column in few.columns]
        assert shown == pytest.approx([float(x) for x in row], abs=float(max(row)) * 0.0051), name
    assert sum(column.product.shown for column in few.columns) == few.total.shown
    mean = sum(prod((c.value.shown, c.after.shown)) for c in few.columns)
    assert few.mean.value == mean
    assert abs(mean - estimate.posterior["mean"].value) < estimate.posterior["sd"].value / 3
    example = Example.of(estimate, few_values(estimate))
    assert example.x in few.values
    assert float(example.chance.value) == pytest.approx(likelihood(float(example.x)))


@pytest.mark.parametrize("cut", ["20%", "30%", "50%", "60%", "75%"])
@pytest.mark.parametrize("side", ["above", "below"])
def test_the_few_values_keep_off_the_cut_and_near_the_answer(side, cut):
    report = report_of(problem("share", "6 of 9", more=f"question: {side} {cut}"))
    few, level = few_values(report.estimate), F(int(cut[:-1]), 100)
    assert level not in few.values
    assert [c.asked for c in few.columns] == [(x > level) == (side == "above") for x in few.values]
    rough = sum(column.after.value for column in few.columns if column.asked)
    assert abs(rough - report.posterior.value) <= 0.05


def test_a_sum_that_rounding_would_throw_out_is_left_out():
    few = few_values(report_of(problem("measurement", "50000, sd: 1.3")).estimate)
    assert sum(column.after.value for column in few.columns) != 1
    assert few.mean is None


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        (GLOBE, EstimateTableFigure),
        (SPIKE, DensityFigure),
        (problem("share", "not yet"), DensityFigure),
        (problem("share", "6 of 9", f"5 of 9, {TEST}"), DensityFigure),
        (problem("measurement", "123456789, sd: 0.1"), DensityFigure),
    ],
)
def test_the_curve_is_drawn_once(text, drawn):
    blocks = section("curve", text).blocks()
    assert [type(block) for block in blocks if isinstance(block, FigureView)] == [drawn]
    assert figure("estimate_table", text).applies == (drawn is EstimateTableFigure)


@pytest.mark.parametrize(
    ("text", "name", "teaches"),
    [
        (GLOBE, "narrowing", False),
        (POOLED, "narrowing", True),
        (FLEET, "prior", True),
        (problem("share", "600 of 900"), "prior", False),
        (GLOBE, "prior", False),
        (GLOBE.replace("50%", "70%"), "prior", True),
        (f"{GLOBE}\nthreshold: 80%", "prior", True),
    ],
)
def test_a_section_that_finds_nothing_is_left_out(text, name, teaches):
    assert kind_of(report_of(text)).teaches(name) == teaches


# The section, the scenario, a message that it must choose, and some of that message's blanks.
CHOSEN = [
    ("question", DICE, "values-few", {"values": "4, 6, 8, 12 and 20"}),
    ("question", DICE, "start-few", {"chances": "6.67%, 13.3%, 20%, 26.7% and 33.3%"}),
    ("question", FLEET, "values-whole", {"low": "1", "high": "1,000"}),
    (
        "question",
        problem("size, from: 100, to: 1000, step: 100", "60"),
        "values-grid",
        {"count": "10"},
    ),
    ("question", GLOBE, "values-between", {"low": "0%", "high": "100%"}),
    ("question", problem("rate, from: 5", "6"), "values-from", {"low": "5"}),
    ("question", problem("measurement, to: 9", "6, sd: 1"), "values-to", {"high": "9"}),
    ("question", problem("share, prior: {alpha: 1, beta: 1}", "yes"), "start-flat", {}),
    (
        "question",
        problem("share, prior: {alpha: 1, beta: 2}", "yes"),
        "start-curve",
        {"range": "2.53% to 77.6%"},
    ),
    ("question", problem("rate, prior: {power: -1}", "3"), "start-vague", {}),
    ("question", problem("rate", "0"), "seen-count", {"count": "0"}),
    (
        "question",
        problem("rate, unit: goals a match", "14, over: 12 matches"),
        "covers",
        {"exposure": "12 matches"},
    ),
    (
        "question",
        problem("rate, unit: 'per 1,000 bed days'", "14, over: 2.1"),
        "covers",
        {"exposure": "2,100 bed days"},
    ),
    ("question", CALLS, "covers", {"counts": "1"}),
    (
        "question",
        problem("share", f"9 of 20, {TEST}"),
        "test",
        {"sensitivity": "80%", "false": "10%"},
    ),
    ("question", problem("share", *["yes"] * 4), "more-data-linked", {}),
    ("question", POOLED, "pooled", {}),
    ("question", POOLED, "total-tries", {"hits": "11", "tries": "30"}),
    ("question", problem("share", "6 of 9", f"5 of 9, {TEST}"), "pooled", {}),
    ("question", problem("rate", "[3, 5]", "2, over: 3"), "total-events", {"count": "10"}),
    (
        "question",
        problem("measurement", "[9, 11, 12, 12], sd: 2"),
        "total-readings-alike",
        {"mean": "11", "error": "1"},
    ),
    (
        "question",
        problem("measurement", "100, sd: 3", "125, sd: 4"),
        "total-readings-mixed",
        {"mean": "109", "error": "2.4"},
    ),
    ("curve", problem("share", "not yet"), "no-data", {}),
    ("curve", GLOBE, "working-tries", {"hit": "60%", "miss": "40%", "orders": "84"}),
    ("curve", GLOBE, "predicts-times", {"value": "60%", "times": "25", "base": "100"}),
    ("curve", problem("share", "no"), "working-try", {"hit": "10%", "miss": "90%"}),
    (
        "curve",
        problem("share", "520 of 1000"),
        "working-tries-many",
        {"call": "BINOM.DIST(520, 1000, 0.52, FALSE)"},
    ),
    ("curve", problem("share", f"9 of 20, {TEST}"), "working-test", {"share": "60%", "hit": "52%"}),
    (
        "curve",
        problem("share, values: [50%, 99.9%]", "yes"),
        "predicts-nearly-always",
        {"value": "99.9%"},
    ),
    ("curve", FLEET, "predicts-times", {"value": "100", "times": "1", "base": "100"}),
    ("curve", FLEET, "ruled-out", {"largest": "60"}),
    (
        "curve",
        problem("size, values: [100, 200]", "[3, 60]"),
        "predicts-times",
        {"times": "1", "base": "10,000"},
    ),
    ("curve", GOALS, "working-events", {"count": "4", "expected": "5"}),
    ("curve", CALLS, "working-exposure", {"rate": "3", "exposure": "12", "expected": "36"}),
    ("curve", CALLS, "working-events-many", {"call": "POISSON.DIST(36, 36, FALSE)"}),
    ("curve", problem("measurement", "10, sd: 1"), "predicts-measurement", {"chance": "60.7%"}),
    ("answer", GLOBE, "best-all", {"best": "63.6%"}),
    ("answer", GLOBE, "interval-smooth", {"range": "39.3% to 85%"}),
    ("answer", GLOBE, "five-add", {"chance": "84.7%"}),
    ("answer", FLEET, "peak", {"peak": "60"}),
    ("answer", DICE, "interval-stepped", {"range": "8 to 20"}),
    (
        "answer",
        problem("share, values: [50%, 100%]", "20 of 20"),
        "interval-single",
        {"range": "100%"},
    ),
    ("answer", problem("rate, from: 1, prior: {power: -1.5}", "not yet"), "by-median", {}),
    ("answer", problem("share", "1 of 6", "not yet", more="question: e1"), "by-forecast", {}),
    ("answer", problem("share", f"9 of 20, {TEST}"), "exact-rates", {}),
    ("answer", problem("share", f"95 of 100, {TEST}"), "misfit-many", {"expected": "80"}),
    ("answer", problem("share", f"0 of 100, {TEST}"), "misfit-few", {"expected": "10"}),
    ("narrowing", GLOBE, "steps-change", {"before": "5% to 95%", "after": "39.3% to 85%"}),
    ("narrowing", problem("rate", *"1234567"), "steps-bounded", {}),
    ("narrowing", POOLED, "steps-chain", {}),
    ("prior", GLOBE, "rival-peak", {"peak": "50%", "low": "0%", "high": "100%"}),
    ("prior", GLOBE, "rival-chance", {"ours": "82.8%", "theirs": "78.5%"}),
    ("prior", FLEET, "rival-inverse", {}),
    ("prior", FLEET, "rival-starts", {"starts": "56%, 18.7%, 11.2%, 8% and 6.2%"}),
    ("prior", FLEET, "rival-best", {"ours": "333", "theirs": "179"}),
    ("prior", GOALS, "rival-flat", {}),
    ("prior", CALLS, "rival-root", {}),
    ("prior", problem("measurement", "12, sd: 1"), "rival-bell", {"mean": "6", "sd": "3"}),
    ("prior", problem("rate, values: [0, 1]", "0"), "rival-none", {}),
]


@pytest.mark.parametrize(("name", "text", "id", "blanks"), CHOSEN, ids=[row[2] for row in CHOSEN])
def test_the_message_that_is_chosen(name, text, id, blanks):
    found = said(name, text, "curve")[f"estimate-{id}"]
    assert {key: found[key] for key in blanks} == blanks


@pytest.mark.parametrize(
    ("name", "text", "id"),
    [
        ("question", GLOBE, "pooled"),
        ("curve", problem("size, to: 100", "1"), "ruled-out"),
        ("answer", problem("share", "5 of 10"), "peak"),
        (
            "answer",
            problem("rate, unit: 'per 1,000 days'", "4", more="question: above 5"),
            "one-count",
        ),
        # Placed without the section that has the five values.
        ("answer", GLOBE, "five-add"),
        ("prior", FLEET, "rival-starts"),
    ],
)
def test_the_message_that_is_not(name, text, id):
    assert f"estimate-{id}" not in said(name, text)


@pytest.mark.parametrize(
    ("question", "counts"),
    [
        ("at least 6", range(6, 99)),
        ("above 6", range(7, 99)),
        ("above 2.5", range(3, 99)),
        ("at most 2", range(3)),
        ("below 2", range(2)),
        ("between 2 and 5", (3, 4)),
    ],
)
def test_a_rate_is_told_apart_from_the_next_count(question, counts):
    text = CALLS.replace("at least 6", question)
    # The negative binomial, for a gamma of shape 37 and rate 12.
    true = sum(comb(n + 36, n) * F(12, 13) ** 37 / 13**n for n in counts)
    view = section("answer", text)
    (message,) = (one for one in sentences(view.blocks()) if one.id == "estimate-one-count")
    assert float(message.values["chance"].value) == pytest.approx(float(true), rel=1e-5)
    assert [one.id for one in view.report.posed()][1:] == ["quantity-long-run"]


def test_a_reader_who_has_met_estimates_keeps_the_working_and_folds_the_lesson():
    blocks = list(section("curve", f"{FLEET}assumes: estimates").blocks())
    folded = {one.id for one in sentences(b for b in blocks if isinstance(b, Fold))}
    shown = {one.id for one in sentences(b for b in blocks if not isinstance(b, Fold))}
    assert {"estimate-rule", "estimate-credible"} <= folded - shown
    assert "estimate-working-serial" in shown


@pytest.mark.parametrize("name", ["estimate", "estimate_table"])
def test_the_stronger_bars_hold_the_answer(name):
    (panel,) = figure(name, DICE).draw().panels
    # The rule under the axis is in the same colour, but lies flat.
    bars = ([box for box in boxes(panel, c(0)) if box.height > 6] for c in (solid, faded))
    strong, weak = (sum(box.height for box in own) for own in bars)
    assert strong / (strong + weak) == pytest.approx(9 / 23, abs=0.001)


def test_the_table_shows_its_sums_and_marks_the_estimate():
    few, many, curve = figure("estimate_table", GLOBE).draw().panels
    assert {"20%", "25.1%", "5.02%", "49.8%"} <= set(texts(few))
    assert len(boxes(many, solid(0))) == len(boxes(many, faded(0))) == 10
    assert {"82.8%", "39.3% to 85%"} <= set(texts(curve))
    assert any("63.6%" in text for text in texts(curve))


ONE_YEAR = problem("rate, unit: floods a year", "3, over: 1")
EVERY = [
    *dict.fromkeys([*(row[0] for row in MULTIPLIED), *(row[1] for row in CHOSEN), SPIKE, ONE_YEAR])
]

EVERY += [
    problem(f"{kind}, prior: {prior}, interval: narrowest", seen)
    for kind, prior, seen in (
        ("measurement", "{mean: 5, variance: 2}", "4, sd: 1"),
        ("rate", "{mean: 5, mode: 4}", "3"),
        ("rate", "{mode: 5, sd: 2}", "3"),
        ("rate", "{mode: 5, variance: 3}", "3"),
        ("share", "{between: 10% to 40%, sure: 90%}", "0 of 9"),
        ("share", "{median: 30%, below: 50%, sure: 90%}", "3 of 9"),
        ("rate", "{median: 3, above: 1, sure: 90%}", "3"),
        ("size, to: 100", "{mean: 40, sd: 20}", "30"),
    )
]


@cache
def everything(text):
    """The figures, and the ids of all the messages that the topic gives."""
    report = report_of(text)
    kind, figures = kind_of(report), []
    for name in filter(kind.has, SECTIONS):
        for setting in (Setting(frozenset(SECTIONS), True), Setting()):
            view = kind.sections[name](report, setting)
            view.title(), list(view.blocks())
    for name in ("estimate", "estimate_table", "estimate_steps"):
        if (view := kind.figures[name](report)).applies:
            view.caption(), view.alt(), figures.append(view.draw())
    EstimateSummary.of(report.estimate).worded(report.say)
    return figures, set(report.say.used)


@pytest.mark.parametrize("text", EVERY, ids=range(len(EVERY)))
def test_every_figure_is_sound(text):
    figures, _ = everything(text)
    assert [fault for one in figures for panel in one.panels for fault in faults(panel)] == []
    assert not any(re.search(r"[\d%]…", label) for one in figures for label in texts(one))


def test_every_message_is_reached():
    for_forecasts = {f"estimate-call-{name}" for name in ("normal", "root", "true")}
    ids = set(sources("estimate")) - {"estimate-five-answer"} - for_forecasts
    assert ids - set().union(*(everything(text)[1] for text in EVERY)) == set()


STORY = """title: T
hypotheses: {a: {prior: 20%}, b: {prior: 30%}, c: }
unseen: {u: {likelihood: {a: 90%, b: 50%, c: 10%}}}
evidence:
  e: {depends_on: u, likelihood: {yes: 80%, no: 10%}}
  next: {likelihood: {a: 10%, b: 20%, c: 70%}, observed: not yet}
"""


@pytest.mark.parametrize(
    ("text", "ask"),
    [
        (problem("share", "6 of 9"), "above 50%"),
        (problem("size, to: 5000", "60"), "above 2,000"),
        (problem("share", "6 of 9", "not yet"), "e1"),
        *((STORY, ask) for ask in ("b", "[a, c]", "u", "next")),
    ],
)
def test_any_question_takes_a_label(text, ask):
    plain = report_of(f"{text}question: {ask}")
    for worded in (f"{{ask: {ask}, label: it is so}}", f"\n  ask: {ask}\n  label: it is so"):
        report = report_of(f"{text}question: {worded}")
        assert (report.asked, report.posterior.value) == ("it is so", plain.posterior.value)


def test_a_labelled_question_still_names_its_cut():
    _, meaning = report_of(GLOBE.replace("above 50%", "{ask: above 50%, label: so}")).posed()
    assert (meaning.id, meaning.values["claimed"]) == ("quantity-meaning", report_of(GLOBE).asked)
    assert len(report_of(GLOBE).posed()) == 1


@pytest.mark.parametrize(
    ("question", "advice"),
    [("{ask: a, any_of: [a, b]}", "Keep one"), ("{ask: which, label: so}", "takes no words")],
)
def test_a_question_that_says_two_things_is_refused(question, advice):
    with pytest.raises(Refusal, match=advice):
        report_of(f"{STORY}question: {question}")
