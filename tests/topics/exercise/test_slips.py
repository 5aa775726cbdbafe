"""The wrong answers that known mistakes give, and what is said of them."""

from dataclasses import replace
from fractions import Fraction
from math import prod

import pytest
from hypothesis import Phase, assume, given, settings

from pelican_bayes.kinds import exercise_of
from pelican_bayes.topics.exercise.slips import slips_of
from tests.inference import oracle
from tests.support import ROOT, VIRUS, report_of

SHARED = """\
title: Two reports
hypotheses: {a: {prior: 10%}, b: }
unseen:
  rumour: {likelihood: {a: 80%, b: 20%}}
evidence:
  one: {depends_on: rumour, likelihood: {yes: 90%, no: 10%}, observed: yes}
  two: {depends_on: rumour, likelihood: {yes: 90%, no: 10%}, observed: yes}
"""
FACTOR = "title: T\nhypotheses: {a: {prior: 10%}, b: }\nevidence: {e: {bayes_factor: {a: 4}}}"
NEXT = (
    VIRUS
    + "  again: {detects: virus, sensitivity: 90%, false_positive_rate: 5%, observed: not yet}\n"
)


def values(report):
    found = {}
    for slip in slips_of(report):
        found.setdefault(slip.feedback.id.removesuffix("-unnamed"), slip.value.value)
    return found


@settings(max_examples=80, phases=[Phase.generate])
@given(oracle.problems())
def test_each_mistake_against_the_oracle(case):
    truth, seen = oracle.answers(case), [event for event in case.evidence if event.trials]
    assume(truth["posterior"] is not None and seen and 0 < truth["prior"] < 1)
    answer, asked, found = (
        truth["posterior"],
        oracle._holds(case.question),
        values(report_of(case.text())),
    )
    joint = sum(p for world, p in case.beliefs(seen) if asked(world))
    assert found["slip-prior-alone"] == truth["prior"]
    assert found["slip-undivided"] == joint
    assert found["slip-reversed"] == joint / truth["prior"]
    assert found["slip-complement"] == 1 - answer
    assert found.get("slip-odds") == (answer / (1 - answer) if 2 * answer < 1 else None)
    rows = [oracle._holds([id]) for id in case.priors if case.priors[id]]
    if case.question[0] in case.priors:
        level = replace(case, priors=dict.fromkeys(case.priors, Fraction(1, len(case.priors))))
        assert found["slip-prior-ignored"] == oracle.answers(level)["posterior"]
    else:
        rows = [asked, lambda world: not asked(world)]
        even = (joint / truth["prior"], sum(p for w, p in case.beliefs(seen) if not asked(w)))
        assert found["slip-prior-ignored"] == even[0] / (even[0] + even[1] / (1 - truth["prior"]))
    if "slip-separate" in found and all(event.trials == 1 for event in seen):
        start = case.beliefs(())
        rates = [prod(oracle.mean(start, e.as_observed, row) for e in seen) for row in rows]
        pairs = list(zip(rows, rates, strict=True))
        apart = [(w, p * rate) for row, rate in pairs for w, p in start if row(w)]
        assert found["slip-separate"] == oracle.mean(apart, asked)


@pytest.mark.parametrize(
    ("text", "id", "value"),
    [
        (VIRUS, "slip-reversed", Fraction(99, 100)),
        (VIRUS, "slip-odds", Fraction(99, 499)),
        (VIRUS.replace("rate: 1%", "rate: 5%"), "slip-rival-reversed", Fraction(95, 100)),
        (SHARED, "slip-separate", Fraction(74**2, 74**2 + 9 * 26**2)),
        (SHARED, "slip-one-clue", Fraction(74, 74 + 9 * 26)),
        (FACTOR, "slip-factor", Fraction(4, 10)),
        (FACTOR, "slip-prior-ignored", Fraction(4, 5)),
        (FACTOR, "slip-reversed", None),
        (NEXT + "question: again", "slip-assumed", Fraction(5, 100)),
        (NEXT + "question: again", "slip-prior-ignored", Fraction(99 * 90 + 5, 10_000)),
        (ROOT / "scenarios" / "doors.yaml", "slip-survivors", Fraction(1, 2)),
    ],
)
def test_a_mistake_gives_its_number(text, id, value):
    assert values(report_of(text)).get(id) == value


def test_with_which_no_feedback_names_a_hypothesis():
    slips = exercise_of(report_of(VIRUS + "question: which")).slips
    assert {"prior_alone", "reversed", "complement"} <= {slip.name for slip in slips}
    assert not [slip for slip in slips if "Jones" in slip.feedback.text]


def test_a_clue_that_is_left_out_is_not_put_down_to_a_shared_cause():
    slips = exercise_of(report_of(ROOT / "scenarios/quake.yaml")).slips
    assert [x.name for x in slips if x.value.text == "37.4%"] == ["unfinished"]
