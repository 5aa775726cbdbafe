"""The area figure's last step, played on a press."""

import pytest

from pelican_bayes.article.exports.standalone import article_page
from pelican_bayes.site.feeds import for_feeds
from tests.articles import renderer
from tests.support import ROOT, VIRUS, source_of

DOORS = ROOT / "scenarios" / "doors.yaml"
STILL = "document.querySelector('[data-bayes-play]').outerHTML"
# Where the moving parts are, at some share of the way through.
PLACES = """(share) => {
  for (const one of document.getAnimations()) {
    one.pause();
    one.currentTime = share * one.effect.getTiming().duration;
  }
  return [...document.querySelectorAll('[data-bayes-play] rect')].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x, y, width, height };
  });
}"""


def builder(scenario):
    return renderer().builder(source_of(scenario), "scenario")


@pytest.fixture
def article(visit, tmp_path):
    def open_(scenario, **options):
        (path := tmp_path / "article.html").write_text(article_page(builder(scenario), tmp_path))
        return visit(path, **options)

    return open_


@pytest.mark.parametrize(
    ("scenario", "width", "press", "answer"),
    [
        (DOORS, 360, lambda button: button.tap(), 1 / 3),
        (DOORS, 1200, lambda button: button.click(), 1 / 3),
        (VIRUS, 360, lambda button: button.press("Enter"), 99 / 598),
    ],
)
def test_the_survivors_slide_into_the_answer_and_leave_the_figure_as_it_was(
    article, scenario, width, press, answer
):
    page = article(scenario, viewport={"width": width, "height": 740}, has_touch=True)
    button, still = page.locator(".bayes-play").first, page.evaluate(STILL)
    # The second press comes while it is still playing.
    for _ in range(2):
        press(button)
        (a, b), (c, d), (e, f) = (page.evaluate(PLACES, share) for share in (0.1, 0.7, 0.9))
        assert a["height"] != b["height"]
        assert c["height"] == pytest.approx(d["height"])
        assert e["width"] / (e["width"] + f["width"]) == pytest.approx(answer, abs=0.02)
        assert 0 <= e["y"] < c["y"] < 740
    page.evaluate("document.getAnimations().forEach((one) => one.finish())")
    page.wait_for_function(f"(still) => {STILL} === still", arg=still)


def test_with_reduced_motion_it_only_fades(article):
    page = article(DOORS, reduced_motion="reduce")
    page.locator(".bayes-play").first.click()
    assert page.evaluate(PLACES, 0.1) == page.evaluate(PLACES, 0.5) == page.evaluate(PLACES, 0.9)
    assert len(page.evaluate(PLACES, 0.5)) == 2


def test_no_button_is_left_where_nothing_can_move(article):
    html = str(builder(DOORS).article())
    assert 'class="bayes-play"' not in html
    assert "bayes-play" not in for_feeds(html)
    page = article(DOORS)
    button, still = page.locator(".bayes-play").first, page.evaluate(STILL)
    button.click()
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    assert not button.is_visible()
    assert page.evaluate(STILL) == still
