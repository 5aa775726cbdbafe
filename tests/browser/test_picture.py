"""The panel's live picture: what it draws, how it is moved, and that it stays legible."""

import gzip
import re

import minify_html
import pytest

from pelican_bayes.topics.areas.figures import AreaFigure
from tests.articles import AWKWARD
from tests.browser.panels import box, calculator, text_of, unfolded
from tests.browser.test_pages import checker
from tests.support import DATA, ROOT, VIRUS, report_of

GLOBE = DATA / "wider" / "globe-grid.yaml"


@pytest.fixture
def alone(visit, tmp_path):
    """A scenario's calculator, changed by `edit` if that is given."""

    def open_(scenario, edit=str, **options):
        (path := tmp_path / "calculator.html").write_text(edit(calculator(scenario)))
        return visit(path, **options)

    return open_


def commentary(page):
    """The sentences that an article shows, and a calculator leaves out."""
    page.add_style_tag(content=".bayes .bayes-commentary { display: block }")
    return text_of(page, ".bayes-commentary")


def centre(locator):
    bounds = locator.bounding_box()
    return bounds["x"] + bounds["width"] / 2, bounds["y"] + bounds["height"] / 2


@pytest.mark.parametrize("name", ["virus", "doors", "dna", "birder", "screening"])
def test_it_opens_with_the_proportions_of_the_articles_area_figure(alone, name):
    path = ROOT / "scenarios" / f"{name}.yaml"
    report = report_of(path)
    page, view = unfolded(alone(path)), AreaFigure(report)
    if len(report.evidence) > 1:
        box(page, "picture.clue").select_option(report.explained.id)
    drawn = page.evaluate("""[...document.querySelectorAll('.bayes-column')].flatMap((c) =>
      [c.style.flexGrow / 1000, parseFloat(c.querySelector('.bayes-level').style.height) / 100])""")
    areas = [width * height for width, height in zip(drawn[::2], drawn[1::2], strict=True)]
    assert [area / sum(areas) for area in areas] == pytest.approx(view.areas.shares_kept, rel=1e-3)
    counts = f"{view.answer.heads.fit.text} of {view.shown.heads.fit.text} "
    assert text_of(page, ".bayes-result").startswith(counts)


def test_the_edge_follows_the_mouse(alone):
    page, priors = alone(VIRUS), [0.2]
    edge = page.locator(".bayes-edge")
    x, y = centre(edge)
    page.mouse.move(x, y)
    page.mouse.down()
    for shift in (15, 40, 80, 150):
        page.mouse.move(x + shift, y, steps=3)
        assert centre(edge) == pytest.approx((x + shift, y), abs=6)
        priors.append(float(box(page, "virus.prior").input_value().removesuffix("%")))
    page.mouse.up()
    assert priors == sorted(set(priors))
    assert page.evaluate("location.hash").endswith(f"virus.prior={priors[-1]:g}%25")


def test_a_height_follows_a_finger(alone):
    page = alone(VIRUS, has_touch=True)
    x, y = centre(page.locator(".bayes-rate").first)
    half = page.locator(".bayes-square").bounding_box()["height"] / 2
    touch = page.context.new_cdp_session(page)
    for kind, drop in (("Start", 0), ("Move", 20), ("Move", half), ("End", None)):
        points = [] if drop is None else [{"x": x, "y": y + drop}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    page.wait_for_url("**#try=*")
    assert box(page, "test.sensitivity").input_value() == "49%"


def test_an_arrow_key_moves_a_height_its_own_way(alone):
    page = alone(VIRUS.replace("false_positive_rate: 1%", "specificity: 80%"))
    height = page.locator(".bayes-height").last
    height.press("ArrowUp")
    assert box(page, "test.specificity").input_value() == "79%"
    assert height.get_attribute("aria-valuenow") == "21"
    box(unfolded(page), "test.observed").select_option("No")
    height.press("ArrowUp")
    assert box(page, "test.specificity").input_value() == "80%"


@pytest.mark.parametrize(
    ("name", "typed"), [("prior.beta", "0.5"), ("prior.alpha", "1e-9"), ("prior.beta", "1e9")]
)
def test_an_extreme_prior_still_draws_a_curve(alone, name, typed):
    page = alone("title: T\nestimate: {kind: share}\nevidence: {t: {observed: 6 of 9}}")
    curve = unfolded(page).locator(".bayes-after").first
    before = curve.get_attribute("d")
    box(page, name).fill(typed)
    assert re.fullmatch(r"[ML\d.,e-]{500,}", curve.get_attribute("d"))
    assert curve.get_attribute("d") != before


def test_the_picture_turns_to_the_clue_that_is_changed(alone):
    page = alone(ROOT / "scenarios" / "birder.yaml")
    box(unfolded(page), "hearsay.observed").select_option("No")
    assert text_of(page, ".bayes-result").endswith("4.28% after this clue")
    box(page, "hearsay.observed").select_option("Yes")
    box(page, "sighting.posterior.nest").fill("50%")
    assert "report" in text_of(page, ".bayes-picture-title")
    assert text_of(page, ".bayes-result") == text_of(page, ".bayes-live strong") == "56.5%"


def test_the_picture_and_the_answer_stay_in_view_above_each_box(visit, own_site):
    page = visit(own_site / "birder.html", viewport={"width": 360, "height": 560})
    for field in reversed(page.locator(".bayes-controls > div > [name]").all()):
        field.focus()
        stage, own = page.locator(".bayes-stage").bounding_box(), field.bounding_box()
        assert -1 <= stage["y"] < stage["y"] + stage["height"] <= own["y"] + 1 <= 560 - 30


@pytest.mark.parametrize("text", ["100%", "200%"])
def test_nothing_is_off_a_narrow_screen(alone, text):
    wanted = [path for path in AWKWARD if path.stem in ("five", "long-labels", "billion", "tiny")]
    for path in (*wanted, GLOBE):
        page = alone(path, viewport={"width": 320, "height": 640})
        page.add_style_tag(content=f"html {{ font-size: {text} }}")
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path.stem


def test_the_sum_is_true_as_printed_and_the_odds_put_the_question_first(alone):
    ward = """
        title: A ward
        population: 1,000 patients
        hypotheses: {well: , ill: {prior: 5%}}
        question: ill
        evidence: {test: {detects: ill, sensitivity: 86%, specificity: 91%, observed: positive}}
    """
    page = alone(ward)
    assert text_of(page, ".bayes-result") == "43 of 129 ≈ 33%"
    assert "ill : well go from 1 : 19 to 86 : 171" in commentary(page)


def test_odds_that_do_not_move_are_said_to_stay(alone):
    page = alone(next(path for path in AWKWARD if path.stem == "no-change"))
    assert " stay at " in commentary(page)
    assert " go from " in commentary(alone(VIRUS))


@pytest.mark.parametrize("name", ["duck", "doors", "taxi", "screening"])
def test_no_handle_covers_a_columns_words(alone, name):
    covered = """() => {
      const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((part) => part.checkVisibility({ visibilityProperty: true }));
      const inked = (part) => {
        const range = new Range();
        range.selectNodeContents(part);
        return range.getBoundingClientRect();
      };
      const edges = shown(".bayes-edge").map((edge) => edge.getBoundingClientRect());
      return shown(".bayes-kept b, .bayes-dropped > *").filter((words) => edges.some(
        (edge) => inked(words).left < edge.right - 3 && inked(words).right > edge.left + 3
      )).map((words) => words.textContent);
    }"""
    page = alone(ROOT / "scenarios" / f"{name}.yaml", reduced_motion="reduce")
    page.locator(".bayes-edge:visible").first.focus()
    for _ in range(8):
        assert page.evaluate(covered) == []
        page.keyboard.press("PageUp")


@pytest.mark.parametrize("relative_colours", [True, False])
def test_it_is_legible_on_a_dark_theme_that_does_not_say_so(alone, relative_colours):
    def darken(html):
        html = html.replace('content="light dark"', 'content="light"')
        if not relative_colours:
            html = html.replace("@supports (color: rgb(from", "@supports (color: unknown(from")
        return html.replace("<body>", '<body style="color: #fff; background: #222">')

    page = alone(VIRUS, darken)
    page.add_script_tag(path=checker("axe-core/axe.min.js"))
    report = page.evaluate("axe.run('.bayes-try', { runOnly: ['color-contrast'] })")
    assert report["violations"] == []
    assert any("posterior" in node["html"] for node in report["passes"][0]["nodes"])


@pytest.mark.parametrize(("scenario", "answer"), [(VIRUS, "16.6%"), (GLOBE, "63.6%")])
def test_the_script_is_small_and_survives_a_minifier(alone, scenario, answer):
    code = re.search(r"(?s)<script>(.*?)</script>", calculator(scenario))[1].encode()
    assert len(gzip.compress(code)) <= 25_000

    def minified(html):
        # pelican-minify takes a script file for HTML.
        html = html.replace(code.decode(), minify_html.minify(code.decode(), minify_js=True))
        return minify_html.minify(html, minify_css=True, minify_js=True)

    page, plain = alone(scenario, minified), alone(scenario)
    assert answer in text_of(page, ".bayes-try")
    squeezed = (re.sub(r"\s", "", text_of(each, ".bayes-try")) for each in (page, plain))
    assert len(set(squeezed)) == 1
