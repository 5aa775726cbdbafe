"""What could be meant in two ways is refused, with advice that fits both."""

import pytest

from tests.scenario.reading import problem, read, refusal, virus
from tests.support import VIRUS

CLUE = "likelihood: {a: 60%, b: 3%}"
LEANS = "  f: {likelihood: {a: 50%, b: 10%}, given_earlier: yes}"


@pytest.mark.parametrize(
    "text",
    [
        virus("rate: 1%", "rate: 1"),
        virus("rate: 1%", "rate: about 1"),
        virus("sensitivity: 99%", "false_negative_rate: 1"),
        virus("1 in 500", "1"),
        problem("likelihood: {a: 100%}, overall: 1"),
    ],
)
def test_a_bare_one_where_one_per_cent_is_usual(text):
    assert "could mean 1% or 100%" in refusal(text)


def test_a_bare_one_where_certainty_is_usual():
    assert read(virus("99%", "1")).base.solution["evidence", "test", "sensitivity"] == 1


@pytest.mark.parametrize("weight", ["1", "3", "2.5", "500", "1,200"])
def test_a_prior_that_may_be_a_weight_points_to_count(weight):
    assert 'give each hypothesis a "count"' in refusal(virus("1 in 500", weight))


@pytest.mark.parametrize("nothing", ["", "null", "~", "[]", "{}", "''"])
def test_an_empty_result_is_not_a_yes(nothing):
    assert "not yet" in refusal(problem(f"{CLUE}, observed: {nothing} "))
    what_if = f"what_if: {{w: {{evidence: {{test: {{observed: {nothing} }}}}}}}}"
    assert "not yet" in refusal(VIRUS + what_if)


@pytest.mark.parametrize(
    "text",
    [
        problem(f"{CLUE}, observed: not yet", more=LEANS),
        problem(f"{CLUE}, observed: not yet", more=f"  g: {{{CLUE}}}\n{LEANS}"),
        problem(
            CLUE,
            more=f"{LEANS}\nwhat_if:\n w:\n  evidence: {{e: {{observed: not yet}}, f: {{{CLUE}}}}}",
        ),
    ],
)
def test_likelihoods_cannot_allow_for_a_result_that_is_unknown(text):
    assert 'allow for how "e" came out, but that is "not yet"' in refusal(text)


def test_a_note_after_a_numbered_title_stays_a_note():
    text = virus("A positive test", "Test #1 of #2  # private note")
    assert read(text).document.title == "Test #1 of #2"


def coloured(typed):
    return virus("{label: Jones is healthy}", f"\n    colour: {typed}")


@pytest.mark.parametrize("typed", ["#da1fb0", "#1663a5", "#DA1FB0  # purple", "#da1fb0 purple"])
def test_a_colour_that_yaml_takes_for_a_comment(typed):
    assert f'in quotes: "{typed[:7]}"' in refusal(coloured(typed))
    assert read(coloured(f"'{typed[:7]}'")).document.hypotheses["healthy"].colour


@pytest.mark.parametrize("typed", ["#fff", "#da1fb"])
def test_a_mistyped_colour_is_no_comment_either(typed):
    assert f'"{typed}" is not a colour' in refusal(coloured(typed))


@pytest.mark.parametrize("note", ["# to choose", "#todo", "#add one later"])
def test_a_note_in_place_of_a_colour(note):
    assert read(coloured(note)).document.hypotheses["healthy"].colour is None
