import re
from fractions import Fraction
from math import prod

import pytest
from hypothesis import assume, given, settings

from pelican_bayes.kinds import kind_of
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.topics.blocks import Table
from pelican_bayes.topics.causes.figures import CausesFigure
from pelican_bayes.topics.causes.finding import Explanations
from pelican_bayes.topics.causes.rivalry import Rivalry
from pelican_bayes.topics.causes.tables import product_of
from tests.articles import composed, in_view
from tests.inference.networks import answers, networks
from tests.support import DATA, ROOT, report_of
from tests.topics.messages import blanks, figure, said, section

ALARM, QUAKE, BIRDER = (
    ROOT / "scenarios" / f"{name}.yaml" for name in ("alarm", "quake", "birder")
)
BOTH = DATA / "wider" / "burglar-or-quake.yaml"
TWO = "title: T\nhypotheses: {a: {prior: 30%}, b: }\n"
U = "unseen: {u: {likelihood: {a: 80%, b: 10%}}}\n"
RATES = "depends_on: u, likelihood: {yes: 80%, no: 20%}"
ONE_CLUE = f"evidence: {{e: {{{RATES}}}}}\n"
TWO_CLUES = f"evidence: {{e: {{{RATES}}}, f: {{{RATES}}}}}\n"
ASIA = """\
title: Short of breath
question: tub
hypotheses: {asia: {prior: 1%}, home: }
unseen:
  tub: {likelihood: {asia: 5%, home: 1%}}
  smoke: {prior: 50%}
  lung: {depends_on: smoke, likelihood: {yes: 10%, no: 1%}}
  bronc: {depends_on: smoke, likelihood: {yes: 60%, no: 30%}}
  either: {depends_on: [tub, lung], likelihood: {yes: {yes: 1, no: 1}, no: {yes: 1, no: 0}}}
evidence:
  xray: {depends_on: either, likelihood: {yes: 98%, no: 5%}}
  breathless:
    depends_on: [either, bronc]
    likelihood: {yes: {yes: 90%, no: 70%}, no: {yes: 80%, no: 10%}}
"""


def rivals(alarm="yes", radio=None, rates="{a: {yes: 95%, no: 90%}, b: {yes: 50%, no: 1%}}"):
    text = f"{TWO}unseen: {{u: {{prior: 5%}}}}\nevidence:\n"
    text += f"  alarm: {{depends_on: [hypotheses, u], likelihood: {rates}, observed: {alarm}}}\n"
    return text + (f"  radio: {{{RATES}, observed: {radio}}}\n" if radio else "")


def spaced(text):
    return text.replace("\xa0", " ")


def as_read(product):
    """What a reader with a pencil makes of a printed product."""
    factors = spaced(product).replace(",", "").replace(" in ", "/").split(" × ")
    return prod(Fraction(x[:-1]) / 100 if x.endswith("%") else Fraction(x) for x in factors)


def test_the_alarm_is_counted_in_the_authors_crowd():
    found = Explanations.of(report_of(ALARM))
    assert [column.counts for column in found.columns] == [
        [940, 60, 1598, 997_402],
        [846, 3, 1438, 49_870],
        [592, 0, 1007, 499],
    ]
    told = said("unseen", ALARM)
    assert told["causes-first-row"]["count"] == "940"
    assert told["causes-read-off"]["part"] == "592"
    assert spaced(told["causes-share"]["sum"]) == "592 of 2,098 ≈ 28.2%"


def test_separate_witnesses_are_refuted_from_the_same_count():
    slip = Explanations.of(report_of(ALARM)).witnesses
    assert [column.counts for column in slip.columns] == [[849, 51_308], [559, 570]]
    shares = {rate.text: share.text for rate, share in slip.mixtures[0].items()}
    assert shares == {"70%": "94%", "1%": "6%"}
    told = said("unseen", ALARM)
    assert spaced(told["causes-wrong"]["sum"]) == "559 of 1,129 ≈ 49.5%"
    assert [told["causes-miscounted"][key] for key in ("wrong", "true")] == ["570", "1,506"]


OUTCOMES = "unseen: {u: {outcomes: [x, y], likelihood: {a: [.8, .2], b: [.1, .9]}}}\n"
CHAIN = U.replace("}}}", "}}, v: {" + RATES + "}}")
MANY = "evidence:\n" + "".join(f"  e{n}: {{{RATES}}}\n" for n in range(7))
FACTOR = "evidence: {e: {depends_on: u, bayes_factor: {yes: 4}}}"


@pytest.mark.parametrize(
    ("name", "text", "present", "absent"),
    [
        ("unseen", TWO + U + TWO_CLUES, "one-source", "both-routes"),
        ("unseen", TWO + U + TWO_CLUES + "walkthrough: areas", "one-source", "both-routes"),
        ("unseen", TWO + U + ONE_CLUE.replace("%}", "%}, observed: 2 of 2"), "wrong", "grouped"),
        ("unseen", TWO + CHAIN + TWO_CLUES.replace("on: u", "on: v", 1), "wrong", "grouped"),
        ("unseen", TWO + U + ONE_CLUE, "add-up", "tempting"),
        ("unseen", TWO + U + TWO_CLUES + "question: u", "share", "tempting"),
        ("unseen", TWO + "unseen: {u: {likelihood: {a: 1, b: 0}}}\n" + TWO_CLUES, "share", "wrong"),
        ("unseen", TWO + U + ONE_CLUE + "walkthrough: odds", "both-routes", "picture"),
        ("unseen", TWO + U + MANY, "rate", "picture"),
        ("unseen", TWO + U + FACTOR, "thin-weights", "thin-counts"),
        ("unseen", TWO + U + FACTOR + "\nwalkthrough: odds", "allowed-for", "rate"),
        ("unseen", TWO + U + ONE_CLUE + "population: 1,000 days", "thin-counts", "rounded"),
        ("unseen", BIRDER.read_text().replace("walkthrough: areas", ""), "rate", "picture"),
        ("causes", QUAKE, "rounded", "tempting"),
        ("causes", QUAKE, "share-rough", "share"),
        ("causes", BOTH, "wrong", "grouped"),
        ("causes", ASIA, "grouped", "rows"),
        (
            "causes",
            TWO + OUTCOMES + TWO_CLUES.replace("yes", "x").replace("no", "y"),
            "one-source-outcome",
            "one-source",
        ),
    ],
)
def test_the_sentences_that_are_chosen(name, text, present, absent):
    told = said(name, text)
    assert f"causes-{present}" in told
    assert f"causes-{absent}" not in told


def test_a_large_network_is_grouped_by_the_question_and_its_chief_rival():
    report = report_of(ASIA)
    found, where = Explanations.of(report), report.model.where
    assert len(found.rows) == 4
    assert found.rows[0].worlds == where["tub"] & where["lung"]
    assert found.asked == [True, True, False, False]


def test_many_hypotheses_with_no_rival_are_grouped_by_the_unseen_event():
    priors = ", ".join(f"{h}: {{prior: equal}}" for h in "abcde")
    text = f"title: T\nquestion: a\nhypotheses: {{{priors}}}\n"
    text += "unseen: {u: {likelihood: {a: .9, b: .1, c: .2, d: .3, e: .4}}}\n"
    report = report_of(text + ONE_CLUE.replace("{e:", "{x:"))
    found = Explanations.of(report)
    assert found.grouped
    assert found.rows[0].worlds == report.model.where["a"] & report.model.where["u"]


def test_a_third_clue_carries_on_in_another_table():
    text = TWO + U + ONE_CLUE.replace("%}", "%}, observed: 3 of 3")
    first, second, *_ = (b for b in section("unseen", text).blocks() if isinstance(b, Table))
    assert second.caption.id == "causes-table-continued"
    assert second.foot[1] == first.foot[-1]


def test_the_rate_of_a_run_of_results_is_worked_out():
    text = TWO + U + ONE_CLUE.replace("%}", "%}, observed: 3 of 5")
    run = Explanations.of(report_of(text)).run
    assert [(chance.text, times) for chance, times in run.powers] == [("80%", 3), ("20%", 2)]
    assert (run.orders.value, run.rate.text) == (10, "20.48%")
    assert "counting-run-in-any-order" in said("unseen", text)


def test_a_pinned_crowd_keeps_its_size():
    text = ALARM.read_text().replace("1,000,000 days", "exactly 1,000 days")
    assert said("unseen", text)["causes-picture"]["count"] == "1,000"


@settings(max_examples=40, deadline=None)
@given(networks())
def test_the_table_can_be_redone_with_a_pencil_and_gives_the_answer(network):
    try:
        found = Explanations.of(report_of(network.text()))
    except Refusal:
        found = None
    assume(found)
    before = [sum(found.columns[0].counts)] * len(found.rows)
    for column in found.columns:
        # The first column is rounded so as to add up.
        slack = Fraction(1, 2) if column.clue else 1
        for start, factors, count in zip(before, column.factors, column.counts, strict=True):
            assert abs(start * as_read(product_of(factors)) - count) <= slack
        before = column.counts
    true = answers(network)["posterior"]
    assert found.answer.value.value == pytest.approx(true, rel=0.1)


@pytest.mark.parametrize("text", [ALARM, QUAKE, TWO + U + ONE_CLUE])
def test_the_crowd_is_counted_once(text):
    kind = kind_of(report_of(text))
    assert not any(map(kind.teaches, ("heads", "tree", "vector")))
    assert 'id="heads"' in composed(text)[1]


def test_a_prediction_through_a_shared_cause_is_counted_once():
    text = TWO + U + f"evidence: {{e: {{{RATES}}}, f: {{{RATES}, observed: not yet}}}}\nquestion: f"
    # The cause has a chance of 31%: (0.31 × 0.8² + 0.69 × 0.2²) / (0.31 × 0.8 + 0.69 × 0.2).
    assert Explanations.of(report_of(text)).answer.value.value == pytest.approx(
        226 / 386, abs=0.005
    )
    assert not kind_of(report_of(text)).teaches("prediction")


def test_a_clue_that_no_unseen_event_touches_is_counted_as_usual():
    text = TWO + "unseen: {u: {prior: 5%}}\nevidence: {e: {likelihood: {a: 80%, b: 10%}}}"
    assert re.search(r'id="heads"(?s:.*?)<table', in_view(composed(text)[1]))


PREVENTS = "{a: {yes: 30%, no: 90%}, b: {yes: 5%, no: 5%}}"
HELPS = "{a: {yes: 90%, no: 5%}, b: {yes: 5%, no: 4%}}"


@pytest.mark.parametrize(
    ("text", "verdict", "direction", "sentence"),
    [
        (rivals(radio="yes"), "explains", "below", "news"),
        (rivals(radio="no"), "doubted", "above", "news"),
        (rivals(), "explains", "below", "suppose"),
        (rivals() + "question: b", "explains", "above", "suppose"),
        (rivals("no", "yes", PREVENTS.replace("30%", "95%")), "linked", "below", "news"),
        (rivals(rates=PREVENTS), "linked", "below", "suppose"),
        (rivals(rates=HELPS), "linked", "above", "suppose"),
        (rivals(rates=HELPS, radio="no"), "linked", "below", "news"),
        (ASIA, "explains", "below", "suppose"),
    ],
)
def test_what_a_rival_cause_does(text, verdict, direction, sentence):
    assert Rivalry.of(report_of(text)).move.direction == direction
    ids = {f"causes-title-{verdict}", f"causes-why-{verdict}", f"causes-{sentence}"}
    assert ids <= said("explaining_away", text).keys()


def test_explaining_away_reads_the_table_only_if_it_is_in_view():
    told = said("explaining_away", QUAKE, "causes")
    blame = told["causes-blame-before"]
    counts = [blame[key] for key in ("total", "own", "rival", "neither")]
    assert counts == ["25,164", "9,400", "5,794", "9,970"]
    assert told["causes-answer-then"]["sum"].endswith(told["causes-news"]["before"])
    assert "causes-blame-before" not in said("explaining_away", QUAKE)


def test_the_blame_is_shared_alike_whichever_side_is_asked_about():
    a, b = (said("explaining_away", f"{rivals()}question: {id}", "causes") for id in "ab")
    assert a["causes-blame"] == b["causes-blame"]
    assert a["causes-blame"]["suspect"] == said("causes", rivals())["causes-add-up"]["asked"]


def test_a_supposed_rival_is_read_from_its_own_rows():
    told = said("explaining_away", rivals(), "causes")
    # 30% × 95% against 70% × 50%, and 30% × 90% against 70% × 1%.
    assert told["causes-suppose"]["after"] == "44.9%"
    assert told["causes-only-those-rows"]["sum"].endswith("44.9%")
    assert told["causes-otherwise"]["chance"] == "97.5%"
    assert "causes-blame" in told


def test_the_figure_shifts_the_same_rival_as_the_section():
    shifts = [blanks(message) for message in figure("causes", QUAKE, part="shifts").alt()]
    assert [(one["before"], one["after"]) for one in shifts] == [
        ("0.1%", said("explaining_away", QUAKE)["causes-news"]["after"]),
        ("0.2%", "100%"),
    ]


@pytest.mark.parametrize(
    ("name", "text"), [("unseen", ALARM), ("unseen", BIRDER), ("causes", QUAKE)]
)
def test_a_network_opens_the_story_and_gives_nothing_away(name, text):
    first = next(section(name, text).blocks())
    assert isinstance(first, CausesFigure)
    labels = [label.text for panel in first.draw().panels for label in panel.labels]
    assert not re.search(r"\d", " ".join([*labels, *(message.text for message in first.alt())]))


@pytest.mark.parametrize(("count", "id"), [(2, "causes-node-any"), (4, "causes-node-many")])
def test_the_network_does_not_say_which(count, id):
    ids = "abcd"[:count]
    priors = ", ".join(f"{h}: {{prior: equal}}" for h in ids)
    text = f"title: T\nquestion: which\nhypotheses: {{{priors}}}\n"
    rates = ", ".join(f"{h}: {n}0%" for n, h in enumerate(ids, 1))
    text += f"unseen: {{u: {{likelihood: {{{rates}}}}}}}\n"
    view = figure("causes", text + MANY + f"  later: {{{RATES}, observed: not yet}}")
    view.draw()
    assert id in view.say.used
    assert view.caption()[-1].id == "causes-some-clues"


def test_the_birders_chance_of_a_post_is_named_and_drawn_to_a_scale():
    told = said("unseen", BIRDER)
    view = figure("routes", BIRDER, evidence="hearsay")
    assert told["causes-other-rate"]["chance"] == "50%"
    assert told["causes-rate"]["seen"] == blanks(view.alt()[0])["seen"]
    assert [blanks(message)["chance"] for message in view.alt()] == ["65%", "50%"]
    labels = {label.text for label in view.draw().panels[0].labels}
    assert {"65%", "31.7%", "33.3%", "50%", "0%", "100%"} <= labels


def test_the_source_of_two_clues_is_the_nearest_that_they_share():
    report = report_of(TWO + CHAIN + TWO_CLUES.replace("on: u", "on: v"))
    assert Explanations.of(report).witnesses.source.id == "v"


def test_the_chief_rival_is_the_one_that_moves_the_answer_most():
    text = rivals().replace("{u: {prior: 5%}}", "{v: {prior: 5%}, u: {prior: 5%}}")
    weak = "{a: {yes: 52%, no: 50%}, b: {yes: 44%, no: 40%}}"
    text += f"  other: {{depends_on: [hypotheses, v], likelihood: {weak}}}"
    assert Rivalry.of(report_of(text)).cause.id == "u"


def test_a_long_chain_is_grouped_by_the_event_that_the_clue_shifts_most():
    chain = f"unseen: {{u: {{likelihood: {{a: 80%, b: 10%}}}}, v: {{{RATES}}}, w: {{{RATES}}}}}\n"
    report = report_of(
        TWO
        + chain.replace("w: {depends_on: u", "w: {depends_on: v")
        + ONE_CLUE.replace("on: u", "on: w")
    )
    assert Explanations.of(report).parts[0][1].ids == ("w",)
