import re

import pytest

from pelican_bayes import THEME
from pelican_bayes.article.words import open_words
from pelican_bayes.site.read.length import LONG, minutes, outline
from tests.site.sites import Page, places, post
from tests.support import VIRUS


def scenario(title, more=""):
    return VIRUS.replace("A positive test", title) + more


def headings(html):
    return [Page(h).text for h in re.findall(r"(?s)<h[23]>(.*?)</h[23]>", html)]


def onward(html):
    links = [more for tag, more in Page(html).elements if tag == "a" and "rel" in more]
    return {link["rel"]: link["href"] for link in links}


def test_the_front_page_and_the_links_follow_the_reading_order(site):
    site.write("content/primer.md", post("Primer", order="1", category="Start"))
    site.write("scenarios/b.yaml", scenario("Two", "order: 2\ncategory: Start\n"))
    featured = "metadata: {featured: first}\n"
    site.write("scenarios/a.yaml", scenario("Ten", f"order: 10\ncategory: On\n{featured}"))
    site.write("scenarios/c.yaml", scenario("Draft", "order: 5\nstatus: draft\n"))
    site.write("content/news.md", post("News", date="2025-01-01"))
    site.build("-s", "publishconf.py", SITEURL="https://example.org")
    listed = ["Start", "1 Primer", "2 Two", "On", "3 Ten", "More to read", "News"]
    assert headings(site.read("index.html")) == ["Ten", *listed, "A positive test"]
    assert site.read("index.html").count('class="entry featured"') == 1
    assert onward(site.read("primer.html")) == {"next": "./b.html"}
    assert onward(site.read("b.html")) == {"prev": "./primer.html", "next": "./a.html"}
    assert onward(site.read("a.html")) == {"prev": "./b.html"}
    assert onward(site.read("news.html")) == {}
    assert re.findall("<title>(.*?)<", site.read("feeds/all.atom.xml"))[1] == "News"

    site.set(DEFAULT_PAGINATION=2)
    site.build()
    assert headings(site.read("index.html")) == ["Ten", "1 Primer", "2 Two"]
    assert headings(site.read("index2.html")) == listed[3:]

    site.write("content/primer.md", post("Primer", order="first"))
    assert places(site.refused()) == ["content/primer.md:3:6"]


def test_with_no_order_the_site_is_by_date(site):
    site.write("content/old.md", post("Old"))
    site.build()
    assert headings(site.read("index.html")) == ["A positive test", "Old"]
    assert "what is the chance" in site.read("index.html").lower()
    site.write("content/new.md", post("New", date="2025-01-01"))
    site.build()
    assert headings(site.read("index.html")) == ["New", "A positive test", "Old"]
    assert onward(site.read("virus.html")) == {}


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)], ids=str)
def test_a_puzzle_and_its_picture_are_on_the_first_screen(own_site, browser, size):
    with browser.new_page(viewport=dict(zip(("width", "height"), size, strict=True))) as page:
        page.goto((own_site / "index.html").as_uri())
        for part in ("img", ".question"):
            box = page.locator(f".puzzle {part}").bounding_box()
            assert 0 < box["y"] < box["y"] + box["height"] < size[1]


def test_only_open_words_are_counted():
    folded = "<details><summary>No</summary><details open>no</details> no</details>"
    html = f"<p>One, t<b>w</b>o – three.</p>\n{folded}<details open>four {folded}</details>"
    assert open_words(f"{html}<svg><text>no</text></svg><math>1</math><form>no</form>") == 4
    assert open_words("贝叶斯定理很好") == 4
    assert [minutes(words) for words in (0, 290, 310, 1400)] == [1, 1, 2, 7]


def test_a_long_article_lists_its_open_headings():
    html = (
        '<h2 id="why">One</h2><h2>Why?</h2><details><h2 id="no">Folded</h2></details>'
        '<h2 class="a">See <a href="x">this</a></h2><details open><h2>Why</h2></details>'
    )
    anchored, listed = outline(html, LONG)
    assert listed == [("why", "One"), ("why-2", "Why?"), ("see-this", "See this"), ("why-3", "Why")]
    assert {anchor for anchor, _ in listed} < set(Page(anchored).values("id"))
    assert outline(html, LONG - 1) == (html, [])


def test_a_summarys_formula_and_money_are_safe_in_a_list_and_a_description(site):
    body = r"It is $\frac{1}{3}$, between $86 and $117."
    site.write("content/a.md", post("A", body, scenario="virus"))
    site.build()
    assert 'content="It is 1/3, between $86 and $117."' in site.read("a.html")
    assert 'mathjax_ignore"><p>It is' in site.read("index.html")


def test_a_picture_for_sharing_is_drawn_only_where_a_page_can_name_it(site):
    plain = site.files()
    assert not list(site.output.rglob("*.png"))
    site.set(SITEURL="https://example.org")
    site.build()
    (card,) = site.output.rglob("*.png")
    assert Page(site.read("virus.html")).meta("og:image").endswith(card.name)
    site.set(SITEURL="")
    site.build()
    assert site.files() == plain


def test_an_outdated_copy_of_a_template_is_told_where_to_find_the_new_one(site):
    site.set(THEME_TEMPLATES_OVERRIDES=["own"])
    site.write("own/base.html", "{% block content %}{% endblock %}")
    assert f"copy it again from {THEME}" in site.refused()
