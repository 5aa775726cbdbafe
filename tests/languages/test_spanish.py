"""What Spanish needs beyond its words: a label is a subjunctive, and "y" and "o" change."""

import pytest

from pelican_bayes import kinds
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.scenario.reader import read_scenario
from pelican_bayes.topics.exercise.posing import PupilReport
from pelican_bayes.topics.what_if.figures import name_of_variant
from tests.support import source_of

RAIN = """
title: Lluvia
hypotheses:
  h1: {label: llueva, prior: 50%}
  h2: {label: haga sol, statement: hace sol}
evidence:
  e1: {label: el cielo truene, likelihood: {h1: 50%, h2: 10%}}
what_if:
  clause: {label: sea invierno, hypotheses: {h1: {prior: 80%}}}
  short: {label: sea verano, short: en verano, hypotheses: {h1: {prior: 5%}}}
"""


def in_spanish(text):
    return kinds.report_of(read_scenario(source_of(text)), Catalogues().of("es"))


def test_a_pupil_never_reads_a_bare_subjunctive_as_a_name():
    report = in_spanish(RAIN)
    pupil = PupilReport(report.scenario, report.say, report.variant)
    assert [x.short for x in pupil.groups.hypotheses.values()] == ["que llueva", "hace sol"]
    assert pupil.pieces[0].seen.short == "que el cielo truene"


def test_a_what_if_is_named_with_no_statement():
    report = in_spanish(RAIN)
    names = [name_of_variant(one).text for one in report.what_ifs.values()]
    assert names == ["Que sea invierno", "En verano"]
    assert not report.say.unstated


@pytest.mark.parametrize(
    ("style", "last", "word"),
    [
        ("standard", "inocente", "e"),
        ("standard", "<b>«Hija»</b>", "e"),
        ("standard", "hielo", "y"),
        ("standard", "<i>sol y isla</i>", "y"),
        ("or", "otro", "u"),
        ("or", "hombre", "u"),
        ("or", "80 %", "u"),
        ("or", "11", "u"),
        ("or", "11.000", "u"),
        ("or", "110", "o"),
        ("or", "inocente", "o"),
    ],
)
def test_a_conjunction_changes_before_its_own_sound(style, last, word):
    language = Catalogues().of("es").language
    assert language.listed(["tú y yo", last], style) == f"tú y yo {word} {last}"


@pytest.mark.parametrize(
    ("chance", "end"),
    [
        ("16,6\xa0%", "es del 16,6\xa0%."),
        ("16.6%", "es del 16.6%."),
        ("1 de cada 500", "es de 1 de cada 500."),
        ("más de 99,9\xa0%", "es de más de 99,9\xa0%."),
        ("3\xa0% ÷ 6\xa0% = 50\xa0%", "es de 3\xa0% ÷ 6\xa0% = 50\xa0%."),
    ],
)
def test_only_a_percentage_takes_an_article(chance, end):
    say = Catalogues().of("es")
    assert say.text("label-answer-chance", label="llueva", chance=chance).endswith(end)


@pytest.mark.parametrize(
    ("label", "words"),
    [("el peso", " del peso "), ("la tasa", " de la tasa "), ("El Salvador", " de El Salvador ")],
)
def test_an_authors_article_is_contracted(label, words):
    assert words in Catalogues().of("es").text("estimate-best-of", label=label, best="4")


def test_what_was_seen_is_a_sentence_with_no_statement():
    report = in_spanish(RAIN)
    sentence = report.say.text("article-seen", seen=[report.pieces[0].seen])
    assert sentence == "Nos situamos en el caso de que el cielo truene."
