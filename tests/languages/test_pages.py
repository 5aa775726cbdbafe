"""A site in pseudo-languages, and in one with no messages, as a browser shows it."""

import shutil
import subprocess
from html import unescape

import pytest

from tests.browser.drivers import OPEN_FOLDS
from tests.browser.test_pages import checker
from tests.figures.test_in_browser import FAULTS
from tests.languages.pseudo import english_in, hebrew, longer, scenario, shown
from tests.site.sites import Site
from tests.support import ROOT

PAGES = [
    *((name, "he") for name in ("birder", "ferritin", "chairs", "emails")),
    *((name, lang) for name in ("birder", "emails") for lang in ("de", "ar")),
]
WORDS = {"he": hebrew, "de": longer, "ar": hebrew}
# Presses every button but Reset, and so draws cases, takes steps and checks answers.
USE = """() => {
  for (const box of document.querySelectorAll('[data-bayes-answer] input')) box.value = '1/7';
  document.querySelector('[type=radio]')?.click();
  const buttons = document.querySelectorAll('button:not([type=reset], .bayes-play)');
  for (const button of buttons) button.click();
}"""
# The odds and sums whose first number stands to the right of the second.
BACKWARDS = r"""() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), places = [];
  const blockOf = (x) => (getComputedStyle(x).display === 'inline' ? blockOf(x.parentElement) : x);
  let text = '', last;
  for (let node; (node = walker.nextNode()); ) {
    if (!node.parentElement.checkVisibility()) continue;
    if (last !== (last = blockOf(node.parentElement))) text += '|';
    for (let i = 0; i < node.length; i++) places[text.length + i] = [node, i];
    text += node.data;
  }
  const box = (at) => {
    const range = new Range(), [node, i] = places[at];
    range.setStart(node, i), range.setEnd(node, i + 1);
    return range.getBoundingClientRect();
  };
  return [...text.matchAll(/\d(?=([%)\p{Cf}]*\s[:÷×+−]\s[(√\p{Cf}]*\d))/gu)].filter((sum) => {
    const [a, b] = [box(sum.index), box(sum.index + sum[1].length)];
    return Math.abs(a.top - b.top) < 5 && a.left > b.left;
  }).map((sum) => text.slice(sum.index - 20, sum.index + 20));
}"""
SPILLS = """[...document.querySelectorAll('html, button, th, td, label, summary')]
  .filter((part) => part.clientWidth && part.scrollWidth > part.clientWidth + 1)
  .map((part) => part.textContent.slice(0, 40))"""
SCROLLS = """[...document.querySelectorAll('.bayes-table')]
  .filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, wording):
    site = Site(tmp_path_factory.mktemp("pseudo"))
    site.ids = {"deutsch"}
    site.write("content/.keep", "")
    for name, lang in PAGES:
        change = WORDS[lang]
        more = {"lang": lang, "slug": name, "tags": hebrew("tag"), "date": "2024-01-02"}
        more["intro"] = f"{change('note')}[^1]\n\n[^1]: {change('source')}"
        source, ids = scenario(ROOT / "scenarios" / f"{name}.yaml", change, **more)
        site.write(f"scenarios/{name}-{lang}.yaml", source.text)
        site.ids |= ids
    shutil.copy(ROOT / "pelicanconf.py", site.root)
    site.set(BAYES_TEMPLATES=str(wording), DEFAULT_LANG="he", SITEURL="https://example.org")
    site.set(SITENAME=hebrew("site"), SITESUBTITLE="", AUTHOR=hebrew("ann"), FEED_ALL_ATOM=None)
    site.set(FEED_ATOM="feed.xml", RELATIVE_URLS=True)
    site.set(TEMPLATE_PAGES={"404.html": "404.html"})
    site.build()
    return site


@pytest.fixture
def used(visit, site):
    def used(name, lang):
        page = visit(
            site.output / f"{name}{'' if lang == 'he' else '-' + lang}.html",
            reduced_motion="reduce",
        )
        page.evaluate(OPEN_FOLDS)
        page.evaluate(USE)
        return page

    return used


@pytest.mark.parametrize("name", ["index", "tags", "category/explainers", "404", "birder"])
def test_the_theme_has_only_the_catalogues_words(site, name):
    assert english_in(shown(site.read(f"{name}.html")), site.ids) == set()


def test_a_feed_has_only_the_catalogues_words(site):
    entries = site.read("feed.xml").split('<content type="html">')[1:]
    text = shown(unescape("".join(entry.partition("</content>")[0] for entry in entries)))
    assert hebrew("chance") in text
    assert english_in(text, site.ids) == set()


@pytest.mark.parametrize(("name", "lang"), PAGES)
def test_a_page_in_use_fits_a_phone_and_keeps_its_sums_in_order(used, site, name, lang):
    page = used(name, lang)
    assert "%" in page.locator(".bayes-live").inner_text()
    assert page.evaluate(SPILLS) == []
    assert page.evaluate(SCROLLS) == []
    assert page.evaluate(FAULTS.replace("'svg'", "'.bayes-panels svg'")) == []
    assert page.evaluate(BACKWARDS) == []
    if lang == "he":
        assert english_in(shown(page.content()), site.ids) == set()


def test_a_share_in_the_panels_picture_reads_from_the_right(used):
    share = used("ferritin", "he").locator(".bayes-result [data-when=rounded] [data-show]")
    part, whole, percentage = (number.bounding_box()["x"] for number in share.all())
    assert part > whole > percentage


@pytest.mark.parametrize("slider", [".bayes-edge", "[type=range]"])
def test_right_raises_a_number_in_a_page_that_runs_from_the_right(used, slider):
    page = used("ferritin", "he")
    edge = page.locator(".bayes-edge").first
    before = float(edge.get_attribute("aria-valuenow"))
    page.locator(slider).first.press("ArrowRight")
    assert float(edge.get_attribute("aria-valuenow")) > before


def test_sentences_that_fall_back_to_english_stay_in_order(used):
    page = used("birder", "ar")
    page.set_viewport_size({"width": 3000, "height": 700})
    page.add_style_tag(content="main { max-width: none }")
    first, second = page.locator(".bayes-question > span").all()[:2]
    assert first.bounding_box()["x"] < second.bounding_box()["x"]


def test_a_language_with_no_messages_gives_sound_pages(site):
    pages = sorted(site.output.glob("*-ar.html"))
    assert len(pages) == 3
    assert [page.name for page in pages if "&lt;span" in page.read_text()] == []
    if not shutil.which("java"):
        pytest.skip("Java is not installed, so the Nu HTML checker did not run")
    command = ["java", "-jar", checker("vnu-jar/build/dist/vnu.jar"), "--errors-only", *pages]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert (checked.returncode, checked.stderr) == (0, "")
