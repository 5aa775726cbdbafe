"""Each what-if with its working, and the figures that set them side by side."""

import pytest

from pelican_bayes.report.inline import html_of
from pelican_bayes.report.wording import Message
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.topics.blocks import Box, Fold, Table
from pelican_bayes.topics.figure import FigureView
from tests.figures.drawings import texts
from tests.support import ROOT, report_of
from tests.topics.messages import blanks, figure, said, section, sentences

TEST = """title: T
population: 1,000 people
hypotheses: {ill: {prior: 10%}, well: }
evidence:
  test: {detects: ill, sensitivity: 80%, false_positive_rate: 20%, observed: positive}
"""
OLDER = "hypotheses: {ill: {prior: 50%}}"
SECOND = "evidence: {second: {likelihood: {ill: 80%, well: 20%}, observed: ?}}"


def with_what_ifs(*changes, base=TEST):
    return base + "what_if:\n" + "".join(f"  w{n}: {{{x}}}\n" for n, x in enumerate(changes))


def every(kind, blocks):
    for block in blocks:
        if isinstance(block, kind):
            yield block
        if isinstance(block, Box | Fold):
            yield from every(kind, block.blocks)


def inside(kind, text, name="what_if"):
    return list(every(kind, section(name, text).blocks()))


def cells(table):
    """Without the names of the rows."""
    rows = ([Message("", html_of(cell), {}).text for cell in row[1:]] for row in table.rows)
    return [[cell.replace("\u00a0", " ") for cell in row] for row in rows]


def test_one_clue_is_counted():
    text = with_what_ifs(OLDER)
    assert cells(inside(Table, text)[0]) == [["500", "80%", "400"], ["500", "20%", "100"]]
    found = said("what_if", text)
    assert found["what_if-answer-chance"]["chance"] == "400 of 500 = 80%"
    assert (found["what_if-replaced"]["new"], found["what_if-replaced"]["old"]) == ("50%", "10%")
    assert {"what_if-title", "what_if-suppose"} < set(found)


def test_rounded_counts_that_miss_the_answer_are_told_apart_from_it():
    found = said("what_if", with_what_ifs("hypotheses: {ill: {prior: 12.2%}}"))
    assert found["what_if-rounded"] == {"sum": "98 of 274 ≈ 36%"}
    assert found["what_if-answer-chance"]["chance"].startswith("35.7%")


def test_clues_that_cancel_multiply_and_then_divide():
    text = with_what_ifs(SECOND.replace("?", "no") + ", exercise: yes")
    assert [row[-1] for row in cells(inside(Table, text)[0])] == ["1 : 9", "× 4", "÷ 4", "1 : 9"]
    assert "what_if-odds-cancel" in said("what_if", text)


def test_clues_that_agree_do_not_cancel():
    found = said("what_if", with_what_ifs(SECOND.replace("?", "yes")))
    assert found["what_if-answer-chance"]["chance"] == "16 of 25 = 64%"
    assert "what_if-odds-cancel" not in found


def test_repeats_give_a_factor_for_each_try():
    table = inside(Table, with_what_ifs("evidence: {test: {observed: 3 of 5}}"))[0]
    assert [row[-1].id for row in table.rows[1:3]] == ["what_if-odds-each"] * 2


def test_a_factor_that_is_used_many_times_is_not_rounded():
    change = "evidence: {test: {sensitivity: 70%, false_positive_rate: 60%, observed: 30 of 40}}"
    factors = [row[-1] for row in cells(inside(Table, with_what_ifs(change))[0])[1:3]]
    assert factors == ["× (7 : 6) each", "× (3 : 4) each"]


@pytest.mark.parametrize(("change", "tables"), [(OLDER, 0), (SECOND.replace("?", "yes"), 1)])
def test_what_the_groups_have_worked_out_is_not_worked_again(change, tables):
    assert len(inside(Table, "label: she is 40\n" + with_what_ifs(change))) == tables


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        (with_what_ifs(SECOND.replace("?", "not yet") + ", question: second"), "PredictionFigure"),
        (
            with_what_ifs("evidence: {test: {observed: 2 of 2}}").replace(
                "well: }", "well: {prior: 50%}, other: }"
            ),
            "OddsFigure",
        ),
    ],
)
def test_what_no_small_table_can_work_out_is_drawn(text, drawn):
    (view,) = inside(FigureView, text)
    assert (type(view).__name__, view.applies, view.report.what_if) == (drawn, True, "w0")


def test_a_reader_who_knows_odds_is_given_them():
    table = inside(Table, with_what_ifs(OLDER) + "assumes: [odds]")[0]
    assert cells(table)[1] == ["80%", "20%", "× 4"]


def test_an_exercise_keeps_its_working_and_its_simulation_out_of_view():
    text = with_what_ifs("hypotheses: {ill: {prior: 40% to 60%}}, exercise: yes, uncertainty: yes")
    solution = inside(Fold, text)[0]
    assert solution.style == "solution"
    hidden = list(every(Table | FigureView, solution.blocks))
    assert len(hidden) == len(inside(Table | FigureView, text)) == 2
    assert {"what_if-answer-chance", "answer-span"} <= {x.id for x in sentences(solution.blocks)}
    assert {"what_if-title-exercises", "what_if-exercise-suppose"} < set(said("what_if", text))
    assert not figure("what_ifs", text).applies
    assert not figure("groups", text).applies


@pytest.mark.parametrize(
    ("change", "id"),
    [
        ("without: [test]", "what_if-dropped"),
        ("evidence: {test: {observed: not yet}}", "what_if-pending"),
        ("evidence: {test: {observed: negative}}", "article-seen"),
        ("evidence: {test: {specificity: 90%}}", "what_if-stated"),
        ("threshold: {benefit: 1, harm: 2}", "what_if-stakes"),
        ("threshold: 30%", "decision-threshold"),
        ("threshold: {action: we treat, chance: 30%}", "decision-action"),
        ("threshold: 30%", "what_if-answer-same"),
        ("threshold: 30%, exercise: yes", "what_if-ask-act"),
        ("question: which", "what_if-answer-likeliest"),
        ("question: which, hypotheses: {ill: {prior: 20%}}", "what_if-answer-tied"),
        (OLDER + ", source: a survey", "facts-source"),
    ],
)
def test_each_kind_of_change_is_told(change, id):
    assert id in said("what_if", with_what_ifs(change))


def test_a_story_takes_the_place_of_the_changes():
    assert "what_if-replaced" not in said("what_if", with_what_ifs(OLDER + ", story: Older."))


def test_many_changes_are_folded():
    rates = "evidence: {test: {sensitivity: 70%, false_positive_rate: 1%}}"
    folds = inside(Fold, with_what_ifs(f"{OLDER}, {rates}, threshold: 30%"))
    assert "what_if-changes" in [fold.summary.id for fold in folds]


@pytest.mark.parametrize(("prior", "reverses"), [("50%", True), ("11%", False)])
def test_a_what_if_says_so_if_it_reverses_the_choice(prior, reverses):
    text = with_what_ifs(f"hypotheses: {{ill: {{prior: {prior}}}}}") + "threshold: 60%"
    assert ("answer-threshold-above" in said("what_if", text)) == reverses


THREE = [f"hypotheses: {{ill: {{prior: {prior}%}}}}" for prior in (20, 50, 80)]


@pytest.mark.parametrize(
    ("label", "changes", "figures", "fold"),
    [
        ("", THREE[:2], [], None),
        ("", [change + ", exercise: yes" for change in THREE], [], "what_if-more"),
        ("", THREE, ["WhatIfsFigure"], "what_if-details"),
        ("label: she is 40\n", THREE[:1], ["GroupsFigure"], "what_if-details"),
    ],
)
def test_the_section_opens_with_the_figure_that_suits(label, changes, figures, fold):
    blocks = list(section("what_if", label + with_what_ifs(*changes)).blocks())
    assert [type(x).__name__ for x in blocks if isinstance(x, FigureView)] == figures
    assert (blocks[-1].summary.id if blocks[-1].blocks else None) == fold


@pytest.mark.parametrize(
    ("more", "change", "marked"),
    [
        ("", OLDER, False),
        ("threshold: 60%", OLDER, True),
        ("threshold: 60%", "threshold: 70%", False),
        ("threshold: 60%", "question: well", False),
    ],
)
def test_bars_mark_only_a_threshold_that_the_author_set_for_them_all(more, change, marked):
    view = figure("what_ifs", with_what_ifs(change) + more)
    view.draw()
    assert ("outcomes-threshold" in view.say.used) == marked
    assert ("what_if-bars-other-question" in view.say.used) == ("question" in change)
    assert view.caption()[0].id == "what_if-bars-caption"


@pytest.mark.parametrize("name", ["what_ifs", "groups"])
def test_a_label_names_the_main_scenario(name):
    text = with_what_ifs(OLDER + ", label: she is 70")
    assert figure(name, text).alt()[0].values["name"].id == "what_if-main"
    drawn = figure(name, "label: she is <40\n" + text).draw()
    assert {"She is <40", "She is 70"} < set(texts(drawn))


@pytest.mark.parametrize(
    ("above", "refused"),
    [
        (TEST, True),
        (with_what_ifs(OLDER), True),
        (TEST.replace("{detects", "{label: it is positive, detects"), False),
        (TEST + "subject: Jones\n", False),
    ],
)
def test_a_label_that_has_lost_its_indentation_is_refused(above, refused):
    if refused:
        with pytest.raises(Refusal, match="indent it further"):
            report_of(above + "label: she is 40")
    else:
        assert report_of(above + "label: she is 40").label == "she is 40"


def counts(text):
    found = figure("groups", text).comparison
    parts = ((one.asked.kept, one.asked.dropped, one.rival.kept) for one in found.groups)
    return found.crowd.text, [[count.text for count in part] for part in parts]


def test_groups_are_counted_through_all_their_evidence_out_of_one_crowd():
    text = with_what_ifs(OLDER + ", population: 50 people", SECOND.replace("?", "yes"))
    rows = [["80", "20", "180"], ["400", "100", "100"], ["64", "36", "36"]]
    assert counts(text) == ("1,000", rows)
    view = figure("groups", text)
    assert {"80 of 260 ≈ 30.8%", "400 of 500 = 80%", "64 of 100 = 64%"} < set(texts(view.draw()))
    assert blanks(view.caption()[0])["longest"] == "400"
    assert view.caption()[2] is None


@pytest.mark.parametrize(
    ("population", "crowd", "found"),
    [("1,000", "100,000", "8"), ("exactly 1,000", "1,000", "0.08")],
)
def test_a_rare_group_enlarges_the_crowd_unless_it_is_pinned(population, crowd, found):
    base = TEST.replace("1,000", population)
    shown, rows = counts(with_what_ifs("hypotheses: {ill: {prior: 0.01%}}", base=base))
    assert (shown, rows[1][0]) == (crowd, found)


def test_groups_say_when_their_counts_are_rounded():
    view = figure("groups", with_what_ifs("hypotheses: {ill: {prior: 12.3%}}"))
    assert view.caption()[2].id == "what_if-groups-rounded"


@pytest.mark.parametrize(
    ("base", "result"),
    [
        (TEST, "alarm"),
        (TEST.replace(": positive", ": negative"), "other"),
        (TEST + "question: well\n", "other"),
        (TEST.replace(": positive", ": negative") + "question: well\n", "other"),
    ],
)
def test_only_a_yes_that_points_to_the_question_finds_and_misses(base, result):
    view = figure("groups", with_what_ifs(OLDER, base=base))
    assert view.alt()[1].values["name"].id == f"what_if-groups-{result}-kept"


@pytest.mark.parametrize(
    "change", ["question: well", "without: [test]", "evidence: {e: {bayes_factor: {ill: 2}}}"]
)
def test_groups_leave_out_what_cannot_be_counted_beside_the_scenario(change):
    assert not figure("groups", with_what_ifs(change)).applies
    assert len(figure("groups", with_what_ifs(change, OLDER)).draw().panels) == 2


ESTIMATE = "title: T\nestimate: {kind: share}\nevidence: {e: {observed: 3 of 4}}\n"


@pytest.mark.parametrize(
    ("change", "id"),
    [
        ("prior: {alpha: 2, beta: 2}", "what_if-prior"),
        ("values: [10%, 90%]", "what_if-starts"),
        ("values: [10%, 20%, 30%, 40%, 50%, 60%, 70%]", "what_if-other-values"),
    ],
)
def test_an_estimates_changes_are_told(change, id):
    found = said("what_if", with_what_ifs(f"estimate: {{{change}}}", base=ESTIMATE))
    assert {id, "estimate-best"} < set(found)


@pytest.mark.parametrize(("question", "kind"), [("", "curves"), ("question: above 50%", "bars")])
def test_estimates_are_compared_whole_unless_they_answer_a_question(question, kind):
    text = with_what_ifs("evidence: {e: {observed: 1 of 4}}", base=ESTIMATE) + question
    view = figure("what_ifs", text)
    assert view.caption()[0].id == f"what_if-{kind}-caption"
    assert len(view.alt()) == 2
    assert view.draw().panels


def test_beside_a_named_scenario_a_label_may_be_a_mere_name():
    text = with_what_ifs(f"label: in winter, story: Cold., {OLDER}")
    assert "what_if-suppose" in said("what_if", text)
    assert "what_if-named" in said("what_if", text + "label: in summer")
    exercise = text.replace("story", "exercise: yes, story") + "label: in summer"
    assert "what_if-exercise-named" in said("what_if", exercise)


def test_a_networks_what_if_is_counted_as_the_article_is():
    table = inside(Table, ROOT / "scenarios" / "alarm.yaml")[0]
    assert table.caption.id == "causes-table"
