"""Sheets as Chromium prints them."""

import re
import subprocess
from collections import Counter

import pytest

from tests.browser.drivers import program
from tests.support import SHIPPED
from tests.topics.exercise.sheets import ILL, html_of, worksheet

EXERCISES = "what_if:\n" + "".join(
    f"  w{n}: {{label: case {n}, exercise: yes, hypotheses: {{ill: {{prior: {n}0%}}}}}}\n"
    for n in (1, 2, 3)
)


def waiting(paragraphs):
    return "intro: |\n" + "  She waits for a long time.\n\n" * paragraphs


@pytest.fixture
def pages(browser):
    def text_of_each(html, paper="Letter"):
        with browser.new_page() as page:
            page.set_content(html)
            pdf = page.pdf(format=paper)
        text = subprocess.run(
            [program("pdftotext"), "-", "-"], input=pdf, capture_output=True, check=True
        )
        return [" ".join(page.split()) for page in text.stdout.decode().split("\f")[:-1]]

    return text_of_each


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_every_page_of_the_shipped_scenarios_is_headed_and_none_is_empty(pages, paper):
    made = worksheet(*SHIPPED)
    for answers, label in ((False, "Name"), (True, "Answer key")):
        printed = pages(html_of(made, answers), paper)
        assert len(printed) >= len(made.reports)
        assert all(label in page and len(page) > 150 for page in printed)


def test_a_plain_problem_takes_one_page(pages):
    assert len(pages(html_of(worksheet(ILL)))) == 1


def test_exercises_follow_on_pages_of_their_own_and_each_stays_whole(pages):
    front, *others = pages(html_of(worksheet(ILL + EXERCISES)))
    assert "Divide to get" in front
    assert "Exercise" not in front
    assert sum(page.count("Exercise") for page in others) == 3
    for page in others:
        assert page.startswith("A test")
        assert page.count("Exercise") == page.count("Picture") == page.count("Divide to get")


def test_after_a_long_story_the_questions_stay_with_their_tree(pages):
    _, back = pages(html_of(worksheet(ILL + waiting(22))))
    assert "Picture" in back
    assert "Divide to get" in back


@pytest.mark.parametrize(("more", "each"), [("", 2), (EXERCISES, 4)])
def test_no_two_versions_share_a_leaf_even_if_one_is_longer(pages, more, each):
    html = html_of(worksheet(ILL.replace("2%", "2% (1% to 5%)") + waiting(1) + more, versions=3))
    line = "<p>She waits for a long time.</p>"
    printed = pages(html.replace(line, line * 22, 1))
    owners = [int(re.search(r"Version (\d)", page)[1]) for page in printed]
    assert owners == sorted(owners)
    assert Counter(owners) == {1: each, 2: each, 3: each}
