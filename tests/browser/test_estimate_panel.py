"""The panel of an estimate in use: its picture, its messages, and the hidden value."""

import re
from statistics import fmean, pvariance

import pytest

from pelican_bayes.kinds import kind_of
from tests.browser.panels import box, calculator, status, text_of, unfolded
from tests.support import ROOT, report_of

GLOBE, LOCOMOTIVES, CHAIRS = (
    ROOT / "scenarios" / f"{name}.yaml" for name in ("globe", "locomotives", "chairs")
)
GAME = "[data-bayes-hidden]"
SEEDED = """() => {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""
# Each round is the hidden value, the one result drawn from it, and whether the interval held it.
PLAY = """(rounds) => {
  const game = document.querySelector('[data-bayes-hidden]');
  const [one, , , reveal] = game.querySelectorAll('button');
  const shown = (name) => game.querySelector(`[data-show=drawn-${name}]`);
  const value = ({ textContent: x }) => parseFloat(x.replaceAll(',', '').replace('−', '-'));
  return Array.from({ length: rounds }, () => {
    one.click();
    reveal.click();
    const caught = !game.querySelector('[data-when=caught]').hidden;
    const round = [value(shown('value')), value(shown('hits') ?? shown('latest')), caught];
    reveal.click();
    return round;
  });
}"""


def problem(estimate, data, question=""):
    asked = f"question: {question}\n" if question else ""
    return f"title: T\nestimate: {{{estimate}}}\n{asked}evidence: {{d: {{{data}}}}}"


@pytest.fixture
def alone(visit, tmp_path):
    def open_(scenario, **options):
        (path := tmp_path / "calculator.html").write_text(calculator(scenario))
        return visit(path, **options)

    return open_


def shaded(page):
    """The ends of the shading, in hundredths of the axis."""
    path = page.locator(".bayes-stage .bayes-inside").get_attribute("d")
    places = [float(x) for x in re.findall(r"[ML]([^,]+),", path)]
    return places and [round(min(places)), round(max(places))]


@pytest.mark.parametrize(
    ("scenario", "ends"),
    [
        (GLOBE, [50, 100]),
        (problem("kind: share", "observed: 6 of 9", "between 20% and 40%"), [20, 40]),
        (problem("kind: share, step: 10%", "observed: 6 of 9", "below 50%"), [0, 40]),
        (problem("kind: share, step: 10%", "observed: 6 of 9", "exactly 70%"), [70, 70]),
        (problem("kind: share", "observed: not yet", "d"), []),
        (problem("kind: share", "observed: 6 of 9"), [39, 85]),
        (CHAIRS, [73, 98]),
    ],
)
def test_the_shading_is_what_the_headline_speaks_of(alone, scenario, ends):
    assert shaded(alone(scenario)) == ends


def test_a_slider_adds_data(alone):
    page = alone(GLOBE)
    assert page.locator(".bayes-control:visible").count() == 2
    slider = page.locator('[name="data.copies"] + [type=range]')
    for _ in range(3):
        slider.press("ArrowRight")
    assert "24 out of 36" in text_of(page, ".bayes-controls")
    repeated = text_of(page, ".bayes-stage")
    box(page, "data.copies").fill("1")
    box(page, "tosses.observed").fill("24 of 36")
    assert text_of(page, ".bayes-stage") == repeated


@pytest.mark.parametrize(
    ("scenario", "name", "typed", "limit"),
    [
        (LOCOMOTIVES, "sighting.observed", "1,200", "1 to 1,000"),
        (LOCOMOTIVES, "sighting.observed", "60, 0", "1 to 1,000"),
        (
            problem("kind: share, to: 60%, prior: {peak: 9%}", "observed: no"),
            "prior.peak",
            "70%",
            "0% to 60%",
        ),
        (GLOBE, "data.copies", "101", "1 to 100"),
    ],
)
def test_a_value_beyond_a_limit_names_its_box_and_the_limit(alone, scenario, name, typed, limit):
    page = unfolded(alone(scenario))
    box(page, name).fill(typed)
    control = f'.bayes-control:has([name="{name}"])'
    assert text_of(page, f"{control} label") in status(page)
    assert limit in text_of(page, f"{control} small:visible")


@pytest.mark.parametrize(
    ("estimate", "data", "name", "typed", "why", "marked"),
    [
        (
            "kind: share, values: [0%, 100%]",
            "2 of 2",
            "d.observed",
            "1 of 2",
            "impossible",
            ["d.observed"],
        ),
        (
            "kind: size, values: [4, 9], prior: [1, 0]",
            "3",
            "d.observed",
            "7",
            "impossible",
            ["d.observed"],
        ),
        ("kind: rate", "3", "d.observed", "", "no-total", ["prior.shape", "prior.rate"]),
        (
            "kind: share, prior: {mean: 50%, sd: 9%}",
            "no",
            "prior.prior_sd",
            "60%",
            "no-curve",
            ["prior.mean", "prior.prior_sd"],
        ),
        (
            "kind: rate, prior: {between: 1 to 4, sure: 90%}",
            "3",
            "prior.lower",
            "5",
            "no-curve",
            ["prior.sure", "prior.lower", "prior.upper"],
        ),
    ],
)
def test_numbers_with_no_answer_are_marked(alone, estimate, data, name, typed, why, marked):
    page = unfolded(alone(problem(estimate, f"observed: {data}")))
    box(page, name).fill(typed)
    assert page.locator(".bayes-live > :visible").get_attribute("data-when") == why
    invalid = page.locator("[aria-invalid=true]").all()
    assert {field.get_attribute("name") for field in invalid} == set(marked)


@pytest.mark.parametrize(
    "scenario",
    [
        problem("kind: rate, prior: {shape: 0.001, rate: 0.001}", "observed: 0"),
        problem("kind: share", "observed: not yet, tries: 1000000", "{d: above 9}"),
        problem(
            "kind: rate, prior: {mean: 9, sd: 9}", "observed: not yet, over: 9e4", "{d: above 9}"
        ),
        problem("kind: share, prior: Beta(1, 0.1), compare: [a, b]", "of: a, observed: yes"),
    ],
)
def test_what_the_grid_cannot_do_gets_no_panel(scenario):
    assert not kind_of(report_of(scenario)).has("try")


@pytest.mark.parametrize(
    ("estimate", "data", "prior", "result"),
    [
        # The mean and the variance: of the hidden value, and of a result at the value x.
        (
            "kind: share, prior: Beta(2, 6)",
            "observed: yes, sensitivity: 90%, specificity: 70%",
            (25, 208),
            lambda x: (0.3 + 0.006 * x, (0.3 + 0.006 * x) * (0.7 - 0.006 * x)),
        ),
        (
            "kind: rate, prior: {mean: 4, sd: 2}",
            "observed: 9, over: 3",
            (4, 4),
            lambda x: (3 * x, 3 * x),
        ),
        ("kind: measurement", "observed: 5, sd: 2", (5, 4), lambda x: (x, 4)),
        ("kind: size, to: 200", "observed: 60", (100.5, 3333), lambda x: ((x + 1) / 2, x * x / 12)),
    ],
)
def test_drawn_results_follow_the_model_and_the_interval_holds(
    alone, estimate, data, prior, result
):
    page, count = alone(problem(estimate, data)), 200
    page.evaluate(SEEDED)
    page.click(f"{GAME} summary")
    page.locator("[data-when=undrawn]").wait_for()
    values, results, caught = zip(*page.evaluate(PLAY, count), strict=True)
    moments = [[prior] * count, [result(x) for x in values]]
    for drawn, wanted in zip((values, results), moments, strict=True):
        scores = [(x - mean) / spread**0.5 for x, (mean, spread) in zip(drawn, wanted, strict=True)]
        assert abs(fmean(scores)) < 3 / count**0.5
        assert 0.7 < pvariance(scores, 0) < 1.35
    assert 0.84 <= fmean(caught) <= 0.96


@pytest.mark.parametrize("way", ["click", "tap", "press"])
def test_the_curve_narrows_and_the_value_shows_only_when_revealed(alone, way):
    page = alone(GLOBE, has_touch=True, reduced_motion="reduce")

    def use(selector):
        getattr(page.locator(f"{GAME} {selector}"), way)(*["Enter"] * (way == "press"))
        page.locator(f"{GAME} button:not([value]) > :visible").wait_for()
        return page.locator(f"{GAME} .bayes-interval").bounding_box()["width"]

    answer, before = status(page), use("summary")
    assert use('[value="100"]') < before * 0.8
    assert " of 100" in text_of(page, GAME)
    assert not page.locator(f"{GAME} .bayes-mark").get_attribute("d")
    assert page.locator("[data-show=drawn-value]:visible").count() == 0
    use("button:not([value])")
    assert page.locator(f"{GAME} .bayes-mark").get_attribute("d")
    assert page.locator("[data-show=drawn-value]:visible").count() == 1
    assert use("button:not([value])") == before
    assert status(page) == answer
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_axis_of_a_size_has_only_whole_numbers(alone):
    page = alone("title: T\nestimate: {kind: size, to: 10}\nevidence: {a: {observed: 1}}")
    ticks = page.locator(".bayes-axis").first.locator("span").all_text_contents()
    assert ticks and all(map(str.isdigit, ticks))
