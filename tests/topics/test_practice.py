"""Answer boxes, practice, and the guess for every kind of problem."""

import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from pelican_bayes.article import script
from pelican_bayes.article.advice import advice
from pelican_bayes.article.authored.tokens import hide
from pelican_bayes.article.blocks import BlockSetter
from pelican_bayes.article.rendered import Post
from pelican_bayes.article.words import open_words
from pelican_bayes.kinds import exercise_of, kind_of
from pelican_bayes.report.numbers import Number
from pelican_bayes.site.feeds import for_feeds
from pelican_bayes.topics.blocks import Form, Table
from pelican_bayes.topics.intuition.cuts import even_cuts
from pelican_bayes.topics.practice.finding import Marking
from tests.articles import composed, renderer, words
from tests.support import ROOT, VIRUS, report_of, source_of
from tests.topics.exercise.test_slips import SHARED
from tests.topics.messages import blanks, section

SLOPPY = VIRUS + "what_if:\n  x: {exercise: yes, evidence: {test: {false_positive_rate: 10%}}}\n"
RATE = """\
title: Goals
estimate: {kind: rate, unit: goals a game, prior: {mean: 1.4, sd: 1}}
evidence: {final: {observed: 4}}
what_if:
  x: {exercise: yes, evidence: {final: {observed: 6}}}
"""
PAIR = """\
title: Two emails
estimate: {kind: share, compare: [p, q]}
evidence: {e: {of: p, observed: 3 of 4}, f: {of: q, observed: 1 of 4}}
what_if:
  x: {exercise: yes, evidence: {f: {observed: 2 of 4}}}
"""
KINDS = pytest.mark.parametrize("text", [SLOPPY, RATE, PAIR], ids=["virus", "rate", "pair"])
PRACTICE = "practice: yes\n"


def script_of(text):
    builder, _ = composed(text)
    return next(content for name, content in builder.assets.items() if name.endswith(".js"))


def guess(text):
    (form,) = (x for x in section("guess", text).blocks() if isinstance(x, Form))
    return form.variables


def test_a_wrong_choice_names_the_mistake_that_leads_to_it():
    top, *_, bottom = guess(VIRUS)["replies"]
    assert [x.id for x in top] == ["intuition-guess-high", "intuition-guess-slip", "slip-reversed"]
    assert (blanks(top[1]), blanks(bottom[1])) == ({"value": "99%"}, {"value": "0.2%"})


def test_a_product_that_tempts_is_rounded():
    clues = "{x: {likelihood: {a: 85.5%, b: 9%}}, y: {likelihood: {a: 69.3%, b: 8%}}}"
    replies = guess(f"title: T\nhypotheses: {{a: {{prior: 0.1%}}, b: }}\nevidence: {clues}")[
        "replies"
    ]
    assert {"value": "59.3%"} in [blanks(reply[1]) for reply in replies if reply[1:]]


def test_a_wrong_hypothesis_is_told_why_it_tempts():
    text = """\
        title: T
        question: which
        hypotheses: {a: {prior: 60%}, b: {prior: 35%}, c: {prior: 4%}, d: }
        evidence: {e: {likelihood: {a: 10%, b: 50%, c: 90%, d: 20%}}}
        """
    assert [verdict for verdict, _ in guess(text)["choices"]] == ["began", "right", "fits", "wrong"]


@pytest.mark.parametrize("text", [RATE, PAIR, SHARED, ROOT / "scenarios" / "quake.yaml"])
def test_every_kind_has_a_guess_with_one_right_choice(text):
    assert kind_of(report_of(text)).teaches("guess")
    assert [verdict for verdict, _ in guess(text)["choices"]].count("right") == 1


def test_a_mean_is_guessed_in_its_unit():
    assert all("goals a game" in label.text for _, label in guess(RATE)["choices"])


@pytest.mark.parametrize("kind", ["amount", "probability"])
@pytest.mark.parametrize("value", ["0.5", "0.9991", "0.0000312", "0.368", "0.2"])
@pytest.mark.parametrize("tempting", [[], ["0.37"], ["0.01", "0.21"]])
def test_the_bands_of_a_mean_are_even_and_clear_of_it(kind, value, tempting):
    answer = Number(Fraction(value), kind)
    cuts = even_cuts(answer, [Number(Fraction(x), kind) for x in tempting])
    assert len(cuts) >= 2
    assert len({high - low for low, high in pairwise(cuts)}) == 1
    assert answer.shown not in cuts
    assert cuts[0] > 0
    assert kind == "amount" or cuts[-1] < 1


def test_an_author_can_have_a_guess_with_nothing_observed():
    text = VIRUS.replace("observed: positive", "observed: not yet")
    assert "data-bayes-guess" not in composed(text)[1]
    assert "data-bayes-guess" in composed(text + "sections: {guess: {}}")[1]


@KINDS
def test_a_box_accepts_just_what_the_answer_does(text):
    exercise = exercise_of(report_of(text).what_ifs["x"])
    right = Marking.of(exercise).replies[0]
    assert {x for x in exercise.answer.accepted if x.denominator < 10**30} <= set(right.numbers)
    assert all(x.numerator == 1 for x in set(right.numbers) - exercise.answer.accepted)
    assert composed(text)[1].count("data-bayes-answer") == 1


CHIPS = """\
title: Chips
hypotheses: {red: {prior: %s}, blue: }
evidence: {chip: {likelihood: {red: 80%%, blue: 20%%}, observed: %s}}
"""


@pytest.mark.parametrize(
    ("prior", "observed", "typed", "verdict"),
    [
        # The answer is 1 in 1250.75.
        *(("1 in 5000", "yes", f"1/{n}", "right") for n in (1251, 1250, 1300)),
        ("1 in 5000", "yes", "1/1000", "rough"),
        ("1 in 5000", "yes", "1/1260", "close"),
        # The answer is 99.6%, which rounds up to the next power of ten.
        ("50%", "5 of 6", "0.992", "close"),
        ("50%", "5 of 6", "0.94", None),
    ],
)
def test_a_box_tells_a_rounding_from_a_wrong_answer(prior, observed, typed, verdict):
    value, marking = Fraction(typed), Marking.of(exercise_of(report_of(CHIPS % (prior, observed))))
    fits = (
        x.verdict
        for x in marking.replies
        if value in x.numbers or (x.span and x.span[0] <= value <= x.span[1])
    )
    assert next(fits, None) == verdict


@pytest.mark.parametrize(
    "problem",
    [
        "estimate: {kind: share}\nquestion: above 25%\nevidence: {a: {observed: 12 of 40}}",
        "estimate: {kind: share, compare: [A, B]}\n"
        "evidence: {a: {of: A, observed: 11 of 60}, b: {of: B, observed: 18 of 58}}",
    ],
    ids=["share", "pair"],
)
def test_an_exercise_shows_the_table_that_its_steps_use(problem):
    text = f"title: T\n{problem}\n"
    text += "what_if: {x: {exercise: yes, evidence: {a: {observed: 22 of 70}}}}"
    report = report_of(text)
    in_post = renderer().builder(source_of(text), "t").body_of("exercise")
    for html, variant in ((in_post, report), (composed(text)[1], report.what_ifs["x"])):
        (table,) = (x for x in exercise_of(variant).facts if isinstance(x, Table))
        before_the_box = html.partition("data-bayes-answer")[0]
        assert words(BlockSetter(None, None, None).html([table])) in words(before_the_box)


def test_an_exercise_on_whether_to_act_has_no_box():
    html = composed(VIRUS + "what_if: {x: {exercise: yes, threshold: 10%}}")[1]
    assert "bayes-solution" in html
    assert "data-bayes-answer" not in html


def test_an_answer_that_nobody_could_type_has_no_box():
    text = VIRUS.replace("observed: positive", "observed: 0 of 400")
    assert Marking.of(exercise_of(report_of(text))) is None


def test_a_guess_does_not_give_an_exercise_away():
    alone = "what_if: {x: {exercise: yes, hypotheses: {virus: {prior: 50%}}}}"
    text = VIRUS.replace("sensitivity: 99%", "sensitivity: 30%")
    answer = report_of(text + alone).what_ifs["x"].posterior.text
    assert answer in " ".join(x.text for reply in guess(text)["replies"] for x in reply)
    assert answer not in " ".join(x.text for reply in guess(text + alone)["replies"] for x in reply)


@KINDS
def test_practice_has_versions_and_adds_nothing_to_feeds_or_the_word_count(text):
    plain, html = composed(text)[1], composed(text + PRACTICE)[1]
    practice = re.search(r"(?s)<section.*</section>", html)[0]
    assert 3 <= len(set(re.findall(r'"right" data-numbers="[^"]+', practice))) <= 7
    assert "<svg" not in practice
    assert open_words(html) == open_words(plain)
    assert words(for_feeds(html)) == words(for_feeds(plain))
    assert not re.search("<(button|input type=.text)", for_feeds(html))


def test_folded_practice_leaves_the_feed_whole():
    html = composed(VIRUS + "sections: {practice: {open: no}}")[1]
    assert "data-bayes-practice" in html
    assert words(for_feeds(html)) == words(for_feeds(composed(VIRUS)[1]))


def test_check_says_where_there_can_be_no_practice():
    sure = """\
title: T
hypotheses: {a: {prior: equal}, b: {prior: equal}}
evidence: {e: {likelihood: {a: 100%, b: 0%}}}
"""
    assert [tip for tip in advice(report_of(sure + PRACTICE)) if '"practice"' in str(tip)]
    assert "data-bayes-practice" not in composed(sure + PRACTICE)[1]
    assert not [tip for tip in advice(report_of(VIRUS + PRACTICE)) if '"practice"' in str(tip)]


def test_a_post_can_mix_the_problems_of_several_scenarios():
    sources = {"virus": source_of(SLOPPY), "goals": source_of(RATE)}
    calls = [f"{{{{ {x}.section({y}) }}}}" for x in sources for y in ("practice", "what_if")]
    text = "".join(f"<p>{call}</p>" for call in calls)
    html = renderer().post(sources, Post("Mixed", hide(text), "", {}), source_of(text), []).html
    ids = re.findall(r'\sid="([^"]+)"', html)
    assert html.count("data-bayes-practice") == 2
    assert len(ids) == len(set(ids)) >= 4


@pytest.mark.parametrize("text", [VIRUS, RATE])
def test_a_post_can_set_a_scenarios_own_question(text):
    call = '<p>{{ section("exercise") }}</p>'
    post = Post("Set", hide(call), "", {})
    html = renderer().post({"one": source_of(text)}, post, source_of(call), []).html
    assert html.count("data-bayes-answer") == 1
    assert "data-bayes-answer" not in composed(text.partition("what_if:")[0])[1]


def test_a_box_asks_in_the_authors_own_words():
    html = composed(ROOT / "scenarios" / "chairs.yaml")[1]
    assert "all three come?" in words(html)


@pytest.mark.parametrize(("text", "has"), [(VIRUS, False), (SLOPPY, True)])
def test_a_page_loads_the_box_only_if_it_has_one(text, has):
    assert (b"data-bayes-answer" in script_of(text)) == has


def test_no_two_modules_declare_the_same_name():
    source = "".join(path.read_text("utf-8") for path in script.MODULES.glob("*.js"))
    names = Counter(re.findall(r"(?m)^(?:const|let|class|(?:async )?function\*?) (\w+)", source))
    assert [name for name, count in names.items() if count > 1] == []


def test_a_chance_too_small_to_write_still_gives_a_page():
    text = """\
title: T
estimate: {kind: share}
evidence: {e: {observed: 3 of 1000000}}
question: above 30%
threshold: 25%
sections: {practice: {open: yes}}
"""
    assert "× 10⁻¹⁰⁹⁹⁸" not in composed(text)[1].replace("\xa0", " ")


def test_a_box_takes_the_last_step_unrounded():
    text = """
title: T
estimate: {kind: rate, prior: {shape: 2, rate: 1}, compare: [a, b]}
evidence: {x: {of: a, observed: 7, over: 2.5}, y: {of: b, observed: 12, over: 3}}
question: {difference: below -1}
"""
    exercise = exercise_of(report_of(text))
    assert exercise.answer.key.value == Fraction("0.444")
    assert Marking.of(exercise).replies[0].span == [Fraction("0.4435"), Fraction("0.4445")]
    assert exercise.answer.span[0] <= Fraction(16, 36) <= exercise.answer.span[1]


def test_an_exercise_ends_on_its_answer_and_asks_in_its_storys_words():
    text = """
title: T
estimate: {kind: share}
evidence: {a: {observed: 7 of 20}}
what_if:
  x:
    exercise: yes
    story: Most means over half.
    estimate: {values: [30%, 90%]}
    question: {ask: above 50%, label: most agree}
    evidence: {a: {observed: 1 of 2}}
"""
    exercise = words(composed(text)[1].partition("Most means")[2].partition("<h2")[0])
    assert "The chance that most agree is 30%" in exercise
    assert not re.search("By that we mean|sure that", exercise)
    smooth = composed(text.replace("    estimate: {values: [30%, 90%]}\n", ""))[1]
    assert "sure that" in words(smooth.partition("Most means")[2].partition("<h2")[0])
