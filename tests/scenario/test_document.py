"""YAML's traps: text that it would lose, and errors that it would word for programmers."""

import pytest

from tests.scenario.reading import problem, rates, read, refusal, virus
from tests.support import VIRUS

TITLE = "title: A positive test"
RATE = "    sensitivity: 99%"


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Test #1", "Test #1"),
        ("#1 killer", "#1 killer"),
        ("Zoë’s 😀😀 test #1", "Zoë’s 😀😀 test #1"),
        ("Test #1" + " on" * 200, "Test #1" + " on" * 200),
        ("Test # a comment", "Test"),
        ("Test  # 2 is a comment too", "Test"),
        ("one\u2028two", "one two"),
        ("no", "no"),
        ("null", "null"),
        ("010", "010"),
        ("99:1", "99:1"),
        (r"'$\frac{a}{b}$'", r"$\frac{a}{b}$"),
        (r'"one\ntwo"', "one two"),
    ],
    ids=lambda text: text[:20],
)
def test_text_is_kept_as_typed(typed, title):
    assert read(virus(TITLE, f"title: {typed}")).document.title == title


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        (TITLE, "title: All about #bayes", 1, "part of the text or a comment"),
        (TITLE, "title: The # of heads", 1, "part of the text or a comment"),
        (TITLE, "title: Box # 2", 1, "part of the text or a comment"),
        (TITLE, f"{TITLE}\nintro:\n  ## A heading\n\n  Words.", 5, '"## A heading" could be part'),
        *(
            (TITLE, f'title: "{latex}"', 1, "Use 'single quotes'")
            for latex in (r"\frac12", r"\Pr(A)", r"2 \times 3", r"$a \ne b$", r"\sum")
        ),
        (TITLE, "title: Bayes: an introduction", 1, "holds a colon"),
        (TITLE, "title:A test", 1, "put a space after the colon"),
        (TITLE, "title = A test", 1, "needs a key, a colon and a space"),
        (TITLE, "title: 'Jones's test'", 1, "other kind of quotes"),
        (TITLE, 'title: "A test', 1, "never closed"),
        (TITLE, "title: *Rare* virus", 1, "starts with *"),
        (TITLE, "title: [Draft] virus", 1, "starts with ["),
        (TITLE, "title: [Draft]", 1, "If it is text, put the whole text in quotes"),
        (TITLE, "title: !important", 1, "If this is text"),
        (TITLE, "title: {{ posterior }} sure", 1, "starts with a bracket"),
        (TITLE, "title: A\x07test", 1, "invisible control character"),
        (TITLE, "title: A long\ntitle of two lines", 2, "indent it further"),
        (TITLE, "title: |\n    A long\n  title", 3, "by the same amount"),
        (TITLE, f"```yaml\n{TITLE}", 1, "backticks"),
        (TITLE, f"{TITLE}\n---", 3, 'Remove the "---"'),
        (TITLE, f"{TITLE}\ntitle: Again", 2, "given twice, here and on line 1"),
        (RATE, "\tsensitivity: 99%", 11, "indented with a tab"),
        (RATE, f" {RATE}", 11, "indented further than line 10"),
        (RATE, RATE[1:], 11, "not indented like its neighbours"),
        (RATE, RATE[2:], 12, "indented further than line 11"),
        (RATE, "    sensitivity:99%", 11, "put a space after the colon"),
        (RATE, "    - sensitivity: 99%", 11, "Remove the dash"),
        ("99%", ">99%", 11, "a range like 99% to 100%"),
        ("99%", "[98%, 99%]", 11, "a range like 6% to 13%"),
        ("99%", "99 : 1", 11, "no spaces round the colon: 99:1"),
        (" {label: Jones is healthy}", "\n    prior: >5", 7, "cannot start with >"),
        ("  healthy:", "    healthy:", 6, "not indented like its neighbours"),
        ("1 in 500}", "1 in 500", 5, "missing }"),
        ("{label: Jones has", "label: Jones has", 5, "no opening {"),
        ("the virus,", "it, sadly,", 5, '"sadly" stands alone'),
        ("prior: 1", "prior:1", 5, "Put a space after the colon"),
        ("  test:", "  test", 8, "needs a key, a colon and a space"),
        ("  test:", "  - test:", 8, "Remove the dashes"),
        ("  test:\n", "", 8, "Write a name and a colon"),
        ("    label: the test", "\u2028\u2028   label: the test", 10, "not indented like"),
    ],
)
def test_a_slip_is_named_at_its_line(old, new, line, words):
    first = refusal(virus(old, new)).split("\n")[0]
    assert first.startswith(f"{line}:")
    assert words in first


def test_commas_inside_braces_stay_in_their_numbers():
    scenario = read(problem("likelihood: {a: 1 in 1,000,000,b: 0,5}"))
    assert rates(scenario.base) == ["1/1000000", "1/2"]


def test_no_break_spaces_indent_like_spaces():
    pasted = VIRUS.replace("  ", "\u00a0 ").replace(": ", ":\u00a0")
    assert rates(read(pasted).base) == ["99/100", "1/100"]


def test_a_comment_after_a_number_is_a_comment():
    assert rates(read(virus("99%", "99% #1 of the studies")).base)[0] == "99/100"
