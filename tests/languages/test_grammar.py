"""Grammar that every language, or one region, needs of the code."""

import pytest

from pelican_bayes.kinds import exercise_of
from tests.articles import composed, words
from tests.support import VIRUS, report_of


@pytest.mark.parametrize("lang", ["de", "es", "fr"])
@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("rate", "observed: 7, over: 2"),
        ("rate", "observed: [7, 3]"),
        ("measurement", "observed: [997, 999], sd: 2"),
        ("measurement", "observed: 998, readings: 4, sd: 2"),
        ("size, to: 50", "observed: [7, 3]"),
    ],
)
def test_data_are_headed_by_their_statement(lang, kind, data):
    text = (
        f"title: T\nlang: {lang}\nestimate: {{kind: {kind}}}\n"
        f"evidence: {{a: {{label: zq subordinate, statement: zq alone, {data}}}}}"
    )
    page = composed(text + "\npractice: yes")[1]
    assert "q alone" in page
    assert "subordinate" not in page


def test_a_negation_does_not_take_in_the_next_clue():
    report = report_of("""
title: T
hypotheses: {bus: {prior: 60%}, bike: }
evidence:
  late: {label: she is late, likelihood: {bus: 20%, bike: 5%}, observed: no}
  wet: {label: she is wet, likelihood: {bus: 10%, bike: 40%}}
""")
    seen = "She is wet and it is not true that she is late."
    assert report.posed()[0].text == seen
    assert exercise_of(report).facts[-1].sentences[0].text == seen


@pytest.mark.parametrize(
    ("crowd", "told"),
    [
        ("2 millions de sportifs", "2 000 000 de sportifs"),
        ("2 millions d’élèves", "2 000 000 d’élèves"),
        ("50000 sportifs", "50 000 sportifs"),
    ],
)
def test_french_links_round_millions_to_their_noun(crowd, told):
    text = VIRUS.replace("50,000 students", crowd)
    assert f"Imaginons {told}" in words(composed(f"{text}lang: fr\n")[1])


@pytest.mark.parametrize(("lang", "large"), [("de", "groß"), ("de-CH", "gross")])
def test_the_swiss_write_no_sharp_s_unless_the_author_does(lang, large):
    page = words(composed(f"{VIRUS.replace('Jones', 'Weiß')}lang: {lang}\n")[1])
    assert f"Wie {large} ist die Wahrscheinlichkeit, dass Weiß" in page


@pytest.mark.parametrize(
    ("lang", "unit", "over"),
    [
        ("es", "por 100.000 habitantes", "1,5 millones de habitantes"),
        ("fr", "pour 100 000 habitants", "1,5 million d’habitants"),
        ("fr", "pour 100 000 habitants", "1,5 million d'habitants"),
    ],
)
def test_an_exposure_may_be_linked_to_its_noun(lang, unit, over):
    builder, _ = composed(
        f"title: T\nlang: {lang}\nestimate:\n  kind: rate\n  unit: {unit}\n"
        f"evidence:\n  a:\n    observed: 42\n    over: {over}\n"
    )
    assert builder.report.estimate.evidence[0].data.exposure == 15
