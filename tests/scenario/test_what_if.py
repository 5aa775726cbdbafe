from fractions import Fraction
from itertools import permutations

import pytest

from tests.scenario.reading import problem, rates, read, refusal

GROUPS = "a: {count: 20}, b: {count: 60}"
UNSEEN = "unseen: {u: {likelihood: {a: 1, b: 1/3}}}\n"
# No two of these give the same answer.
WAYS = {
    "likelihood": "likelihood: {a: 90%, b: 20%}",
    "overall": "likelihood: {a: 80%}, overall: 1/2",
    "other overall": "likelihood: {b: 30%}, overall: 2/5",
    "rates": "detects: a, sensitivity: 70%, specificity: 90%, observed: positive",
    "errors": "detects: a, false_negative_rate: 5%, false_positive_rate: 15%, observed: positive",
    "ratios": "detects: b, lr_positive: 6, lr_negative: 1/4, observed: positive",
    "counts": "counts: {a: 11, b: 7}",
    "table": "counts: {a: {yes: 4, no: 2}, b: {yes: 1, no: 3}}",
    "factor": "bayes_factor: {a: 13}",
    "other factor": "bayes_factor: {b: 3}",
    "posterior": "posterior: {a: 92%}",
    "other posterior": "posterior: {b: 45%}",
    "unseen": "depends_on: u, likelihood: {yes: 95%, no: 50%}",
    "unseen factor": "depends_on: u, bayes_factor: {yes: 5}",
}
URN = """\
title: Two draws
hypotheses: {a: {prior: 1/2}, b: }
evidence:
  first: {likelihood: {a: 3/4, b: 1/2}}
  second: {likelihood: {a: 2/3, b: 1/3}, given_earlier: yes}
"""


def with_what_if(evidence, change, hypotheses=GROUPS):
    return problem(evidence, hypotheses, f"{UNSEEN}what_if:\n  w: {{{change}}}")


def what_if(*parts):
    return read(with_what_if(*parts)).what_ifs["w"]


@pytest.mark.parametrize(("old", "new"), list(permutations(WAYS, 2)))
def test_stating_evidence_another_way_replaces_the_old_way(old, new):
    changed = what_if(WAYS[old], f"evidence: {{e: {{{WAYS[new]}}}}}")
    direct = read(problem(WAYS[new], GROUPS, UNSEEN)).base
    assert changed.solution.odds == direct.solution.odds


@pytest.mark.parametrize(
    ("old", "change", "expected"),
    [
        ("likelihood", "likelihood: {b: 50%}", ["9/10", "1/2"]),
        ("overall", "overall: 35%", ["4/5", "1/5"]),
        ("overall", "likelihood: {a: 50%}", ["1/2", "1/2"]),
        ("overall", "likelihood: {b: 10%}", ["4/5", "1/10"]),
        ("rates", "sensitivity: 50%", ["1/2", "1/10"]),
        ("rates", "false_positive_rate: 25%", ["7/10", "1/4"]),
        ("errors", "sensitivity: 50%", ["1/2", "3/20"]),
        ("rates", "detects: b", ["1/10", "7/10"]),
        ("rates", "lr_positive: 3, lr_negative: 1/3", ["3/4", "1/4"]),
        ("ratios", "lr_positive: 4", ["1/5", "4/5"]),
        ("counts", "counts: {b: 30}", ["11/20", "1/2"]),
        ("unseen", "likelihood: {False: 10%}", ["19/20", "1/10"]),
    ],
)
def test_keys_merge_one_by_one(old, change, expected):
    assert rates(what_if(WAYS[old], f"evidence: {{e: {{{change}}}}}")) == expected


@pytest.mark.parametrize("way", ["overall", "counts", "posterior"])
@pytest.mark.parametrize("change", ["count: 200", "prior: 90%"])
def test_moving_a_prior_or_count_keeps_the_likelihoods(way, change):
    scenario = read(with_what_if(WAYS[way], f"hypotheses: {{a: {{{change}}}}}"))
    changed = scenario.what_ifs["w"]
    assert changed.solution["prior",] >= Fraction(3, 4)
    assert rates(changed) == rates(scenario.base)


def test_a_number_stated_in_the_what_if_is_read_at_its_own_priors():
    change = "hypotheses: {a: {prior: 1%}}, evidence: {e: {posterior: {a: 50%}}}"
    assert what_if(WAYS["posterior"], change).solution["posterior",] == Fraction(1, 2)


def test_evidence_may_move_to_a_new_unseen_event():
    change = "unseen: {v: {likelihood: {a: 1/4, b: 1/4}}}, evidence: {e: {depends_on: v}}"
    changed = what_if("depends_on: u, likelihood: {yes: 80%}, overall: 1/2", change)
    assert rates(changed) == ["4/5", "2/5"]


def test_priors_from_a_table_outlive_the_table():
    changed = what_if(WAYS["table"], "without: e", "a: , b: ")
    assert changed.solution["posterior",] == Fraction(3, 5)


@pytest.mark.parametrize(
    ("change", "posterior"),
    [
        ("label: nothing changes", "3/5"),
        ("question: b", "2/5"),
        ("question: u", "11/15"),
        ("without: [e]", "1/4"),
        ("evidence: {e: {observed: no}}", "1/25"),
        ("evidence: {f: {bayes_factor: {a: 2}}}", "3/4"),
    ],
)
def test_what_a_what_if_may_change(change, posterior):
    scenario = read(with_what_if(WAYS["likelihood"], change))
    assert str(scenario.what_ifs["w"].solution["posterior",]) == posterior
    assert str(scenario.base.solution["posterior",]) == "3/5"


def test_wording_and_results_survive_a_change_of_way():
    old = "label: it beeps, detects: a, sensitivity: 1/2, specificity: 1/2, observed: negative"
    changed = what_if(old, f"evidence: {{e: {{{WAYS['likelihood']}}}}}")
    assert changed.spec.evidence["e"].label == "it beeps"
    assert changed.solution["posterior",] == Fraction(1, 25)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("hypotheses: {c: {count: 5}}", 'no hypothesis called "c"'),
        ("evidence: {ee: {observed: no}}", 'Did you mean "e"?'),
        ("evidence: {ee: {sensitivity: 90%}}", 'Did you mean "e"?'),
        ("without: e, evidence: {e: {observed: no}}", "both changed and left out"),
        ("hypotheses: {a: {prior: 60%}, b: {prior: 60%}}", "add up to 120%"),
        ("evidence: {e: {likelihood: {a: 0, b: 0}}}", "no hypothesis allows"),
    ],
)
def test_a_what_if_is_checked_like_any_scenario(change, words):
    message = refusal(with_what_if(WAYS["likelihood"], change))
    assert message.startswith("7:")
    assert 'in the what-if "w"' in message
    assert words in message


def test_a_piece_given_the_earlier_ones_has_no_answer_alone():
    solution = read(URN).base.solution
    assert solution["posterior",] == Fraction(3, 4)
    assert solution["evidence", "second", "alone"] is None


@pytest.mark.parametrize(
    "change",
    [
        "without: first",
        "evidence: {first: {observed: no}}",
        "evidence: {first: {likelihood: {a: 1/4}}, second: {label: it is red}}",
    ],
)
def test_changing_what_came_before_needs_the_later_piece_restated(change):
    assert "State them again here" in refusal(f"{URN}what_if: {{w: {{{change}}}}}")


@pytest.mark.parametrize(
    ("change", "posterior"),
    [
        ("without: [first, second]", "1/2"),
        ("evidence: {first: {observed: no}, second: {likelihood: {a: 1, b: 2/3}}}", "3/7"),
        ("without: first, evidence: {second: {given_earlier: no}}", "2/3"),
        ("evidence: {first: {observed: yes}, second: {observed: no}}", "3/7"),
        ("hypotheses: {a: {prior: 1/4}}", "1/2"),
    ],
)
def test_what_ifs_that_respect_given_earlier(change, posterior):
    changed = read(f"{URN}what_if: {{w: {{{change}}}}}").what_ifs["w"]
    assert str(changed.solution["posterior",]) == posterior


def test_a_list_of_test_results_carries_over_to_a_likelihood():
    test = "detects: a, sensitivity: 90%, specificity: 90%, observed: [positive, negative]"
    text = with_what_if(test, "evidence: {e: {likelihood: {a: 50%, b: 10%}}}")
    assert read(text).what_ifs["w"].solution["posterior",] == Fraction(25, 52)
