"""The key against a pupil who has only the printed numbers, and against the article."""

import re
from fractions import Fraction
from math import prod

import pytest

from pelican_bayes.kinds import exercise_of
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.topics.blocks import Tree
from tests.articles import AWKWARD, composed, words
from tests.pencil import assert_sums_are_true, assert_tables_add_up
from tests.support import CASES, ROOT, SHIPPED, WIDER, report_of
from tests.topics.exercise.sheets import ILL, body_of, text_of, worksheet

GRID = ROOT / "tests/awkward/grid.yaml"
POWERS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
PLAIN = r"\d+(?:,\d{3})*(?:\.\d+)?(?: × 10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?"
NUMBER = re.compile(rf"{PLAIN}(?:(?: in |/){PLAIN})?%?")


def read(written):
    text = written.replace(",", "").translate(POWERS).replace(" × 10", "e")
    top, *bottom = re.split(" in |/", text.removesuffix("%"))
    return Fraction(top) / Fraction(*bottom or [1]) / (100 if text.endswith("%") else 1)


def facts_on(made):
    """The numbers that stand above the first question."""
    told = body_of(made).partition("</header>")[2].partition('class="bayes-ask"')[0]
    return [read(number) for number in NUMBER.findall(" ".join(words(told + ">").split()))]


def share(*weights):
    return weights[0] / sum(weights)


def scenario(hypotheses, *clues, more=""):
    evidence = "".join(f"  {id}: {{{clue}}}\n" for id, clue in zip("efg", clues, strict=False))
    return f"title: T\nhypotheses: {{{hypotheses}}}\nevidence:\n{evidence}{more}"


TWO, THREE = "a: {prior: 3/7}, b: ", "a: {prior: 1/7}, b: {prior: 2/7}, c: "
CLUE = "likelihood: {a: 53/64, b: 1/13}"
# Each scenario, and what a pupil does with its printed numbers, in their order.
PUPILS = {
    "one clue": (scenario(TWO, CLUE), lambda p, x, y: share(p * x, (1 - p) * y)),
    "not yet": (
        scenario(TWO, f"{CLUE}, observed: not yet"),
        lambda p, x, y: share(p * x, (1 - p) * y),
    ),
    "a rate that follows from the overall one": (
        scenario("a: {prior: 0.37%}, b: ", "likelihood: {a: 60%}, overall: 4.3%"),
        lambda p, x, y: share(p * x, (1 - p) * y),
    ),
    "two clues": (
        scenario(TWO, CLUE, "likelihood: {a: 1/3, b: 12.345%}, observed: no"),
        lambda p, q, x, y, u, v: share(p * x * u, q * y * v),
    ),
    "repeats": (
        scenario(TWO, f"{CLUE}, observed: 2 of 7"),
        lambda p, x, y, k, n: share(
            p * x**k * (1 - x) ** (n - k), (1 - p) * y**k * (1 - y) ** (n - k)
        ),
    ),
    "a factor": (scenario(TWO, "bayes_factor: {a: 100/7}"), lambda p, q, k: share(p * k, q)),
    "where a clue leads": (
        scenario(TWO, "posterior: {a: 92%}"),
        lambda p, q, k: share(p * k, q),
    ),
    "counts": (
        scenario(
            "a: {count: 809}, b: {count: 1860}",
            "counts: {a: {yes: 731, no: 78}, b: {yes: 270, no: 1590}}",
        ),
        lambda total, a, b, x, y: share(x, y),
    ),
    "which": (
        scenario(THREE, "likelihood: {a: 90%, b: 1/3, c: 1/9}", more="question: which"),
        lambda *n: share(*sorted(map(prod, zip(n[::2], n[1::2], strict=True)), reverse=True)),
    ),
    "a prediction": (
        scenario(TWO, CLUE, "likelihood: {a: 2/3, b: 5%}, observed: not yet", more="question: f"),
        lambda p, q, x, y, u, v: share(p * x, q * y) * u + share(q * y, p * x) * v,
    ),
    "an unseen event": (
        scenario(
            TWO,
            "depends_on: u, likelihood: {yes: 5/6, no: 1/30}",
            more=f"unseen: {{u: {{{CLUE}}}}}",
        ),
        lambda p, x, y, u, v: share(p * (x * u + (1 - x) * v), (1 - p) * (y * u + (1 - y) * v)),
    ),
}


@pytest.mark.parametrize("form", PUPILS)
def test_a_pupil_with_only_the_printed_facts_gets_the_exact_answer(form):
    text, pupil = PUPILS[form]
    made = worksheet(text)
    assert pupil(*facts_on(made)) == made.sheets[0][0].problems[0].exercise.answer.exact.value


@pytest.mark.parametrize("path", [*SHIPPED, *CASES, *WIDER, *AWKWARD], ids=lambda path: path.stem)
def test_the_key_is_true_as_printed_and_the_sheet_has_none_of_it(path):
    report = report_of(path)
    exercise = exercise_of(report)
    if exercise.too_hard:
        with pytest.raises(Refusal, match=r"scenario.yaml:\d+:1: .*set for pupils, since"):
            worksheet(path)
        assert path.stem in ("grid", "flips", "tiny") or not isinstance(report, HypothesesReport)
        return
    made = worksheet(path)
    key = body_of(made, answers=True)
    assert "bayes-worked" in key
    assert "bayes-worked" not in (sheet := body_of(made))
    # The answer with no rounding is for the key alone.
    assert "no rounding" not in sheet
    if isinstance(report, HypothesesReport):
        assert_sums_are_true(key)
        # Its total has more digits than a calculator shows.
        if path.stem != "long-labels":
            assert_tables_add_up(key)
        assert 2 <= len(exercise.steps) <= 5
        assert exercise.answer.key.text in key
        assert exercise.answer.key.value == pytest.approx(exercise.answer.exact.value, rel=0.05)
        assert not report.observed or exercise.answer.exact == report.posterior


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (GRID, "101 rows"),
        (scenario("a: {prior: 1e-200}, b: ", CLUE), "extreme"),
        (scenario(TWO, f"{CLUE}, observed: 200 of 200"), "extreme"),
        (scenario(THREE, "likelihood: {a: 50%, b: 40%, c: 30%}, observed: 200 of 400"), "extreme"),
    ],
)
def test_what_pencil_and_paper_cannot_do_gets_a_reason(text, reason):
    with pytest.raises(Refusal, match=reason):
        worksheet(text)


def tree_of(text):
    (tree,) = exercise_of(report_of(text)).steps[0].blocks
    assert isinstance(tree, Tree)
    ends = (end for branch in tree.root.branches for end in branch.branches)
    return tree.root.count.text, [end.count.value.text for end in ends]


def test_the_tree_has_the_articles_own_counts():
    text = ILL.replace("patients", "1,000 patients").replace("2%", "5%")
    text = text.replace("60%", "86%").replace("3%", "9%")
    assert tree_of(text) == ("1,000", ["43", "7", "86", "864"])
    assert "43 of 129" in " ".join(words(composed(text)[1]).split())
    assert "You may round" in text_of(worksheet(text))
    assert "43 ÷ 129 ≈ 33%" in text_of(worksheet(text), answers=True)
    assert "With no rounding on the way, it is 33.5%" in text_of(worksheet(text), answers=True)
    assert "rounding" not in text_of(worksheet(text))
    assert "round" not in text_of(worksheet(ILL))


def test_an_exact_population_never_grows():
    text = ILL.replace("patients", "exactly 50 patients")
    assert tree_of(text) == ("50", ["0.6", "0.4", "1.5", "47.5"])
    assert "need decimals" in text_of(worksheet(text))


@pytest.mark.parametrize(("more", "check"), [("", "table"), ("walkthrough: odds", "count")])
def test_one_clue_always_gets_a_tree_and_a_second_way(more, check):
    assert exercise_of(report_of(ILL + more)).check.task.id == f"exercise-check-{check}"
    assert body_of(worksheet(ILL + more)).count('class="bayes-tree"') == 1


@pytest.mark.parametrize("more", ["", "walkthrough: odds", "question: which"])
@pytest.mark.parametrize("clue", ["likelihood: {zq: 60%, zr: 3%}", "bayes_factor: {zq: 4}"])
def test_an_id_that_no_label_mentions_is_not_shown(clue, more):
    text = (
        "title: T\nhypotheses: {zq: {label: it is stale, prior: 2%}, zr: {label: it is fresh}}\n"
        f"evidence:\n  tray: {{label: it is hard, {clue}}}\n{more}"
    )
    assert not re.search("zq|zr|tray", text_of(worksheet(text), answers=True))


def test_an_exercise_has_its_own_facts_and_only_the_key_answers_it():
    made = worksheet(
        ILL + "what_if:\n"
        "  clinic: {label: she is at a clinic, exercise: yes, hypotheses: {ill: {prior: 20%}}}\n"
        "  other: {label: it is summer, hypotheses: {ill: {prior: 1%}}}\n"
    )
    sheet, key = text_of(made), text_of(made, answers=True)
    assert "suppose that she is at a clinic. Of all the patients, 20% are ill" in sheet
    assert "summer" not in sheet
    assert "83.3" not in body_of(made)
    assert "120 ÷ 144 ≈ 83.3%" in key


def test_a_result_still_to_come_is_supposed():
    key = text_of(worksheet(ROOT / "tests/data/wider/drill-or-sell.yaml"), answers=True)
    assert "Suppose that" in key.partition("guess")[0]
    assert re.search(r"= 50% .*Is it\? Yes", key)


@pytest.mark.parametrize(
    "more", ["", "walkthrough: odds\n", "  u: {bayes_factor: {ill: 2, well: 1}}\n"]
)
def test_a_sheet_that_asks_which_is_the_same_whichever_wins(more):
    def sheet(prior):
        text = ILL.replace("2%", prior) + more + "question: which\nintro: It starts at {{ prior }}."
        return worksheet(text)

    ill, well = sheet("20%"), sheet("1%")
    tasks = [re.sub(r"[\d,]", "", text_of(made).partition("guess")[2]) for made in (ill, well)]
    assert tasks[0] == tasks[1]
    assert "It starts" not in text_of(ill)
    assert "the most? ill" in text_of(ill, answers=True)
    assert "the most? well" in text_of(well, answers=True)


def test_an_exercise_that_adds_a_clue_says_that_it_is_independent():
    more = "what_if: {w: {exercise: yes, evidence: {u: {likelihood: {ill: 50%, well: 10%}}}}}"
    before, _, after = text_of(worksheet(ILL + more)).partition("Exercise")
    assert "independent" not in before
    assert "independent" in after


def test_a_clue_that_allows_for_the_earlier_ones_is_not_called_independent():
    text = ILL + "  u: {given_earlier: yes, likelihood: {ill: 50%, well: 10%}}"
    assert "independent" not in text_of(worksheet(text))


def test_an_exercise_that_takes_the_result_away_does_not_suppose_it():
    wait = "what_if: {w: {exercise: yes, evidence: {t: {observed: not yet}}}}"
    made = worksheet(ILL + wait)
    assert "Suppose that the test is positive" not in text_of(made)
    assert text_of(made, answers=True).endswith(" 2%")


def test_the_key_to_versions_numbers_every_answer_as_the_sheets_do():
    text = ILL.replace("2%", "2% (1% to 5%)") + "threshold: 30%\n"
    text += "what_if: {w: {exercise: yes, hypotheses: {ill: {prior: 20%}}}}"
    made = worksheet(text, versions=4)
    ((overview, *cards),) = (page.parts for page in made.pages(answers=True))
    for version, (card, row) in enumerate(zip(cards, overview.blocks[0].rows, strict=True), 1):
        pages = (page for page in made.pages(answers=False) if page.version == version)
        asked = [x for page in pages for part in page.parts for x in part.questions]
        assert [x.number for x in card.questions] == [x.number for x in asked[1:]]
        assert all(x.blocks for x in card.questions)
        assert not any(x.outcome for x in asked)
        main, exercise = (one.exercise.answer.key for one in made.sheets[0][version - 1].problems)
        verdict = "Yes" if main.value >= Fraction(3, 10) else "No"
        assert [x.text for x in row[1:]] == [main.text, verdict, exercise.text, "Yes"]
    assert "Question 4 Question 6 Question 10 Question 11" in text_of(made, answers=True)
