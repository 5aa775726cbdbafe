import shutil
import subprocess

import pytest

from tests.articles import SCENARIOS
from tests.browser.drivers import OPEN_FOLDS
from tests.support import ROOT

MAIN = ["index", "birder", "virus", "duck", "primer", "about", "tags", "coin"]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def checker(path):
    if not (found := ROOT / "node_modules" / path).exists():
        pytest.skip(f"{path} is missing; npm install brings it")
    return found


def violations(page):
    page.add_script_tag(path=checker("axe-core/axe.min.js"))
    page.evaluate(OPEN_FOLDS)
    found = page.evaluate("(runOnly) => axe.run({ runOnly, preload: false })", WCAG)["violations"]
    return [(rule["id"], rule["nodes"][0]["html"]) for rule in found]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", MAIN)
def test_no_accessibility_violations(visit, own_site, name, scheme):
    assert violations(visit(own_site / f"{name}.html", color_scheme=scheme)) == []


@pytest.mark.parametrize("name", ["long-labels", "flips", "five", "tiny"])
def test_no_accessibility_violations_on_awkward_pages(visit, case_site, name):
    assert violations(visit(case_site / f"{name}.html")) == []


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_a_phone_shows_it_all_without_scrolling_sideways(visit, page_of, path):
    page = visit(page_of(path))
    page.evaluate(OPEN_FOLDS)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    unreachable = """[...document.querySelectorAll('.bayes-formula:not([tabindex])')]
        .filter((formula) => formula.scrollWidth > formula.clientWidth).map((f) => f.textContent)"""
    assert page.evaluate(unreachable) == []


@pytest.mark.parametrize("name", [*MAIN, "coin", "dna", "doors"])
def test_doubled_text_still_fits_the_narrowest_phone(visit, own_site, name):
    page = visit(own_site / f"{name}.html")
    page.set_viewport_size({"width": 320, "height": 640})
    page.evaluate(OPEN_FOLDS)
    page.add_style_tag(content="html { font-size: 200% }")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_no_name_in_a_table_spills_over_its_numbers(visit, case_site):
    page = visit(case_site / "long-labels.html")
    page.evaluate(OPEN_FOLDS)
    spills = page.locator(".bayes-table tbody th").evaluate_all(
        "(names) => names.map((name) => name.scrollWidth > name.clientWidth + 1)"
    )
    assert spills and not any(spills)


@pytest.mark.parametrize("name", MAIN)
def test_nothing_on_the_main_pages_needs_scrolling(visit, own_site, name):
    scrolling = """[document.documentElement, ...document.querySelectorAll('[tabindex]')]
        .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"""
    page = visit(own_site / f"{name}.html")
    page.evaluate(OPEN_FOLDS)
    assert page.evaluate(scrolling) == []


def test_pages_pass_the_nu_html_checker(own_site, case_site):
    if not shutil.which("java"):
        pytest.skip("Java is not installed, so the Nu HTML checker did not run")
    command = ["java", "-jar", checker("vnu-jar/build/dist/vnu.jar"), "--errors-only"]
    checked = subprocess.run(
        [*command, "--skip-non-html", own_site, case_site], capture_output=True, text=True
    )
    assert (checked.returncode, checked.stderr) == (0, "")
