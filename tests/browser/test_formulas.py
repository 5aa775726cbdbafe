"""Authors' formulas as each of the three engines draws them."""

from io import BytesIO
from itertools import groupby

import numpy
import pytest
from PIL import Image

from tests.browser.drivers import photograph


class Page:
    def __init__(self, evaluate, photograph):
        self.evaluate, self.photograph = evaluate, photograph

    def boxes(self, selector, text=None):
        parts = self.evaluate(f"""[...document.querySelectorAll("{selector}")]
            .map((part) => [part.textContent, part.getBoundingClientRect().toJSON()])""")
        return [box for shown, box in parts if text in (None, shown)]

    def ink(self, name):
        """The dark pixels of a formula, without the margins around them."""
        dark = self.photograph(f"#{name}").convert("L")
        dark = dark.point(lambda shade: shade < 170)
        assert dark.getbbox(), f"nothing is drawn in {name}"
        return numpy.array(dark.crop(dark.getbbox()), dtype=int)


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def page(request, case_site):
    path = case_site / "formulas.html"
    if request.param == "chromium":
        tab = request.getfixturevalue("visit")(path)
        return Page(tab.evaluate, lambda part: Image.open(BytesIO(tab.locator(part).screenshot())))
    driver = request.getfixturevalue(request.param)
    driver.get(path.as_uri())
    return Page(
        lambda script: driver.execute_script(f"return {script}"),
        lambda part: photograph(driver, driver.find_element("css selector", part)),
    )


def longest_rule(row):
    return max(sum(run) for _, run in groupby(row))


def test_lines_are_stacked_and_aligned(page):
    for name in ("aligned", "align", "lines"):
        upper, lower = page.boxes(f"#{name} mo", "=")
        assert upper["bottom"] < lower["top"], name
        assert upper["left"] == pytest.approx(lower["left"], abs=2), name


def test_a_sign_between_words_keeps_its_space(page):
    (a, b), (c, d) = page.boxes("#words mtext"), page.boxes("#tight mtext")
    assert b["left"] - a["right"] > d["left"] - c["right"] + 4


def test_marks_are_drawn(page):
    plain, boxed = map(page.ink, ("plain", "boxed"))
    assert page.ink("bold").sum() > 1.2 * max(plain.sum(), page.ink("upright").sum())
    for name, share in (("overline", 1), ("bar", 0.45)):
        barred = page.ink(name)
        assert max(map(longest_rule, barred[:2])) / barred.shape[1] == pytest.approx(share, abs=0.1)
    assert max(map(longest_rule, boxed[:2])) > plain.shape[1]
    stroke = page.ink("cancel")
    assert stroke.shape[1] > 0.8 * plain.shape[1]
    assert stroke[0].argmax() > stroke[-1].argmax()
    (bracket,), (fraction, *_) = page.boxes("#brackets mo", "("), page.boxes("#brackets mfrac")
    assert bracket["height"] > 0.8 * fraction["height"]


def test_equations_are_numbered_through_the_page(page):
    (symbol,), (tag, *_) = page.boxes("#tag mi"), page.boxes("#tag mtext")
    assert tag["left"] - symbol["right"] > 12
    # Equal formulas, which differ only by their numbers.
    first, second = (page.ink(name).sum() for name in ("first", "second"))
    tagged = page.ink("tag").sum()
    assert abs(second - tagged) < abs(first - tagged)


def test_a_formula_in_a_line_neither_breaks_nor_overflows(page):
    signs = page.boxes("#narrow :is(mi, mo)")
    assert max(sign["top"] for sign in signs) < min(sign["bottom"] for sign in signs)
    (line,), (formula,) = page.boxes("#narrow"), page.boxes("#narrow math")
    assert line["height"] - formula["height"] < 20, "a bracket is on a line of its own"
    (paragraph,), (formula,) = page.boxes("#long"), page.boxes("#long .bayes-long")
    assert formula["right"] <= paragraph["right"] + 1
