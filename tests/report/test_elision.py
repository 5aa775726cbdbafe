"""A small word before an author's words, which French elides or contracts."""

import html
import json
import re

import pytest

from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.language.french import joined
from pelican_bayes.report.wording import Wording
from pelican_bayes.scenario.syntax.document import Label
from tests.support import source_of


@pytest.fixture
def say():
    catalogue = Catalogues().of("fr")
    with catalogue.language.in_use():
        yield catalogue


def clause(label, statement=None):
    text = Label(label)
    text.statement = statement
    return Wording(text, "x", plural="ont", singular="a")


@pytest.mark.parametrize(
    ("words", "rest", "expected"),
    [
        ("que", "il pleuve", "qu’il pleuve"),
        ("que", "Élodie gagne", "qu’Élodie gagne"),
        ("que", "le test", "que le test"),
        ("à supposer que", "un œuf", "à supposer qu’un œuf"),
        ("que", "hier il ait plu", "qu’hier il ait plu"),
        ("que", "huit graines", "que huit graines"),
        ("que", "Hans gagne", "que Hans gagne"),
        ("que", "onze graines", "que onze graines"),
        ("que", "Yann gagne", "que Yann gagne"),
        ("que", "« alarme »", "que « alarme »"),
        ("si", "il pleut", "s’il pleut"),
        ("si", "ils gagnent", "s’ils gagnent"),
        ("si", "elle gagne", "si elle gagne"),
        ("si", "Ilan gagne", "si Ilan gagne"),
        ("de", "<b>environ</b> 3", "d’<b>environ</b> 3"),
        ("de", "le taux", "du taux"),
        ("de", "les graines", "des graines"),
        ("de", "Le Havre", "de Le Havre"),
        ("de", "leur part", "de leur part"),
        ("à", "le taux", "au taux"),
        ("à", "un taux", "à un taux"),
        ("où", "il pleut", "où il pleut"),
        ("", "il pleut", "il pleut"),
    ],
)
def test_words_are_joined_as_french_has_them(words, rest, expected):
    assert joined(words, rest) == expected


def test_a_joined_label_is_escaped_once(say):
    assert "qu’un &lt;b&gt; &amp; co" in say("article-ask", asked=clause("un <b> & co")).html


def test_the_word_comes_again_before_each_clause(say):
    both = [clause("il pleuve"), clause("on sorte")]
    assert "qu’il pleuve et qu’on sorte" in say("article-scope-supposed", seen=both).text
    assert say.text("label-any", labels=both) == "il pleuve ou qu’on sorte"
    assert say.text("label-any", labels=["un", "autre"]) == "un ou autre"


def test_a_clause_takes_the_frame_that_its_forms_allow(say):
    assert say.text("causes-origin", group=clause("il pleuve", "il pleut")) == "s’il pleut"
    bare = clause("il pleuve")
    assert say.text("causes-origin", group=bare).endswith(" qu’il pleuve")
    twice = say.text("label-repeats-all", label=bare, tries=2)
    assert " qu’il pleuve" in say.text("causes-origin", group=twice)
    assert not say.unstated


@pytest.mark.parametrize(("count", "verb"), [(0, "a"), (1, "a"), (2, "ont")])
def test_a_verb_agrees_with_its_count_by_the_rule_of_the_language(say, count, verb):
    assert say.text("areas-counted", group=clause("x"), count=count) == verb


def test_the_panel_gives_its_script_labels_that_are_joined_already():
    text = """
title: Temps
lang: fr
question: which
hypotheses: {pluie: {label: il pleuve, prior: 30%}, sec: {label: le ciel se dégage}}
evidence: {vent: {likelihood: {pluie: 90%, sec: 10%}}}
"""
    page = str(Renderer(Style()).builder(source_of(text), "temps").article())
    labels = re.search(r'"labels": ?(\[.*?\])', html.unescape(page))[1]
    assert json.loads(labels) == ["qu’il pleuve", "que le ciel se dégage"]


def test_a_semicolon_has_a_space_before_it_unless_it_is_to_be_typed(say):
    assert say.language.listed(["0,5", "1,5", "2"], "standard") == "0,5\u202f; 1,5 et 2"
    assert say.language.series(["0,5", "1,5"]) == "0,5; 1,5"
