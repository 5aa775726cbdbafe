"""The page's address and its panels always agree."""

import pytest
from playwright.sync_api import expect

from tests.browser.panels import box, status, unfolded
from tests.support import VIRUS, run


@pytest.fixture
def virus(visit, own_site):
    return lambda fragment="": visit(own_site / "virus.html", fragment)


def test_a_link_shares_the_numbers_and_reset_clears_them(virus):
    page = virus()
    box(page, "virus.prior").fill("1 in 40")
    box(unfolded(page), "test.observed").select_option("No")
    shared = virus(page.evaluate("location.hash") + "&utm_source=x")
    assert box(shared, "virus.prior").input_value() == "1 in 40"
    assert status(shared) == status(page)
    assert status(shared).endswith(": 0.0259%")
    assert 0 <= shared.locator(".bayes-live").bounding_box()["y"] < 300
    shared.get_by_role("button", name="Reset").click()
    assert status(shared).endswith(": 16.6%")
    assert shared.evaluate("location.hash") == ""


@pytest.mark.parametrize(
    ("pair", "label"),
    [("test.false_positive_rate=%E0%A4", "given “healthy”"), ("test.observed=9", "whether")],
)
def test_a_bad_value_is_named_and_the_good_ones_are_kept(virus, pair, label):
    page = virus(f"#try=virus&{pair}&virus.prior=1/40")
    for _ in range(2):
        assert label in status(page)
        assert page.locator("[aria-invalid=true]").get_attribute("name") == pair.split("=")[0]
        assert box(page, "virus.prior").input_value() == "1/40"
        page.reload()


def test_a_value_with_no_box_is_named(virus):
    page = virus("#try=virus&gone.prior=1&virus.prior=1/40")
    assert "71.7%" in status(page)
    expect(page.get_by_text("could not be used: gone.prior=1")).to_be_visible()


def test_the_numbers_follow_links_and_back(virus):
    page = virus()
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<a href=#inputs>go</a>')")
    link, prior = page.get_by_role("link", name="go", exact=True), box(page, "virus.prior")
    link.click()
    prior.fill("1/40")
    link.click()
    page.wait_for_url("**#inputs&try=virus&virus.prior=1%2F40")
    assert prior.input_value() == "1/40"
    prior.fill("1/30")
    for move, value in (("back", "1/40"), ("back", "1 in 500"), ("forward", "1/40")):
        getattr(page, f"go_{move}")()
        expect(prior).to_have_value(value)
        assert ("try=" in page.url) == (value == "1/40")


def test_several_panels_share_one_address(visit, tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "content").mkdir()
    (tmp_path / "scenarios/virus.yaml").write_text(VIRUS)
    globe = "title: G\ndate: 2024-01-01\nestimate: {kind: share}\nevidence: {t: {observed: 6 of 9}}"
    (tmp_path / "scenarios/globe.yaml").write_text(globe)
    placed = "\n\n".join(f'{{{{ {n}.section("try") }}}}' for n in ("virus", "virus", "globe"))
    post = f"Title: P\nDate: 2024-01-01\nScenario: virus, globe\n\n{placed}\n\n[Up](#top)\n"
    (tmp_path / "content/p.md").write_text(post)
    (tmp_path / "pelicanconf.py").write_text(
        'PATH = "content"\nTIMEZONE = "UTC"\nRELATIVE_URLS = True'
    )
    built = run("pelican", cwd=tmp_path)
    assert built.returncode == 0, built.stdout + built.stderr
    page = visit(tmp_path / "output/p.html")
    box(page, "virus.prior").last.fill("1/40")
    box(page, "t.observed").fill("1 of 8")
    page.get_by_role("link", name="Up", exact=True).click()
    page.wait_for_url("**#top&try=*")
    page.reload()
    assert page.locator(".bayes-live strong").all_inner_texts() == ["16.6%", "71.7%", "20%"]
