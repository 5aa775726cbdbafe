"""The README and docs/ say what the product does.

The conventions, all of which a reader can see:

- A `yaml` block with a `title:` is a whole scenario. Any other is a fragment, whose top-level keys
  replace or add to those of the last whole scenario on its page.
- "`name` is **text**" states a result of the last example, as does a row of a "Name | Prints"
  table.
- A `text` block that starts with "path:line:column:" is the refusal of the last example.
- A `csv` block is the file that the last example names.
- A `console` block is a command on the last example, with all that it prints.
"""

import argparse
import json
import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from pelican_bayes.article.authored.author_text import AuthorText
from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.cli.main import main, parser
from pelican_bayes.kinds import section_names
from pelican_bayes.kinds.walkthroughs import STEPS
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.scenario import limits, schema
from pelican_bayes.scenario.mistakes import Mistake, Place, Refusal, Source
from pelican_bayes.scenario.syntax import fields
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.quantities import read_quantity
from tests.support import ROOT, run

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
RESULT = re.compile(r"`([\w.]+)`\s+is\s+\*\*(.+?)\*\*")


@dataclass(frozen=True)
class Example:
    id: str
    scenario: str
    # The page from here to the next example.
    after: str


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def blocks(text, language):
    return [body for kind, body in BLOCK.findall(text) if kind == language]


def code(text):
    return re.findall(r"`([^`]+)`", BLOCK.sub("", text))


def rows(text, *heading):
    """The cells of every table whose heading starts with these."""
    found = []
    for table in re.findall(r"(?m)(?:^\|.*\n)+", text):
        head, _, *body = (
            [cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()
        )
        if tuple(head[: len(heading)]) == heading:
            found += body
    return found


def first_column(text, heading):
    return {word for row in rows(text, heading) for word in code(row[0])}


def by_key(yaml):
    return {part.partition(":")[0]: part for part in re.split(r"(?m)^(?=\w)", yaml) if part}


def examples(path):
    text, whole = path.read_text("utf-8"), {}
    found = [block for block in BLOCK.finditer(text) if block[1] in ("yaml", "yml")]
    for block, following in zip(found, [*found[1:], None], strict=False):
        keys = by_key(block[2])
        whole = keys if "title" in keys else whole
        line = text.count("\n", 0, block.start()) + 1
        after = text[block.end() : following and following.start()]
        yield Example(f"{path.name}:{line}", "".join((whole | keys).values()), after)


def opening(name):
    return next(examples(DOCS / f"{name}.md")).scenario


def author_text(text):
    return AuthorText(Source("scenario.yaml", text), Catalogues())


@cache
def renderer():
    return Renderer(Style())


@pytest.mark.parametrize("example", [e for p in PAGES for e in examples(p)], ids=lambda e: e.id)
def test_an_example_does_what_the_text_says(example, tmp_path, monkeypatch, capsys):
    for message in blocks(example.after, "text"):
        if place := re.match(r"(\S+):\d+:\d+: ", message):
            with pytest.raises(Refusal) as refusal:
                AuthorText(Source(place[1], example.scenario), Catalogues())
            assert str(refusal.value) == message.rstrip()
            return

    monkeypatch.chdir(tmp_path)
    for table in blocks(example.after, "csv"):
        Path(re.search(r"\w+\.csv", example.scenario)[0]).write_text(table, "utf-8")
    builder = renderer().builder(Source(example.id, example.scenario), "example")
    assert "{{" not in re.sub(r"(?s)<script.*?</script>", "", builder.article())
    stated = RESULT.findall(example.after)
    stated += [(row[0].strip("`"), row[1]) for row in rows(example.after, "Name", "Prints")]
    lookup = builder.author_text.names.lookup
    assert [(name, " ".join(str(lookup(name)).split())) for name, _ in stated] == stated

    for session in blocks(example.after, "console"):
        command, _, printed = session.partition("\n")
        arguments = shlex.split(command.removeprefix("$ pelican-bayes "))
        file = Path(arguments[1])
        file.parent.mkdir(exist_ok=True)
        file.write_text(example.scenario, "utf-8")
        assert main(arguments) == 0
        assert capsys.readouterr().out == printed


def test_the_tutorials_steps_add_up_and_its_claim_fails_on_cue():
    text = "".join(blocks(page("tutorial"), "yaml"))
    author_text(text)
    with pytest.raises(Refusal, match="below 50%"):
        author_text(text.replace("1 in 25", "1 in 10"))


def test_the_tutorials_exports_are_where_it_says(tmp_path, monkeypatch):
    text = page("tutorial")
    monkeypatch.chdir(tmp_path)
    Path("scenarios").mkdir()
    Path("scenarios/sniffer-dog.yaml").write_text("".join(blocks(text, "yaml")), "utf-8")
    for line in re.findall(r"(?m)^pelican-bayes (export .*)", text):
        assert main(shlex.split(line)) == 0, line
    named = {Path(name).name for name in code(text) if "sniffer-dog-" in name}
    assert {path.name for path in Path("export").glob("sniffer-dog-*")} == named != set()


def quantity(typed, kind):
    return read_quantity(Text(typed, Place()), kind.lower())


def test_number_spellings():
    table = rows(page("format"), "Kind", "You may type", "Read as")
    assert table
    for kind, spellings, meaning in table:
        value, *ends = map(Fraction, re.findall(r"[\d/]+", meaning))
        for typed in code(spellings):
            number = quantity(typed, kind)
            assert [number.value, number.low, number.high] == [value, *(ends or [value] * 2)], typed


def test_refused_spellings():
    table = rows(page("format"), "Kind", "Refused", "Write instead")
    assert table
    for kind, refused, instead in table:
        with pytest.raises(Mistake, match="could"):
            quantity(refused.strip("`"), kind)
        for typed in code(instead):
            quantity(typed, kind)


def test_claims():
    claims = sorted(first_column(page("format"), "Claim"))
    assert claims
    author_text(f"{opening('format')}expect:\n  posterior: {json.dumps(claims)}\n")


def test_limits():
    stated = dict(rows(page("format"), "What", "At most"))
    assert stated["Size of a file"] == f"{limits.FILE_BYTES // 2**20} MB"
    for what, limit in {
        "Hypotheses, multiplied by the outcomes of each unseen event": limits.WORLDS,
        "Outcomes of one event": limits.OUTCOMES,
        "Things compared": limits.COMPARED,
        "Values of an estimate": limits.VALUES,
        "Numbers in one list of readings": limits.READINGS,
        "Tries or events in one piece of an estimate": limits.COUNT,
        "Exponent of a number in an estimate, up or down": limits.ESTIMATE_EXPONENT,
        "Pieces of evidence": limits.EVIDENCE,
        "What-ifs": limits.WHAT_IFS,
        "Inputs with a range": limits.RANGED_INPUTS,
        "Repeats of one piece": limits.REPEATS,
        "Exponent of a number, up or down": limits.EXPONENT,
        "Characters in a number": limits.NUMBER_LENGTH,
        "Keys and values in a file": limits.NODES,
        "Levels of nesting": limits.NESTING,
    }.items():
        assert stated[what] == f"{limit:,}"


def test_every_key_and_choice_is_documented():
    document = schema.Document.model_json_schema()
    keys = {
        key for record in (document, *document["$defs"].values()) for key in record["properties"]
    }
    words = {word.partition(":")[0] for word in code(page("format"))}
    words |= first_column(page("prose"), "Key")
    assert {*keys, *fields.WALKTHROUGHS, *fields.STATUSES, *fields.ICONS} - words == set()
    assert first_column(page("format"), "Key") - keys == set()


def test_every_section_is_documented():
    text = page("prose")
    assert first_column(text, "Section") == set(section_names())
    steps = {name.strip("`"): tuple(code(own)) for name, own in rows(text, "Walk-through")}
    assert steps.pop("brief")
    assert steps == STEPS


def keys_within(node):
    node = node() if callable(node) else node
    if isinstance(node, Mapping):
        for key, branch in node.items():
            yield key
            yield from keys_within(branch)


# Names that the examples cannot print.
IN_PROSE = ("unseen.", "estimate.shape", "estimate.rate")


def test_every_name_and_form_is_documented():
    text = page("names")
    names = author_text(opening("names")).names
    trees = (author_text(example.scenario).names.tree for example in examples(DOCS / "names.md"))
    keys = {key for tree in trees for key in keys_within(tree)}
    # The examples' own ids, where a neighbour's name stands for theirs.
    keys -= {"none", "no", "beta"}
    for name in ("posterior", "bayes_factor", "inputs.hypotheses.forged.prior"):
        keys |= set(names._branches(names.lookup(name)))
    documented = first_column(text, "Name") | {n for n in code(text) if n.startswith(IN_PROSE)}
    assert keys - {part for name in documented for part in name.split(".")} == set()


def test_every_command_and_option_is_documented():
    text = page("commands")
    (commands,) = (a for a in parser()._actions if isinstance(a, argparse._SubParsersAction))
    assert first_column(text, "Command") == set(commands.choices)
    for name, command in commands.choices.items():
        assert f"\n## {name}\n" in text
        for action in command._actions:
            assert {*action.option_strings, *(action.choices or ())} <= set(code(text)), name


def test_every_setting_is_documented():
    sources = (path.read_text("utf-8") for path in (ROOT / "plugins").rglob("*.py"))
    settings = {name for source in sources for name in re.findall(r'"(BAYES_[A-Z_]+)"', source)}
    assert first_column(page("publishing"), "Setting") == settings


def test_the_commands_run_as_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks(page("commands"), "sh")).splitlines():
        arguments = shlex.split(line.partition(" > ")[0])[1:]
        if arguments[0] == "serve":
            parser().parse_args(arguments)
        else:
            assert main(arguments) == 0, line
        if arguments[0] == "init":
            monkeypatch.chdir(arguments[1])
    written = {path.name for path in Path().rglob("rare-virus-*.html")}
    assert len(written) == 2
    assert written <= set(code(page("commands")))
    exports = page("export") + page("documents") + page("quizzes")
    for line in "".join(blocks(exports, "sh")).splitlines():
        assert main(shlex.split(line)[1:]) == 0, line
    named = {name for name in code(page("export")) if name.startswith("rare-virus-")}
    assert {name for name in named if name.endswith(".html")} <= {
        p.name for p in Path().glob("*/*")
    }


def test_a_new_site_takes_the_settings_templates_and_post(tmp_path):
    text = page("publishing")
    assert main(["init", str(tmp_path)]) == 0
    made = {p.relative_to(tmp_path).as_posix() for p in tmp_path.rglob("*") if p.is_file()}
    assert made == first_column(text, "File")
    for name, (content,) in {
        "pelicanconf.py": blocks(text, "python"),
        "wording/sections/answer.html": blocks(page("templates"), "jinja"),
        "wording/ours.ftl": blocks(page("templates"), "ftl"),
        "scenarios/painting.yaml": [opening("prose")],
        "content/post.md": blocks(page("prose"), "markdown"),
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        with (tmp_path / name).open("a", encoding="utf-8") as file:
            file.write(content)
    built = run("pelican", "-s", "publishconf.py", cwd=tmp_path, SITEURL="https://example.org/a")
    assert built.returncode == 0, built.stdout + built.stderr
    output = tmp_path / "output"
    assert "The verdict" in (output / "painting.html").read_text("utf-8")
    post = (output / "what-the-laboratory-can-tell-you.html").read_text("utf-8")
    assert "from 10% to 64%" in post
    assert 'painting.html">the full article' in post


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.+)", BLOCK.sub("", path.read_text("utf-8")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_resolve(path):
    prose = re.sub(r"`[^`]+`", "", BLOCK.sub("", path.read_text("utf-8")))
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose):
        file, _, anchor = link.partition("#")
        target = path.parent / file if file else path
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    listed = "".join(row[0] for row in rows(readme, "Page"))
    assert [path.name for path in DOCS.glob("*.md") if f"(docs/{path.name})" not in listed] == []


def test_the_readmes_picture_is_of_its_scenario(tmp_path):
    def labels(folder):
        return re.findall(r"<text[^>]*>(.*?)</text>", (folder / "spam-area.svg").read_text("utf-8"))

    scenario = DOCS / "example" / "spam.yaml"
    assert blocks((ROOT / "README.md").read_text("utf-8"), "yaml") == [scenario.read_text("utf-8")]
    assert main(["export", str(scenario), "--output", str(tmp_path)]) == 0
    assert labels(DOCS / "example") == labels(tmp_path) != [], "Run: make picture"
