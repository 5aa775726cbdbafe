import os
import pty
import random
import subprocess
from contextlib import suppress

import pytest
from pelican.settings import read_settings

from pelican_bayes.site.options import Options
from pelican_bayes.site.render.workers import BATCH
from tests.site.sites import BROKEN, eventually, post, with_prior
from tests.support import BIN, run

TABLE = """\
title: From a table
date: 2024-01-01
hypotheses: {ill: , well: }
evidence: {test: {counts: counts.csv}}
"""


def entries(site):
    found = sorted((site.root / "cache/bayes").glob("*-*"))
    assert any("-article-" in entry.name for entry in found)
    return found


def add_many(site):
    for number in range(2 * BATCH):
        name = ("Ζωή", "Жанна", "Zoë Åström", "张伟")[number % 4]
        text = with_prior(f"1 in {number + 20}").replace("Jones", name)
        site.write(f"scenarios/s{number}.yaml", text.replace("A positive", name))


def use_two_processes(site, in_worker="pass"):
    """Whatever the machine. Each worker leaves a mark, and runs `in_worker`."""
    site.write(
        "extra/marks.py",
        f"""
        import os, signal
        def start():
            open("helped", "w").close()
            {in_worker}
        """,
    )
    site.add_plugin("""
        from pelican_bayes.site.render import workers
        sys.path.append("extra")
        import marks
        workers._cores = lambda: 2
        workers._die_with_parent = marks.start
    """)


def test_a_run_of_edits_renames_and_deletions_ends_as_a_cold_build(site):
    dice, folder = random.Random(6), site.root / "scenarios"
    site.write("content/note.md", post("Note", '{{ figure("area") }}', scenario="virus"))
    site.set(DEFAULT_PAGINATION=2)

    def scenario():
        status = dice.choice(["published", "published", "draft", "hidden"])
        more = f"tags: [{dice.choice('abc')}]\nstatus: {status}\n"
        return with_prior(f"1 in {dice.randrange(10, 14)}") + more

    for step in range(6):
        site.write(f"scenarios/new{step}.yaml", scenario())
        other = dice.choice(sorted(set(folder.iterdir()) - {folder / "virus.yaml"}))
        if step % 3 == 0:
            site.write("scenarios/virus.yaml", scenario())
        elif step % 3 == 1:
            other.rename(folder / f"moved{step}.yml")
        else:
            other.unlink()
        site.build()
    assert site.files() == site.built_afresh()
    articles = [entry for entry in entries(site) if "-article-" in entry.name]
    assert len(articles) == len(list(folder.iterdir())) + 1


def test_a_damaged_cache_changes_nothing(site):
    before, files = site.files(), entries(site)
    damages = [lambda d: d[: len(d) // 2], lambda d: d.replace(b"e", b"a"), lambda d: b""]
    for number, file in enumerate(files):
        damage = damages[1 if "-article-" in file.name else number % 3]
        file.write_bytes(damage(file.read_bytes()))
    site.build("-d")
    assert site.files() == before


def test_a_cache_that_cannot_be_written_changes_nothing(site):
    before = site.files()
    site.remove("cache")
    site.write("cache", "a file in the way")
    site.build("-d")
    assert site.files() == before


def test_the_cache_follows_settings_and_templates_and_does_not_grow(site):
    size = len(entries(site))
    site.set(BAYES_COLORS=["#123456"])
    site.build()
    assert any(b"#123456" in (data or b"") for data in site.files().values())
    site.set(BAYES_TEMPLATES="wording")
    for words in ("First words.", "Other words."):
        site.write("wording/sections/inputs.html", words)
        site.build()
        assert words in site.read("virus.html")
    assert len(entries(site)) <= size


def test_the_cache_follows_templates_in_a_linked_folder(site):
    site.set(BAYES_TEMPLATES="wording")
    (site.root / "wording").mkdir()
    (site.root / "wording/sections").symlink_to("../shared-wording")
    for words in ("First words.", "Other words."):
        site.write("shared-wording/inputs.html", words)
        site.build()
        assert words in site.read("virus.html")


def test_two_builds_at_once_take_turns(site):
    site.add_plugin("""
        import time
        def hold(pelican):
            print("holding")
            while not os.path.exists("go"):
                time.sleep(0.02)
        signals.finalized.connect(hold, weak=False)
    """)
    with site.running("pelican", "-d") as first:
        eventually(lambda: "holding" in first.said())
        site.write("scenarios/virus.yaml", with_prior("1 in 100"))
        with site.running("pelican", "-d") as second:
            eventually(lambda: "Waiting" in second.said())
            site.write("go", "")
            assert (first.wait(100), second.wait(100)) == (0, 0)
    assert site.files() == site.built_afresh()


def test_helper_processes_change_nothing_even_when_killed(site, tmp_path):
    add_many(site)
    alone = site.copy(tmp_path / "alone")
    use_two_processes(alone, "os.kill(os.getpid(), signal.SIGKILL)")
    alone.build()
    use_two_processes(site)
    site.write("scenarios/s1a.yaml", BROKEN)
    assert site.refused().startswith("scenarios/s1a.yaml:11:")
    site.remove("scenarios/s1a.yaml")
    site.build()
    assert (site.root / "helped").exists()
    assert (alone.root / "helped").exists()
    assert site.files() == alone.files()


def test_an_unchanged_build_imports_nothing_heavy(site):
    site.write("content/note.md", post("Note", '{{ figure("area") }}', scenario="virus"))
    site.add_plugin("""
        import atexit
        atexit.register(lambda: print(*sys.modules, file=sys.__stderr__))
    """)
    heavy = {"matplotlib", "pydantic", "numpy"}
    assert heavy <= set(site.build().stderr.split())
    assert not heavy & set(site.build().stderr.split())


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_build_shows_progress_only_on_a_terminal(site, terminal):
    add_many(site)
    reader, writer = pty.openpty() if terminal else os.pipe()
    env = {"TERM": "xterm", "PATH": os.environ["PATH"]}
    with subprocess.Popen([BIN / "pelican"], cwd=site.root, stdout=writer, env=env) as build:
        os.close(writer)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(reader, 65536):
                shown += chunk
    os.close(reader)
    assert build.returncode == 0
    assert (b"Drawing articles" in shown) == terminal


def test_a_script_that_builds_a_site_is_not_run_again_by_the_workers(site):
    add_many(site)
    use_two_processes(site)
    site.write("build.py", "import pelican\nprint('Started')\npelican.main([])\n")
    assert run("python", "build.py", cwd=site.root).stdout.count("Started") == 1
    assert (site.root / "helped").exists()


def test_an_article_follows_the_table_that_its_scenario_names(site):
    site.write("scenarios/table.yaml", TABLE)
    site.write("content/note.md", post("Note", "It is {{ posterior }}.", scenario="table"))
    for hits, answer in ((30, "75%"), (10, "50%")):
        site.write("scenarios/counts.csv", f",yes,no\nill,{hits},5\nwell,10,90\n")
        site.build()
        assert answer in site.read("table.html")
        assert f"It is {answer}." in site.read("note.html")
    assert (
        site.root / "scenarios/counts.csv"
        in Options(read_settings(site.root / "pelicanconf.py")).watched
    )


def test_a_figure_that_was_optimised_after_the_build_is_still_cleared_away(site):
    (cover,) = (site.root / "output/bayes").glob("virus-cover-*.svg")
    cover.write_text("<svg/>")
    (site.root / "scenarios/virus.yaml").rename(site.root / "scenarios/other.yaml")
    site.build()
    assert not cover.exists()


def test_a_link_that_another_plugin_adds_is_resolved(site):
    site.add_plugin("""
        def add(generator):
            generator.articles[0]._content += '<a href="{index}">Home</a>'
        signals.article_generator_finalized.connect(add, weak=False)
    """)
    site.build()
    assert 'index.html">Home</a>' in site.read("virus.html")


def test_compiled_templates_follow_a_sites_filters_and_jinja_options(site):
    site.write("overrides/tags.html", '{{ "words"|own }}')
    site.set(THEME_TEMPLATES_OVERRIDES=["overrides"])
    for method, words in (("upper", "WORDS"), ("title", "Words")):
        with (site.root / "pelicanconf.py").open("a") as settings:
            settings.write(f'\nJINJA_FILTERS = {{"own": str.{method}}}\n')
        site.build()
        assert site.read("tags.html") == words
    with (site.root / "pelicanconf.py").open("a") as settings:
        settings.write('JINJA_FILTERS |= {"truncate": lambda text, length: f"Cut at {length}"}\n')
    site.build()
    assert "Cut at 300" in site.read("virus.html")
    site.set(JINJA_FILTERS={}, THEME_TEMPLATES_OVERRIDES=[])
    site.set(JINJA_ENVIRONMENT={"trim_blocks": True, "newline_sequence": "\r"})
    site.build()
    assert b"<head>\r" in site.files()["virus.html"]
