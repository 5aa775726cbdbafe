import re

import pytest

from tests.site.sites import BROKEN, places, post, refusal, with_prior
from tests.support import VIRUS, run

both_ways = pytest.mark.parametrize("flags", [(), ("-d",)], ids=["plain", "deleting"])


@both_ways
def test_every_faulty_file_is_named_at_once(site, flags):
    site.write("scenarios/virus.yaml", with_prior("1 in 100"))
    site.write("scenarios/bad.yaml", BROKEN)
    site.write("scenarios/deep/empty.yml", "")
    site.write("scenarios/index.yaml", VIRUS)
    site.write("content/a.md", post("A", "It is {{ posterier }}.", scenario="virus"))
    site.write("content/pages/b.md", post("B", scenario="virsu"))
    site.write("content/c.md", "Title: No date\nScenario: virus\n\nWords.")
    site.write("content/not-ours.md", "Words, with no header.\n\nScenario: virus")
    assert sorted(places(site.refused(*flags))) == [
        "content/a.md:5:7",
        "content/c.md:1:1",
        "content/pages/b.md:3:1",
        "scenarios/bad.yaml:11:18",
        "scenarios/deep/empty.yml:1:1",
        "scenarios/index.yaml:1:1",
    ]


def test_a_mistake_in_a_post_alone_keeps_the_site_from_deletion(site):
    site.write("content/a.md", post("A", "{{ figure('aera') }}", scenario="virus"))
    assert 'Did you mean "area"?' in site.refused("-d")


def test_a_post_with_no_scenarios_folder_keeps_the_site_from_deletion(site):
    site.remove("scenarios")
    site.write("content/a.md", post("A", scenario="virus"))
    assert "no scenario file" in site.refused("-d")


def test_a_first_build_that_fails_makes_no_output(site):
    site.remove("output")
    site.write("overrides/page.html", "{{ nothing.at_all }}")
    site.set(THEME_TEMPLATES_OVERRIDES=["overrides"])
    site.refused()
    assert not site.output.exists()


@both_ways
@pytest.mark.parametrize("slip", ["{{ nothing.at_all }}", "{% if %}"])
def test_a_failing_theme_is_a_mistake_like_any_other(site, flags, slip):
    # Pages are written last, by when the articles, figures and tag pages have all changed.
    site.write("scenarios/virus.yaml", with_prior("1 in 100") + "tags: [new]\n")
    site.write("overrides/page.html", f"<p>\n{slip}")
    site.set(THEME_TEMPLATES_OVERRIDES=["overrides"])
    assert places(site.refused(*flags)) == ["overrides/page.html:2:1"]


def test_each_kind_of_clash_names_both_sides(site):
    site.write("content/note.md", post("Note"))
    site.write("content/dated.md", post("Dated"))
    site.set(YEAR_ARCHIVE_SAVE_AS="{date:%Y}.html", TAG_SAVE_AS="{slug}.html")
    rivals = {
        "Virus": "scenarios/virus.yaml",
        "note": "content/note.md",
        "about": "content/pages/about.md",
        "index": "index page",
        "index2": "list of articles",
        "tags": "tags page",
        "odds": '"odds"',
        "2023": "archive page",
    }
    for slug in rivals:
        site.write(f"scenarios/x-{slug}.yaml", f"{VIRUS}slug: {slug}\ntags: [odds]\n")
    said = site.refused("-d")
    for slug, rival in rivals.items():
        assert re.search(rf"(?m)^scenarios/x-{slug}.yaml:14:\d+: .*{rival}", said)


def test_a_clash_between_two_posts_leaves_the_site_whole(site):
    site.write("scenarios/virus.yaml", with_prior("1 in 100"))
    site.write("content/note.md", post("About"))
    assert "about.html" in site.refused()


def test_nothing_reaches_outside_the_output(site):
    site.write("scenarios/a.yaml", f"{VIRUS}slug: ../escaped\n")
    site.write("scenarios/b.yaml", VIRUS + "intro: '![A]({static}/x/../../pelicanconf.py)'\n")
    site.write("scenarios/c.yaml", VIRUS + "intro: '![A](<{static}beside.png>)'\n")
    site.write("scenarios/!!.yaml", VIRUS)
    site.write("scenarios/d.yaml", f"{VIRUS}tags: ['?']\n")
    faulty = {place.split(":")[0] for place in places(site.refused())}
    assert faulty == {f"scenarios/{name}.yaml" for name in ("a", "b", "c", "d", "!!")}


@pytest.mark.parametrize(
    "setting",
    [
        {"BAYES_COLORS": ["red"]},
        {"BAYES_COLORS": 3},
        {"BAYES_SCENARIOS": "nowhere"},
        {"BAYES_SCENARIOS": ["scenarios"]},
        {"BAYES_TEMPLATES": "nowhere"},
        {"SITEURL": "example.org/blog"},
        {"FEED_DOMAIN": "localhost:8000"},
        {"TIMEZONE": "Europe/Pariss"},
        {"TIMEZONE": "Europe"},
        {"TIMEZONE": ""},
        {"TIMEZONE": 2},
        {"DEFAULT_DATE": "someday"},
        {"FILENAME_METADATA": "(?P<slug"},
        {"PATH_METADATA": "*"},
    ],
    ids=str,
)
def test_a_bad_setting_is_refused_by_name(site, setting):
    site.set(**setting)
    [said] = site.refused("-d").splitlines()
    assert said.startswith(f"{next(iter(setting))}: ")


def test_a_files_own_time_zone_is_placed(site):
    site.write("scenarios/virus.yaml", VIRUS + "metadata:\n  timezone: Europe/Pariss\n")
    assert places(said := site.refused()) == ["scenarios/virus.yaml:15:13"]
    assert 'Did you mean "Europe/Paris"?' in said


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("article.html", "<p>\n{{ nothing }}"),
        ("sections/inputs.html", "<p>\n{% if %}"),
        ("sections/inputs.html", "<p>\n{{ r.prior | no_such_filter }}"),
        ("sections/inputs.html", "<p>\n{{ r.posterioor }}"),
        ("sections/inputs.html", "<p>\n{% set title = r.titel %}Words."),
        ("sections/inputs.html", "<p>\n{% include 'nothing.html' %}"),
        ("ours.ftl", "# Ours\nno-such-message = x"),
    ],
)
def test_a_slip_in_the_wording_is_placed(site, file, text):
    site.write(f"wording/{file}", text)
    site.set(BAYES_TEMPLATES="wording")
    [place] = places(site.refused())
    assert place.startswith(f"wording/{file}:" + "2:" * file.endswith(".html"))


@pytest.mark.parametrize("link", ["scenarios", "scenarios/more", "scenarios/one.yaml"])
def test_a_link_whose_target_has_moved_deletes_nothing(site, link):
    if link == "scenarios":
        site.remove(link)
    (site.root / link).symlink_to("moved")
    assert site.refused("-d").startswith(f"{link}: this is a link to moved")


def test_linked_folders_are_built_and_misnamed_files_are_named(site):
    site.write("../shared/linked.yaml", VIRUS)
    (site.root / "scenarios/shared").symlink_to("../../shared")
    (site.root / "scenarios/round").symlink_to(".")
    misnamed, backups = ["bare", "new.yaml.txt", "slip.ymal"], ["a.yaml~", "a.yaml.bak", ".b.txt"]
    for name in misnamed + backups:
        site.write(f"scenarios/{name}", VIRUS)
    built = run("pelican", "--log-handler", "plain", cwd=site.root)
    assert built.returncode == 0
    assert "16.6%" in site.read("linked.html")
    for said in (built.stderr, site.command("check").stderr):
        assert re.findall(r"scenarios/(\S+):1:1: ", said) == misnamed


def test_a_post_that_pelican_cannot_read_is_named_and_keeps_its_page(site):
    for name in ("dated", "saved", "status"):
        site.write(f"content/{name}.md", post(name))
    site.write("content/README.md", "Not a post.")
    assert run("pelican", "-d", cwd=site.root).returncode == 0
    site.write("content/pages/about.md", "All about us.")
    site.write("content/dated.md", post("dated", date="the 45th"))
    site.write("content/status.md", post("status", status="drfat"))
    (site.root / "content/saved.md").write_text(post("saved"), "utf-16")
    named = ["dated.md:2:7", "pages/about.md:1:1", "saved.md:1:1", "status.md:3:9"]
    for said in (site.refused("-d"), refusal(site.command("check"))):
        assert places(said) == [f"content/{place}" for place in named]
    assert run("pelican", cwd=site.root).returncode == 0
    assert {"about.html", "dated.html", "saved.html", "status.html"} <= site.files().keys()


def test_a_link_that_would_lead_nowhere_is_a_mistake_at_its_line(site):
    links = [
        "![A]({static}/missing.png)",
        "![A]({attach}/missing.jpg)",
        "[A]({filename}/missing.md)",
        "[A]({filename}/later.md)",
        "[A]({filename}../scenarios/soon.yaml#answer)",
        "[A]({static}/pages/about.md)",
        "[A]({filenme}/pages/about.md)",
        "[A]({tag}nothing)",
    ]
    fine = '[A]({filename}/pages/about.md) [A]({index}) `<a href="{static}/code.png">`'
    site.write("content/later.md", post("Later", status="draft"))
    site.write("scenarios/soon.yaml", VIRUS + "status: draft\n")
    site.write("scenarios/virus.yaml", VIRUS + "\n  ".join(["intro: |", *links, fine]))
    site.write("content/a.md", post("A", "\n".join([*links, fine]), scenario="virus"))
    said = site.refused()
    assert [place.rpartition(":")[0] for place in places(said)] == [
        *(f"content/a.md:{5 + n}" for n in range(len(links))),
        *(f"scenarios/virus.yaml:{15 + n}" for n in range(len(links))),
    ]
    assert refusal(site.command("check")) == said


def test_a_placeholder_short_of_a_brace_is_a_mistake_at_its_line(site):
    slips = ["{{posterior}", "{{ prior }", "{prior}}", "{ posterior }", '{figure("area")}']
    fine = "{heads, tails} {x} {{a},{b}} {{{ prior }}} `{{posterior}`"
    site.write("content/a.md", post("A", "\n\n".join([*slips, fine]), scenario="virus"))
    assert places(site.refused()) == [f"content/a.md:{5 + 2 * n}:1" for n in range(len(slips))]


def test_metadata_that_pelican_cannot_use_is_placed(site):
    site.write("scenarios/a.yaml", VIRUS + "metadata:\n  modified: soon\n  tags: a\n  content: b\n")
    site.write("scenarios/b.yaml", VIRUS + "metadata:\n  save_as: ../out.html\n")
    site.set(ARTICLE_URL="{series}/{slug}.html")
    said = site.refused()
    assert places(said) == [
        *(f"scenarios/a.yaml:{line}:3" for line in (15, 16, 17)),
        *(f"scenarios/{name}.yaml:1:1" for name in ("b", "virus")),
    ]
    assert 'Add "series: ..." under metadata' in said
    site.set(ARTICLE_URL="{slug}.html")
    assert "outside the output" in site.refused()


def test_a_plugin_that_fails_on_ours_does_not_cost_them_their_pages(site):
    site.write("content/a.md", post("A", scenario="virus"))
    site.add_plugin("""
        def fail(content):
            if hasattr(content, "bayes_cover"):
                raise KeyError("a plugin's bug")
        signals.content_object_init.connect(fail, weak=False)
    """)
    assert places(site.refused()) == ["content/a.md:1:1", "scenarios/virus.yaml:1:1"]


@pytest.mark.parametrize("name", ["macros.html", "worksheet.html", "worksheet/facts.html"])
def test_a_copy_of_a_template_that_is_out_of_date_is_named(site, name):
    site.write(f"wording/{name}", "{% macro old() %}{% endmacro %}")
    site.set(BAYES_TEMPLATES="wording")
    assert places(said := site.refused()) == [f"wording/{name}:1:1"]
    assert "no longer read" in said
