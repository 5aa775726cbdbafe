"""The catalogues that are shipped."""

from fractions import Fraction

import pytest
from fluent.syntax import FluentParser, ast

from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.language.built_in import built_in, sources, topics
from pelican_bayes.report.language.choice import LOCALES, shipped
from pelican_bayes.report.language.rewording import blanks
from pelican_bayes.report.numbers import Number, head_count, in_full

IDS = [id for topic in topics() for id in sources(topic)]


def test_four_languages_are_shipped():
    assert shipped() == ["de", "en", "es", "fr"]


@pytest.mark.parametrize("language", shipped())
def test_a_catalogue_has_every_message_once_with_the_same_blanks(language):
    files = sorted((LOCALES / language).glob("*.ftl"))
    entries = [x for file in files for x in FluentParser().parse(file.read_text("utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk | ast.Term)]
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert sorted(entry.id.name for entry in found) == sorted(IDS)
    # One at a time, each is parsed as it is in its file.
    alone = [(x, built_in(x.id.name, language)) for x in found]
    assert [x.id.name for x, y in alone if not x.equals(y, ["span", "comment"])] == []
    assert [x.id.name for x in found if blanks(x) != blanks(built_in(x.id.name))] == []


@pytest.mark.parametrize(
    ("lang", "texts"),
    [
        ("en", "16.6%|49,900|1 in 2,500|1.5 × 10⁻⁹|€1,250.5"),
        ("de", "16,6 %|49.900|1 von 2.500|1,5 × 10⁻⁹|1.250,5 €"),
        ("de-CH", "16.6%|49'900|1 von 2'500|1.5 × 10⁻⁹|€1'250.5"),
        ("es", "16,6 %|49.900|1 de cada 2.500|1,5 × 10⁻⁹|1.250,5 €"),
        ("es-MX", "16.6%|49,900|1 de cada 2,500|1.5 × 10⁻⁹|€1,250.5"),
        ("fr", "16,6 %|49 900|1 sur 2 500|1,5 × 10⁻⁹|1 250,5 €"),
        ("it", "16.6%|49,900|1 in 2,500|1.5 × 10⁻⁹|€1,250.5"),
    ],
)
def test_numbers_are_spelled_as_the_language_has_them(lang, texts):
    with Catalogues().of(lang).language.in_use():
        found = [
            Number(Fraction(99, 598)).text,
            head_count(49_900).text,
            Number(Fraction(1, 2500)).one_in,
            in_full(Fraction(15, 10**10)).text,
            Number(Fraction(2501, 2), "amount", digits=6, unit="€").text,
        ]
    # CLDR has changed its Swiss apostrophe.
    assert [" ".join(text.replace("’", "'").split()) for text in found] == texts.split("|")


def test_india_groups_its_digits_in_its_own_way():
    with Catalogues().of("en-IN").language.in_use():
        assert head_count(12_345_678).text == "1,23,45,678"
