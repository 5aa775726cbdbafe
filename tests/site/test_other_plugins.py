"""Beside other plugins, and under settings that shape a blog's addresses."""

import re

import pytest

from pelican_bayes import THEME
from tests.site.sites import Page, places, post, with_prior
from tests.support import VIRUS

BODY = 'It is {{ posterior }}, or $x^2$.\n\n{{ figure("area") }}'
either_first = pytest.mark.parametrize("order", [1, -1], ids=["after", "before"])


@either_first
def test_yaml_metadata(blog, order):
    front = "---\ntitle: {}\ndate: 2023-05-06\n{}---\n\n{}\n".format
    header = 'scenario:\n  - virus\nsummary: "In short, {{ posterior }}"\n'
    blog.write("content/m.md", front("Costs $5 or $x$", header + "slug: embed\n", BODY))
    blog.write("content/n.md", post("Classic", BODY, scenario="virus"))
    for name in "az":
        blog.write(f"content/{name}.md", front(name, "", "Plain $x$ and {{ prior }}."))
    blog.use(*["yaml_metadata", "bayes"][::order])
    blog.build()
    assert blog.holding("bayes0") == []
    assert all("It is 16.6%, or <" in blog.read(f"{name}.html") for name in ("embed", "classic"))
    assert all("Plain $x$ and {{ prior }}." in blog.read(f"{name}.html") for name in "az")
    assert "In short, 16.6%" in blog.read("index.html")
    assert "Costs $5 or $x$" in blog.read("index.html")


@either_first
def test_jinja2content(blog, order):
    loop = "{% for _ in range(2) %}Again. {% endfor %}"
    blog.write("content/embed.md", post("Embed", f"{loop}{BODY}", scenario="virus"))
    blog.write("content/plain.md", post("Plain", "It is {{ 6 * 7 }}."))
    blog.use(*["jinja2content", "bayes"][::order])
    blog.build()
    assert "Again. Again. It is 16.6%, or <" in blog.read("embed.html")
    assert "It is 42." in blog.read("plain.html")
    blog.write("content/embed.md", post("Embed", "{% set n = 2 %}\n{{ n }}", scenario="virus"))
    assert places(said := blog.refused()) == ["content/embed.md:6:1"]
    assert "pelican-jinja2content" in said


@either_first
def test_i18n_subsites(blog, order):
    blog.write("scenarios/fr.yaml", with_prior("1 in 100") + "slug: virus\nlang: fr\n")
    blog.write("scenarios/only.yaml", VIRUS)
    blog.write("content/embed.md", post("Embed", BODY, scenario="fr", lang="fr"))
    blog.set(I18N_SUBSITES={"fr": {}}, THEME=THEME, RELATIVE_URLS=True)
    blog.use(*["i18n_subsites", "minify", "bayes"][::order])
    blog.build()
    assert "16.6%" in blog.read("virus.html")
    assert "It is 50 %" in " ".join(blog.read("fr/embed.html").split())
    assert "16.6%" not in blog.read("fr/virus.html")
    assert "./fr/virus.html" in Page(blog.read("virus.html")).links
    for path in ("virus.html", "fr/virus.html", "fr/embed.html", "fr/drafts/only-en.html"):
        ours = [link for link in Page(blog.read(path)).links if "bayes/" in link]
        assert ours
        assert all(((blog.output / path).parent / link).is_file() for link in ours)
    blog.remove("scenarios/only.yaml")
    blog.build()
    assert not [path for path in blog.files() if "only" in path]
    blog.write("overrides/index.html", "{{ nothing.here if DEFAULT_LANG == 'en' }}")
    blog.set(THEME_TEMPLATES_OVERRIDES=["overrides"])
    assert places(blog.refused("-d")) == ["overrides/index.html:1:1"]


def test_minify_and_typogrify(site, browser):
    site.write("scenarios/virus.yaml", VIRUS.replace("the virus", 'the "DNA" & RNA virus'))
    body = f'{BODY}\n\nThe "END".\n\n{{{{ section("try") }}}}'
    site.write("content/embed.md", post("Embed", body, scenario="virus"))

    def seen(page, name):
        page.goto((site.output / name).as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        box = page.locator("form input[type=text], form input:not([type])").first
        box.fill("1 in 123")
        assert "44.8%" in page.inner_text("main")
        return page.evaluate("""[
            document.querySelector("main").innerText.replace(/[^\\w%]/g, ""),
            [...document.querySelectorAll("svg text, mi, mn, mtext")].map(e => e.textContent),
            [...document.querySelectorAll("figure, math")].map(e => e.clientHeight > 0),
            getComputedStyle(document.querySelector("figcaption")).fontSize,
        ]""")

    with browser.new_page() as page:
        site.build()
        plain = [seen(page, name) for name in ("virus.html", "embed.html")]
        site.set(TYPOGRIFY=True)
        site.use("bayes", "minify")
        site.build()
        assert "<span class=caps>END" in site.read("embed.html")
        assert [seen(page, name) for name in ("virus.html", "embed.html")] == plain


def test_series_and_other_metadata(blog):
    more = "metadata:\n  series: Tests <b>\n  Modified: 2024-02-03\n  authors: Ann, Bo\n"
    blog.write("scenarios/virus.yaml", VIRUS + more)
    blog.write("scenarios/two.yaml", VIRUS + more + "  save_as: elsewhere/2.html\n")
    shown = "{{ article.series.name }}|{{ article.series.all|length }}|{{ article.modified.day }}"
    blog.write("overrides/article.html", f"{{% if article.series %}}{shown}{{% endif %}}")
    blog.set(THEME_TEMPLATES_OVERRIDES=["overrides"])
    blog.use("series", "bayes")
    blog.build()
    assert blog.read("virus.html") == blog.read("elsewhere/2.html") == "Tests &lt;b&gt;|2|3"
    assert "author/bo.html" in blog.files()


def test_plugins_meet_finished_text_at_every_signal(blog):
    """As the plugins that list headings, and that cut a summary at a marker, do."""
    blog.add_plugin("""
        import re
        def list_headings(content):
            content.headings = re.findall("<h2.*?>(.*?)</h2>", content._content or "")
        def note(generator, metadata):
            metadata["seen"] = str(metadata)
        def cut(generators):
            for article in generators[0].articles:
                if "<!-- more -->" in article._content and "summary" not in article.metadata:
                    assert article.summary
                    article._summary = "Cut: " + article._content.split("<!-- more -->")[0][-20:]
        signals.content_object_init.connect(list_headings, weak=False)
        signals.article_generator_context.connect(note, weak=False)
        signals.all_generators_finalized.connect(cut, weak=False)
    """)
    body = "[TOC]\n\n## From {{ prior }} by $x$\n\nFirst {{ posterior }}.\n\n<!-- more -->\n\nRest."
    blog.write("content/embed.md", post("Embed", body, scenario="virus"))
    blog.write("scenarios/virus.yaml", VIRUS + "intro: Before <!-- more --> after.\n")
    blog.write(
        "overrides/article.html",
        "{{ article.headings }} {{ article.seen|e }} {{ article.content }}",
    )
    blog.set(THEME_TEMPLATES_OVERRIDES=["overrides"], MARKDOWN={"extensions": ["toc"]})
    blog.set(THEME="simple")
    blog.build()
    assert blog.holding("bayes0") == []
    assert re.match(r"\['From 0.2% by [^']*<math", blog.read("embed.html"))
    assert re.match(r"\[.\w", blog.read("virus.html"))
    page = Page(blog.read("embed.html"))
    assert page.values("id", "h2") == ["from-prior-by-x"]
    assert "#from-prior-by-x" in page.links
    assert re.search("Cut: .*First 16.6%", blog.read("index.html"))
    assert re.search("(?s)Cut: .{,20}Before", blog.read("index.html"))


def test_a_token_that_an_extension_alters_is_never_published(blog):
    blog.write(
        "content/embed.md", post("Embed", "{% filter upper %}$x${% endfilter %}", scenario="virus")
    )
    blog.use("jinja2content", "bayes")
    assert places(blog.refused()) == ["content/embed.md:1:1"]


def test_metadata_comes_from_paths_as_it_does_for_posts(blog):
    blog.write("scenarios/sums/2021-02-03-old.yaml", VIRUS.replace("date: 2024-01-01\n", ""))
    blog.set(PATH_METADATA=r"(?P<path_no_ext>.*)\..*", PLUGINS=["bayes"])
    blog.set(ARTICLE_SAVE_AS="{path_no_ext}.html", ARTICLE_URL="{path_no_ext}.html")
    blog.build()
    assert {"virus.html", "hello.html"} <= blog.files().keys()
    assert "2021-02-03T00:00" in blog.read("sums/2021-02-03-old.html")
    assert "sums/2021-02-03-old.html" in blog.read("category/sums.html")


def test_a_post_can_use_two_scenarios(site):
    site.write("scenarios/common-cold.yaml", with_prior("1 in 100"))
    body = (
        "{{ posterior }}, {{ virus.posterior }} and {{ common-cold.posterior }}: "
        "$p = {{ common_cold.posterior }}$.\n\n"
        '{{ figure("area") }}\n\n{{ common-cold.figure("area") }}\n\n'
        '{{ section("try") }}\n\n{{ common-cold.section("try") }}'
    )
    site.write("content/two.md", post("Two", body, scenario="virus, common-cold"))
    site.build()
    page = Page(site.read("two.html"))
    assert re.search(r"16.6%, 16.6% and 50%: .=50%", page.text)
    assert site.read("two.html").count("<figcaption") >= 2
    assert len(page.values("id")) == len(set(page.values("id")))
    assert set(page.values("for")) <= set(page.values("id"))
    assert all((site.output / link).is_file() for link in page.links if "bayes/" in link)
    site.write("scenarios/common-cold.yaml", with_prior("1 in 123"))
    site.build()
    assert "and 44.8%" in site.read("two.html")
    site.write("content/two.md", post("Two", "{{ vrus.prior }}", scenario="virus, common-cold"))
    assert 'Did you mean "virus"' in site.refused()
