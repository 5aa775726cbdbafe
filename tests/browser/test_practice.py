"""Answer boxes and practice, as a reader uses them."""

import gzip
import re
from functools import cache
from pathlib import Path

import pytest

from pelican_bayes.article.exports.standalone import article_page
from tests.articles import renderer
from tests.browser.test_pages import checker
from tests.support import source_of
from tests.topics.test_practice import PRACTICE, RATE, SLOPPY, script_of

BOX = ".bayes-what-if .bayes-exercise"
VERSION = "[data-version]:visible"


@cache
def html_of(text):
    return article_page(renderer().builder(source_of(text), "scenario"), Path("content"))


@pytest.fixture
def opened(visit, tmp_path):
    def open_(text=SLOPPY + PRACTICE, **options):
        (path := tmp_path / "page.html").write_text(html_of(text), "utf-8")
        return visit(path, **options)

    return open_


def replies(box, answers):
    code = """(box, answers) => answers.map((typed) => {
      box.querySelector('input').value = typed;
      box.querySelector('form button').click();
      return box.querySelector('[role=status] > :not([hidden])').dataset.reply;
    })"""
    return dict(zip(answers, box.evaluate(code, list(answers)), strict=True))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            # 99/5089 = 1.9454%.
            SLOPPY,
            {
                "right": ["1.95%", "1.9 %", "0.019", "1,95", "1.945", "99/5089", "1 in 51"],
                "rough": ["2%", "1 in 50"],
                "close": ["1.94%", "1.96%"],
                "slip": ["99%", "0.2%", "1 in 500", "98.1%", "99/4990", "90.8"],
                "wrong": ["50%", "0", "1", "0.195"],
                "unread": ["", "dunno", "195", "-2%", "1/0"],
            },
        ),
        (SLOPPY.replace("10%", "40%"), {"right": ["0.49%"], "percent": ["0.49"]}),
        (
            # 7.96/2.4 = 3.3167.
            RATE,
            {
                "right": ["3.3", "3,32", "3.317 goals a game"],
                "rough": ["3"],
                "slip": ["6", "1.4"],
                "wrong": ["-3.3", "33"],
                "unread": ["lots"],
            },
        ),
    ],
    ids=["chance", "small", "mean"],
)
def test_each_answer_gets_its_reply(opened, text, wanted):
    expected = {typed: reply for reply, answers in wanted.items() for typed in answers}
    assert replies(opened(text).locator(BOX), expected) == expected


def test_by_keyboard_a_mistake_is_named_and_the_steps_come_in_turn(opened):
    page = opened()
    box = page.locator(BOX)
    box.get_by_role("textbox", name="Your answer").fill("99%")
    page.keyboard.press("Enter")
    assert "the other way round" in box.get_by_role("status").inner_text()
    page.keyboard.press("Backspace")
    assert box.get_by_role("status").inner_text() == ""
    page.keyboard.press("Tab")
    steps = box.locator(".bayes-step").count()
    assert steps > 2
    for shown in range(1, steps + 1):
        assert "1.95%" not in page.locator(".bayes").inner_text()
        while not page.evaluate("document.activeElement.matches('[data-step]')"):
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        assert box.locator(".bayes-step:visible").count() == shown
        assert box.locator(".bayes-step:focus").count() == 1
    assert "1.95%" in box.inner_text()
    assert box.locator("[data-step]").is_hidden()


@pytest.mark.parametrize("press", ["click", "tap"])
def test_practice_marks_each_version_and_starts_the_next_afresh(opened, press):
    page = opened(has_touch=press == "tap")
    seen = set()
    for _ in range(3):
        version = page.locator(VERSION)
        assert version.locator(".bayes-step:visible").count() == 0
        seen.add(version.inner_text())
        key = re.findall(r"[\d.]+%", version.locator(".bayes-step").last.text_content())[-1]
        version.get_by_role("textbox").fill(key)
        getattr(version.get_by_role("button", name="Check"), press)()
        assert version.get_by_role("status").inner_text() == "Right."
        assert version.locator(".bayes-step").last.is_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        getattr(page.get_by_role("button", name="New numbers"), press)()
    assert len(seen) == 3


def test_without_script_there_are_only_folds(opened):
    page = opened(java_script_enabled=False)
    controls = ":is(.bayes-exercise, .bayes-practice) :is(input, button):visible"
    assert page.locator(controls).count() == 0
    assert page.locator(VERSION).count() == 1
    page.locator(f"{BOX} summary").click()
    assert "1.95%" in page.locator(BOX).inner_text()


def test_print_has_every_step_and_no_control(opened):
    page = opened()
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert "1.95%" in page.locator(BOX).inner_text()
    assert page.locator(f"{BOX} :is(input, button):visible, #practice:visible").count() == 0
    assert page.locator(".bayes-practice").is_hidden()


def test_it_is_accessible_with_a_reply_and_the_steps_in_view(opened):
    page = opened()
    replies(page.locator(BOX), ["1.95%"])
    replies(page.locator(VERSION), ["99%"])
    page.add_script_tag(path=checker("axe-core/axe.min.js"))
    found = page.evaluate("axe.run('.bayes-exercise, .bayes-practice', { preload: false })")
    assert found["passes"]
    assert found["violations"] == []


@pytest.mark.parametrize("text", [SLOPPY, RATE], ids=["chance", "mean"])
def test_a_page_with_practice_is_light(text):
    html = html_of(text + PRACTICE)
    assert len(gzip.compress(script_of(text + PRACTICE))) <= 25_000
    assert len(gzip.compress(html.encode())) <= 60_000
