import re
from fractions import Fraction
from itertools import combinations

import pytest

from pelican_bayes.kinds import exercise_of
from pelican_bayes.report.naming.claims import false_claims
from pelican_bayes.report.naming.names import Names
from pelican_bayes.scenario.mistakes import Mistake
from pelican_bayes.topics.exercise.choices import inputs_of
from pelican_bayes.topics.exercise.versions import practice_versions, versions
from tests.support import ROOT, SHIPPED, report_of

ILL = """\
title: A test
population: patients
hypotheses:
  ill: {label: she is ill, plural: are ill, prior: 2%}
  well: {label: she is well, plural: are well}
evidence:
  t: {label: the test is positive, likelihood: {ill: 60%, well: 3%}}
"""
PRIOR, HIT, ALARM = "hypotheses.ill.prior", *(f"evidence.t.likelihood.{h}" for h in ("ill", "well"))
TWO = "title: T\nhypotheses: {a: , b: }\n"
ESTIMATE = "title: T\nestimate: {{{}}}\nevidence: {{t: {{observed: {}}}}}\n"
STARTERS = sorted((ROOT / "plugins/pelican_bayes/cli/starters").glob("*.yaml"))


def drawn(text, count=8, seed=1):
    return versions(report_of(text), exercise_of, count, seed)


def values(report):
    return {".".join(x.name): x.value for x in inputs_of(report)}


def taken(made, name):
    return {values(version)[name] for version in made}


def test_with_no_ranges_every_input_moves_to_a_round_value_near_its_own():
    made, own = drawn(ILL, 20), values(report_of(ILL))
    for name in own:
        assert len(taken(made, name)) > 2
        assert all(own[name] / 3 <= x <= own[name] * 3 for x in taken(made, name))
        assert all(x * 200 % 1 == 0 for x in taken(made, name))
    for version in made:
        prior, hit, alarm = values(version).values()
        assert version.posterior.value == prior * hit / (prior * hit + (1 - prior) * alarm)


def test_head_counts_are_whole_and_a_copied_answer_is_wrong():
    text = ILL.replace("patients", "10,000 patients")
    made = drawn(text, 12)
    for prior, hit, alarm in (values(version).values() for version in made):
        assert 10_000 * prior * hit % 1 == 10_000 * (1 - prior) * alarm % 1 == 0
    spans = [exercise_of(report).answer.span for report in (report_of(text), *made)]
    assert all(a[1] < b[0] or b[1] < a[0] for a, b in combinations(spans, 2))


def test_the_seed_fixes_the_versions_and_more_of_them_keep_the_first():
    five = list(map(values, drawn(ILL, 5)))
    assert list(map(values, drawn(ILL, 8)))[:5] == five
    assert list(map(values, drawn(ILL, 5, seed=2))) != five


@pytest.mark.parametrize(
    "text",
    [ILL.replace("2%", "2% (5% to 30%)".replace("2%", "8%")), f"{ILL}vary: {{{PRIOR}: 5-30%}}"],
)
def test_ranges_or_vary_say_which_inputs_move_and_how_far(text):
    made = drawn(text)
    assert len(taken(made, PRIOR)) == 8
    assert all(Fraction(5, 100) <= x <= Fraction(30, 100) for x in taken(made, PRIOR))
    assert len(taken(made, HIT)) == len(taken(made, ALARM)) == 1


def test_vary_outranks_ranges_and_makes_nothing_uncertain():
    vary = f"vary: {{{HIT}: 70% to 95%}}"
    assert not report_of(ILL + vary).results.ranged
    assert taken(drawn(ILL.replace("2%", "2% (1% to 9%)") + vary), PRIOR) == {Fraction(2, 100)}


@pytest.mark.parametrize(
    "text",
    [
        TWO + "evidence: {e: {counts: {a: {yes: 9, no: 3}, b: {yes: 12, no: 28}}}}",
        TWO + "evidence: {e: {joint: {a: {yes: 12%, no: 8%}, b: {yes: 10%, no: 70%}}}}",
        TWO + "evidence: {e: {detects: a, lr_positive: 6, lr_negative: 0.2, observed: positive}}",
        TWO + "evidence: {e: {bayes_factor: {a: 8}}}",
        TWO + "evidence: {e: {outcomes: [x, y, z], observed: x, likelihood: "
        "{a: [60%, 30%, 10%], b: {x: 5%, y: 25%, z: 70%}}}}",
        "title: T\nestimate: {kind: share}\nevidence: {e: {observed: 14 of 20}}",
        "title: T\nestimate: {kind: share}\nevidence: {e: {observed: [1, 0, 1, 1, 0, 1]}}",
        "title: T\nestimate: {kind: size, to: 100}\nevidence: {e: {observed: [38, 7, 15]}}",
        "title: T\nestimate: {kind: rate}\nevidence: {e: {observed: [4, 6], over: 2}}",
        "title: T\nestimate: {kind: measurement, unit: kg}\n"
        "evidence: {e: {observed: [5.7 kg, 6.1 kg], sd: 0.4 kg}}",
        "title: T\nestimate: {kind: share}\nquestion: {n: at least 3}\n"
        "evidence: {e: {observed: 6 of 10}, n: {observed: not yet, tries: 4}}",
        "title: T\nestimate: {kind: share, compare: [a, b]}\n"
        "evidence: {e: {of: a, observed: 6 of 10}, f: {of: b, observed: 4 of 10}}",
    ],
)
def test_every_way_of_stating_evidence_moves(text):
    text = text if "counts" in text or "joint" in text else text.replace("a: ,", "a: {prior: 50%},")
    made = drawn(text, 4)
    assert len({exercise_of(version).answer.exact.value for version in made}) == 4
    assert {exercise_of(x).shape for x in made} == {exercise_of(report_of(text)).shape}


def test_a_table_from_a_file_moves(tmp_path):
    (tmp_path / "t.csv").write_text(",yes,no\na,30,10\nb,96,864\n")
    (tmp_path / "s.yaml").write_text(TWO + "evidence: {e: {counts: t.csv}}")
    assert len(taken(drawn(tmp_path / "s.yaml"), "evidence.e.counts.a.yes")) > 1


def test_certainties_impossibilities_and_equal_priors_stay():
    made = drawn("""
        title: T
        hypotheses: {a: {prior: 1/3}, b: {prior: 1/3}, c: {prior: 1/3}}
        evidence: {e: {likelihood: {a: 30%, b: 100%, c: 0}}}
    """)
    assert [name for name in values(made[0]) if len(taken(made, name)) > 1] == [
        "evidence.e.likelihood.a"
    ]


@pytest.mark.parametrize(
    ("change", "name", "limit"),
    [
        ("hypotheses: {ill: {prior: 3%}}", PRIOR, Fraction(3, 100)),
        ("evidence: {t: {likelihood: {well: 4%}}}", ALARM, Fraction(4, 100)),
        ("evidence: {t: {detects: ill, sensitivity: 70%, specificity: 99%}}", HIT, Fraction(7, 10)),
    ],
)
def test_an_input_keeps_its_side_of_the_one_that_a_what_if_puts_in_its_place(change, name, limit):
    text = ILL.replace("t: {", "t: {observed: yes, ")
    assert max(taken(drawn(text, 20), name)) >= limit
    assert max(taken(drawn(f"{text}what_if: {{w: {{exercise: yes, {change}}}}}", 20), name)) < limit


def test_two_witnesses_who_disagree_still_cancel():
    for version in drawn("""
        title: T
        hypotheses: {a: {prior: 15%}, b: }
        evidence: {e: {likelihood: {a: 80%, b: 20%}}, f: {likelihood: {a: 80%, b: 20%}}}
        what_if: {w: {exercise: yes, evidence: {f: {observed: no}}}}
    """):
        assert version.what_ifs["w"].posterior.value == version.prior.value


def test_an_exercise_with_more_data_keeps_the_same_share():
    for version in drawn(
        """
        title: T
        estimate: {kind: share}
        evidence: {e: {observed: 3 of 5}}
        what_if: {w: {exercise: yes, evidence: {e: {observed: 12 of 20}}}}
    """,
        3,
    ):
        now = values(version)
        assert now["evidence.e.observed"] == now["what_if.w.evidence.e.observed"]


def test_claims_stay_true_and_an_input_that_one_pins_stays_put():
    made = drawn(f"{ILL}expect: {{posterior: below 30%, {HIT}: 3/5}}", 15)
    assert max(version.posterior.value for version in made) < 0.3
    assert taken(made, HIT) == {Fraction(3, 5)}


def test_practice_keeps_only_the_inequalities_where_it_must():
    report = report_of(ILL + "expect: {posterior: [20/69, below 30%]}")
    answers = [version.posterior.value for version in practice_versions(report, exercise_of)]
    assert len(set(answers) - {Fraction(20, 69)}) == 6
    assert max(answers) < 0.3


def test_practice_is_empty_where_nothing_can_move():
    text = "title: T\nhypotheses: {a: {prior: 50%}, b: }\nevidence: {e: {likelihood: {a: 1, b: 0}}}"
    assert practice_versions(report_of(text), exercise_of) == []


@pytest.mark.parametrize(
    "label",
    ["she is among the 2% who are ill", "she is the one in fifty", "zwei Prozent sind krank"],
)
def test_an_input_that_a_label_states_stays_put(label):
    assert taken(drawn(ILL.replace("she is ill", label)), PRIOR) == {Fraction(2, 100)}


def test_so_does_one_that_an_exercise_multiplies():
    what_if = "{exercise: yes, label: it is ten times as common, hypotheses: {ill: {prior: 20%}}}"
    assert taken(drawn(f"{ILL}what_if: {{w: {what_if}}}"), PRIOR) == {Fraction(2, 100)}


@pytest.mark.parametrize("population", ["1,000 patients", "patients"])
def test_a_population_that_the_prose_names_does_not_jump(population):
    text = ILL.replace("patients", population) + "intro: We see {{ population }}."
    sizes = {Names(x).lookup("population").value for x in (report_of(text), *drawn(text, 30))}
    assert len(sizes) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{ILL}expect: {{posterior: 20/69}}", "Others make this claim false"),
        (
            TWO.replace("a: , b: ", "a: {count: 3 to 6}, b: {count: 94}")
            + "evidence: {e: {bayes_factor: {a: 3}}}",
            'only 4 .* Widen "3 to 6"',
        ),
        ("title: T\nestimate: {kind: rate}\nevidence: {e: {observed: 1}}", "Too few"),
    ],
)
def test_too_few_versions_get_advice_that_can_be_followed(text, message):
    with pytest.raises(Mistake, match=message) as refusal:
        drawn(text, 30)
    fewer = re.search(r"ask for (\d+)", refusal.value.message)
    assert len(drawn(text, int(fewer[1]))) if fewer else drawn(text.split("expect")[0], 30)


@pytest.mark.parametrize("path", STARTERS, ids=lambda path: path.stem)
def test_each_starter_has_enough_for_a_class(path):
    assert len(drawn(path.read_text().replace("DATE", "2024-01-01"), 30)) == 30


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_each_shipped_scenario_has_six_for_practice(path):
    made = practice_versions(report_of(path), exercise_of)
    # The claims of these two leave hardly any other answer.
    assert len(made) < 6 if path.stem in ("coin", "emails") else len(made) == 6
    assert not any(false_claims(Names(version)) for version in made)


def test_a_count_that_a_rate_is_out_of_stays():
    text = "title: T\nhypotheses: {a: {count: 30}, b: {count: 70}}\n"
    made = drawn(text + "evidence: {e: {likelihood: {a: 20 of 30, b: 10%}}}")
    assert taken(made, "hypotheses.a.count") == {30}


def test_repeats_still_point_the_same_way():
    made = drawn(ILL.replace("60%, well: 3%}", "60%, well: 40%}, observed: 3 of 5"), 20)
    assert all(version.posterior.value > version.prior.value for version in made)


@pytest.mark.parametrize(
    ("text", "slip"),
    [
        (
            ILL.replace("2%", "50%").replace("3%", "2/7"),
            "reversed",
        ),
        (ESTIMATE.format("kind: share", "7 of 10"), "raw"),
    ],
)
def test_the_commonest_mistake_does_not_give_the_right_answer(text, slip):
    assert all(slip in [x.name for x in exercise_of(one).slips] for one in drawn(text, 15))


def test_data_that_a_what_if_repeats_move_with_the_scenarios():
    text = """\
title: T
estimate: {kind: rate, prior: {shape: 2, rate: 1}}
evidence: {final: {observed: 4}}
what_if:
  slump: {exercise: yes, evidence: {final: {observed: [4, 1, 0]}}}
"""
    firsts = [
        [one.pieces[0].numbers[0].value for one in (version, version.what_ifs["slump"])]
        for version in drawn(text)
    ]
    assert all(own == repeated for own, repeated in firsts)
    assert len({own for own, _ in firsts}) > 2


@pytest.mark.parametrize(
    "text",
    [
        f"{ILL}vary: {{{PRIOR}: 0.1% to 5%}}",
        ESTIMATE.format("kind: rate, prior: {shape: 6, rate: 2}", 5),
        ESTIMATE.format("kind: share", "14 of 20") + "question: above 50%",
    ],
)
def test_an_ordinary_scenario_has_a_version_for_everyone_in_a_lecture(text):
    assert len({frozenset(values(version).items()) for version in drawn(text, 100)}) == 100


@pytest.mark.parametrize("name", ["duck", "dna", "taxi", "globe", "goals"])
def test_a_scenario_with_claims_has_a_version_for_everyone_in_a_class(name):
    assert len(drawn((ROOT / f"scenarios/{name}.yaml").read_text("utf-8"), 30)) == 30


def test_practice_never_has_the_same_answer_twice():
    text = f"{ILL}vary: {{{PRIOR}: 1.99% to 2.05%}}"
    made = practice_versions(report_of(text), exercise_of)
    assert 1 < len(made) == len({exercise_of(one).answer.stated.text for one in made})
    narrow = text.replace("1.99% to 2.05%", "1.9999% to 2%")
    assert not practice_versions(report_of(narrow), exercise_of)
