"""A number reads as in English, or as a local means it, or is refused."""

import json
import re
from fractions import Fraction
from itertools import product

import pytest

from pelican_bayes.kinds import read_report
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.language.choice import LanguageChoice
from pelican_bayes.report.naming.claims import false_claims
from pelican_bayes.report.naming.names import Names
from pelican_bayes.scenario.estimates.exposure import read_per
from pelican_bayes.scenario.files import read_source
from pelican_bayes.scenario.inputs import retyping, typed_inputs
from pelican_bayes.scenario.mistakes import Mistake, Refusal
from pelican_bayes.scenario.reader import read_any_variant
from pelican_bayes.scenario.syntax.amounts import read_amount
from pelican_bayes.scenario.syntax.document import read_document
from pelican_bayes.scenario.syntax.population import read_population
from pelican_bayes.scenario.syntax.quantities import read_quantity
from pelican_bayes.scenario.vary import read_vary
from tests.support import DATA, run, source_of

CATALOGUES = Catalogues()
VECTORS = json.loads((DATA / "numbers.json").read_bytes())
KINDS = ("probability", "count", "factor", "measured", "money", "large")
TEST = """\
title: Test
lang: de
hypotheses:
  a: {prior: 1 von 1.000}
  b:
evidence:
  test: {detects: a, sensitivity: 1.800 von 2.000, false_positive_rate: 2,5 Prozent, observed: yes}
"""


def text_in(lang, typed):
    return read_document(json.dumps(typed, ensure_ascii=False), [], CATALOGUES.notation(lang))


def read(lang, typed, kind):
    text = text_in(lang, typed)
    return (read_quantity(text, kind) if kind in KINDS[:3] else read_amount(text, kind)).value


def value(lang, typed, kind):
    try:
        return read(lang, typed, kind)
    except Mistake:
        return None


def report(text, catalogues=CATALOGUES):
    return read_report(source_of(text), catalogues)


def estimate(about, piece, more="", lang="de"):
    return f"title: T\nlang: {lang}\nestimate: {{{about}}}\nevidence:\n  x: {{{piece}}}\n{more}"


def named(report, name):
    with report.say.language.in_use():
        return re.sub(r"\s", " ", str(Names(report).lookup(name)))


@pytest.mark.parametrize("lang", VECTORS["local"])
def test_a_language_reads_its_own_spellings(lang):
    for kind, wanted in VECTORS["local"][lang].items():
        kind = {"ratio": "factor", "amount": "measured"}.get(kind, kind)
        values = {typed: value(lang, typed, kind) for typed in wanted}
        assert values == {typed: x and Fraction(x) for typed, x in wanted.items()}


@pytest.mark.parametrize("lang", ["de", "es", "fr", "de-CH", "es-MX"])
def test_english_spellings_keep_their_value_or_are_refused_as_doubtful(lang):
    for kind in ("probability", "count", "ratio"):
        for typed, english in VECTORS["read"][kind].items():
            found = value(lang, typed, "factor" if kind == "ratio" else kind)
            if english and found != Fraction(english):
                assert found is None
                assert re.search(r"\d[.,]\d{3}|[bt]r?illion", typed), typed


@pytest.mark.parametrize("lang", ["de", "es", "fr"])
def test_no_spelling_takes_a_third_value_and_advice_is_accepted(lang):
    parts = (
        ("0", "1", "50", "1250", "1.250", "1,250", "1 250"),
        ".,",
        ("5", "25", "000", "250", "718"),
    )
    for (whole, mark, rest), kind in product(product(*parts), KINDS):
        typed = whole + mark + rest
        english, found = value("en", typed, kind), value(lang, typed, kind)
        local = None
        if re.fullmatch(r"(?:[1-9]\d{0,2}(?:[. ]\d{3})+|\d+)(?:,\d+)?", typed):
            local = Fraction(re.sub("[. ]", "", typed).replace(",", "."))
        assert found in (None, local if english is None else english), (typed, kind)
        if english is not None and found is None:
            with pytest.raises(Mistake) as refused:
                read(lang, typed, kind)
            offered = re.search(r"Write (\S+) or (\S+), which", refused.value.message).groups()
            assert {value(lang, one, kind) for one in offered} == {english, local}


@pytest.mark.parametrize(
    ("lang", "typed", "kind", "advice"),
    [
        ("de", "3.250", "measured", "3250 or 3,25,"),
        ("de", "1 in 2,500", "probability", "2500 or 2,5,"),
        ("es", "1 de cada 2,718", "probability", "2718 or 2,7180,"),
        ("de", "2 Billion", "count", '"thousand million" or "million million"'),
        ("fr", "1 sur 1 billion", "probability", '"thousand million" or "million million"'),
    ],
)
def test_two_readings_are_refused(lang, typed, kind, advice):
    with pytest.raises(Mistake, match=advice):
        read(lang, typed, kind)


def test_round_thousands_keep_their_english_value():
    assert value("de", "50,000", "count") == 50_000
    assert value("fr", "1 in 1,000", "probability") == Fraction(1, 1000)


@pytest.mark.parametrize(
    ("lang", "typed", "wanted"),
    [
        ("de", "10.000 Personen", (10_000, "Personen", False)),
        ("de", "genau 1.000 Frauen", (1000, "Frauen", True)),
        ("de", "2,5 Mio. Menschen", (2_500_000, "Menschen", False)),
        ("de", "eine Million Ärzte", (10**6, "Ärzte", False)),
        ("de", "Einwohner", (None, "Einwohner", False)),
        ("es", "2 millones de personas", (2 * 10**6, "personas", False)),
        ("es", "10 mil deportistas", (10_000, "deportistas", False)),
        ("es", "mil millones de años", (10**9, "años", False)),
        ("fr", "2 millions d’habitants", (2 * 10**6, "habitants", False)),
        ("fr", "10\u202f000 dés", (10_000, "dés", False)),
        ("de-CH", "10’000 Personen", (10_000, "Personen", False)),
        ("en", "١٠٠٠ people", (1000, "people", False)),
    ],
)
def test_a_population(lang, typed, wanted):
    assert read_population(text_in(lang, typed)) == wanted


@pytest.mark.parametrize(
    ("lang", "unit", "wanted"),
    [
        ("de", "Tore pro Spiel", (1, "Spiel")),
        ("de", "Unfälle an Kreuzungen", (1, None)),
        ("de", "Fälle pro 100.000 Männer", (100_000, "Männer")),
        ("de", "Fälle pro 1.000 Einwohner pro Jahr", (1000, "Jahr")),
        ("es", "goles por partido", (1, "partido")),
        ("es", "casos por cien mil niños", (100_000, "niños")),
        ("es", "casos por millón de habitantes", (10**6, "habitantes")),
        ("fr", "buts par match", (1, "match")),
        ("fr", "cas pour 100 000 élèves", (100_000, "élèves")),
    ],
)
def test_what_a_rate_is_for(lang, unit, wanted):
    per = read_per(text_in(lang, unit))
    assert (per.size, per.noun) == wanted


MEASURED, RATE = "kind: measurement, unit: kg", "kind: rate, unit: Tore pro Spiel"


@pytest.mark.parametrize(
    ("about", "piece", "more", "english"),
    [
        (MEASURED, "sd: 0,5 kg, observed: [2,5, 3,1]", "", {"0,5": "0.5", "2,5, 3,1": "2.5, 3.1"}),
        (MEASURED, "sd: 1, observed: [2,5; 3,125]", "", {"2,5; 3,125": "2.5, 3.125"}),
        (MEASURED, "sd: 400, observed: 3.250", "", {"3.250": "3250"}),
        (RATE, "observed: 30, over: 12 Spiele", "", {"12 Spiele": "12"}),
        (RATE, "observed: 2.300, over: 1.250", "", {"2.300": "2300", "1.250": "1250"}),
        (
            "kind: share, prior: {between: 1 bis 5 Prozent, sure: 90 %}",
            "observed: 30 von 1.000",
            "question: above 2,5 %",
            {"bis 5 Prozent": "to 5%", "von 1.000": "of 1000", "2,5": "2.5"},
        ),
        (
            "kind: share, prior: Beta(2,5; 3)",
            "observed: 2 % von 1.000",
            "question: zwischen 1 und 2,5 %",
            {"2,5;": "2.5,", "von 1.000": "of 1000", "zwischen 1 und 2,5": "between 1 and 2.5"},
        ),
    ],
)
def test_an_estimate_reads_as_its_english_twin(about, piece, more, english):
    german = twin = estimate(about, piece, more)
    for old, new in (english | {"lang: de": "lang: en"}).items():
        twin = twin.replace(old, new)
    assert vars(report(german).variant.model) == vars(report(twin).variant.model)


def test_the_sites_language_is_the_default_and_english_can_be_fixed():
    plain = TEST.replace("lang: de\n", "")
    assert (
        report(plain, Catalogues(choice=LanguageChoice("de"))).posterior == report(TEST).posterior
    )
    english = Catalogues(choice=LanguageChoice("de", "en"))
    for text, catalogues in ((TEST, english), (TEST.replace(": de", ": sv"), CATALOGUES)):
        with pytest.raises(Refusal, match="cannot"):
            report(text, catalogues)


def test_claims_and_vary():
    more = """\
expect:
  posterior: [etwa 3,5 Prozent, above 3,4 %, 3 % bis 4 %, "0,035", etwa 1 von 29]
  evidence.test.bayes_factor: 36-fach
  prior: 0,2 %
vary:
  prior: 1 von 2.000 bis 1 von 500
"""
    german = report(TEST + more)
    assert [mistake.place.line for mistake in false_claims(Names(german))] == [11]
    spec = german.variant.spec
    (limits,) = read_vary(german.scenario.document.vary, spec, typed_inputs(spec, {}), []).values()
    assert limits[:2] == (Fraction(1, 2000), Fraction(1, 500))


def test_a_version_is_retyped_without_doubt():
    spec = report(estimate(MEASURED, "sd: 20, observed: 12")).variant.spec
    inputs = typed_inputs(spec, {})
    moved = retyping(inputs, {inputs[-1]: Fraction("3.0625"), inputs[0]: Fraction("2.125")})(spec)
    assert read_any_variant(moved, None, []).model.evidence["x"].sd == Fraction("2.125")


@pytest.mark.parametrize(
    ("lang", "key", "table", "posterior"),
    [
        ("de", "counts", ";yes;no\na;1.200;300\nb;2.400;10.000", Fraction(1, 3)),
        ("fr", "counts", ";yes;no\na;1\u202f200;300\nb;2 400;10\xa0000", Fraction(1, 3)),
        ("es-MX", "counts", ";yes;no\na;1,200;300\nb;2,400;10,000", Fraction(1, 3)),
        ("de", "counts", ";Positiv;Negativ;Summe\na;1;3;4\nb;2;6;8\nSumme;3;9;12", Fraction(1, 3)),
        ("es", "counts", ";Sí;No;Suma\na;1;3;4\nb;2;6;8", Fraction(1, 3)),
        ("fr", "counts", ";non;oui;Total général\na;3;1;4\nb;6;2;8", Fraction(1, 3)),
        ("fr", "counts", ";non;oui;Ensemble\na;3;1;4\nb;6;2;8", Fraction(1, 3)),
        ("de", "counts", ";ja;nein;Σ\na;1;3;4\nb;2;6;8\n∑;3;9;12", Fraction(1, 3)),
        ("de", "joint", ";yes;no\na;2,5 Prozent;7,5 %\nb;1 von 10;0,8", Fraction(1, 5)),
    ],
)
def test_a_table(tmp_path, lang, key, table, posterior):
    (tmp_path / "t.csv").write_text(table)
    file = tmp_path / "s.yaml"
    evidence = f"evidence:\n  x: {{{key}: t.csv, observed: yes}}"
    file.write_text(f"title: T\nlang: {lang}\nhypotheses: {{a: , b: }}\n{evidence}")
    assert read_report(read_source(file), CATALOGUES).posterior.value == posterior


@pytest.mark.parametrize(
    ("lang", "wanted"),
    [
        ("de", ["1 von 1.000", "1.800 von 2.000", "2,5 %"]),
        ("fr", ["1 sur 1 000", "1 800 sur 2 000", "2,5 %"]),
        ("en", ["1 in 1,000", "1,800 of 2,000", "2.5%"]),
    ],
)
def test_a_translation_repeats_the_numbers_in_its_own_language(tmp_path, lang, wanted):
    (tmp_path / "test.yaml").write_text(TEST)
    (file := tmp_path / "other.yaml").write_text(f"title: T\nlang: {lang}\ntranslates: test")
    translated = read_report(read_source(file), CATALOGUES)
    with translated.say.language.in_use():
        assert [re.sub(r"\s", " ", x.working) for x in translated.inputs if x.input] == wanted


def test_a_typed_range_is_repeated_in_the_pages_language():
    german = report(TEST.replace("2,5 Prozent", "2.5% (1% to 4.5%)"))
    name = "inputs.evidence.test.false_positive_rate.typed"
    assert named(german, name) == "2,5 % (1 % bis 4,5 %)"


def test_a_share_with_decimals_is_not_repeated_as_counts():
    german = report(estimate("kind: share, to: 1,25 von 10", "observed: 1 von 9"))
    assert named(german, "inputs.estimate.to.typed") == "12,5 %"


def test_a_new_language_reads_what_it_prints(tmp_path):
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl" / "number.ftl").write_text("number-in = { $part } na { $whole }")
    text = read_document("1 na 2 500", [], Catalogues(tmp_path).notation("pl"))
    assert read_quantity(text, "probability").value == Fraction(1, 2500)


def test_a_translation_is_read_with_its_originals_unit(tmp_path):
    more = "question: above 2 goals a game\nwhat_if:\n  w: {estimate: {to: 9 goals a game}}\n"
    more += "expect:\n  estimate.mean: above 2.125 goals a game"
    text = estimate("kind: rate, unit: goals a game", "observed: 30, over: 12 games", more, "en")
    (tmp_path / "goals.yaml").write_text(text)
    file = tmp_path / "tore.yaml"
    file.write_text("title: T\nlang: de\ntranslates: goals\nestimate: {unit: Tore pro Spiel}")
    german = read_report(read_source(file), CATALOGUES)
    assert vars(german.variant.model) == vars(report(text).variant.model)
    assert german.variant.scale.per == (1, "Spiel")
    assert false_claims(Names(german)) == []


def test_solve_reads_in_the_sites_language(tmp_path):
    (tmp_path / "pelicanconf.py").write_text('DEFAULT_LANG = "de"\nTIMEZONE = "UTC"')
    (tmp_path / "s.yaml").write_text(TEST.replace("lang: de\n", ""))
    solved = run("pelican-bayes", "solve", "s.yaml", "--json", cwd=tmp_path)
    assert json.loads(solved.stdout)["posterior"]["exact"] == "4/115"
    assert solved.stderr == ""
