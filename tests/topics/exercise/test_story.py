import pytest

from pelican_bayes.kinds import exercise_of
from pelican_bayes.topics.exercise.story import Story
from pelican_bayes.topics.exercise.versions import versions
from tests.support import VIRUS, report_of
from tests.topics.exercise.sheets import text_of, worksheet


def told(text, what_if=None):
    """What is kept, and the sentences at which it was cut."""
    report = report_of(text)
    (passage,) = Story(report, report, exercise_of).of(report.what_ifs.get(what_if, report))
    return " ".join(passage.text.split()), passage.cut


def with_intro(intro):
    return told(f"{VIRUS}intro: |\n  {intro}\n")


@pytest.mark.parametrize(
    "giveaway",
    [
        "The chance is {{ posterior }}.",
        "It is {{posterior.one_in}}.",
        "He is fine with a chance of {{ hypotheses.healthy.posterior }}.",
        "Of them, {{ evidence.test.heads.fit }} test positive.",
        r"So $p = {{ evidence.test.ppv }}$ here.",
        "It is only 16.6%.",
        "It is about 17 per cent.",
        "It is one in six.",
        "Fully 83% are false alarms.",
        "It is 99/598.",
        "Es sind 16,6 Prozent.",
        "Il reste dix-sept pour cent.",
        "Es 1 de cada 6.",
        '{{ figure("tree") }}',
    ],
)
def test_a_paragraph_stops_before_it_gives_the_answer_away(giveaway):
    kept, (cut,) = with_intro(f"Jones is *tested*. {giveaway} Surprising!\n\n  He waits.")
    assert kept == "Jones is *tested*. He waits."
    assert cut.startswith(giveaway)


def test_the_facts_of_a_story_stay():
    facts = (
        "{{ prior.one_in }} of {{ population }} has it. The test is 99% right, and flags "
        "{{ evidence.test.false_positive_rate }}. Some 40% are late."
    )
    assert with_intro(f"{facts} <!-- 16.6% -->") == (facts, [])


def test_a_lead_in_goes_with_what_it_led_to():
    assert with_intro('Jones waits. Look at this:\n\n  {{ figure("area") }}')[0] == "Jones waits."


def test_an_exercises_story_keeps_its_numbers_and_loses_its_answer():
    text = (
        f"{VIRUS}what_if:\n  w:\n    exercise: yes\n    hypotheses: {{virus: {{prior: 10%}}}}\n"
        "    story: Now {{ what_if.w.prior }} have it. So {{ what_if.w.posterior }} do.\n"
    )
    assert told(text, "w")[0] == "Now {{ what_if.w.prior }} have it."


def test_an_estimates_story_keeps_its_data_and_loses_its_answer():
    assert told("""
        title: T
        estimate: {kind: rate, prior: {shape: 1.4, rate: 1}}
        evidence: {e: {observed: 4}}
        intro: They scored 4. Expect 2.7 a game.
    """) == ("They scored 4.", ["Expect 2.7 a game."])


def test_an_answer_that_was_an_input_is_not_given_away():
    made = worksheet("""
        title: T
        hypotheses: {a: {prior: 20%}, b: }
        evidence: {e: {posterior: {a: 75%}}}
        intro: |
          It is {{ inputs.evidence.e.posterior.a }}.

          It is 75%.
    """)
    assert "75%" not in text_of(made)
    assert "12 times as high" in text_of(made)
    assert "12 ÷ 16 = 75%" in text_of(made, answers=True)


def told_in_a_version(sentence, title="T"):
    """The prior moves from 4% to about 6%, and nothing else does."""
    text = VIRUS.replace("1 in 500", "4%").replace("A positive test", title)
    original = report_of(f"{text}vary: {{prior: 5.5% to 7%}}\nintro: 'Jones waits. {sentence}'")
    (version,) = versions(original, exercise_of, 1, 1)
    (passage,) = Story(version, original, exercise_of).of(version)
    return version, passage.text.removeprefix("Jones waits.").strip()


@pytest.mark.parametrize(
    "outdated",
    [
        "Four per cent have it.",
        "It is in 1 suitcase in 25.",
        "Of every 1,000, 40 have it.",
        "One in twenty-five has it.",
        "Some 2,000 students have it.",
        "Fully 96% do not.",
        "The odds are 24 to 1.",
        "Vier Prozent haben es.",
        "Jeder Fünfundzwanzigste hat es.",
        "Es sind 0,04 von allen.",
        "Lo tiene uno de cada veinticinco.",
        "Quatre-vingt-seize pour cent vont bien.",
    ],
)
def test_a_version_has_no_story_or_title_with_a_number_that_may_have_moved(outdated):
    version, kept = told_in_a_version(outdated, title=outdated)
    assert kept == ""
    assert version.scenario.document.title == version.asks().text


@pytest.mark.parametrize(
    "true",
    [
        "Here {{ prior }} have it.",
        "The test is 99% right.",
        "One day, he hears one of two things.",
        "See [the leaflet](https://example.org/2019/25).",
    ],
)
def test_a_version_keeps_what_is_still_true(true):
    version, kept = told_in_a_version(true, title="One test in two parts")
    assert kept == true
    assert version.scenario.document.title == "One test in two parts"


def test_a_versions_sheet_is_not_headed_by_an_outdated_title():
    text = VIRUS.replace("A positive test", "One student in 500") + "vary: {prior: 1% to 5%}"
    assert "in 500" not in text_of(worksheet(text, versions=2))
