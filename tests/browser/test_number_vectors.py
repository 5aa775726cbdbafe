"""One file of numbers, read and written by both Python and the script."""

import json
from fractions import Fraction
from itertools import product

import pytest

from pelican_bayes.article.script import MODULES, settings_of
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.language.language import in_use
from pelican_bayes.report.numbers import Number, OddsVector, in_full
from pelican_bayes.report.odds import spoken_odds
from pelican_bayes.scenario.mistakes import Mistake, Place
from pelican_bayes.scenario.syntax.amounts import read_amount
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.quantities import read_quantity
from tests.browser.panels import box, calculator, unfolded
from tests.support import DATA, VIRUS

VECTORS = json.loads((DATA / "numbers.json").read_bytes())
WRITERS = {
    "percent": (lambda x: Number(Fraction(x)).text, "percent(fraction(x))"),
    "readable": (lambda x: Number(Fraction(x)).readable, "readable(fraction(x))"),
    "number": (lambda x: Number(Fraction(x), "ratio").text, "number(fraction(x))"),
    "odds": (
        lambda x: str(OddsVector.of([*map(Fraction, x.split())])),
        "odds(x.split(' ').map(BigInt)).text",
    ),
    "spoken": (
        lambda x: str(spoken_odds(*map(Fraction, x.split()))),
        "spokenOdds(x.split(' ').map(BigInt)).text",
    ),
}


@pytest.fixture(scope="module")
def in_script(browser):
    page = browser.new_page()
    page.add_script_tag(content=settings_of(in_use()))
    for name in ("fractions", "reading", "formats", "amounts"):
        page.add_script_tag(path=MODULES / f"{name}.js")
    yield lambda code, x: page.evaluate(f"(x) => {code}", x)
    page.close()


def in_python(typed, kind, unit=None):
    text = Text(typed, Place(1))
    try:
        if kind == "amount":
            return str(read_amount(text, unit=unit).value)
        return str(read_quantity(text, "factor" if kind == "ratio" else kind).value)
    except Mistake:
        return None


@pytest.mark.parametrize("kind", VECTORS["read"])
def test_both_read_alike(in_script, kind):
    wanted = VECTORS["read"][kind]
    assert {typed: in_python(typed, kind) for typed in wanted} == wanted
    values = in_script(f"x.map((typed) => read(typed, '{kind}')?.join('/'))", list(wanted))
    assert {t: x and str(Fraction(x)) for t, x in zip(wanted, values, strict=True)} == wanted


@pytest.mark.parametrize(
    ("unit", "wanted"),
    [
        ("£", {"£9": "9", "9 £": "9", "-£9": "-9", "$9": None}),
        ("£ a week", {"£9": "9", "£9 a week": "9", "9 £ a week": "9", "£9 a day": None}),
        ("£ million", {"£2 million": "2", "2": "2", "£2": None}),
        ("m", {"5 m": "5", "5 mm": None}),
    ],
)
def test_both_read_a_unit_alike(in_script, unit, wanted):
    assert {typed: in_python(typed, "amount", unit) for typed in wanted} == wanted
    values = in_script(f"x.map((typed) => read(typed, 'amount', '{unit}')?.join('/'))", [*wanted])
    assert [x and str(Fraction(x)) for x in values] == [*wanted.values()]


@pytest.mark.parametrize("form", WRITERS)
def test_both_write_alike(in_script, form):
    python, code = WRITERS[form]
    texts = {x: python(x) for x in VECTORS[form]}
    assert {x: text.replace("\xa0", " ") for x, text in texts.items()} == VECTORS[form]
    assert {x: in_script(code, x) for x in texts} == texts


@pytest.mark.parametrize("lang", VECTORS["local"])
def test_a_page_reads_its_language_and_all_that_it_prints(browser, lang):
    language, page = Catalogues().of(lang).language, browser.new_page()
    page.add_script_tag(content=settings_of(language))
    local = ("notation",) * (lang != "en")
    for name in (*local, "fractions", "reading", "formats", "amounts"):
        page.add_script_tag(path=MODULES / f"{name}.js")
    vectors = {kind: dict(wanted) for kind, wanted in VECTORS["local"][lang].items()}
    with language.in_use():
        for x in ("1/2500", "1/1000000", "1/8", "617/50000"):
            vectors["probability"][Number(Fraction(x)).readable] = x
        for x, kind in product(("1500", "1234567", "617/500", "5/4"), ("ratio", "amount")):
            if lang != "en":
                vectors.setdefault(kind, {})[in_full(Fraction(x)).text] = x
    for kind, wanted in vectors.items():
        values = page.evaluate(f"(x) => x.map((t) => read(t, '{kind}')?.join('/'))", [*wanted])
        assert {t: x and str(Fraction(x)) for t, x in zip(wanted, values, strict=True)} == wanted
    page.close()


def test_a_link_keeps_its_values_in_any_language(visit, tmp_path):
    file = tmp_path / "virus.html"
    german = VIRUS.replace("50,000", "50.000").replace("d: positive", "d: 2 von 3") + "lang: de"
    with Catalogues().of("de").language.in_use():
        file.write_text(calculator(german), "utf-8")
    page = unfolded(visit(file))
    assert box(page, "virus.prior").input_value() == "1 von 500"
    box(page, "virus.prior").fill("1 von 2.500")
    page.locator(".bayes-control", has=box(page, "test.observed")).get_by_role("slider").fill("1")
    assert box(page, "test.observed").input_value() == "1 von 3"
    address = page.evaluate("location.hash")
    assert "2%2C500" in address
    assert box(visit(file, address), "virus.prior").input_value() == "1 von 2.500"
