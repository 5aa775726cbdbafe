"""The command line. Each command's module is imported only when it runs."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from pelican_bayes.loading import loading, without_idle_threads
from pelican_bayes.scenario.mistakes import Refusal

from .arguments import scenario, scenario_or_post
from .formats import FORMATS

STARTERS = ("test", "counts", "hypotheses", "bands", "estimate", "comparison")
MOST_VERSIONS = 500
_LANGUAGES = "en, de, es or fr, with a region if you like, as in de-CH"
_FORMATS = (
    "svg, png or pdf for the figures; html, markdown or docx (Word) for the article; calculator "
    "for its panel alone; worksheet or worksheet-docx for a sheet and its key; moodle or qti "
    "(Canvas) for a quiz; default: svg, or worksheet with --versions"
)


def _versions(typed: str) -> int:
    if not (typed.isdecimal() and 1 <= int(typed) <= MOST_VERSIONS):
        raise argparse.ArgumentTypeError(f"give a whole number from 1 to {MOST_VERSIONS}")
    return int(typed)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="pelican-bayes",
        description="Turn scenario files into articles, worksheets and quizzes on Bayes' rule.",
        epilog="Start with: pelican-bayes init my-site. To build a site, run pelican in its "
        "folder. For a command's options, add --help after it.",
    )
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, help: str, reads_settings: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=help, description=help)
        if reads_settings:
            sub.add_argument(
                "-s", "--settings", type=Path, help="the site's settings; default: pelicanconf.py"
            )
        return sub

    solve = command("solve", "read a scenario back in plain words, and print its answer")
    solve.add_argument("file", type=scenario, help="such as scenarios/example.yaml")
    solve.add_argument("--json", action="store_true", help="print every result, for other programs")

    check = command("check", "report every mistake, without building", reads_settings=True)
    check.add_argument(
        "files", nargs="*", type=scenario_or_post, help="what to check; default: the whole site"
    )

    new = command("new", "write a starter scenario", reads_settings=True)
    new.add_argument("name", help="such as rare-virus, which makes scenarios/rare-virus.yaml")
    new.add_argument(
        "--kind", choices=STARTERS, default="test", help="the kind of problem; default: test"
    )
    new.add_argument("--lang", help=f"{_LANGUAGES}; default: the site's")

    init = command("init", "make a new site")
    init.add_argument("folder", type=Path, help="the folder to make, such as my-site")
    init.add_argument("--lang", default="en", help=f"{_LANGUAGES}; default: en")

    serve = command("serve", "preview the site, and reload it on every save", reads_settings=True)
    serve.add_argument(
        "-p",
        "--port",
        type=int,
        default=8000,
        help="the number in the preview's address; default: 8000",
    )

    export = command(
        "export", "write figures, documents, worksheets or quizzes", reads_settings=True
    )
    export.add_argument(
        "files", nargs="+", type=scenario_or_post, help="scenarios, folders of them, or posts"
    )
    export.add_argument("-f", "--format", choices=FORMATS, metavar="FORMAT", help=_FORMATS)
    export.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("export"),
        help="the folder to write in; default: export",
    )
    export.add_argument(
        "--bare", action="store_true", help="leave off figures' titles and captions"
    )
    export.add_argument(
        "--steps", action="store_true", help="write each panel of a figure by itself, for a slide"
    )
    export.add_argument(
        "--versions",
        type=_versions,
        metavar="N",
        help="make N versions of a worksheet or a quiz, each with other numbers",
    )
    export.add_argument("--seed", type=int, help="another number gives other versions; default: 1")

    messages = command(
        "messages", "list an article's sentences, to reword them", reads_settings=True
    )
    messages.add_argument(
        "file", nargs="?", type=scenario, help="a scenario; without one, list the theme's words"
    )

    language = command("language", "start translating into a new language", reads_settings=True)
    language.add_argument("code", help="such as nl or pt-BR")

    schema = command("schema", "give the JSON Schema of the format, for editors")
    schema.add_argument("-o", "--output", type=Path, help="a file to save it in; default: print it")
    return top


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # Windows redirects output in a code page that has no minus sign, and few scripts.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = vars(parser().parse_args(argv))
        without_idle_threads()
        with loading():
            command = import_module(f".{options.pop('command')}", __package__)
        command.run(**options)
        sys.stdout.flush()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except BrokenPipeError:
        sys.stdout = None
    except OSError as error:
        print(f"{error.filename or 'pelican-bayes'}: {error.strerror}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
