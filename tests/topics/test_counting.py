import random
import re
from fractions import Fraction

import pytest

from pelican_bayes.figures.kit.marks import Dots, Label
from pelican_bayes.figures.kit.palette import PAPER
from pelican_bayes.inference.heads import nearest
from pelican_bayes.report.inline import html_of
from pelican_bayes.report.numbers import Number, head_count
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Message
from pelican_bayes.scenario.mistakes import Mistake
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.population import read_population
from pelican_bayes.topics.areas.figures import AreaFigure
from pelican_bayes.topics.blocks import Fold, Table
from pelican_bayes.topics.counting.sentences import labelled
from tests.support import VIRUS, report_of
from tests.topics.messages import blanks, figure, said, section, sentences


def screening(population="1,000 patients", prior="5%", hit="86%", false="9%", **extra):
    return f"""\
title: T
population: {population}
hypotheses:
  ill: {{prior: {prior}, {extra.get("ill", "")}}}
  well:
evidence:
  test: {{likelihood: {{ill: {hit}, well: {false}}}, {extra.get("test", "")}}}
{extra.get("more", "")}
"""


TWO_CLUES = screening(
    prior="15%", hit="80%", false="20%", more="  again: {likelihood: {ill: 80%, well: 20%}}"
)
SHARED_CAUSE = """\
title: T
hypotheses: {ill: {prior: 10%}, well: }
unseen: {fever: {likelihood: {ill: 90%, well: 10%}}}
evidence:
  hot: {depends_on: fever, likelihood: {yes: 80%, no: 10%}}
  red: {depends_on: fever, likelihood: {yes: 60%, no: 10%}}
"""
COUNTED = """\
title: T
hypotheses: {duck: {count: 6, icon: duck}, other: {count: 4}}
evidence: {looks: {counts: {duck: 4, other: 1}}}
"""


def many(priors, rates, more=""):
    hypotheses = ", ".join(f"h{i}: {{prior: {p}}}" for i, p in enumerate(priors))
    likelihood = ", ".join(f"h{i}: {rate}" for i, rate in enumerate(rates))
    return (
        f"title: T\nhypotheses: {{{hypotheses}}}\n"
        f"evidence: {{e: {{likelihood: {{{likelihood}}}}}}}\n{more}"
    )


def cells(table):
    rows = [*table.rows, table.foot]
    return [[Message("", html_of(cell), {}).text for cell in row[1:]] for row in rows]


def table_in(text, name="heads"):
    (table,) = (block for block in section(name, text).blocks() if isinstance(block, Table))
    return table


def read(text):
    """A printed count or rate, as a reader takes it."""
    if one_in := re.fullmatch(r"(?:about )?1 in (.*)", text):
        return 1 / read(one_in[1])
    return Fraction(text.rstrip("%").replace(",", "")) / (100 if "%" in text else 1)


def test_one_clue_is_one_table():
    assert cells(table_in(VIRUS)) == [
        ["100", "99%", "99"],
        ["49,900", "1%", "499"],
        ["50,000", "", "598"],
    ]
    words = said("heads", VIRUS)
    assert words["counting-picture"] == {"count": "50,000", "noun": "students"}
    assert (words["counting-split"]["prior"], words["counting-split"]["size"]) == ("0.2%", "100")
    assert "counting-method" in words
    assert not any("rounding" in id or "shifted" in id for id in words)


def test_several_clues_share_one_table_and_one_figure():
    table = table_in(TWO_CLUES)
    steps = [[(cell.id, *blanks(cell).values()) for cell in row[2:]] for row in table.rows[:2]]
    exact = "counting-table-exact"
    assert steps == [
        [(exact, "80%", "120"), (exact, "80%", "96")],
        [(exact, "20%", "170"), (exact, "20%", "34")],
    ]
    assert cells(table)[2:] == [["1,000", "290", "130"], ["15%", "41.4%", "73.8%"]]
    (area,) = (b for b in section("heads", TWO_CLUES).blocks() if isinstance(b, AreaFigure))
    assert area.table.id == "again"
    words = said("heads", TWO_CLUES)
    assert "counting-method-in-turn" in words
    assert "counting-shifted" not in words


def test_a_rounded_product_is_not_called_equal():
    table = table_in(
        screening("exactly 1,000", more="  again: {likelihood: {ill: 50%, well: 50%}}")
    )
    assert [row[2].id for row in table.rows[:2]] == [
        "counting-table-exact",
        "counting-table-rounded",
    ]


def test_a_shared_cause_changes_the_later_rate_and_the_reader_is_told():
    shifted = said("heads", SHARED_CAUSE)["counting-shifted"]
    # Among the well: 10% × 60% + 90% × 10% alone, and (8 × 60% + 9 × 10%) / 17 after the first.
    assert shifted["alone"] == "15%"
    assert read(blanks(table_in(SHARED_CAUSE).rows[1][3])["rate"]) == pytest.approx(5.7 / 17, 1e-3)


@pytest.mark.parametrize("seed", range(40))
def test_every_sum_in_the_table_is_true_as_printed(seed):
    draw = random.Random(seed)
    prior, hit, false = (f"{draw.randint(1, 9)}/{draw.randint(10, 400)}" for _ in range(3))
    size = draw.choice(["", "1,000", "50,000", "exactly 100", "exactly 1,000"])
    text = screening(f"{size} people", prior, hit, false)
    *rows, (crowd, _, fit) = cells(table_in(text))
    assert sum(read(row[0]) for row in rows) == read(crowd)
    assert sum(read(row[2]) for row in rows) == read(fit)
    for size, rate, kept in rows:
        assert read(kept) > 0
        assert abs(read(size) * read(rate) - read(kept)) <= Fraction(1, 2)
    tally = section("heads", text).count.tallies[0]
    quotient = read(rows[0][2]) / read(fit)
    assert tally.answer.value.text in (Number(quotient).text, Number(quotient, digits=2).text)
    ill, well = Fraction(prior) * Fraction(hit), (1 - Fraction(prior)) * Fraction(false)
    differs = tally.answer.value.text != Number(ill / (ill + well)).text
    assert ("counting-rounding-shifts" in said("heads", text)) == differs


@pytest.mark.parametrize(
    ("text", "rounding"),
    [
        (VIRUS, "none"),
        (screening("100,000 patients", "1 in 5,000", "90%", "1%"), "harmless"),
        (screening(), "shifts"),
    ],
)
def test_rounding_is_admitted(text, rounding):
    notes = [id for id in said("heads", text) if id.startswith("counting-rounding")]
    assert notes == [f"counting-rounding-{rounding}"] * (rounding != "none")


def test_rounded_counts_give_their_own_quotient_beside_the_true_answer():
    view = section("heads", screening())
    note = next(m for m in sentences(view.blocks()) if m.id == "counting-rounding-shifts")
    assert blanks(note.values["sum"]) == {"part": "43", "whole": "129", "share": "33%"}
    assert blanks(note)["true"] == "33.5%"


@pytest.mark.parametrize(
    ("part", "whole", "true", "shown", "relation", "agrees"),
    [
        (1, 4, "1/4", "25%", "exact", True),
        (43, 129, "86/257", "33%", "rounded", False),
        (166, 500, "33/100", "33%", "rounded", True),
        (5, 5, "9999/10000", "99.99%", "rounded", True),
        (10**8 - 1, 10**8, "99999999/100000000", "over\xa099.9999%", "bounded", True),
    ],
)
def test_a_share_is_true_as_printed(part, whole, true, shown, relation, agrees):
    share = Share.of(head_count(part), head_count(whole), Number(Fraction(true)))
    assert (share.value.text, share.relation, share.agrees) == (shown, relation, agrees)


def test_a_rare_group_is_never_a_false_zero():
    text = many(["49.9%", "50%", "0.1%"], ["50%", "50%", "1%"], "population: 1,000")
    kept = [part.kept for part in section("heads", text).count.tallies[0].parts]
    assert kept[2].value == 0
    assert kept[2].text == str(kept[2]) != "0"
    assert cells(table_in(screening(false="0")))[1][2] == "0"


def test_equal_priors_get_equal_groups():
    rows = cells(table_in(many(["1/7", "3/7", "3/7"], ["1/3", "1/4", "2%"])))
    assert [row[0] for row in rows] == ["300", "900", "900", "2,100"]


@pytest.mark.parametrize(
    ("typed", "population"),
    [
        ("exactly 1,000 women", (1000, "women", True)),
        ("Exactly a thousand women", (1000, "women", True)),
        ("exactly 500", (500, None, True)),
        ("exactly matched pairs", (None, "exactly matched pairs", False)),
    ],
)
def test_a_population_can_be_pinned(typed, population):
    assert read_population(Text(typed)) == population


@pytest.mark.parametrize("typed", ["exactly 10 to 20 women", "exactly 0 women", "exactly 2 dozen"])
def test_a_pinned_population_still_needs_one_size(typed):
    with pytest.raises(Mistake):
        read_population(Text(typed))


@pytest.mark.parametrize(
    ("prior", "kept", "decimals"),
    [("0.8%", ["7", "69"], False), ("1 in 5,000", ["0.18", "69.99"], True)],
)
def test_a_pinned_crowd_never_grows(prior, kept, decimals):
    more = "subject: Ann\nwhat_if: {rarer: {hypotheses: {ill: {prior: 1 in 90000}}}}"
    text = screening("exactly 1,000 women", prior, "90%", "7%", more=more)
    assert [row[2] for row in cells(table_in(text))[:2]] == kept
    words = said("heads", text)
    assert words["counting-picture"]["count"] == "1,000"
    assert ("counting-decimals" in words) == decimals != ("counting-subject" in words)
    report = report_of(text)
    for one in (report, report.what_ifs["rarer"]):
        assert one.names()["population"]().text == "1,000"


def test_a_pinned_crowd_keeps_its_counts_from_clue_to_clue():
    text = screening("exactly 100", more="  again: {likelihood: {ill: 5%, well: 1%}}")
    first, second = section("heads", text).count.tallies
    assert first.crowd.value == 100
    assert [part.kept for part in first.parts] == [part.size for part in second.parts]
    assert all(part.kept.value for part in second.parts)


def test_a_crowd_that_is_not_pinned_grows_and_says_so():
    words = said("heads", screening("100 women", "1 in 5,000", "90%", "1%"))
    assert words["counting-picture-more"] == {"stated": "100", "count": "100,000", "noun": "women"}


@pytest.mark.parametrize(
    ("options", "verbs"),
    [
        ({}, "labels"),
        ({"test": "plural: test positive"}, "seen-verb"),
        ({"ill": "plural: are ill"}, "asked-verb"),
        ({"ill": "plural: are ill", "test": "plural: test positive"}, "verbs"),
        ({"ill": "plural: are ill", "hit": "2%", "false": "2%"}, "labels"),
        ({"ill": "plural: are ill, singular: is ill", "hit": "2%", "false": "2%"}, "asked-verb"),
        ({"hit": "0"}, "bare"),
        ({"hit": "2%", "false": "0"}, "bare"),
        ({"more": "  b: {plural: itch, likelihood: {ill: 50%, well: 50%}}"}, "labels"),
    ],
)
def test_the_conclusion_uses_the_verbs_that_the_author_gave(options, verbs):
    assert f"counting-conclusion-{verbs}" in said("heads", screening(**options))


def test_the_conclusion_counts_the_side_that_is_asked_about():
    words = said("heads", screening(more="question: well"))
    assert words["counting-split"]["size"] == "950"
    conclusion = words["counting-conclusion-labels"]
    assert (conclusion["both"], conclusion["kept"]) == ("86", "129")


@pytest.mark.parametrize(("observed", "placed"), [("yes", True), ("not yet", False)])
def test_the_subject_is_among_those_that_really_fit(observed, placed):
    words = said("heads", screening(test=f"observed: {observed}", more="subject: Ann"))
    assert ("counting-subject" in words) == placed != ("article-scope-supposed" in words)


@pytest.mark.parametrize(
    ("observed", "id", "chance"),
    [("3 of 3", "counting-run", "0.216"), ("2 of 3", "counting-run-in-any-order", "0.432")],
)
def test_a_run_of_repeats_is_multiplied_out(observed, id, chance):
    text = screening(hit="60%", test=f"observed: {observed}")
    assert id in said("heads", text)
    run = section("heads", text).count.steps[0].run
    product = run.orders.value
    for rate, times in run.powers:
        product *= rate.value**times
    assert product == run.rate.value == Fraction(chance)


def test_a_run_is_worked_for_a_group_that_is_in_doubt():
    run = section("heads", screening(hit="100%", test="observed: 2 of 2")).count.steps[0].run
    assert run.group.ids == ("well",)


def test_a_run_through_an_unseen_event_is_not_a_plain_product():
    text = SHARED_CAUSE.replace("no: 10%}}", "no: 10%}, observed: 2 of 2}")
    assert not any(step.run for step in section("heads", text).count.steps)


def test_a_pooled_row_is_explained():
    assert "counting-pooled" in said("heads", many(["1/8"] * 8, [f"{n}/10" for n in range(1, 9)]))


@pytest.mark.parametrize("assumed", [False, True])
def test_the_terms_are_folded_for_a_reader_who_has_met_them(assumed):
    text = screening(more="assumes: [counting]" * assumed)
    in_view = [block for block in section("heads", text).blocks() if not isinstance(block, Fold)]
    assert ("counting-terms" in [message.id for message in sentences(in_view)]) != assumed
    assert said("heads", text)["counting-terms"] == {"prior": "5%"}


def test_a_world_counts_only_what_is_not_yet_known():
    assert "counting-start" in said("heads", COUNTED)
    assert set(said("world", COUNTED)) == {"counting-title", "counting-conclusion-labels"}
    assert set(said("world", VIRUS, "heads")) == {"counting-world-title"}
    assert cells(table_in(VIRUS, "world")) == cells(table_in(VIRUS))


def test_the_tree_comes_with_a_two_way_table():
    *_, fold = section("tree", VIRUS).blocks()
    assert cells(fold.blocks[0]) == [
        ["99", "1", "100"],
        ["499", "49,401", "49,900"],
        ["598", "49,402", "50,000"],
    ]
    assert "counting-rounding-shifts" in said("tree", screening())
    assert "counting-rounding-shifts" not in said("tree", screening(), "heads")


@pytest.mark.parametrize(
    ("text", "taught"), [(VIRUS, True), (TWO_CLUES, False), (TWO_CLUES + "walkthrough: odds", True)]
)
def test_a_tree_is_another_way_only_if_it_reaches_the_answer(text, taught):
    view = section("tree", text)
    assert view.teaches(view.report) == taught


def ids(messages):
    return [message.id for message in messages if message]


def labels(view):
    marks = (mark for panel in view.draw().panels for mark in panel.marks)
    return " ".join(mark.text for mark in marks if isinstance(mark, Label))


@pytest.mark.parametrize("name", ["tree", "icons"])
def test_a_placed_figure_says_what_it_leaves_out(name):
    view = figure(
        name, screening(more="  again: {likelihood: {ill: 50%, well: 40%}}"), evidence="test"
    )
    first, _, last = ids(view.caption())
    assert (first, last) == ("article-scope-alone", f"counting-rounding-{view.tally.rounding}")
    assert view.tally.answer.value.text in labels(view)
    assert ids(view.alt())[-1] == "counting-alt-answer"


RARE = screening("1,000,000 people", "1 in 100,000", "90%", "1 in 10,000")


@pytest.mark.parametrize(
    ("text", "options", "layout", "scale", "panels"),
    [
        (VIRUS, {}, "both", 50, 2),
        (COUNTED, {}, "both", 1, 2),
        (RARE, {}, "kept", 1, 1),
        (RARE, {"by": "hypothesis"}, "groups", 1000, 1),
        (VIRUS, {"part": "crowd"}, "crowd", 50, 1),
    ],
)
def test_the_icons_choose_a_layout_and_one_scale(text, options, layout, scale, panels):
    view = figure("icons", text, **options)
    assert (view.layout, view.scale, len(view.draw().panels)) == (layout, scale, panels)
    assert f"counting-icons-caption-{layout}" in ids(view.caption())
    used = view.say.used
    assert ("counting-icons-scale-rare" in used or "counting-icons-scale" in used) == (scale > 1)
    answers = layout in ("both", "kept")
    assert ("counting-alt-answer" in ids(view.alt())) == answers
    assert (view.tally.answer.value.text in labels(view)) == answers


def test_a_dot_is_the_same_in_both_panels():
    def kept(panel):
        dots = [mark for mark in panel.marks if isinstance(mark, Dots) and mark.diameter < 20]
        largest = max(mark.diameter for mark in dots)
        return largest, [sum(n for _, n in m.rows) for m in dots if m.diameter == largest]

    crowd, left = map(kept, figure("icons", VIRUS).draw().panels)
    assert crowd == left
    holes = [m for m in figure("icons", VIRUS).draw().panels[1].marks if isinstance(m, Dots)][-1]
    assert (holes.colour, sum(n for _, n in holes.rows)) == (PAPER, left[1][1])
    assert left[1] == [nearest(Fraction(99, 50)), nearest(Fraction(499, 50))]


@pytest.mark.parametrize(("count", "id"), [(0, "named-count"), (1, "named-count"), (2, "counted")])
def test_a_label_takes_a_verb_only_if_there_is_one_for_its_count(count, id):
    report = report_of(screening(ill="plural: are ill"))
    labelled(head_count(count), report.groups.sides[0], report.say)
    assert list(report.say.used)[-1] == f"counting-{id}"


def test_a_crowd_too_large_to_count_is_not_called_too_small():
    view = section("heads", VIRUS.replace("50,000 students", "2 trillion cells"))
    assert list(view.blocks())
    assert "counting-picture" in view.say.used
    assert "counting-picture-more" not in view.say.used
