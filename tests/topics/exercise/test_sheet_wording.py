"""What a pupil could misread on a sheet."""

from pathlib import Path

import pytest

from tests.topics.exercise.sheets import ILL, text_of, worksheet
from tests.topics.messages import sentences

SCENARIOS = Path(__file__).parents[3] / "scenarios"
CLUE = "likelihood: {ill: 60%, well: 3%}"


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
