"""The guess, and the wrong answer that tempts."""

from fractions import Fraction

import pytest
from hypothesis import assume, given, settings

from pelican_bayes.kinds import exercise_of
from pelican_bayes.topics.blocks import Form
from pelican_bayes.topics.intuition.finding import Lure, Outnumbered
from pelican_bayes.topics.intuition.guess import Guess, is_worth_guessing
from pelican_bayes.topics.intuition.sections import IntuitionSection
from tests.articles import composed
from tests.inference import oracle
from tests.support import report_of
from tests.topics.messages import said, section


def problem(prior, *clues, more=""):
    evidence = "".join(f"  e{n}: {{{spec}}}\n" for n, spec in enumerate(clues))
    start = f"hypotheses: {{a: {{prior: {prior}, plural: are ill}}, b: }}"
    return f"title: T\npopulation: 1,000\n{start}\n{more}\nevidence:\n{evidence}"


def rates(a, b):
    return f"likelihood: {{a: {a}, b: {b}}}"


TAXI = rates("80%", "20%")
DOORS = """title: T
question: b
hypotheses: {a: {prior: 1/3}, b: {prior: 1/3}, c: }
evidence: {e: {likelihood: {a: 1/2, b: 1, c: 0}}}
"""
UNSEEN = "unseen: {u: {likelihood: {a: 94%, b: 1%}}}"
ON_U = "depends_on: u, likelihood: {yes: 90%, no: 5%}"


@pytest.mark.parametrize(
    ("text", "lure", "expected"),
    [
        (
            problem("10%", rates("80%", "30%")),
            "80%",
            {
                "reversed": {},
                "outnumbered": {
                    "rate": "30%",
                    "size": "900",
                    "other_rate": "80%",
                    "other_size": "100",
                },
            },
        ),
        (
            problem("25%", rates("96%", "20%") + ", plural: cough"),
            "96%",
            {"reversed-with-verbs": {}, "same-part": {"both": "240", "size": "250", "kept": "390"}},
        ),
        (problem("5%", rates("53/64", "10%")), "82.8%", {"reversed": {}, "outnumbered": {}}),
        (
            problem("10%", rates("100%", "10%")),
            "90%",
            {
                "rival_reversed": {"rate": "10%", "rival": "it is ‘b’"},
                "rival-count": {"size": "900", "kept": "90", "both": "100"},
            },
        ),
        (
            DOORS,
            "50%",
            {
                "even": {
                    "left": "2",
                    "asked": "1",
                    "best": "it is ‘b’",
                    "high": "100%",
                    "low": "50%",
                }
            },
        ),
        (
            problem("10%", rates("20%", "5%")),
            "80%",
            {
                "prior_forgotten": {"rate": "20%", "other_rate": "5%", "prior": "10%"},
                "outnumbered": {"rate": "5%", "size": "900"},
            },
        ),
        (
            problem("90%", "bayes_factor: {a: 1/2}"),
            "33%",
            {"prior_forgotten": {"rate": "1", "other_rate": "2", "other_prior": "10%"}},
        ),
        (problem("15%", TAXI, TAXI), "41.4%", {"unmoved": {"prior": "15%"}}),
        (
            problem("20%", TAXI, "posterior: {a: 90%}"),
            "70%",
            {"averaged": {"first": "50%", "second": "90%", "prior": "20%"}},
        ),
    ],
)
def test_the_mistake_and_its_numbers(text, lure, expected):
    found = said("intuition", text, "heads")
    assert found.pop("intuition-title") == {"lure": lure}
    assert list(found) == [f"intuition-{id}" for id in expected]
    for id, blanks in expected.items():
        assert {key: found[f"intuition-{id}"][key] for key in blanks} == blanks


def test_head_counts_are_used_only_if_the_reader_has_met_them():
    shares = said("intuition", problem("10%", rates("80%", "30%")))["intuition-outnumbered"]
    assert (shares["size"], shares["other_size"]) == ("90%", "10%")
    assert "intuition-same-part" not in said("intuition", problem("25%", rates("96%", "20%")))
    assert "intuition-rival-count" not in said("intuition", problem("10%", rates("100%", "10%")))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(problem("50%", rates("75%", "50%")), id="an answer that surprises nobody"),
        pytest.param(problem("90%", rates("100%", "30%")), id="an answer above the rival's rest"),
        pytest.param(problem("1%", ON_U, ON_U, more=UNSEEN), id="a shared cause"),
        pytest.param(problem("15%", TAXI, f"{TAXI}, given_earlier: yes"), id="dependent clues"),
        pytest.param(problem("15%", TAXI, rates("20%", "80%")), id="clues that disagree"),
        pytest.param(problem("15%", TAXI, rates("90%", "10%")), id="no second answer in view"),
        pytest.param(problem("1%", "posterior: {a: 30%}"), id="the answer was given"),
    ],
)
def test_nothing_is_refuted_unless_it_tempts(text):
    report = report_of(text)
    assert not IntuitionSection.teaches(report)
    assert not IntuitionSection.lacks(report)
    found = said("intuition", text)
    assert list(found) == ["intuition-start-title", "intuition-start"]
    assert found["intuition-start"]["answer"] == report.posterior.text


def form(text):
    (found,) = (block for block in section("guess", text).blocks() if isinstance(block, Form))
    return found.variables


def test_the_guess_asks_the_question_if_nothing_else_does():
    text = problem("15%", TAXI)
    assert list(said("guess", text, "question")) == ["article-seen", "article-ask"]
    assert said("guess", text, "ask") == {}
    assert composed(text)[1].count('class="bayes-question"') == 1


def test_the_choices_run_from_the_top_down():
    choices = form(problem("15%", TAXI))["choices"]
    places = [label.id.removeprefix("intuition-choice-") for _, label in choices]
    assert places == ["top", *["between"] * (len(places) - 2), "bottom"]
    assert (choices[0][0], choices[-1][0]) == ("high", "low")


def test_with_which_the_choices_are_the_hypotheses():
    choices = form(DOORS.replace("question: b", "question: which"))["choices"]
    assert [verdict for verdict, _ in choices] == ["wrong", "right", "wrong"]
    assert {label.id for _, label in choices} == {"intuition-choice-hypothesis"}


@pytest.mark.parametrize(
    ("more", "roles"),
    [
        ("", ["prior", "answer", "lure"]),
        ("threshold: 30%", ["prior", "threshold", "answer", "lure"]),
    ],
)
def test_only_the_authors_threshold_is_marked(more, roles):
    assert [role for role, _ in form(problem("15%", TAXI, more=more))["landmarks"]] == roles


def test_only_the_authors_threshold_forces_a_cut():
    # No round number lies between this answer and 50%.
    just_over_half = problem("10%", "bayes_factor: {a: 9.01}")
    assert is_worth_guessing(report_of(just_over_half))
    guess = section("guess", just_over_half + "threshold: 55%").guess()
    assert guess.right.high.value == Fraction(55, 100)


@pytest.mark.parametrize("clue", ["posterior: {a: 92%}", rates("5%", "5%")])
def test_there_is_no_guess_where_none_could_teach(clue):
    assert not is_worth_guessing(report_of(problem("2%", clue)))


@settings(max_examples=120)
@given(oracle.problems())
def test_the_guess_and_the_lure_against_the_oracle(case):
    truth = oracle.answers(case)
    assume(truth["posterior"] is not None and any(event.trials for event in case.evidence))
    report, answer = report_of(case.text()), truth["posterior"]
    guess, lure = Guess.of(exercise_of(report), Lure.of(report)), Lure.of(report)

    def verdict_on(value):
        (found,) = (
            choice.verdict
            for choice in guess.choices
            if (not choice.low or choice.low.value <= value)
            and (not choice.high or value < choice.high.value)
        )
        return found

    assert verdict_on(answer) == "right"
    assert [choice.verdict for choice in guess.choices].count("right") == 1
    if is_worth_guessing(report) and not report.unseen:
        for wrong in (truth["prior"], *([lure.chance.value] if lure else [])):
            assert verdict_on(wrong) == ("low" if wrong < answer else "high")
    if lure:
        assert abs(lure.chance.value - answer) >= Fraction(1, 20)
    if lure and lure.slip == "prior_forgotten":
        assert lure.chance.value == truth["bayes_factor"] / (truth["bayes_factor"] + 1)
    if lure and (pair := Outnumbered.of(report.observed[0].table)):
        assert pair.winner.joint.value > pair.loser.joint.value
        assert pair.winner.likelihood.value < pair.loser.likelihood.value
