"""Articles in other people's themes, frames and reader views, with the real libraries."""

import re
import shutil
import subprocess

import pytest

from pelican_bayes.article.assets import LINK
from pelican_bayes.article.authored.prose import to_html
from pelican_bayes.article.exports.standalone import article_page
from pelican_bayes.article.rendered import Post
from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from tests.articles import renderer
from tests.browser.drivers import OPEN_FOLDS
from tests.browser.panels import box, status
from tests.browser.test_pages import checker, violations
from tests.support import SHIPPED, VIRUS, source_of

MONEY = "between $86 and $117"
PRICED = (
    VIRUS.replace("A positive test", f"Is it {MONEY}?")
    .replace("the test is positive", f"it costs {MONEY}")
    .replace("virus: {", "virus: {short: $8 or $9, ")
    + f"intro: It is {MONEY}.\nsummary: It is {MONEY}.\n"
)
HEBREW = (
    VIRUS.replace("A positive test", "מה הסיכוי?")
    .replace("Jones has the virus", "דני חולה, short: חולה")
    .replace("Jones is healthy", "דני בריא, short: בריא")
    .replace("the test is positive", "הבדיקה חיובית")
    + r"""intro: |
  DNA הסיכויים הם {{ prior_odds }} בערך, וגם 2 + 3 = 5 נכון.[^1]

  הנוסחה $P(\text{ill} \mid \text{positive}) = 1234 \approx 5678$ נכונה.

  [^1]: הערה קטנה.
"""
)
# Each run of numbers and signs whose numbers do not go from left to right along their line.
BACKWARDS = r"""() => [...document.querySelectorAll(
  '.bayes :is(p, li, td, text, figcaption, .bayes-formula), .summary p')].flatMap((block) => {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT), places = [];
  while (walker.nextNode()) for (let i = 0; i < walker.currentNode.length; i++)
    places.push([walker.currentNode, i]);
  const sums = /\d[%\s]*(?:[:×+=≈]|to)\s*(?=\d)/g;
  return [...block.textContent.matchAll(sums)].filter(({ 0: sum, index }) => {
    const [a, b] = [index, index + sum.length].map((at) => {
      const range = new Range(), [node, i] = places[at];
      range.setStart(node, i), range.setEnd(node, i + 1);
      return range.getBoundingClientRect();
    });
    return a.width && Math.abs(a.top - b.top) < 3 && a.left > b.left;
  }).map(() => block.textContent);
})"""


@pytest.fixture
def themed(tmp_path, visit):
    """An article and its summary, in a theme that has only this in its head."""

    def themed(rendered, head="", direction="ltr", **options):
        for name, data in rendered.assets.items():
            (tmp_path / name).write_bytes(data)
        (tmp_path / "page.html").write_text(
            f'<!doctype html><html lang="en" dir="{direction}"><meta charset="utf-8">'
            f"<title>A theme</title>{head}<main><h1>{rendered.metadata.get('title', '')}</h1>"
            f'<div class="summary">{rendered.summary}</div>{rendered.html.replace(LINK, "")}</main>'
            '<footer id="own">$x^2$</footer>'
        )
        page = visit(tmp_path / "page.html", **options)
        page.evaluate(OPEN_FOLDS)
        return page

    return themed


def article(text):
    return renderer().article(source_of(text), "virus")


def post(markdown, scenario):
    html = Post("A post", to_html(markdown), "", {})
    return renderer().post({"virus": source_of(scenario)}, html, source_of(""), ())


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
@pytest.mark.parametrize(
    "make",
    [
        lambda: article(VIRUS.replace("99%", "80% (75% to 90%)") + "summary: 75% to 90% of us."),
        lambda: article(HEBREW),
        lambda: post('הסיכויים הם {{ prior_odds }}\n\n{{ section("theorem") }}', VIRUS),
        lambda: post('{{ section("odds") }}\n\n{{ section("try") }}', HEBREW),
    ],
    ids=["english", "hebrew", "hebrew post", "placed"],
)
def test_numbers_keep_their_order_in_either_direction(themed, make, direction):
    page = themed(make(), direction=direction, viewport={"width": 1100, "height": 700})
    assert page.evaluate(BACKWARDS) == []
    turned = ".bayes-formula, .bayes-table, .bayes-try input, .bayes-panels svg"
    directions = "(parts) => parts.map((part) => getComputedStyle(part).direction)"
    assert set(page.locator(turned).evaluate_all(directions)) == {"ltr"}


def test_an_authors_hebrew_runs_from_the_right_beside_english_wording(themed):
    page = themed(article(HEBREW))
    direction = "(part) => getComputedStyle(part).direction"
    assert page.locator(".bayes > p").first.evaluate(direction) == "rtl"
    assert page.locator(".bayes-answer").evaluate(direction) == "ltr"
    assert violations(page) == []


def test_hebrew_names_stand_in_the_order_of_their_odds(themed):
    page = themed(article(HEBREW), viewport={"width": 1600, "height": 700})
    names = page.locator(".bayes-closing [data-when=moved] bdi")
    ill, well = (names.filter(has_text=name).bounding_box()["x"] for name in ("חולה", "בריא"))
    assert ill < well


def test_translated_wording_runs_from_the_right(themed, tmp_path):
    (tmp_path / "wording/sections").mkdir(parents=True)
    wording = '<p class="bayes-answer">הסיכויים הם {{ r.prior.odds }} בערך</p>'
    (tmp_path / "wording/sections/answer.html").write_text(wording)
    rendered = Renderer(Style(templates=tmp_path / "wording")).article(source_of(HEBREW), "virus")
    page = themed(rendered, direction="rtl")
    assert page.locator(".bayes-answer").evaluate("(p) => getComputedStyle(p).direction") == "rtl"
    assert page.evaluate(BACKWARDS) == []


def mathjax(version):
    """Set up as themes do, and saying when it has been over the page."""
    if version == 2:
        settings = """{ jax: ["input/TeX", "output/PreviewHTML"], extensions: ["tex2jax.js"],
            tex2jax: { inlineMath: [["$", "$"]] }, messageStyle: "none", showMathMenu: false,
            AuthorInit() { MathJax.Hub.Register.StartupHook("End", () => (window.done = true)) }}"""
        file = checker("mathjax2/MathJax.js")
    else:
        settings = """{ loader: { load: ["input/tex-base"] }, tex: { inlineMath: [["$", "$"]] },
            startup: { pageReady() {
              const { document: page } = MathJax.startup;
              page.findMath();
              for (const { start } of page.math) start.node.parentNode.classList.add("MathJax_");
              window.done = true;
            }}}"""
        file = checker(f"mathjax{'3/es5' if version == 3 else ''}/startup.js")
    return f'<script>MathJax = {settings}</script><script src="{file.as_uri()}"></script>'


@pytest.mark.parametrize("version", [2, 3, 4])
@pytest.mark.parametrize(
    "make",
    [
        lambda: article(PRICED),
        lambda: post(f"It is {MONEY}.", VIRUS),
        lambda: post(f'It is {MONEY}.\n\n{{{{ section("try") }}}}', PRICED),
    ],
    ids=["article", "post", "post with a panel"],
)
def test_a_themes_mathjax_leaves_money_alone(themed, make, version):
    page = themed(make(), mathjax(version))
    page.wait_for_function("window.done")
    taken = page.locator('[class^="MathJax_"], script[type^="math/tex"]')
    assert set(taken.evaluate_all("(parts) => parts.map((p) => !!p.closest('#own'))")) == {True}


def test_bootstrap_3_shrinks_nothing_and_leaves_folds_their_arrows(themed):
    sheet = checker("bootstrap/dist/css/bootstrap.css").as_uri()
    page = themed(article(VIRUS), f'<link rel="stylesheet" href="{sheet}">')

    def styles(selector, name):
        script = f"(parts) => parts.map((part) => getComputedStyle(part).{name})"
        return set(page.locator(selector).evaluate_all(script))

    sizes = styles(".bayes :is(p, label, summary, input[type=text], button, td)", "fontSize")
    assert min(float(size.removesuffix("px")) for size in sizes) >= 12
    assert styles(".bayes summary", "display") == {"list-item"}
    assert styles(".bayes legend", "fontSize") == styles(".bayes-guess label", "fontSize")
    assert box(page, "virus.prior").bounding_box()["height"] >= 40
    # Its styles for print turn every colour black.
    page.emulate_media(media="print")
    assert styles(".bayes-panels .bayes-paper", "color") == {"rgb(255, 255, 255)"}
    assert "rgb(0, 0, 0)" not in styles(".bayes-panels :is(path, text).bayes-h0", "color")


@pytest.mark.parametrize("name", [*(path.stem for path in SHIPPED), "primer", "recap"])
def test_a_reader_view_keeps_the_figures_and_drops_the_panel(visit, own_site, name):
    page = visit(own_site / f"{name}.html")
    page.add_script_tag(path=checker("@mozilla/readability/Readability.js"))
    view = page.evaluate("new Readability(document.cloneNode(true)).parse()")
    assert view["content"].count("<svg") == page.locator(".bayes-panels svg").count() > 0
    assert view["content"].count("<math") == page.locator("math:not(.bayes-practice *)").count()
    assert not re.search("Try your own|A challenge|keeps your numbers", view["textContent"])


def test_the_guess_and_the_panel_work_in_a_sandbox(visit, tmp_path):
    builder = renderer().builder(source_of(VIRUS), "virus")
    (tmp_path / "virus.html").write_text(article_page(builder, tmp_path))
    (tmp_path / "host.html").write_text(
        '<iframe sandbox="allow-scripts" src="virus.html" width="340" height="700"></iframe>'
    )
    frame = visit(tmp_path / "host.html").frame_locator("iframe")
    guess = frame.locator(".bayes-guess")
    guess.get_by_role("button").press("Enter")
    assert "16.6%" not in guess.inner_text()
    guess.locator("[value=right]").check()
    guess.get_by_role("button").press("Enter")
    assert "Your guess was right." in guess.inner_text()
    guess.locator("[value=high]").first.check()
    guess.locator(":checked").press("Enter")
    assert "Your guess was too high." in guess.inner_text()
    box(frame, "virus.prior").fill("1 in 40")
    box(frame, "virus.prior").press("Enter")
    assert "71.7%" in status(frame)
    frame.get_by_role("button", name="Reset").press("Enter")
    assert "16.6%" in status(frame)


def test_the_single_page_needs_only_inline_styles_and_scripts(visit, tmp_path):
    policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
    coloured = VIRUS.replace("virus: {", "virus: {colour: green, ")
    html = article_page(renderer().builder(source_of(coloured), "virus"), tmp_path)
    header = f'<head><meta http-equiv="Content-Security-Policy" content="{policy}">'
    (tmp_path / "virus.html").write_text(html.replace("<head>", header))
    page = visit(tmp_path / "virus.html")
    assert "16.6%" in status(page)
    assert page.locator(".bayes-panels").first.evaluate("(p) => getComputedStyle(p).gap") == "30px"


def test_exports_with_notes_and_hebrew_pass_the_nu_html_checker(tmp_path):
    if not shutil.which("java"):
        pytest.skip("Java is not installed, so the Nu HTML checker did not run")
    for name, text in {"hebrew": HEBREW, "priced": PRICED}.items():
        html = article_page(renderer().builder(source_of(text), name), tmp_path)
        (tmp_path / f"{name}.html").write_text(html)
    # It checks inline styles too, and does not know these properties of MathML and SVG.
    options = ["--errors-only", "--filterpattern", ".*(math-style|math-depth|vector-effect).*"]
    command = ["java", "-jar", checker("vnu-jar/build/dist/vnu.jar"), *options, tmp_path]
    assert subprocess.run(command, capture_output=True, text=True).stderr == ""
