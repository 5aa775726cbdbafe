"""`pelican-bayes export`"""

import sys
from pathlib import Path

from pelican_bayes.article.builder import ArticleBuilder
from pelican_bayes.article.exports.page import Page
from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.loading import collecting_seldom
from pelican_bayes.scenario.files import read_source, scenario_files
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.site.options import Options

from .arguments import NAME_ITS_SCENARIO, is_post
from .export_folder import ExportFolder
from .formats import FORMATS, Request
from .posts import read_post
from .published import Published
from .settings import site_settings

_USUAL_SEED = 1


def run(
    files: list[Path],
    format: str | None,
    output: Path,
    bare: bool,
    steps: bool,
    versions: int | None,
    seed: int | None,
    settings: Path | None,
) -> None:
    format = format or ("worksheet" if versions else "svg")
    for option, is_given in (("--versions", versions), ("--bare", bare), ("--steps", steps)):
        if is_given and option not in FORMATS[format].options:
            takers = (name for name, other in FORMATS.items() if option in other.options)
            raise Refusal(f"{option} is only for --format {' or '.join(takers)}.")
    if seed is not None and not versions:
        raise Refusal("--seed chooses the numbers for --versions, so add that too.")
    if not FORMATS[format].takes_posts and (post := next(filter(is_post, files), None)):
        raise Refusal(f"{post}: --format {format} needs a scenario. {NAME_ITS_SCENARIO}")
    options = Options(site_settings(settings))
    options.check_folders()
    renderer = Renderer(Style(options.colours, options.templates, options.language))
    builders, posts = _read(files, options, renderer)
    request = Request(
        builders=builders,
        style=renderer.style,
        content=options.content,
        bare=bare,
        versions=versions,
        seed=_USUAL_SEED if seed is None else seed,
        steps=steps,
        posts=posts,
    )
    folder = ExportFolder(output, f"{format}-steps" if steps else format)
    with renderer.blaming_own_templates(), collecting_seldom():
        for language, part in request.by_language():
            with language.in_use():
                for scenarios, made in FORMATS[format].make(part):
                    folder.add(scenarios, made)
    for path in folder.write():
        print(path)
    for note in folder.notes:
        print(note, file=sys.stderr)


def _read(
    paths: list[Path], options: Options, renderer: Renderer
) -> tuple[dict[Path, ArticleBuilder], dict[Path, Page]]:
    """Raises a `Refusal` with the mistakes of every file."""
    builders, refusals, published = {}, [], Published(options)
    posts = {}
    for path in paths:
        files = scenario_files(path, options.settings["IGNORE_FILES"]) if path.is_dir() else [path]
        if not files:
            refusals.append(f"{path}: there are no scenarios in this folder.")
        for file in files:
            try:
                if is_post(file):
                    posts[file] = read_post(file, options, renderer)
                    continue
                builder = renderer.builder(read_source(file), file.stem)
                if file in paths or published.includes(file, builder.author_text):
                    builders[file] = builder
                else:
                    why = "since the site does not publish it. Name the file to export it."
                    print(f"{file}: left out, {why}", file=sys.stderr)
            except Refusal as refusal:
                refusals.append(str(refusal))
    if refusals or not (builders or posts):
        raise Refusal("\n".join(refusals) or "Nothing was exported.")
    return builders, posts
