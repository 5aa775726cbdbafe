import json
import re
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest

from pelican_bayes import THEME
from tests.site.sites import Page, post, with_prior
from tests.support import VIRUS

ADDRESS = "https://example.org/blog/"
ATOM = "{http://www.w3.org/2005/Atom}"
EMBED = 'The answer is {{ posterior }}, or $x = 1$.\n\n{{ figure("area") }}\n\n`{{ prior }}`'
themes = pytest.mark.parametrize("theme", ["simple", "notmyidea", THEME], ids=lambda t: t[-9:])


def assert_figures_load(blog, path):
    links = [urljoin(ADDRESS + path, link) for link in Page(blog.read(path)).links]
    ours = [link.removeprefix(ADDRESS) for link in links if "bayes/" in link]
    assert any(link.endswith(".svg") for link in ours)
    assert set(ours) <= blog.files().keys()


@pytest.mark.parametrize(("theme", "relative"), [("simple", True), ("notmyidea", False)])
def test_a_scenarios_folder_is_all_that_a_blog_needs(blog, theme, relative):
    blog.write("scenarios/virus.yaml", VIRUS + "tags: [health]\ncategory: Sums\n")
    blog.write("scenarios/fr.yaml", VIRUS + "slug: virus\nlang: fr\n")
    blog.write("scenarios/later.yaml", VIRUS + "status: draft\n")
    blog.write("scenarios/quiet.yaml", VIRUS + "status: hidden\n")
    blog.write("scenarios/never.yaml", VIRUS + "status: skip\n")
    blog.write("content/unrelated.yaml", "not: a scenario")
    blog.write("content/embed.md", post("Embed", EMBED, scenario="virus"))
    url = "{date:%Y}/{slug}/"
    blog.set(ARTICLE_URL=url, ARTICLE_SAVE_AS=url + "index.html", RELATIVE_URLS=relative)
    blog.set(THEME=theme, TYPOGRIFY=True, SITEMAP={"format": "xml"})
    blog.build()

    for listing in ("index.html", "tag/health.html", "category/sums.html", "feeds/all.atom.xml"):
        assert "2024/virus/" in blog.read(listing)
        assert not re.search("later|quiet/|never/", " ".join(Page(blog.read(listing)).links))
    assert "2024/virus/" in blog.read("sitemap.xml")
    assert "virus-fr.html" in blog.read("2024/virus/index.html")
    pages = ["2024/virus/index.html", "2024/quiet/index.html", "2023/embed/index.html"]
    for path in (*pages, "virus-fr.html", "drafts/later.html"):
        assert_figures_load(blog, path)
        assert re.search(r"16,6\s%" if "-fr" in path else r"16\.6%", blog.read(path))
        assert "<math" in blog.read(path)
        assert not re.search("(?i)mathjax(?!_ignore)", blog.read(path))
    assert "<code>{{ prior }}</code>" in blog.read("2023/embed/index.html")
    assert not [path for path in blog.files() if "never" in path or "unrelated" in path]
    assert not [
        p for p, data in blog.files().items() if data and re.search(b"bayes0|{static", data)
    ]


def test_other_posts_come_out_byte_for_byte_the_same(blog):
    body = '"Quoted" {{ posterior }}, $x^2$, \\$5 and [a link]({filename}/hello.md).\n\n    $ ls $'
    blog.write("content/plain.md", post("Plain & <i>simple</i>", body, summary=body[:70]))
    blog.write("content/pages/page.md", post("Page", body))
    blog.write("content/old.rst", "Old\n===\n\n:date: 2020-01-01\n\n{{ prior }} :math:`x`\n")
    blog.write("content/embed.md", post("Embed", EMBED, scenario="virus"))
    blog.set(THEME="notmyidea", TYPOGRIFY=True, PLUGINS=["render_math", "bayes"])
    blog.build()
    with_plugin = blog.files()
    blog.set(PLUGINS=["render_math"])
    blog.build("-d")
    for path in ("plain-simple.html", "pages/page.html", "old.html", "hello.html"):
        assert blog.files()[path] == with_plugin[path]


def test_a_blog_with_no_scenarios_is_left_alone(blog):
    blog.remove("scenarios")
    blog.remove("cache")
    blog.set(PLUGINS=[])
    blog.build()
    without = blog.files()
    blog.set(PLUGINS=["bayes"])
    blog.build()
    assert blog.files() == without
    assert not (blog.root / "cache").exists()


@pytest.mark.parametrize("layer", ["reader", "generator"])
def test_posts_and_pages_follow_edits_under_pelicans_cache(blog, layer):
    blog.write(
        "content/embed.md", post("Embed", EMBED, scenario="virus", summary="{{ posterior }}")
    )
    blog.write("content/pages/page.md", post("Page", EMBED, scenario="virus.yaml"))
    blog.set(CACHE_CONTENT=True, LOAD_CONTENT_CACHE=True, CONTENT_CACHING_LAYER=layer)
    blog.set(PLUGINS=["bayes", "render_math"])
    blog.build()
    blog.write("scenarios/virus.yaml", with_prior("1 in 100"))
    blog.build()
    for path in ("embed.html", "pages/page.html"):
        assert "The answer is 50%" in blog.read(path)
        assert_figures_load(blog, path)
    assert blog.files() == blog.built_afresh()


def test_a_posts_summary_follows_the_blogs_settings(blog):
    body = "First {{ posterior }} " + "word " * 60 + "end.\n\nSecond."
    blog.write("content/embed.md", post("Embed", body, scenario="virus", note="$5$ {{ x }}"))
    blog.write("overrides/article.html", "{{ article.note }}")
    blog.set(SUMMARY_MAX_LENGTH=None, SUMMARY_MAX_PARAGRAPHS=1, PLUGINS=["bayes"])
    blog.set(FORMATTED_FIELDS=["summary", "note"], THEME_TEMPLATES_OVERRIDES=["overrides"])
    blog.build()
    assert re.search(r"First 16.6% (word ){60}end", blog.read("index.html"))
    assert "Second." not in blog.read("index.html")
    assert "$5$ {{ x }}" in blog.read("embed.html")


def test_an_authors_own_links_and_pictures(site):
    intro = "![A pond]({static}/bayes/pond.svg) [About]({filename}/pages/about.md)"
    site.write("content/bayes/pond.svg", "<svg/>")
    site.write("scenarios/virus.yaml", f"{VIRUS}intro: '{intro}'\n")
    site.write("content/note.md", post("Note", "[See]({filename}../scenarios/virus.yaml)"))
    site.build()
    assert {"./bayes/pond.svg", "./about.html"} <= set(Page(site.read("virus.html")).links)
    assert site.read("bayes/pond.svg") == "<svg/>"
    assert "./virus.html" in Page(site.read("note.html")).links


def test_two_scenarios_of_one_name_must_be_told_apart(site):
    site.write("scenarios/a/test.yaml", VIRUS + "slug: a\n")
    site.write("scenarios/b/test.yaml", with_prior("1 in 100") + "slug: b\n")
    site.write("content/note.md", post("Note", "It is {{ posterior }}.", scenario="test"))
    assert '"a/test" or "b/test"' in site.refused()
    site.write("content/note.md", post("Note", "It is {{ posterior }}.", scenario="b/test"))
    site.build()
    assert "It is 50%." in site.read("note.html")


def test_a_site_sets_its_folder_colours_and_wording(site):
    site.remove("scenarios")
    site.write("problems/virus.yaml", VIRUS + "intro: It is {{ posterior.words }}.\n")
    site.write("wording/ours.ftl", "number-above-10 = roughly { $chance }")
    site.write("wording/sections/inputs.html", "<p>Our own section.</p>")
    site.set(BAYES_SCENARIOS="problems", BAYES_TEMPLATES="wording", BAYES_COLORS=["#123456"])
    site.build()
    assert "It is roughly 16.6%." in site.read("virus.html")
    assert "Our own section." in site.read("virus.html")
    coloured = {path[-3:] for path in site.holding("#123456")}
    assert coloured >= {"svg", "css"}


@themes
def test_markup_stays_text(blog, theme):
    def odd(name):
        return f"""{name} <xss a="1">'$5 & $6' {{{{x}}}} {{y}} " xss="2 &amp; </script>"""

    def typed(name):
        return json.dumps(odd(name))

    text = VIRUS.replace("A positive test", typed("Title"))
    text = text.replace("Jones has the virus", f"{typed('label')}, short: {typed('short')}")
    text = text.replace("the test is positive", typed("event"))
    text += f"tags: [{typed('Tag')}]\ncategory: {typed('Category')}\nauthor: {typed('Author')}\n"
    blog.write("scenarios/virus.yaml", text)
    body = '{{ section("question") }}\n\n{{ figure("area") }}'
    blog.write("content/embed.md", post("Embed", body, scenario="virus"))
    blog.set(THEME=theme, TYPOGRIFY=True, FEED_ALL_RSS="feeds/all.rss.xml")
    blog.set(TAG_FEED_ATOM="feeds/{slug}.tag.xml", SITEMAP={"format": "xml"})
    blog.build()

    def assert_inert(html, path):
        page = Page(html)
        assert not [tag for tag, more in page.elements if tag == "xss" or "xss" in more], path
        for data in re.findall(r'(?s)<script type="application/json"[^>]*>(.*?)</script>', html):
            assert json.loads(data)

    for path, data in blog.files().items():
        if path.endswith(".html"):
            assert_inert(data.decode(), path)
        elif path.endswith((".xml", ".svg")):
            assert not [e for e in ElementTree.fromstring(data).iter() if "xss" in e.tag], path
    page = Page(blog.read("virus.html"))
    for name in ("Title", "label", "Tag", "Author"):
        assert odd(name) in page.text
    assert (
        odd("Title") in Page(re.search("(?s)<title>.*?</title>", blog.read("virus.html"))[0]).text
    )

    entry = ElementTree.fromstring(blog.read("feeds/all.atom.xml")).find(f"{ATOM}entry")
    assert entry.findtext(f"{ATOM}title") == odd("Title")
    assert entry.findtext(f"{ATOM}author/{ATOM}name") == odd("Author")
    assert [c.get("term") for c in entry.iter(f"{ATOM}category")] == [odd("Category"), odd("Tag")]
    for part in ("summary", "content"):
        assert_inert(entry.findtext(f"{ATOM}{part}"), part)


def test_a_plugin_may_run_a_second_pelican_inside_the_first(site):
    site.add_plugin("""
        from pelican import Pelican
        def subsite(pelican):
            if (output := pelican.output_path).endswith("output"):
                Pelican(pelican.settings | {"OUTPUT_PATH": output + "/fr"}).run()
        signals.get_writer.connect(subsite, weak=False)
    """)
    site.build("-d")
    assert "16.6%" in site.read("virus.html")
    assert site.read("fr/virus.html") == site.read("virus.html")
