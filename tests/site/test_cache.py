import os
import pty
import random
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
from pelican.settings import read_settings

from pelican_bayes import PACKAGE, THEME
from pelican_bayes.site.options import Options
from pelican_bayes.site.render.workers import BATCH
from tests.site.sites import BROKEN, eventually, post, with_prior
from tests.support import BIN, run

TABLE = """\
title: From a table
date: 2024-01-01
hypotheses: {ill: , well: }
evidence: {test: {counts: counts.csv}}
intro: It is {{ posterior }}.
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


def test_the_cache_holds_the_script_once_and_mends_it(site):
    site.write("scenarios/other.yaml", with_prior("1 in 100"))
    site.build()
    before = site.files()
    (script,) = (entry for entry in entries(site) if b"use strict" in entry.read_bytes())
    script.write_bytes(b"")
    site.build("-d")
    assert site.files() == before
    assert b"use strict" in script.read_bytes()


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


def test_a_compiled_theme_follows_its_source_and_jinjas_settings(site):
    site.set(THEME_TEMPLATES_OVERRIDES=["own"])
    for words in ("First", "Other"):
        site.write("own/article.html", f"{{% if true %}}\n{words} {{{{ '<' }}}}{{% endif %}}")
        site.build()
        assert site.read("virus.html") == f"{words} <"
    site.set(JINJA_ENVIRONMENT={"autoescape": True})
    site.build()
    assert site.read("virus.html") == "Other &lt;"


def test_a_template_is_compiled_only_once(site):
    site.add_plugin("""
        import jinja2
        compile = jinja2.Environment.compile
        def tell(env, source, name=None, *more, **named):
            print("Compiling", name)
            return compile(env, source, name, *more, **named)
        jinja2.Environment.compile = tell
    """)
    site.remove("cache")
    assert {"base.html", "panel/try.html"} <= set(site.build().stdout.split())
    site.write("scenarios/virus.yaml", with_prior("1 in 100"))
    assert "Compiling" not in site.build().stdout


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


@pytest.mark.parametrize(
    ("module", "needless"),
    [
        ("site.render.rendering", "pelican"),
        ("cli.solve", "pelican_bayes.kinds"),
        ("article.renderer", "pelican_bayes.topics.estimate"),
    ],
    ids=["worker", "solve", "hypotheses"],
)
def test_a_process_starts_without_what_it_does_not_use(module, needless):
    code = f"import sys, pelican_bayes.{module}; print(*sys.modules)"
    assert needless not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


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


def counts(hits):
    """At 30 the answer is 75%, and at 10 it is 50%."""
    return f",yes,no\nill,{hits},5\nwell,10,90\n"


def test_an_article_follows_the_table_that_its_scenario_names(site):
    tables = {
        "counts.csv": "counts.csv",
        "study.csv - Sheet1.csv": "study.csv - Sheet1.csv",
        "t.csv (1).csv": "t.csv (1).csv",
        "'John''s table.csv'": "John's table.csv",
        '"caf\\xe9.csv"': "café.csv",
        "data\\two\n  lines.csv": "data/two lines.csv",
    }
    for number, typed in enumerate(tables):
        site.write(f"scenarios/t{number}.yaml", TABLE.replace("counts.csv", typed))
    note = post("Note", "It is {{ t1.posterior }}.", scenario="virus, t1")
    site.write("content/note.md", note)
    for hits, answer in ((30, "75%"), (10, "50%")):
        for name in tables.values():
            site.write(f"scenarios/{name}", counts(hits))
        site.build()
        for number in range(len(tables)):
            assert f"It is {answer}." in site.read(f"t{number}.html")
        assert f"It is {answer}." in site.read("note.html")
    site.remove("scenarios/t.csv (1).csv")
    assert 'there is no file "t.csv (1).csv"' in site.refused()


def test_like_scenarios_in_two_folders_keep_their_own_tables(site):
    site.set(ARTICLE_SAVE_AS="{category}/{slug}.html", ARTICLE_TRANSLATION_ID=None)
    for folder, hits in (("a", 30), ("b", 10)):
        site.write(f"scenarios/{folder}/t.yaml", TABLE)
        site.write(f"scenarios/{folder}/counts.csv", counts(hits))
    for _ in range(2):
        site.build()
        assert "It is 75%." in site.read("a/t.html") and "It is 50%." in site.read("b/t.html")


def save_while_drawing(site, step, file, text):
    """Just before that step of the renderer, and only once."""
    site.write("saved", text)
    site.add_plugin(f"""
        from pelican_bayes.article.renderer import Renderer
        step = Renderer.{step}
        def save_first(*arguments):
            if os.path.exists("saved"):
                os.replace("saved", "{file}")
            return step(*arguments)
        Renderer.{step} = save_first
    """)
    # A build that is refused does not tidy the cache.
    site.write("scenarios/z.yaml", BROKEN)
    site.refused()
    site.remove("scenarios/z.yaml")
    assert not (site.root / "saved").exists()


@pytest.mark.parametrize(
    ("step", "hits", "answer"), [("_illustrated", 10, "50%"), ("builder", 30, "75%")]
)
def test_a_table_that_is_saved_while_its_article_is_drawn(site, step, hits, answer):
    site.write("scenarios/t.yaml", TABLE)
    site.write("scenarios/counts.csv", counts(30))
    save_while_drawing(site, step, "scenarios/counts.csv", counts(10))
    site.write("scenarios/counts.csv", counts(hits))
    site.build()
    assert f"It is {answer}." in site.read("t.html")


def test_a_template_that_is_saved_while_an_article_is_drawn(site):
    site.set(BAYES_TEMPLATES="wording")
    site.write(file := "wording/sections/inputs.html", "First words.")
    save_while_drawing(site, "__init__", file, "Other words.")
    site.write(file, "First words.")
    site.build()
    assert "First words." in site.read("virus.html")


@pytest.mark.parametrize("table", [None, "not a table"])
@pytest.mark.parametrize(
    ("link", "target"), [("data", ""), ("t.csv (1).csv", "t.csv")], ids=["folder", "file"]
)
def test_a_linked_table_is_watched_whatever_its_state(site, tmp_path, link, target, table):
    (shared := tmp_path / "shared").mkdir()
    if table:
        (shared / "t.csv").write_text(table)
    (site.root / "scenarios" / link).symlink_to(shared / target)
    watched = Options(read_settings(site.root / "pelicanconf.py")).watched
    assert watched == [shared, site.root / "scenarios"]


@pytest.mark.parametrize("file", ["inference/model.py", "locales/en/article.ftl"])
def test_the_cache_follows_the_plugins_code(site, tmp_path, file):
    copy = shutil.copytree(PACKAGE, tmp_path / "code/pelican_bayes")
    site.set(THEME=THEME)
    script = (
        "from pelican.settings import read_settings\n"
        "from pelican_bayes.site.options import Options\n"
        "from pelican_bayes.site.render.cache import Cache, fingerprint\n"
        "options = Options(read_settings('pelicanconf.py'))\n"
        "cache = Cache(options.cache, fingerprint(options))\n"
        "print('found' if cache.get('key') else 'missing')\n"
        "cache.set('key', 'value')\n"
    )

    def look():
        return run("python", "-c", script, cwd=site.root, PYTHONPATH=str(copy.parent)).stdout

    assert (look(), look()) == ("missing\n", "found\n")
    (copy / file).write_text((copy / file).read_text() + "# Edited\n")
    assert look() == "missing\n"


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
