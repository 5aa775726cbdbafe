"""Cases drawn at random in the panel, against the exact answer."""

from math import sqrt

import pytest

from tests.browser.panels import box, calculator, text_of
from tests.support import ROOT, VIRUS

# Lehmer's generator, and frames that pass only when a test asks for them.
SEEDED = """() => {
  let seed = 2024;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const waiting = [];
  window.requestAnimationFrame = (then) => waiting.push(then);
  window.pass = async (frames) => {
    while (frames-- && waiting.length) await waiting.shift()();
  };
}"""
TWO = "title: t\nhypotheses: {a: {prior: 20%}, b: }\n"
CLUE = TWO + "evidence:\n  e:\n    likelihood: {a: 90%, b: 30%}\n"
SHARED_CAUSE = (
    TWO
    + """\
unseen: {u: {likelihood: {a: 80%, b: 15%}}}
evidence:
  e: {depends_on: u, likelihood: {yes: 90%, no: 10%}}
  f: {depends_on: u, likelihood: {yes: 80%, no: 20%}}
"""
)
# Each with the chance of the evidence, and the answer.
PROBLEMS = {
    "a rare event": (VIRUS, 598 / 50000, 99 / 598),
    "which, with outcomes": (ROOT / "scenarios" / "doors.yaml", 1 / 2, 2 / 3),
    "a shared cause": (SHARED_CAUSE, 0.216, 0.116 / 0.216),
    "a clue that failed": (CLUE + "    observed: no", 0.58, 0.02 / 0.58),
    "repeats": (CLUE + "    observed: 2 of 3", 0.1998, 0.0486 / 0.1998),
    "a prediction": (
        CLUE + "  f: {likelihood: {a: 80%, b: 10%}, observed: not yet}\nquestion: f",
        0.42,
        0.168 / 0.42,
    ),
}


@pytest.fixture
def panel(visit, tmp_path):
    def open_(scenario, **options):
        (path := tmp_path / "calculator.html").write_text(calculator(scenario))
        page = visit(path, **options)
        page.evaluate(SEEDED)
        return page

    return open_


def button(page, index):
    return page.locator(".bayes-cases button").nth(index)


def counts(page):
    slots = (f".bayes-cases [data-show={name}]" for name in ("drawn", "kept", "hits"))
    return [int(page.locator(slot).first.text_content().replace(",", "")) for slot in slots]


def dots(page, kind):
    paths = page.locator(f"[data-dots={kind}]").all()
    return [path.get_attribute("d").count("M") for path in paths]


def agrees(part, whole, chance):
    return abs(part - whole * chance) < 3.5 * sqrt(whole * chance * (1 - chance))


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_share_among_those_kept_settles_on_the_answer(panel, name):
    scenario, fits, answer = PROBLEMS[name]
    page = panel(scenario, reduced_motion="reduce")
    button(page, 2).click()
    page.evaluate("pass(99)")
    assert 200 < counts(page)[1] < 2000
    page.evaluate(
        "(one) => [1, 2, 3, 4].forEach(() => one.click())", button(page, 2).element_handle()
    )
    page.evaluate("pass(999)")
    drawn, kept, hits = counts(page)
    assert agrees(kept, drawn, fits)
    assert agrees(hits, kept, answer)
    sign = "=" if float(f"{hits / kept:.3g}") == hits / kept else "≈"
    printed = f"{hits:,} of {kept:,} {sign} {100 * hits / kept:.3g}%"
    assert text_of(page, ".bayes-cases-result b:visible") == printed
    assert printed in text_of(page, ".bayes-cases [role=status]")


def test_each_lands_in_its_own_part_by_mouse_touch_or_keyboard(panel):
    page = panel(TWO + "evidence: {e: {likelihood: {a: 100%, b: 0%}}}", has_touch=True)
    button(page, 1).click()
    button(page, 1).tap()
    button(page, 0).press("Enter")
    drawn, kept, hits = counts(page)
    assert (drawn, hits) == (21, kept)
    assert (dots(page, "kept"), dots(page, "missed")) == ([kept, 0], [0, drawn - kept])
    assert sum(dots(page, "last")) == 1


def test_a_large_draw_comes_in_slices_and_is_spoken_once(panel):
    page = panel(VIRUS)
    box(page, "virus.prior").fill("1 in 100000")
    button(page, 0).click()
    elements, spoken = page.locator("*").count(), text_of(page, ".bayes-cases [role=status]")
    button(page, 2).click()
    page.evaluate("pass(1)")
    assert 0 < counts(page)[0] < 40_000
    assert text_of(page, ".bayes-cases [role=status]") == spoken
    page.evaluate("pass(99)")
    assert counts(page)[0] == 1_000_001
    assert page.locator("*").count() == elements
    assert sum(dots(page, "kept") + dots(page, "missed")) == 1200


def test_it_starts_afresh_with_the_readers_numbers(panel):
    page = panel(VIRUS, reduced_motion="reduce")
    button(page, 2).click()
    box(page, "virus.prior").fill("1%")
    page.evaluate("pass(99)")
    assert counts(page) == [0, 0, 0]
    assert dots(page, "missed") == [0, 0]
    button(page, 2).click()
    page.evaluate("pass(99)")
    _, kept, hits = counts(page)
    assert agrees(hits, kept, 1 / 2)
    for _ in range(2):
        page.locator("[type=reset]").click()
        assert counts(page) == [0, 0, 0]
        button(page, 1).click()


def test_it_is_left_out_with_no_rates_or_where_a_million_would_not_do(panel):
    assert 'class="bayes-cases"' not in calculator(TWO + "evidence: {e: {bayes_factor: {a: 3}}}")
    page = panel(TWO + "evidence: {e: {likelihood: {a: 1 in 10000, b: 1 in 100000}}}")
    assert not button(page, 0).is_visible()
    box(page, "e.likelihood.a").fill("1%")
    assert button(page, 0).is_visible()
