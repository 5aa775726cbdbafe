"""The guess, the folds and the panel's boxes, as a reader uses them."""

import pytest

from tests.browser.panels import box, status, text_of, unfolded


@pytest.fixture
def virus(visit, own_site):
    return lambda fragment="", **options: visit(own_site / "virus.html", fragment, **options)


@pytest.mark.parametrize(("choice", "verdict"), [("right", "right"), ("high", "too high")])
def test_a_guess_is_compared_with_the_answer(virus, choice, verdict):
    guess = virus().locator(".bayes-guess")
    assert "16.6%" not in guess.inner_text()
    guess.locator(f"[value={choice}]").first.check()
    guess.get_by_role("button").press("Enter")
    assert f"Your guess was {verdict}." in guess.inner_text()
    assert "16.6%" in guess.inner_text()
    guess.locator("input:not(:checked)").first.check()
    assert "Your guess was" not in guess.inner_text()


def test_without_javascript_the_answer_is_folded_and_no_control_is_dead(virus):
    page = virus(java_script_enabled=False)
    assert page.get_by_role("button").count() == page.get_by_role("textbox").count() == 0
    page.get_by_role("radio").first.check()
    page.keyboard.press("Enter")
    page.locator(".bayes-guess summary").click()
    assert "16.6%" in page.locator(".bayes-guess").inner_text()
    assert page.url.endswith("virus.html")


def test_folds_open_for_printing_and_close_again(virus):
    page = virus()
    closed = page.locator(".bayes details:not([open])")
    before = closed.count()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert closed.count() == 0 < before
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert closed.count() == before


def test_a_fold_opens_for_a_link_that_the_browser_does_not_follow(virus):
    page = virus("#inputs&try=virus&virus.prior=1/40")
    assert 0 <= page.locator("#inputs").bounding_box()["y"] < 740
    assert status(page).count("71.7%") == 1


def test_a_box_changes_the_answer_but_not_the_article(virus):
    page = virus()
    assert box(page, "virus.prior").input_value() == "1 in 500"
    box(page, "virus.prior").fill("one in forty")
    assert ": 71.7%" in status(page)
    assert "16.6%" in text_of(page, ".bayes-answer")


def test_what_cannot_be_used_is_named_and_marked(virus):
    page = virus()
    box(page, "virus.prior").fill("120%")
    assert "put right: Chance at the start: virus" in status(page)
    assert box(page, "virus.prior").get_attribute("aria-invalid") == "true"
    assert "Give a chance from 0% to 100%" in text_of(page, ".bayes-control")
    assert not {"16.6%", "499"} & set(text_of(page, ".bayes-try").split())
    box(page, "virus.prior").fill("0")
    box(page, "test.false_positive_rate").fill("0%")
    assert "could not have happened" in status(page)


def test_chances_past_100_percent_are_marked(visit, own_site):
    page = visit(own_site / "doors.html")
    unfolded(page)
    box(page, "door_1.prior").fill("90%")
    assert "add up to more than 100%" in status(page)
    assert page.locator("[aria-invalid=true]").count() == 2


def test_a_result_that_later_evidence_relies_on_cannot_change_alone(visit, case_site):
    page = unfolded(visit(case_site / "urn-no-replacement.html"))
    results = page.locator(".bayes-control select[name$=observed]")
    results.first.select_option("No")
    assert "stated for the earlier results" in status(page)
    results.last.select_option("Not known")
    assert ": 27.3%" in status(page)


def test_a_stated_posterior_names_the_prior_that_it_came_from(visit, own_site):
    link = "#try=birder&nest.prior=50%25&sighting.posterior.nest=60%25&hearsay.observed=0+of+0"
    page = visit(own_site / "birder.html", link)
    assert ": 95.9%" in status(page)
    assert page.get_by_role("textbox", name="had the prior been 6%").input_value() == "60%"


def test_head_counts_give_the_answer(visit, own_site):
    page = visit(own_site / "duck.html", "#try=duck&duck.count=2&other.count=5")
    assert text_of(page, ".bayes-result") == "133 of 258 ≈ 51.6%"
    assert "The crowd is enlarged" in text_of(page, ".bayes-closing")


@pytest.mark.parametrize(
    ("scenario", "name", "typed", "down", "up"),
    [
        ("duck", "duck.count", "6", "5", "7"),
        ("virus", "virus.prior", "1 in 500", "0.15%", "0.25%"),
        ("virus", "virus.prior", "99.99%", "99.988%", "99.991%"),
        ("airport-driver-bits", None, "1e12", "900000000000", "1200000000000"),
        ("airport-driver-bits", None, "1e299", "9\xa0×\xa010²⁹⁸", "1.2\xa0×\xa010²⁹⁹"),
        ("coin", None, "140 of 250", "139 of 250", "141 of 250"),
    ],
)
def test_an_arrow_key_moves_a_slider_one_step(
    visit, own_site, case_site, scenario, name, typed, down, up
):
    site = own_site if (own_site / f"{scenario}.html").exists() else case_site
    page = unfolded(visit(site / f"{scenario}.html"))
    unnamed = "[name*=bayes_factor], [type=text][name$=observed]"
    field = box(page, name) if name else page.locator(unnamed).first
    field.fill(typed)
    slider, seen = field.locator("+ input"), []
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight"):
        slider.press(key)
        seen.append(field.input_value())
    assert seen == [down, typed, up]
    assert slider.get_attribute("aria-valuetext") == up
