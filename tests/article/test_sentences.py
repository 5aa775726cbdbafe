"""Sentences that are easy to get wrong, each on the smallest scenario that strains it."""

import re

import pytest

from tests.articles import composed, in_view, words
from tests.support import DATA, ROOT, VIRUS

ILL = "hypotheses: {ill: {prior: 2%}, well: }"
TEST = "evidence: {t: {likelihood: {ill: 60%, well: 3%}}}"
THREE = "hypotheses: {a: {prior: equal}, b: {prior: equal}, c: {prior: equal}}"
EVEN = "hypotheses: {ill: {prior: 50%}, well: }"


def article(*lines):
    return composed("\n".join(["title: T", *lines]))[1]


def piece(strength):
    return f"evidence: {{t: {{{strength}}}}}"


@pytest.mark.parametrize(
    ("lines", "said", "unsaid"),
    [
        (
            (
                THREE,
                "question: which",
                piece("likelihood: {a: 80%, b: 50%, c: 20%}"),
                "what_if: {w: {evidence: {t: {likelihood: {c: 80%}}}}}",
            ),
            ["It is just as likely that it is ‘c’."],
            [],
        ),
        (
            (
                ILL,
                "evidence:",
                "  t: {detects: ill, sensitivity: 90%, specificity: 90%, observed: positive}",
                "  u: {likelihood: {ill: 50%, well: 5%}}",
                "  v: {likelihood: {ill: 60%, well: 5%}, observed: not yet}",
            ),
            ["Take the test called “t” by itself.", "that result is still to come."],
            [],
        ),
        (
            (
                "estimate: {kind: rate, unit: goals a match}",
                piece("observed: 14, over: 12 matches"),
            ),
            ["It covers 12 matches."],
            [],
        ),
        (
            (
                "estimate: {kind: rate, unit: 'cases per 1,000 a year'}",
                piece("observed: 4, over: 3"),
            ),
            ["3 times as much as one year"],
            ["3,000"],
        ),
        (
            (
                "hypotheses: {ill: {prior: 10% to 20%}, well: }",
                piece("likelihood: {ill: 97% (95% CI 94% to 99%), well: 50%}"),
            ),
            ["One input is known only as a range", "ranges, and some confidence intervals"],
            ["Some inputs have confidence intervals"],
        ),
        (
            (THREE, piece("likelihood: {a: 25%, b: 50%, c: 75%}, observed: 0 of 2")),
            ["‘t’ occurs 0 times out of 2", "33.3% an equal share"],
            ["does not occur both times", "follows from the others"],
        ),
        (
            (
                "estimate: {kind: share}",
                piece("sensitivity: 90%, specificity: 95%, observed: 0 of 30"),
            ),
            ["result is negative all 30 times"],
            ["does not occur"],
        ),
        (
            (
                "estimate: {kind: rate, unit: 'per 1,000 bed days'}",
                piece("observed: 14, over: 2.1"),
            ),
            ["The count for “t” is 14. It covers 2,100 bed days."],
            ["unit of time"],
        ),
        (
            (
                "estimate: {kind: size, label: the number of runners, unit: runners, to: 500}",
                "question: above 200",
                piece("observed: 60"),
            ),
            ["the number of runners is above 200?", "run from 1 upwards"],
            [],
        ),
        (
            (
                ILL,
                "walkthrough: odds",
                "population: 10,000",
                piece("likelihood: {ill: 61.07%, well: 3.301%}"),
            ),
            ["about 122 : 78 : 323 : 9,477", "122 in 445"],
            [],
        ),
        (
            (THREE, "question: which", piece("likelihood: {a: 40% to 90%, b: 60%, c: 10%}")),
            ["hold this order lightly"],
            [],
        ),
        (
            (THREE, "question: which", piece("likelihood: {a: 80% to 90%, b: 30%, c: 10%}")),
            ["The runner-up"],
            ["hold this order lightly"],
        ),
        (
            (ILL, TEST, "threshold: {benefit: 1, harm: 1}"),
            ["0.5 × 1 = 0.5 = 0.5 × 1"],
            [],
        ),
        (
            (
                ILL,
                piece(
                    "outcomes: {low: , high: }, observed: low, likelihood:"
                    " {ill: {low: 80%, high: 20%}, well: {low: 10%, high: 90%}}"
                ),
                "what_if: {wait: {evidence: {t: {observed: not yet}}}}",
            ),
            ["We do not yet know the result of “t”"],
            ["know whether"],
        ),
        (
            (THREE, piece("likelihood: {a: 1/2, b: 1, c: 0}")),
            ["Picture 300 cases", "100 are ‘b’, and all of those", "In other proportions"],
            ["333", "you should think the same"],
        ),
        (
            (ILL, "population: 100", piece("likelihood: {ill: 75%, well: 1.6%}")),
            ["A crowd of 100 is too small", "take 10,000", "about 307 cases"],
            [],
        ),
        (
            (EVEN, "threshold: 99%", piece("bayes_factor: {ill: 96x to 104x}")),
            ["from 98.97% to 99.05%", "either side of 99%"],
            ["always"],
        ),
        (
            (ILL, piece("likelihood: {ill: 30% to 70%, well: 80%}, observed: 5 of 10")),
            ["of the runs"],
            ["not in the middle"],
        ),
        ((ILL, piece("likelihood: {ill: 60%}, overall: 4%")), ["prior built in"], ["owes"]),
        (
            (ILL, piece("likelihood: {ill: 60% (95% CI 50% to 70%), well: 3%}")),
            ["confidence intervals. Between their ends"],
            ["always", "never", "no further"],
        ),
        (
            (ILL, piece("likelihood: {ill: 1e-04, well: 1993/2000}")),
            ["1 in 10,000", "99.65%"],
            ["1e-04", "1993/2000"],
        ),
        (
            (ILL, piece("likelihood: {ill: 0.0004%, well: 100%}")),
            ["Divide the odds by 250,000"],
            ["by 0.000004", "exactly 0.0"],
        ),
        (
            (
                ILL,
                piece("opposite: a son is well, likelihood: {ill: 1/2, well: 0}, observed: 0 of 2"),
            ),
            ["a son is well both times"],
            ["0 times"],
        ),
        (
            (
                "hypotheses: {a: {prior: 99.99999%}, b: {label: the rare thing happened}}",
                piece("likelihood: {a: 1 in a million, b: 1}"),
            ),
            ["the rare thing happened starts at 1 in 1,000,001 or less", "1 in 10,000,000"],
            ["99.9999% or more"],
        ),
        (
            (
                ILL,
                TEST,
                "what_if: {w: {evidence: {t: {label: it beeps, likelihood: {ill: 70%}}}}}",
            ),
            ["Chance that it beeps, if it is ‘ill’: 70%."],
            ["instead of 60%"],
        ),
        (
            (ILL, TEST, "what_if: {w: {threshold: 20%}}"),
            ["above the 20% needed to act"],
            [],
        ),
        (
            (ILL, TEST, "what_if: {w: {hypotheses: {ill: {prior: 1% to 3%}}}}"),
            ["the answer runs from 16.8% to 38.2%"],
            [],
        ),
        (
            (
                ILL,
                "question: rain",
                "unseen: {rain: {label: it is raining, likelihood: {ill: 50%, well: 10%}}}",
                piece("depends_on: rain, likelihood: {yes: 90%, no: 10%}"),
            ),
            ["if it is raining as otherwise"],
            ["cannot tell whether"],
        ),
    ],
)
def test_what_is_said_and_what_is_not(lines, said, unsaid):
    text = words(article(*lines))
    assert [sentence for sentence in said if sentence not in text] == []
    assert [sentence for sentence in unsaid if sentence in text] == []


@pytest.mark.parametrize("way", ["brief", "odds", "areas", "counts"])
def test_a_long_run_puts_no_long_number_in_a_formula(way):
    run = piece("likelihood: {ill: 50%, well: 60%}, observed: 140 of 250")
    html = article(ILL, run, f"walkthrough: {way}")
    assert max(map(len, re.findall("<mn>(.*?)</mn>", html))) < 16
    assert "140 times out of 250" in words(html.partition('id="inputs"')[2])


def test_an_exercise_keeps_its_answer_and_its_simulation_out_of_view():
    what_if = "what_if: {w: {exercise: yes, uncertainty: yes, hypotheses: {ill: {prior: 10-30%}}}}"
    html = article(ILL, TEST, what_if, "sections: {uncertainty: {open: yes}}")
    for number in ("83.3%", "69%", "89.6%"):
        assert number in words(html)
        assert number not in words(in_view(html))


def test_the_doors_exercise_counts_what_it_says():
    text = words(composed(ROOT / "scenarios" / "doors.yaml")[1])
    assert "600 games. 200 of them show a goat behind door 3" in text


def test_the_crowd_is_told_in_the_storys_own_words():
    text = VIRUS.replace("virus, prior", "virus, plural: have it, singular: has it, prior")
    text = text.replace("healthy}", "healthy, plural: are healthy}") + "    plural: test positive\n"
    said = words(composed(text + "subject: Jones")[1])
    assert "Jones is one of these 598." in said
    assert "Most students who test positive are healthy, because 1% of 49,900 is more" in said
    assert "one of these" not in words(composed(text)[1])
    lone = text.replace("50,000", "500").replace("99%", "100%").replace("1%", "0%")
    assert "One of them has it" in words(composed(lone)[1])


@pytest.mark.parametrize(
    "evidence",
    ["posterior: {ill: 92%}", "likelihood: {ill: 5%, well: 5%}", "bayes_factor: {ill: 1.01}"],
)
def test_there_is_no_guess_where_none_could_teach(evidence):
    html = article(ILL, piece(evidence))
    assert "data-bayes-guess" not in html
    assert 'id="guess"' in html
    assert "data-bayes-guess" in article(ILL, TEST)


def test_clues_that_share_one_of_several_causes_are_not_called_independent():
    text = words(composed(ROOT / "scenarios" / "quake.yaml")[1])
    assert "tells you nothing about another" not in text
    assert "they hang on one thing" in text
    assert "After the earlier news, its chance is 0.183%" in text


def test_a_clue_taken_by_itself_is_pictured_by_itself():
    two = "evidence: {t: {likelihood: {ill: 60%, well: 20%}}, u: {likelihood: {ill: 1, well: 1/4}}}"
    html = article(EVEN, two)
    alone = html[html.index('id="tree"') : html.index('id="vector"')]
    assert "75%" in alone
    assert "92.3%" not in alone


def test_a_count_says_how_much_it_covers_and_the_prior_guess_is_a_mean():
    text = words(composed(DATA / "wider" / "two-early-goals.yaml")[1])
    assert "It covers 11/90 of one game." in text
    assert "we would have guessed 1.4 goals a game" in text


@pytest.mark.parametrize(
    ("over", "said"), [(1, "covers one game."), (3, "covers 3 times as much as one game.")]
)
def test_a_count_over_whole_units(over, said):
    rate = "estimate: {kind: rate, unit: goals per game}"
    assert said in words(article(rate, piece(f"observed: 4, over: {over}")))


def test_the_possibilities_are_counted_just_above_their_table():
    bands = "outcomes: [x, y], likelihood: {a: [0.5, 0.5], b: [0.1, 0.9], c: [0.2, 0.8]}"
    html = article(
        THREE,
        "evidence:",
        f"  u: {{{bands}, observed: x}}",
        "  t: {likelihood: {a: 80%, b: 50%, c: 20%}, story: A story.}",
    )
    assert words(html).startswith(
        "A story. There are three possibilities, and exactly one is true. The"
    )
    assert html.count("A story.") == 1


def test_the_likeliest_explanation_is_worked_through():
    text = words(composed(ROOT / "scenarios" / "quake.yaml")[1])
    assert "0.999 × 0.002 ≈ 0.2%" in text
    assert "0.29 × 0.9 = 26.1%" in text


def test_a_second_clues_rate_is_worked_out_through_the_shared_cause():
    text = words(composed(ROOT / "scenarios" / "alarm.yaml")[1])
    # 0.16% × 90%, out of that and 99.84% × 5%.
    assert "Among the 51,309, the chance that the alarm went off is now 2.8%." in text
    assert "0.028 × 0.7 + 0.972 × 0.01 ≈ 2.93%" in text
