import re
import resource
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.site.sites import BROKEN, Page, post, refusal, with_prior
from tests.support import DATA, VIRUS, run

MISSING = ["![A]({static}/missing.png)", "![A](images/a.jpg)", "[A](study.pdf)"]


@pytest.fixture
def export(site, command):
    def files(format):
        done = command("export", "scenarios/virus.yaml", "--format", format)
        assert done.returncode == 0, done.stderr
        return [site.root / line for line in done.stdout.splitlines()]

    return files


def test_every_figure_comes_in_every_format(site, export):
    svgs, pngs, pdfs = map(export, ("svg", "png", "pdf"))
    assert len(svgs) == len(set(Page(site.read("virus.html")).values("data-href"))) > 0
    assert [f.stem for f in svgs] == [f.stem for f in pngs] == [f.stem for f in pdfs]
    for svg, png, pdf in zip(svgs, pngs, pdfs, strict=True):
        assert ElementTree.parse(svg).getroot().tag.endswith("svg")
        darkest, lightest = Image.open(png).convert("L").getextrema()
        assert darkest < 128 < lightest
        assert pdf.read_bytes().startswith(b"%PDF")


def test_export_uses_the_sites_colours(site, export):
    site.set(BAYES_COLORS=["#123456"])
    assert any("#123456" in file.read_text() for file in export("svg"))


def test_the_single_page_needs_nothing_else(site, export, browser):
    intro = (
        "![A]({static}/a/pond.svg) ![B](a/pond.svg) ![C]({attach}../content/a/pond.svg) "
        "[About]({filename}/pages/about.md) [Home](index.html) [The study](<a/the study.pdf>)"
    )
    site.write("content/a/the study.pdf", "%PDF")
    site.write(
        "content/a/pond.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    )
    site.write("scenarios/virus.yaml", f"{VIRUS}intro: '{intro}'\n")
    [file] = export("html")
    assert [
        link for link in Page(file.read_text()).links if link[0] != "#" and link[:5] != "data:"
    ] == []
    with browser.new_page() as page:
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("requestfailed", lambda request: errors.append(request.url))
        page.goto(file.as_uri())
        page.evaluate(
            "Promise.all([...document.images].map(i => (i.loading = 'eager', i.decode())))"
        )
        assert "16.6%" in page.inner_text("main")
        assert page.locator("input:visible").count() > 0
        with page.expect_download() as saving:
            page.get_by_text("The study").click()
        assert saving.value.suggested_filename == "the study.pdf"
        assert saving.value.path().read_text() == "%PDF"
        assert errors == []


def test_only_the_answer_key_has_the_answer(export):
    worksheet, key = (Page(file.read_text()) for file in export("worksheet"))
    assert "Jones has the virus" in worksheet.text
    assert "16.6%" not in worksheet.text
    assert "16.6%" in key.text


@pytest.mark.parametrize("text", [BROKEN, *(f"{VIRUS}intro: '{link}'\n" for link in MISSING)])
def test_a_failed_export_writes_nothing(site, command, text):
    site.write("bad.yaml", text)
    assert re.match(r"bad.yaml:1[14]:", refusal(command("export", "bad.yaml", "-f", "html")))
    assert not (site.root / "export").exists()


def test_two_scenarios_of_one_name_do_not_overwrite_each_other(site, command):
    site.write("a/x.yaml", VIRUS)
    site.write("b/x.yaml", with_prior("1 in 100"))
    written = [command("export", f"{folder}/x.yaml", "-f", "html").stdout for folder in "abab"]
    assert written == ["export/x.html\n", "export/b-x.html\n"] * 2
    assert "16.6%" in (site.root / "export/x.html").read_text()
    assert "16.6%" not in (site.root / "export/b-x.html").read_text()


def test_a_figure_has_its_title_and_caption_unless_it_is_bare(site, command):
    what_if = "what_if: {w: {label: it is common, hypotheses: {virus: {prior: 10%}}}}"
    intro = """intro: '{{ what_if.w.figure("tree", caption="Who <is> ill") }}'"""
    site.write("a.yaml", f"{VIRUS}{what_if}\n{intro}")

    def lettering(*options):
        assert command("export", "a.yaml", *options).returncode == 0
        svg = ElementTree.parse(site.root / "export/a-w-tree.svg")
        assert "4,950 of 5,400" in svg.find("{*}desc").text
        return [text.text for text in svg.iterfind(".//{*}text")]

    heading, *labels, caption = lettering()
    assert (heading, caption) == ("A positive test (supposing it is common)", "Who <is> ill")
    assert lettering("--bare") == labels


@pytest.mark.parametrize("format", ["svg", "pdf", "html", "calculator", "worksheet"])
def test_each_format_takes_the_wider_problems(command, format):
    kinds = ("ferritin-five-bands", "burglar-or-quake", "says-pop", "two-early-goals")
    done = command("export", *(DATA / f"wider/{kind}.yaml" for kind in kinds), "-f", format)
    assert (done.returncode, done.stderr) == (0, "")
    named = [kind for kind in kinds if kind in done.stdout]
    assert named == list(kinds[:1] if format == "worksheet" else kinds)


def test_several_scenarios_make_one_sheet_and_one_key(site, command):
    site.write("set/a.yaml", VIRUS)
    site.write("set/b.yaml", with_prior("1 in 100"))
    site.write("set/c.yaml", with_prior("1e-200"))
    done = command("export", "set", "-f", "worksheet")
    assert done.stdout == "export/a-b-c-worksheet.html\nexport/a-b-c-answers.html\n"
    assert re.match(r"set/c.yaml:.*cannot be set for pupils", done.stderr)
    key = Page((site.root / "export/a-b-c-answers.html").read_text()).text
    assert re.search(r"(?s)1\. A positive.*16\.6%.*2\. A positive.*50%", key)


def test_versions_keep_the_names_of_the_sheet_and_its_key(site, command):
    site.write("a.yaml", with_prior("1% to 9%"))
    done = command("export", "a.yaml", "--versions", "3", "--seed", "7")
    assert done.stdout == "export/a-worksheet.html\nexport/a-answers.html\n"
    assert "Version 3" in (site.root / "export/a-worksheet.html").read_text()


@pytest.mark.parametrize(
    "options", [("--versions", "3", "-f", "png"), ("--seed", "2"), ("--bare", "-f", "html")]
)
def test_an_option_that_would_do_nothing_is_refused(command, options):
    assert refusal(command("export", "scenarios/virus.yaml", *options)).startswith(options[0])


def test_scenarios_of_one_name_in_one_command_are_both_written(site, command):
    site.write("a/x.yaml", VIRUS)
    site.write("b/X.yaml", VIRUS)
    written = command("export", "a/x.yaml", "b/X.yaml", "-f", "calculator").stdout
    assert written == "export/x-calculator.html\nexport/b-X-calculator.html\n"


def test_a_file_that_export_never_wrote_is_kept(site, command):
    site.write("export/virus.html", "My own page")
    for _ in range(2):
        done = command("export", "scenarios/virus.yaml", "-f", "html")
        assert done.stdout == "export/scenarios-virus.html\n"
        assert done.stderr.startswith("export/virus.html: ")
    assert (site.root / "export/virus.html").read_text() == "My own page"
    site.remove("export/virus.html")
    assert command("export", "scenarios/virus.yaml", "-f", "html") == (0, "export/virus.html\n", "")


def test_an_export_is_known_by_its_contents_if_the_record_is_lost(site, command):
    first = command("export", "scenarios/virus.yaml", "-f", "html")
    site.remove("export/.origins")
    assert command("export", "scenarios/virus.yaml", "-f", "html") == first


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        (VIRUS + "status: draft\n", {}),
        (VIRUS + "status: skip\n", {}),
        (VIRUS, {"DEFAULT_METADATA": {"status": "draft"}}),
        (VIRUS, {"EXTRA_PATH_METADATA": {"scenarios/draft": {"status": "skip"}}}),
        (VIRUS, {"EXTRA_PATH_METADATA": {"draft/exam.yaml": {"save_as": ""}}}),
        (VIRUS, {"PATH_METADATA": "(?P<status>draft)/"}),
        (VIRUS, {"ARTICLE_EXCLUDES": ["draft"]}),
        (VIRUS.replace("2024", "2999"), {"WITH_FUTURE_DATES": False}),
    ],
    ids=lambda value: "" if isinstance(value, str) else "-".join(value),
)
def test_a_folder_gives_only_what_the_site_publishes(site, command, text, settings):
    site.write("scenarios/virus.yaml", VIRUS + "status: published\n")
    site.write("scenarios/draft/exam.yaml", text.replace("A positive test", "The exam"))
    site.set(**settings)
    done = command("export", "scenarios", "-f", "worksheet")
    assert done.stdout == "export/virus-worksheet.html\nexport/virus-answers.html\n"
    assert done.stderr.startswith("scenarios/draft/exam.yaml: left out")
    assert "The exam" not in (site.root / "export/virus-worksheet.html").read_text()
    assert "Name the file" in refusal(command("export", "scenarios/draft"))
    named = command("export", "scenarios/draft/exam.yaml", "scenarios", "-f", "calculator")
    assert named == (0, "export/exam-calculator.html\nexport/virus-calculator.html\n", "")


def test_a_folder_outside_any_site_keeps_its_drafts_back(site, command):
    site.remove("pelicanconf.py")
    site.write("set/draft.yaml", VIRUS + "status: draft\n")
    site.write("set/hidden.yaml", VIRUS + "status: hidden\n")
    site.write("set/later.yaml", VIRUS.replace("2024", "2999"))
    written = command("export", "set", "-f", "calculator").stdout
    assert written == "export/hidden-calculator.html\nexport/later-calculator.html\n"


def exported(site):
    return {file.name: file.read_bytes() for file in (site.root / "export").iterdir()}


def test_a_figure_that_has_left_the_article_is_removed_unless_it_was_changed(site, command):
    placed = """intro: '{{ figure("nomogram") }} {{ figure("ladder") }}'\n"""
    site.write("scenarios/virus.yaml", VIRUS + placed)
    site.write("virus-b.yaml", VIRUS + placed)
    command("export", "scenarios/virus.yaml", "virus-b.yaml")
    command("export", "scenarios/virus.yaml", "-f", "calculator")
    site.write("export/virus-ladder.svg", "Retouched")
    site.write("export/virus-mine.svg", "My own")
    before = exported(site)
    site.write("scenarios/virus.yaml", VIRUS)
    assert command("export", "scenarios/virus.yaml").stderr.startswith("export/virus-ladder.svg: ")
    assert before.keys() - exported(site).keys() == {"virus-nomogram.svg"}
    assert exported(site)["virus-ladder.svg"] == b"Retouched"


def test_an_export_that_was_changed_is_moved_aside(site, command):
    command("export", "scenarios/virus.yaml", "-f", "html")
    for words, name in (("First", "virus-edited.html"), ("Second", "virus-edited-2.html")):
        site.write("export/virus.html", words)
        done = command("export", "scenarios/virus.yaml", "-f", "html")
        assert (done.stdout, f"export/{name}" in done.stderr) == ("export/virus.html\n", True)
        assert exported(site)[name] == words.encode()
        assert b"16.6%" in exported(site)["virus.html"]


def test_a_record_with_no_checksums_still_says_whose_a_file_is(site, command):
    command("export", "scenarios/virus.yaml", "-f", "html")
    origin = (site.root / "export/.origins").read_text()[:32]
    site.write("export/.origins", f"{origin} virus.html\n")
    site.write("scenarios/virus.yaml", with_prior("1 in 123"))
    assert command("export", "scenarios/virus.yaml", "-f", "html") == (0, "export/virus.html\n", "")
    assert b"44.8%" in exported(site)["virus.html"]


def test_a_full_disk_leaves_the_earlier_export_whole(site, command):
    command("export", "scenarios/virus.yaml", "-f", "worksheet")
    before = exported(site)
    site.write("scenarios/virus.yaml", with_prior("1 in 100"))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        done = command("export", "scenarios/virus.yaml", "-f", "worksheet")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert exported(site) == before
    assert refusal(done).startswith("export/virus-worksheet.html: ")


@pytest.mark.parametrize(
    ("name", "path", "words"),
    [
        ("export", "content/post.rst", "this is a post"),
        ("solve", "content/post.MD", "this is a post"),
        ("solve", "content/post.rst", "this is a post"),
        ("export", "scenarios/table.csv", "this is a table"),
        ("check", "scenarios/table.csv", "this is a table"),
        ("solve", "publishconf.py", "--settings"),
    ],
)
def test_another_kind_of_file_is_not_read_as_a_scenario(site, command, name, path, words):
    site.write(path, post("Note", "It is {{ posterior }}.", scenario="virus"))
    said = refusal(command(name, path))
    assert said.startswith(f"{path}: ")
    assert words in said


def test_a_picture_is_found_however_its_accent_is_stored(tmp_path):
    (tmp_path / "fie\u0300vre.png").write_bytes(b"picture")
    (tmp_path / "a.yaml").write_text(f"{VIRUS}intro: '![A chart](fi\u00e8vre.png)'", "utf-8")
    assert run("pelican-bayes", "export", "a.yaml", "-f", "html", cwd=tmp_path).returncode == 0
    assert "base64,cGljdHVyZQ==" in (tmp_path / "export" / "a.html").read_text("utf-8")


def test_a_scenario_with_no_calculator_does_not_stop_the_others(site, command):
    site.write("a.yaml", VIRUS)
    site.write("b.yaml", "title: B\nestimate: {kind: rate, prior: {shape: 0.001, rate: 1}}")
    both = command("export", "a.yaml", "b.yaml", "--format", "calculator")
    assert both.returncode == 0
    assert "b.yaml:2:1: this gets no calculator" in both.stderr
    assert [file.name for file in site.root.glob("export/*.html")] == ["a-calculator.html"]
    assert command("export", "b.yaml", "--format", "calculator").returncode == 1
