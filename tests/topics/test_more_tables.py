"""Articles on tables of shares, and on a likelihood ratio for each result."""

import pytest

from pelican_bayes.kinds import kind_of
from pelican_bayes.topics.blocks import Table
from pelican_bayes.topics.readback.hypotheses import HypothesesReadback
from pelican_bayes.topics.what_if.working import working_of
from tests.articles import composed
from tests.pencil import assert_formulas_are_true, assert_reads_cleanly, assert_sums_are_true
from tests.scenario.reading import problem
from tests.scenario.test_joint import BARE, TABLE, joint
from tests.scenario.test_outcome_ratios import ratios
from tests.support import report_of
from tests.topics.exercise.sheets import text_of, worksheet
from tests.topics.messages import figure, said, section

ACT = "threshold: {action: we treat, chance: 60%}\n"
ROUNDED = problem(joint(*(f"{x} per 1,000" for x in (5.3, 1.2, 97, 896))), BARE)
THREE = "outcomes: [x, y, z], bayes_factor: {a: [9, 1, 0], b: [2, 1.5, 0.4]}, observed: "
SAMPLES = {
    "rounded": ROUNDED,
    "bands": problem(
        "outcomes: [x, y, z], joint: {a: [1/8, 1/8, 0], b: [1/4, 1/6, 1/3]}, observed: y", BARE
    ),
    "ratios": ratios(
        "[52 (30 to 90), 4.8, 0.08]", "z", ACT + "what_if: {w: {evidence: {e: {observed: x}}}}"
    ),
    "awaited": ratios(observed="not yet", more=ACT),
    "tally": ratios(observed="{y: 1, z: 2}"),
    "which": problem(THREE + "not yet", "a: {prior: 10%}, b: {prior: 30%}, c: ", "question: which"),
}


@pytest.mark.parametrize("way", ["brief", "areas", "odds"])
@pytest.mark.parametrize("sample", SAMPLES)
def test_the_sums_of_every_walkthrough_are_true(sample, way):
    _, html = composed(f"{SAMPLES[sample]}\nwalkthrough: {way}")
    assert_formulas_are_true(html)
    assert_sums_are_true(html)
    assert_reads_cleanly(html)


@pytest.mark.parametrize(("sample", "answer"), [("rounded", "5.18%"), ("tally", "10%")])
def test_a_worksheet_reaches_the_answer(sample, answer):
    assert f" {answer}" in text_of(worksheet(SAMPLES[sample]), answers=True)


def test_the_shares_are_shown_as_typed_and_one_is_divided():
    table = next(x for x in section("question", ROUNDED).blocks() if isinstance(x, Table))
    assert [str(cell) for cell in table.rows[0][1:]] == ["5.3", "1.2", "6.5"]
    step = said("question", ROUNDED)["facts-joint-rate"]
    assert (step["part"], step["total"], step["rate"]) == ("5.3", "6.5", "81.5%")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (problem(TABLE, BARE), {"priors"}),
        (ROUNDED, {"priors", "scaled"}),
        (problem(TABLE), {"other-priors"}),
    ],
)
def test_what_is_said_of_the_totals(text, expected):
    ids = {id.removeprefix("facts-joint-") for id in said("question", text)}
    assert ids & {"priors", "scaled", "other-priors"} == expected


def test_solve_says_when_it_has_scaled():
    def lines(text):
        return "\n".join(HypothesesReadback(report_of(text)).lines())

    assert "99.95%, which rounding explains" in lines(ROUNDED)
    assert "scaled" not in lines(problem(TABLE, BARE))
    assert "If ‘e’ is ‘x’, the answer is 80%." in lines(SAMPLES["awaited"])


def test_ratios_are_never_shown_as_rates():
    text = SAMPLES["awaited"]
    assert "outcomes-ratios" in said("outcomes", text)
    assert "outcomes-ratios-averaged" in said("outcomes", SAMPLES["which"])
    assert {line.id for line in figure("outcomes", text).alt()} == {"outcomes-alt-ratio"}
    (table,) = (x for x in section("ahead", text).blocks() if isinstance(x, Table))
    assert len(table.head) == 3
    assert not kind_of(report_of(text)).teaches("heads")


def test_a_result_to_come_can_decide():
    assert "decision-find_out" in said("decision", SAMPLES["awaited"])


def test_a_ratio_is_used_as_it_was_given():
    text = SAMPLES["ratios"]
    assert "0.08" in [blanks.get("times") for blanks in said("odds_rule", text).values()]
    table = next(x for x in section("question", ratios()).blocks() if isinstance(x, Table))
    assert table.rows[-1][1] == "1/3"
    assert working_of(report_of(text)).shown.caption.id == "what_if-odds-caption-ratios"
