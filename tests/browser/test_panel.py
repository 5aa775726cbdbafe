"""The panel in use: shares of a whole, loose typing, links, drags and small screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.panels import box, calculator, status, text_of, unfolded
from tests.support import DATA, ROOT, VIRUS

BIRDER, DOORS, FERRITIN = (ROOT / f"scenarios/{n}.yaml" for n in ("birder", "doors", "ferritin"))
JOINT = DATA / "course" / "made-up-joint-table.yaml"
BANDS = """
    title: Bands
    hypotheses: {ill: {prior: 50%}, well: }
    evidence: {t: {outcomes: [a, b, c], observed: a, STATED}}
"""
FULL_ROWS = BANDS.replace("STATED", "likelihood: {ill: [50%, 30%, 20%], well: [10%, 10%, 80%]}")
RATIOS = BANDS.replace("STATED", "bayes_factor: {ill: [9, 1, 0.25]}")


@pytest.fixture(scope="module")
def tab(browser):
    page, errors = browser.new_page(has_touch=True), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


@pytest.fixture(scope="module")
def panel(tab, tmp_path_factory):
    """Opens a scenario's calculator on a phone."""
    files = {}

    def open_(scenario, fragment="", height=740):
        if scenario not in files:
            files[scenario] = tmp_path_factory.mktemp("panel") / "calculator.html"
            files[scenario].write_text(calculator(scenario))
        tab.goto("about:blank")
        tab.set_viewport_size({"width": 360, "height": height})
        tab.goto(files[scenario].as_uri() + fragment)
        return tab

    return open_


def answer(page):
    return text_of(page, ".bayes-live strong")


def values(page, prefix):
    return page.locator(f'[name^="{prefix}"]').evaluate_all("(all) => all.map((box) => box.value)")


def test_the_other_outcomes_give_way(panel):
    page = unfolded(panel(FULL_ROWS))
    box(page, "t.likelihood.ill.a").fill("90%")
    assert values(page, "t.likelihood.ill") == ["90%", "6%", "4%"]
    box(page, "t.likelihood.ill.b").fill("30%")
    assert "more than 100%" in status(page)
    box(page, "t.likelihood.ill.a").fill("60%")
    for _ in range(2):
        assert values(page, "t.likelihood.ill") == ["60%", "30%", "10%"]
        page.reload()
    box(unfolded(page), "t.likelihood.ill.c").fill("5%")
    assert "less than 100%" in status(page)
    page.get_by_role("button", name="Reset").click()
    assert values(page, "t.likelihood.ill") == ["50%", "30%", "20%"]


def test_counted_bands_cannot_outnumber_their_patients(panel):
    page = unfolded(panel(FERRITIN))
    box(page, "ferritin.counts.deficient.low").fill("100%")
    assert values(page, "ferritin.counts.deficient") == ["100%", "0%", "0%", "0%", "0%"]
    box(page, "ferritin.counts.deficient.very_low").fill("100%")
    assert "more than 100%" in status(page)


def test_a_joint_table_has_the_cells_that_were_typed(panel):
    page = panel(JOINT)
    assert values(page, "late.joint") == ["12%", "8%", "30%", "50%"]
    assert page.locator("[type=text]").count() == 4
    box(page, "late.joint.cycles.yes").fill("56%")
    assert values(page, "late.joint") == ["56%", "4%", "15%", "25%"]
    assert text_of(page, ".bayes-result") == "56 of 71 ≈ 78.9%"
    assert text_of(page, ".bayes-names") == "60 cycles 40 walks"


def test_each_outcome_has_its_likelihood_ratio(panel):
    page = unfolded(panel(RATIOS))
    assert (values(page, "t.bayes_factor"), answer(page)) == (["9", "1", "0.25"], "90%")
    box(page, "t.observed").select_option("c")
    assert (text_of(page, ".bayes-rate"), answer(page)) == ("×0.25", "20%")


def test_a_chance_is_read_as_it_was_meant_or_not_at_all(panel):
    page = panel(VIRUS)
    rate = box(page, "test.false_positive_rate")
    meant = {"50/50": "50%", "fifty-fifty": "50%", "50:50": "50%", "0.5 (%)": "0.5%", "1": "1%"}
    meant |= {"2.5": "2.5%", "one": "1%", "1 (in 50)": "2%", "5 [per cent]": "5%", "¼": "25%"}
    meant |= {"6% (5% to 13%)": "6%", "1/3": "33.3%", "2e-2": "2%", "1 in 20": "5%", "0": "0%"}
    meant |= {"0.02": "2%"}
    for typed, shown in meant.items():
        rate.fill(typed)
        assert page.locator(".bayes-rate").last.text_content() == shown, typed
    for typed in ("0.5", ".5", "0,5", "about 0.5", "40/60", "0.5 (0.2 to 1%)", "101", "0.1 to 0.3"):
        rate.fill(typed)
        assert rate.get_attribute("aria-invalid") == "true", typed
    rate.fill("3")
    rate.blur()
    assert rate.input_value() == "3%"
    box(page, "virus.prior").fill("1")
    assert box(page, "virus.prior").get_attribute("aria-invalid") == "true"


def test_the_pictured_clue_is_kept_by_the_address_and_cleared_by_reset(panel):
    page = unfolded(panel(BIRDER))
    assert text_of(page, ".bayes-result") == answer(page) == "93.7%"
    box(page, "picture.clue").select_option("hearsay")
    page.reload()
    assert text_of(page, ".bayes-result").endswith("7.66% after this clue")
    page.goto("about:blank")
    page.go_back()
    assert text_of(page, ".bayes-result").endswith("7.66% after this clue")
    page.get_by_role("button", name="Reset").click()
    assert (text_of(page, ".bayes-result"), page.evaluate("location.hash")) == ("93.7%", "")
    box(unfolded(page), "hearsay.likelihood.yes").fill("70%")
    page.wait_for_url("**picture.clue=hearsay*")


@pytest.mark.parametrize(
    ("ending", "named"),
    [
        ("#try=scenar", "try=scenar"),
        ("#try=scenario&viru", "viru"),
        ("#try=scenario&prior=2%25", "prior=2%"),
        ("#try=scenario&amp;virus.prior=2%25", "amp;virus.prior"),
        ("#try=scenario&virus.prior=2%25&virus.prior=3%25", "virus.prior=2%"),
        ("#try%3Dscenario%26virus.prior%3D2%2525", "try%3Dscenario"),
        ("#virus.prior=2%25", "virus.prior=2"),
        ("?try=scenario&virus.prior=2%25", "try=scenario"),
    ],
)
def test_a_damaged_link_is_named(panel, ending, named):
    expect(panel(VIRUS, ending).get_by_role("alert")).to_contain_text(named)


@pytest.mark.parametrize("ending", ["#top", "#page=2", "?utm_source=a.b#try=scenario&fbclid=1"])
def test_a_sound_link_is_not(panel, ending):
    assert panel(VIRUS, ending).get_by_role("alert").count() == 0


@pytest.mark.parametrize("scenario", [VIRUS, DOORS], ids=["virus", "doors"])
def test_a_handle_stays_where_it_is_let_go(panel, scenario):
    page = panel(scenario)
    for handle, x, y in ((".bayes-edge", 12, 0), (".bayes-height", 0, 9)):
        grip = page.locator(f"{handle}:visible").first
        start = grip.bounding_box()
        at = start["x"] + start["width"] / 2, start["y"] + start["height"] / 2
        page.mouse.move(*at)
        page.mouse.down()
        page.mouse.move(at[0] + x, at[1] + y, steps=2)
        page.mouse.up()
        page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))")
        end = grip.bounding_box()
        assert (end["x"] - start["x"], end["y"] - start["y"]) == pytest.approx((x, y), abs=4)


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_message_does_not_move_a_slider_in_the_middle_of_a_drag(panel, by):
    page = panel(DOORS)
    page.add_style_tag(content="[data-when=sum] { padding: 2em }")
    slider, touch = page.locator("[type=range]").first, page.context.new_cdp_session(page)
    start = slider.bounding_box()
    middle, y = start["x"] + start["width"] / 2, start["y"] + start["height"] / 2

    def hand(kind, x):
        if by == "finger":
            points = [] if kind == "End" else [{"x": x, "y": y}]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        else:
            page.mouse.move(x, y)
            {"Start": page.mouse.down, "End": page.mouse.up}.get(kind, str)()

    for kind, share in (("Start", -0.1), ("Move", 0.2), ("Move", 0.45)):
        hand(kind, middle + share * start["width"])
    expect(page.locator("[data-when=sum]")).to_be_visible()
    assert slider.bounding_box() == start
    hand("End", middle)
    expect(page.locator(".bayes-live")).not_to_have_attribute("style", re.compile("height"))


@pytest.mark.parametrize("height", [260, 470])
def test_the_answer_stays_above_the_box_on_a_short_screen(panel, height):
    page = unfolded(panel(FERRITIN, height=height))
    fields = page.locator(".bayes-control [type=text]").all()
    for field in (fields[-1], fields[5], fields[0]):
        field.focus()
        live, own = page.locator(".bayes-live").bounding_box(), field.bounding_box()
        assert -1 <= live["y"] < live["y"] + live["height"] <= own["y"] + 1 <= height - 20


@pytest.mark.parametrize("scenario", [VIRUS, BIRDER, DOORS], ids=["virus", "birder", "doors"])
def test_a_calculator_fits_its_frame_and_promises_no_address(panel, scenario):
    page = panel(scenario)
    expect(page.get_by_text("address keeps")).to_be_visible()
    frame = f'<iframe src="{page.url}" width="100%" height="720"></iframe>'
    page.evaluate("(frame) => (document.body.innerHTML = frame)", frame)
    inner = page.frame_locator("iframe")
    expect(inner.locator(".bayes-live")).to_be_visible()
    expect(inner.get_by_text("address keeps")).to_be_hidden()
    assert inner.locator("html").evaluate("(root) => root.scrollHeight") <= 720


def test_the_picture_is_to_scale_or_says_that_it_is_not(panel):
    page = panel(VIRUS)
    expect(page.locator("[data-when=too-thin]")).to_be_visible()
    assert page.locator(".bayes-column").first.bounding_box()["width"] < 2
    box(page, "virus.prior").fill("10%")
    box(page, "test.false_positive_rate").fill("10%")
    expect(page.locator("[data-when=too-thin]")).to_be_hidden()
