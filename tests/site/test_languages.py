"""A site in several languages, one of them its own."""

import re

import pytest

from tests.site.sites import Page, post
from tests.support import VIRUS

DUTCH = """\
theme-next = Volgende
number-in = { $part } op { $whole }
article-seen = { CAPITAL(STATEMENT($seen)) }.
"""
WORDS = """\
translates: virus
lang: nl
title: Een positieve test
population: studenten
hypotheses: {virus: {label: Jones het virus heeft}, healthy: {label: Jones gezond is}}
evidence: {test: {label: de test positief is}}
intro: De kans is {{ posterior }}, van {{ population }}, en was {{ prior.one_in }}.
"""


@pytest.fixture
def dutch(site):
    site.write("wording/nl/ours.ftl", DUTCH)
    site.write("scenarios/nl/virus.yaml", WORDS)
    site.set(BAYES_TEMPLATES="wording", BAYES_TRANSLATIONS={"nl": {"SITENAME": "Mijn blog"}})
    return site


def alternates(html):
    links = (more for tag, more in Page(html).elements if tag == "link" and "hreflang" in more)
    return {link["hreflang"]: link["href"] for link in links}


def test_a_translation_has_its_originals_slug_and_follows_its_numbers(dutch):
    dutch.build()
    page = dutch.read("virus-nl.html")
    assert "De kans is 16,6%, van 50.000, en was 1 op 500." in page
    assert '<span lang="en" dir="ltr">What is the chance that Jones het virus heeft?' in page
    assert "1 januari 2024" in page and "Mijn blog" in page
    both = {"en": "./virus.html", "nl": "./virus-nl.html"}
    assert alternates(page) == alternates(dutch.read("virus.html")) == both
    assert ">Nederlands</a>" in dutch.read("virus.html")
    assert "16.6%" in dutch.read("virus.html") and "16,6" not in dutch.read("virus.html")

    dutch.write("scenarios/virus.yaml", VIRUS.replace("1 in 500", "1 in 100"))
    dutch.build()
    assert "De kans is 50%" in dutch.read("virus-nl.html")


def test_each_language_has_a_front_page_and_a_reading_order(dutch):
    dutch.write("scenarios/virus.yaml", VIRUS + "order: 3\n")
    dutch.write("content/only.md", post("English only", order="2"))
    for lang in ("en", "nl"):
        headers = {"order": "1", "slug": "first", "lang": lang, "scenario": "virus"}
        body = "{{ posterior }} {{ hypotheses.virus.label }}"
        dutch.write(f"content/first-{lang}.md", post(f"First {lang}", body, **headers))
    dutch.build()
    front, first = dutch.read("index-nl.html"), dutch.read("first-nl.html")
    assert "Een positieve test" in front and "English only" not in front
    assert alternates(front) == {"en": "./index.html", "nl": "./index-nl.html"}
    assert "16,6% Jones het virus heeft" in first
    assert re.search(r'rel="next" href="./virus-nl.html">\s*<span class="byline">Volgende', first)
    assert 'rel="next" href="./english-only.html"' in dutch.read("first.html")

    dutch.remove("scenarios/nl")
    dutch.remove("content/first-nl.md")
    dutch.build()
    assert not (dutch.output / "index-nl.html").exists()


@pytest.mark.parametrize(
    ("settings", "answer"),
    [
        ({"DEFAULT_LANG": "nl"}, "16,6%"),
        ({"DEFAULT_LANG": "nl", "BAYES_LANG": "en"}, "16.6%"),
        ({"DEFAULT_LANG": "it"}, "16.6%"),
    ],
)
def test_the_sites_language_words_a_scenario_that_names_none(dutch, settings, answer):
    dutch.remove("scenarios/nl")
    dutch.write("scenarios/virus.yaml", VIRUS.replace("50,000", "50000"))
    dutch.set(**settings)
    dutch.build()
    assert set(re.findall("16.6%", dutch.read("virus.html"))) == {answer}


def test_check_lists_missing_messages_and_shows_a_sentence_that_needs_a_statement(dutch):
    said = dutch.command("check").stdout
    assert "no Dutch wording" in said and " article-ask " in said.replace("\n", " ")
    assert "theme-next" not in said and "estimate-" not in said
    assert re.search(r'virus.yaml:6:\d+: advice: the article says "De test positief is."', said)

    stated = WORDS.replace("positief is", "positief is, statement: de test is positief")
    dutch.write("scenarios/nl/virus.yaml", stated)
    assert "de test positief is" not in dutch.command("check").stdout.lower()
    dutch.build()
    assert "De test is positief." in dutch.read("virus-nl.html")


def test_a_command_starts_a_language(site):
    assert "BAYES_TEMPLATES" in site.command("language", "pt-BR").stdout
    site.set(BAYES_TEMPLATES="wording", DEFAULT_LANG="pt-BR")
    site.write("scenarios/virus.yaml", VIRUS.replace("50,000", "50000"))
    file = site.root / "wording/pt-br/article.ftl"
    file.write_text(file.read_text().replace("# article-ask = What is", "article-ask = Qual é"))
    assert site.command("language", "pt-BR").returncode == 0
    site.build()
    assert "Qual é the chance" in site.read("virus.html")
    assert "16,6%" in site.read("virus.html")
    assert "not a language code" in site.command("language", "Klingon").stderr
