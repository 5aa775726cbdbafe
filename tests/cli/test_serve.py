import re
import signal
import socket
from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from tests.site.sites import BROKEN, eventually, fetch, post, refusal, with_prior
from tests.support import VIRUS, run


@contextmanager
def serving(site, *arguments, **env):
    with site.running("pelican-bayes", "serve", "--port", 0, *arguments, **env) as server:
        server.address = eventually(lambda: re.search(r"http://\S+", server.said()))[0]
        yield server


def shows(page, words):
    expect(page.locator("body")).to_contain_text(words, timeout=60_000)


@pytest.fixture
def tabs(browser):
    """They are closed together, since closing one while it reloads can hang Playwright."""
    with browser.new_context() as context:
        yield context


def test_the_browser_follows_every_kind_of_save(site, tabs):
    site.set(BAYES_TEMPLATES="wording", THEME_TEMPLATES_OVERRIDES=["overrides"])
    for folder in ("wording", "overrides"):
        (site.root / folder).mkdir()
    page = tabs.new_page()
    with serving(site) as server:
        page.goto(server.address + "virus.html")
        shows(page, "16.6%")
        site.write("scenarios/virus.yaml", with_prior("1 in 123"))
        shows(page, "44.8%")

        site.write("scenarios/virus.yaml", BROKEN)
        shows(page, "scenarios/virus.yaml:11:18: ")
        assert "scenarios/virus.yaml:11:18: " in server.said()
        eventually(lambda: psutil.Process(server.pid).cpu_percent(0.5) < 5)
        # Many editors save by renaming a new file over the old one.
        site.write("scenarios/.virus.swp", VIRUS)
        (site.root / "scenarios/.virus.swp").replace(site.root / "scenarios/virus.yaml")
        shows(page, "16.6%")

        site.write("wording/sections/inputs.html", "Our own words.")
        shows(page, "Our own words.")
        site.write("overrides/article.html", "{% if %}")
        shows(page, "overrides/article.html:1:1: ")
        site.remove("overrides/article.html")
        shows(page, "Our own words.")
        site.set(SITENAME="A new name", OUTPUT_PATH="elsewhere")
        shows(page, "A new name")

        # In a new tab, since a reload of the first could interrupt going elsewhere.
        tab = tabs.new_page()
        assert tab.goto(server.address + "note.html", wait_until="commit").status == 404
        site.write("content/note.md", post("Note", "It is {{ posterior }}.", scenario="virus"))
        shows(tab, "It is 16.6%.")
        assert "Traceback" not in server.said()


@pytest.mark.parametrize("anchor", ["", "#try"])
def test_a_save_keeps_the_open_folds_and_the_readers_place(site, tabs, anchor):
    opened = "[...document.querySelectorAll('details')].map((fold) => fold.open)"
    page = tabs.new_page()
    with serving(site) as server:
        eventually(lambda: "Done" in server.said())
        page.goto(f"{server.address}virus.html{anchor}")
        page.locator(".bayes-fold > summary").nth(1).click()
        page.evaluate("scrollTo({top: document.body.scrollHeight - 1000, behavior: 'instant'})")
        folds, place = page.evaluate(opened), page.evaluate("scrollY")
        assert (sum(folds), place > 1000) == (1, True)

        def save(title, text=VIRUS):
            site.write("scenarios/virus.yaml", text.replace("A positive test", title))

        def is_as_it_was(title):
            shows(page, title)
            page.wait_for_load_state()
            assert page.evaluate(opened) == folds
            assert page.evaluate("scrollY") == pytest.approx(place, abs=2)

        save("Saved once")
        is_as_it_was("Saved once")
        save("Broken", BROKEN)
        shows(page, '"lots"')
        save("Still broken", BROKEN.replace("lots", "many"))
        shows(page, '"many"')
        save("Now mended")
        is_as_it_was("Now mended")


def test_serve_is_local_starts_on_a_mistake_and_stops_on_ctrl_c(site):
    site.write("../shared/virus.yaml", BROKEN)
    site.set(BAYES_SCENARIOS="../shared")
    with serving(site, "-s", "content/../pelicanconf.py") as server:
        sockets = psutil.Process(server.pid).net_connections()
        assert [s.laddr.ip for s in sockets] == ["127.0.0.1"]
        eventually(lambda: "virus.yaml:11:18: " in server.said())
        site.write("../shared/virus.yaml", with_prior("1 in 123"))
        eventually(lambda: "Done" in server.said())
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == 130
        assert "Traceback" not in server.said()


def test_the_preview_leaves_the_published_site_alone(site):
    site.write("scenarios/later.yaml", VIRUS + "status: draft\n")
    site.write("scenarios/new.yaml.txt", VIRUS)
    run("pelican", "-s", "publishconf.py", cwd=site.root, SITEURL="https://example.org")
    published = site.files()
    assert "feeds/all.atom.xml" in published
    site.set(ARTICLE_URL="{slug}", BAYES_TEMPLATES="../wording")
    (scratch := site.root.with_name("scratch")).mkdir()
    with serving(site, TMPDIR=str(scratch)) as server:

        def says(path, words):
            eventually(lambda: words in fetch(server.address + path).decode())

        eventually(lambda: "BAYES_TEMPLATES" in server.said())
        site.root.with_name("wording").mkdir()
        eventually(lambda: "Done" in server.said())
        says("virus", "16.6%")
        says("drafts/later.html", "scenarios/new.yaml.txt:1:1: ")
        site.write("content/pages/about.md", "No title.")
        says("virus", "content/pages/about.md:1:1: ")
        server.terminate()
        assert server.wait(60) in (128 + signal.SIGINT, 128 + signal.SIGTERM)
    assert site.files() == published
    assert not list(scratch.iterdir())


def test_a_port_in_use(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in refusal(site.command("serve", "--port", taken.getsockname()[1]))


def test_serve_outside_a_site(site, command):
    site.remove("pelicanconf.py")
    assert "pelican-bayes init" in refusal(command("serve"))
