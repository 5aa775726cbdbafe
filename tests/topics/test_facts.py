"""The given numbers, the table of inputs, and the files under it."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings

from pelican_bayes.article.advice import advice
from pelican_bayes.kinds import every_kind
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.inline import html_of
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Fold, Story, Table
from pelican_bayes.topics.facts.finding import Facts
from tests.articles import composed
from tests.inference import oracle
from tests.support import report_of
from tests.topics.messages import said, section

TWO = "title: T\nhypotheses: {a: {prior: 30%}, b: }\n"
THREE = "title: T\nhypotheses: {a: {prior: 50%, label: Ann did it}, b: {prior: 20%}, c: }\n"
VERBS = """title: T
hypotheses: {a: {prior: 1 in 500, plural: are ill, singular: is ill}, b: {plural: are well}}
"""
COUNTS = (
    "title: T\nhypotheses: {a: {count: 6, plural: are ducks}, b: {count: 4, plural: are not}}\n"
)
RATES = "likelihood: {a: 80%, b: 10%}"
THREE_RATES = "likelihood: {a: 80%, b: 10%, c: 1/3}"
UNSEEN = f"unseen: {{u: {{{RATES}}}}}\n"
ON_U = "depends_on: u, likelihood: {yes: 90%, no: 5%}"


def clues(*specs):
    return "evidence:\n" + "".join(f"  e{n}: {{{spec}}}\n" for n, spec in enumerate(specs))


def plain(cell):
    return Message("", html_of(cell), {}).text.replace("\N{NO-BREAK SPACE}", " ")


def tables(name, text):
    return [block for block in section(name, text).blocks() if isinstance(block, Table)]


def numbers(table):
    return [[plain(cell) for cell in row[1:]] for row in table.rows]


def used(name, text):
    view = section(name, text)
    list(view.blocks())
    return set(view.say.used)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            TWO + clues(RATES),
            {"start": {"size": "30%"}, "if-so": {"rate": "80%", "other": "10%"}},
        ),
        (
            TWO + "question: b\n" + clues(RATES),
            {"start": {"size": "70%"}, "if-so": {"rate": "10%", "other": "80%"}},
        ),
        (
            TWO.replace("30%", "99%") + clues(RATES),
            {"start": {"size": "1%"}, "if-so": {"rate": "10%", "other": "80%"}},
        ),
        (
            TWO + clues(f"{RATES}, observed: no"),
            {"start": {}, "if-so": {"rate": "20%", "other": "90%"}},
        ),
        (
            TWO + clues(f"{RATES}, observed: 0 of 3"),
            {"start": {}, "if-so-repeated": {"rate": "80%", "other": "10%"}},
        ),
        (
            VERBS + clues(f"{RATES}, plural: cough"),
            {
                "start-with-verbs": {"size": "1 in 500", "agreement": "1"},
                "chance-with-verbs": {"rate": "80%", "other": "10%"},
            },
        ),
        (
            VERBS.replace("1 in 500", "5%") + clues(RATES, RATES),
            {"start-with-verbs": {"size": "5%", "agreement": "2"}},
        ),
        (VERBS + clues(RATES), {"start": {"size": "1 in 500"}, "if-so": {}}),
        (
            COUNTS + clues("counts: {a: 4, b: 1}, plural: quack"),
            {
                "start-counts-with-verbs": {"total": "10", "size": "6", "rest": "4"},
                "count-with-verbs": {"rate": "4", "other": "1"},
            },
        ),
        (
            COUNTS.replace("6", "1") + clues(RATES),
            {"start-counts": {"total": "5", "size": "1"}, "pair": {"rate": "80%"}},
        ),
        (
            TWO + UNSEEN + clues(ON_U),
            {"start": {}, "if-so": {}, "pair": {"rate": "90%", "other": "5%"}},
        ),
        (
            TWO + UNSEEN + clues(f"{ON_U}, observed: 2 of 2"),
            {"start": {}, "if-so": {}, "pair-repeated": {"rate": "90%"}},
        ),
        (
            TWO + "unseen: {u: {prior: 2/3}}\n" + clues(ON_U),
            {"start-both": {"size": "30%", "rest": "70%"}, "own": {"rate": "2 in 3"}, "pair": {}},
        ),
        (
            TWO + clues("bayes_factor: {a: 3}"),
            {"start-both": {}, "factor": {"times": "3", "favoured": "it is ‘a’"}},
        ),
        (
            TWO + clues("bayes_factor: {a: 1/4}"),
            {"start-both": {}, "factor": {"times": "4", "favoured": "it is ‘b’"}},
        ),
        (
            TWO + clues("posterior: {b: 92%}"),
            {"start-both": {}, "answer": {"chance": "92%", "group": "it is ‘b’"}},
        ),
        (
            TWO + clues("likelihood: {a: 60% to 80%, b: 10% (5% to 20%)}"),
            {"start": {}, "if-so": {"rate": "70%"}, "middles": {"count": "1"}},
        ),
        (
            THREE + "question: {any_of: [b, c], label: it is bad}\n" + clues(THREE_RATES),
            {"members": {"names": "b and c", "asked": "it is bad"}},
        ),
    ],
)
def test_the_sentences_and_their_numbers(text, expected):
    found = {id.removeprefix("facts-"): blanks for id, blanks in said("question", text).items()}
    assert list(found) == list(expected)
    for id, blanks in expected.items():
        assert {key: plain(found[id][key]) for key in blanks} == blanks


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            TWO + clues(RATES, f"{RATES}, observed: no"),
            {"chance": [["80%", "10%"], ["20%", "90%"]]},
        ),
        (COUNTS + clues("counts: {a: 4, b: 1}"), {"count": [["4", "1"]]}),
        (
            TWO + clues("bayes_factor: {a: 3}", "bayes_factor: {b: 2}"),
            {"weight": [["3", "1"], ["1", "2"]]},
        ),
        (TWO + UNSEEN + clues("depends_on: u, bayes_factor: {yes: 4}"), {"weight": [["4", "1"]]}),
        (
            TWO + clues("likelihood: {a: 53/64, b: 94.002%}", "likelihood: {a: 3/13, b: 5/6}"),
            {"chance": [["82.8%", "94.002%"], ["23.1%", "5 in 6"]]},
        ),
        (TWO + clues("bayes_factor: {a: 1}"), {"weight": [["1", "1"]]}),
        (
            THREE + clues(THREE_RATES),
            {"start": [["50%", "80%"], ["20%", "10%"], ["30%", "1 in 3"]]},
        ),
        (
            THREE + clues(*[THREE_RATES] * 3),
            {"start": [["50%"], ["20%"], ["30%"]], "chance": [["80%", "10%", "1 in 3"]] * 3},
        ),
        (
            "title: T\nhypotheses: {a: {count: 5}, b: {count: 3}, c: {count: 2}}\n"
            + clues("counts: {a: 1, b: 3, c: 0}"),
            {"start": [["5", "1"], ["3", "3"], ["2", "0"]]},
        ),
        (
            TWO + "unseen: {u: {outcomes: [x, y], prior: {x: 10%, y: 90%}}}\n" + clues(RATES),
            {"chance": [["10%"], ["90%"]]},
        ),
    ],
)
def test_the_tables_and_their_numbers(text, expected):
    found = tables("question", text)
    assert {t.caption.id.removeprefix("facts-caption-"): numbers(t) for t in found} == expected


def test_the_name_of_an_event_is_never_negated():
    both = "depends_on: [hypotheses, u], likelihood: {a: {yes: 9%, no: 8%}, b: {yes: 7%, no: 6%}}"
    by_case, by_result = tables("question", TWO + UNSEEN + clues(both, ON_U, ON_U))
    assert [(plain(a), u.id, plain(rate)) for a, u, rate in by_case.rows] == [
        ("a", "facts-yes", "9%"),
        ("a", "facts-no", "8%"),
        ("b", "facts-yes", "7%"),
        ("b", "facts-no", "6%"),
    ]
    assert [cell.id for cell in by_result.head[1:]] == ["facts-if", "label-short-otherwise"]


@pytest.mark.parametrize(
    ("more", "notes"),
    [
        ("observed: yes", set()),
        ("observed: 2 of 3", {"facts-note-repeated"}),
        ("given_earlier: yes", {"facts-note-after_earlier"}),
        ("observed: not yet", {"facts-note-awaited"}),
    ],
)
def test_a_row_says_what_is_unusual_about_it(more, notes):
    ids = used("question", TWO + clues(RATES, f"{RATES}, {more}"))
    assert {id for id in ids if "-note-" in id} == notes


def test_a_long_table_is_folded_whole():
    hypotheses = ", ".join(f"h{n}: {{prior: equal}}" for n in range(13))
    rates = ", ".join(f"h{n}: {n + 1}%" for n in range(13))
    text = f"title: T\nhypotheses: {{{hypotheses}}}\n" + clues(f"likelihood: {{{rates}}}")
    (fold,) = (block for block in section("question", text).blocks() if isinstance(block, Fold))
    assert numbers(fold.blocks[0]) == [["1 in 13", f"{n + 1}%"] for n in range(13)]
    assert said("question", text)["facts-many"]["count"] == "13"


def test_the_stories_come_in_order():
    text = TWO.replace("30%", "30%, story: One.") + UNSEEN.replace("{li", "{story: Two., li")
    blocks = section("question", text + clues(f"{ON_U}, story: Three.")).blocks()
    assert [b.text for b in blocks if isinstance(b, Story) and b.text] == ["One.", "Two.", "Three."]


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("start", [TWO, THREE])
def test_a_clause_comes_once(start, count):
    rates = RATES if start == TWO else THREE_RATES
    text = start.replace("b: ", "b: {label: Bo did it} " * (start == TWO) or "b: ")
    text += clues(*(f"{rates}, label: clue {n} shows" for n in range(count)))
    html = composed(text)[0].body_of("question").lower()
    clauses = ["bo did it" if start == TWO else "ann did it", "clue 0 shows"]
    assert [html.count(clause) for clause in clauses] == [1, 1]


@settings(max_examples=60)
@given(oracle.problems())
def test_every_stated_chance_is_given_in_its_own_case(problem):
    facts = Facts.of(report_of(problem.text()))
    assert {start.group.ids[0]: start.size.value for start in facts.starts} == problem.priors
    found = {
        line.words.label: dict(zip(rates.cases, (n.value for n in line.numbers), strict=True))
        for rates in filter(None, [facts.attached, *facts.rates])
        for line in rates.lines
    }
    expected = {}
    for event in (*problem.unseen, *problem.evidence):
        missed = (event.yes, event.trials) == (0, 1)
        label = Catalogue().text(
            f"label-{'does-not-happen' if missed else 'happens'}", name=event.id
        )
        expected[label] = {
            ({True: "yes", False: "no"}.get(case, case),): Fraction(1 - rate if missed else rate)
            for case, rate in event.rates.items()
        }
    assert found == expected


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (TWO + clues(RATES), {"implied", "observed"}),
        (TWO.replace("30%", "equal") + clues(f"{RATES}, observed: not yet"), {"equal", "awaited"}),
        (TWO.replace("30%", "1% to 3%") + clues(RATES), {"range"}),
        (TWO + clues("likelihood: {a: 90% (95% CI 80% to 95%), b: 1%}"), {"interval"}),
    ],
)
def test_the_inputs_say_what_sort_of_value_each_is(text, values):
    text = text.replace("b: }", "b: {prior: equal}}") if "equal" in text else text
    ids = {id.removeprefix("facts-value-") for id in used("inputs", text)}
    assert values <= ids
    assert not ({"equal", "awaited", "range", "interval"} - values) & ids


def test_an_estimate_lists_its_prior():
    (table,) = tables("inputs", "title: T\nestimate: {kind: share}\n" + clues("observed: 6 of 9"))
    assert [name.id for name, _ in table.rows] == ["facts-inputs-prior", "facts-inputs-seen"]


def test_each_source_is_cited_once_as_text_with_its_link():
    text = TWO + "source: <b>all</b>\n" + clues(f"{RATES}, source: 'see https://example.org/a'")
    html = composed(text)[0].body_of("inputs")
    assert html.count('<a href="https://example.org/a"') == html.count("&lt;b&gt;all") == 1


@pytest.mark.parametrize("kind", [*every_kind()])
def test_every_figure_has_a_title_of_its_own(kind):
    say = Catalogue()
    assert len({say.text(f"facts-figure-{name}") for name in kind.figures}) == len(kind.figures)


def test_a_download_is_named_by_its_title_and_not_by_ids():
    text = TWO + clues(RATES) + "what_if: {w_1: {label: it rains, hypotheses: {a: {prior: 1%}}}}"
    builder = composed(text, "s")[0]
    builder.figure.downloads.clear()
    report, say = builder.report, builder.report.say
    for by in ("evidence", "hypothesis", "evidence"):
        builder.figure(report, "icons", by=by)
    builder.figure(report.what_ifs["w_1"], "icons")
    icons = say.text("facts-figure-icons")
    titles = [
        icons,
        say.text("facts-figure-numbered", figure=icons, number=2),
        say.text("facts-figure-of-what-if", figure=icons, label="it rains"),
    ]
    links = re.findall(r'download="([^"]*)\.svg">([^<]*)', builder.body_of("inputs"))
    assert links == [(f"s - {title}", title) for title in titles]


@pytest.mark.parametrize("label", ["Grippe vorliegt", "pigs fly", "il pleut"])
def test_advice_does_not_judge_the_grammar_of_a_label(label):
    text = f"title: T\nhypotheses: {{flu: {{prior: 30%, label: {label}}}, well: {{label: x is}}}}\n"
    assert not advice(report_of(text + clues(f"label: {label}, bayes_factor: {{flu: 2}}")))
