"""What a pupil could misread on a sheet."""

import re
from pathlib import Path

import pytest

from pelican_bayes.kinds import exercise_of
from tests.support import report_of
from tests.topics.exercise.sheets import ILL, text_of, worksheet
from tests.topics.messages import sentences

SCENARIOS = Path(__file__).parents[3] / "scenarios"
CLUE = "likelihood: {ill: 60%, well: 3%}"
BY_ODDS = f"{ILL}assumes: [odds]\n"


@pytest.mark.parametrize(
    ("stated", "factor"),
    [
        ("posterior: {ill: 93%}", "is 651 times"),
        ("posterior: {ill: 94%}", "is about 767.67 times"),
        ("bayes_factor: {ill: 7/3}", "is 7/3 times"),
    ],
)
def test_a_factor_is_a_decimal_unless_its_fraction_is_simple(stated, factor):
    assert factor in text_of(worksheet(ILL.replace(CLUE, stated)))


@pytest.mark.parametrize(("id", "is_known"), [("t", False), ("sit", False), ("test", True)])
def test_an_id_names_a_branch_only_if_the_label_has_that_word(id, is_known):
    (own,) = worksheet(ILL.replace("  t:", f"  {id}:")).sheets[0][0].problems
    branch = own.exercise.steps[0].blocks[0].root.branches[0].branches[0]
    assert branch.name == (id if is_known else "the test is positive")


def test_a_table_that_rounds_a_chance_to_nothing_says_so():
    (sheet,) = worksheet((SCENARIOS / "chairs.yaml").read_text("utf-8")).sheets[0]
    told = [[x.id for x in sentences(one.exercise.facts)] for one in sheet.problems[:2]]
    assert ["estimating-rounded" in ids for ids in told] == [True, False]


def test_the_final_answers_do_not_call_a_remote_chance_nothing():
    text = """\
title: T
estimate: {kind: share, label: the share, prior: flat}
evidence: {t: {label: it works, observed: 2 of 60}}
question: above 50%
"""
    (page,) = worksheet(text, versions=2).pages(answers=True)
    assert all(0 < answer.value < 0.01 for _, answer in page.parts[0].blocks[0].rows)


def steps_of(text):
    return exercise_of(report_of(text)).steps


@pytest.mark.parametrize(
    ("clue", "task"),
    [
        (CLUE, "exercise-odds-multiply"),
        (f"{CLUE}, observed: 2 of 2", "exercise-odds-multiply-repeats"),
        ("bayes_factor: {ill: 20}", "exercise-odds-multiply-given"),
    ],
)
def test_a_task_says_no_more_than_its_problem_needs(clue, task):
    assert steps_of(BY_ODDS.replace(CLUE, clue))[1].task.id == task


def test_the_odds_are_added_before_they_are_divided():
    assert [x.text for x in sentences(steps_of(BY_ODDS)[-1].blocks)] == [
        "20 + 49 = 69",
        "20 ÷ 69 ≈ 29%",
    ]


def test_the_factors_multiply_to_the_odds_as_printed():
    text = BY_ODDS.replace(CLUE, "likelihood: {ill: 70%, well: 20%}")
    assert "1 : 49 the test is positive 70% 20% × (7 : 2) in the end 7 : 98" in " ".join(
        text_of(worksheet(text), answers=True).split()
    )


def test_a_table_of_counts_is_worked_by_counting():
    text = (SCENARIOS / "ferritin.yaml").read_text("utf-8")
    assert [x.text for x in sentences(steps_of(text)[-1].blocks)] == ["175 ÷ 254 ≈ 68.9%"]


def test_a_pupil_is_not_told_of_ranges_that_the_facts_leave_out():
    facts = exercise_of(report_of(ILL.replace("2%", "1% to 3%"))).facts
    assert "facts-middles" not in [x.id for x in sentences(facts)]


@pytest.mark.parametrize("clue", ["{label: Tom is late, ", "{"])
def test_an_event_that_fails_keeps_its_short_name(clue):
    text = ILL[: ILL.index("  t:")] + f"  late: {clue}{CLUE}, observed: no}}"
    assert steps_of(text)[0].blocks[0].root.branches[0].branches[0].name == "late (no)"


def test_counts_of_events_are_not_called_tries():
    text = "title: T\nestimate: {kind: rate}\nevidence: {log: {observed: [4, 6, 5]}}"
    assert "Log: 4, 6, 5." in text_of(worksheet(text))


def test_a_friend_makes_no_mistake_that_a_pupil_could_not_trace():
    text = """\
title: T
estimate: {kind: share, compare: [old, new]}
evidence: {a: {of: old, observed: 12 of 30}, b: {of: new, observed: 18 of 30}}
"""
    assert worksheet(text).sheets[0][0].slip is None


@pytest.mark.parametrize("more", ["", ", values: [20%, 50%, 80%]"])
def test_a_comparison_shows_no_id_that_its_labels_do_not_mention(more):
    text = f"""\
title: T
estimate: {{kind: share, compare: {{x1: {{label: the pill}}, x2: {{label: the jab}}}}{more}}}
evidence: {{a: {{of: x1, observed: 4 of 10}}, b: {{of: x2, observed: 7 of 10}}}}
"""
    assert not re.search("x[12]", text_of(worksheet(text), answers=True))


def test_the_picture_of_a_solution_has_the_names_of_its_steps():
    text = ILL.replace("well:", "h2:")
    names = [x.short for x in exercise_of(report_of(text)).picture.report.groups.sides]
    assert names == ["she is ill", "she is well"]


@pytest.mark.parametrize(
    ("observed", "told", "answer"),
    [
        ("positive", "positive is 6.3 times as high if she is ill", "11.4%"),
        ("negative", "negative is 5 times as high if she is well", "0.407%"),
        ("2 of 2", "6.3", "44.8%"),
    ],
)
def test_a_pupil_is_given_the_likelihood_ratio_that_the_author_gave(observed, told, answer):
    ratios = f"detects: ill, lr_positive: 6.3, lr_negative: 0.2, observed: {observed}"
    sheet = worksheet(ILL.replace(CLUE, ratios))
    assert told in text_of(sheet)
    assert not re.search(r"\d/\d", text_of(sheet))
    assert sheet.sheets[0][0].problems[0].exercise.answer.key.text == answer


def test_a_pupil_is_told_the_unit_of_a_rate():
    sheet = worksheet(
        "title: T\nestimate: {kind: rate, unit: 'per 100,000 people', prior: {shape: 3, rate: 5}}\n"
        "evidence: {city: {observed: 3, over: '200,000 people'}}"
    )
    facts = sheet.sheets[0][0].problems[0].exercise.facts
    assert any("per 100,000 people" in sentence.text for sentence in sentences(facts))


@pytest.mark.parametrize(
    ("rates", "id"),
    [("", "share"), (", sensitivity: 80%, specificity: 99.5%", "tested")],
)
def test_the_raw_share_of_a_test_is_not_put_down_to_the_prior(rates, id):
    text = f"title: T\nestimate: {{kind: share}}\nevidence: {{a: {{observed: 1 of 30{rates}}}}}"
    (raw,) = (x for x in exercise_of(report_of(text)).slips if x.name == "raw")
    assert raw.feedback.id == f"estimating-slip-raw-{id}"


def test_the_teacher_is_told_of_an_exercise_that_hardly_varies():
    text = f"{ILL}what_if: {{x: {{exercise: yes, hypotheses: {{ill: {{prior: 30%}}}}}}}}\n"
    assert not worksheet(text, versions=6).notes
    (note,) = worksheet(text + "vary: {hypotheses.ill.prior: 1% to 9%}", versions=6).notes
    assert 'the exercise "x" has only 1 answer in 6 versions' in note


def test_a_negative_test_is_named_beside_another_clue():
    test = "detects: ill, sensitivity: 90%, specificity: 80%, observed: negative"
    text = ILL.replace("  t:", "  swab:").replace("the test", "the swab").replace(CLUE, test)
    assert "The result is negative" in text_of(worksheet(text))
    told = text_of(worksheet(f"{text}  fever: {{label: she has a fever, {CLUE}}}"))
    assert "The ‘swab’ result is negative and she has a fever" in told


def test_the_odds_table_leaves_out_chances_that_would_not_fit_a_phone():
    for prior, shown in (("2%", ["2%", "98%"]), ("1 in 5 million", ["", ""])):
        (table,) = exercise_of(report_of(BY_ODDS.replace("2%", prior))).steps[1].blocks
        assert [getattr(cell, "value", cell) for cell in table.rows[0][1:3]] == shown


def test_a_key_to_versions_names_the_likeliest():
    (key,) = worksheet(f"{ILL}question: which", versions=2).pages(answers=True)
    assert all("well" in row[1] or "ill" in row[1] for row in key.parts[0].blocks[0].rows)


@pytest.mark.parametrize(
    ("rates", "shown"),
    [
        ("ill: 100%, well: 0.0003%", ["100%", "0.0003%"]),
        ("ill: 1/3, well: 12.34%", ["1 in 3", "12.34%"]),
        ("ill: 76/809, well: 398/1860", ["9.39%", "21.4%"]),
    ],
)
def test_the_odds_table_has_the_chances_as_they_were_given(rates, shown):
    text = BY_ODDS.replace(CLUE, f"likelihood: {{{rates}}}")
    (table,) = exercise_of(report_of(text)).steps[1].blocks
    assert [getattr(cell, "value", cell) for cell in table.rows[1][1:3]] == shown
