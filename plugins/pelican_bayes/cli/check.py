"""`pelican-bayes check`"""

import sys
from itertools import filterfalse
from pathlib import Path
from typing import Any

from pelican import Pelican

from pelican_bayes.article.advice import advice
from pelican_bayes.article.checker import Checker
from pelican_bayes.kinds import read_report
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.scenario.files import misnamed_files, read_source, scenario_files
from pelican_bayes.scenario.mistakes import Mistake, Refusal
from pelican_bayes.site.options import Options
from pelican_bayes.site.plugin import build
from pelican_bayes.site.read.scenarios import MetadataReader

from .arguments import is_post
from .settings import DEFAULT_FILE, default_settings, site_settings
from .wording_advice import WordingAdvice

_NOTHING = "There are no scenario files here. Run this in the site's folder, or name one."


def run(files: list[Path], settings: Path | None) -> None:
    if not (files or settings or DEFAULT_FILE.exists()):
        # Without settings, Pelican would take every Markdown file here for a post.
        files = [Path("scenarios")]
        if not files[0].is_dir():
            raise Refusal(_NOTHING)
    site = _settings_for(files, settings) if files else site_settings(settings)
    options = Options(site)
    catalogues = Catalogues(options.templates, options.language)
    paths, refusals = _check_named(files, site, Checker(catalogues))
    scenarios = [path for path in paths if not is_post(path)]
    posts: list[Path] = []
    # A post can be read only as part of its site.
    if len(scenarios) < len(paths) or not files:
        try:
            scenarios, posts = _check_site(settings)
        except Refusal as refusal:
            refusals = [text for text in refusals if text not in str(refusal)] + [str(refusal)]
    if refusals:
        raise Refusal("\n".join(refusals))
    if not (count := len(scenarios) + len(posts)):
        raise Refusal(_NOTHING)
    _advise(scenarios, posts, catalogues, WordingAdvice(options))
    print(f"No mistakes in {count} {'file' if count == 1 else 'files'}.")


def _settings_for(files: list[Path], settings: Path | None) -> dict[str, Any]:
    """A scenario can be checked without its site, unless the site was asked for."""
    try:
        return site_settings(settings)
    except Refusal as refusal:
        if settings or any(map(is_post, files)):
            raise
        print(f"{refusal}\nChecking without the site's settings.", file=sys.stderr)
        return default_settings()


def _check_named(
    files: list[Path], site: dict[str, Any], checker: Checker
) -> tuple[list[Path], list[str]]:
    """Returns the files, with folders opened, and what is wrong with the scenarios among them."""
    paths, refusals = [], []
    for file in files:
        if file.is_dir():
            paths += scenario_files(file, site["IGNORE_FILES"])
            for warning in misnamed_files(file, site["IGNORE_FILES"]):
                print(warning, file=sys.stderr)
        else:
            paths.append(file)
    reader = MetadataReader(site)
    for path in filterfalse(is_post, paths):
        try:
            source = read_source(path)
            reader.metadata(source, checker.article(source, path.stem))
        except Refusal as refusal:
            refusals.append(str(refusal))
    return paths, refusals


def _advise(
    scenarios: list[Path], posts: list[Path], catalogues: Catalogues, wording: WordingAdvice
) -> None:
    for source in map(read_source, scenarios):
        report = read_report(source, catalogues)
        with report.say.language.in_use():
            tips = [*advice(report), *wording.statements(report)]
        if tips:
            print(source.refusal(Mistake(f"advice: {tip.message}", tip.place) for tip in tips))
    for post in posts:
        wording.read(post)
    for line in wording.missing_messages():
        print(line)


def _check_site(settings: Path | None) -> tuple[list[Path], list[Path]]:
    """Returns its scenarios, and the posts that embed one."""
    pelican = Pelican(site_settings(settings, CACHE_CONTENT=False, LOAD_CONTENT_CACHE=False))
    read = build(pelican, "check").library
    return list(read.names), list(read.posts)
