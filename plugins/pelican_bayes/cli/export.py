"""`pelican-bayes export`"""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pelican_bayes.article.builder import ArticleBuilder
from pelican_bayes.article.exports.calculator import calculator_page
from pelican_bayes.article.exports.figure_files import FigureFile, figure_files
from pelican_bayes.article.exports.standalone import article_page
from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.figures.kit.palette import Palette
from pelican_bayes.loading import collecting_seldom
from pelican_bayes.scenario.files import read_source, scenario_files
from pelican_bayes.scenario.mistakes import Refusal
from pelican_bayes.site.options import Options
from pelican_bayes.site.render.workers import shared_map

from .export_folder import ExportFolder, Files
from .settings import site_settings

_PICTURES = ("svg", "png", "pdf")
_USUAL_SEED = 1


def run(
    files: list[Path],
    format: str | None,
    output: Path,
    bare: bool,
    versions: int | None,
    seed: int | None,
    settings: Path | None,
) -> None:
    format = format or ("worksheet" if versions else "svg")
    if versions and format != "worksheet":
        raise Refusal("--versions is only for --format worksheet.")
    if bare and format not in _PICTURES:
        raise Refusal("--bare is only for figures: svg, png or pdf.")
    if seed is not None and not versions:
        raise Refusal("--seed chooses the numbers for --versions, so add that too.")
    options = Options(site_settings(settings))
    options.check_folders()
    renderer, folder = Renderer(Style(options.colours, options.templates)), ExportFolder(output)
    builders = _read(files, options.settings["IGNORE_FILES"], renderer)
    with renderer.blaming_own_templates(), collecting_seldom():
        if format == "worksheet":
            seed = _USUAL_SEED if seed is None else seed
            sheets = _worksheet([*builders.values()], options.content, versions, seed)
            folder.add([*builders], sheets)
        elif format in _PICTURES:
            for file, pictures in _figures(builders, renderer.style.palette, format, bare):
                folder.add([file], pictures)
        else:
            for file, builder in builders.items():
                folder.add([file], _page(builder, format, options.content))
    for path in folder.write():
        print(path)
    for path in folder.in_the_way:
        print(
            f"{path}: there is no record of exporting this file, so it is kept and the new one has "
            "another name. To have it replaced, delete it and export again.",
            file=sys.stderr,
        )


def _read(paths: list[Path], ignored: list[str], renderer: Renderer) -> dict[Path, ArticleBuilder]:
    """Raises a `Refusal` with the mistakes of every file."""
    builders, refusals = {}, []
    for path in paths:
        files = scenario_files(path, ignored) if path.is_dir() else [path]
        if not files:
            refusals.append(f"{path}: there are no scenarios in this folder.")
        for file in files:
            try:
                builders[file] = renderer.builder(read_source(file), file.stem)
            except Refusal as refusal:
                refusals.append(str(refusal))
    if refusals:
        raise Refusal("\n".join(refusals))
    return builders


def _worksheet(
    builders: list[ArticleBuilder], content: Path, versions: int | None, seed: int
) -> Files:
    from pelican_bayes.article.exports.worksheet import Worksheet

    sheet = Worksheet([builder.report for builder in builders], content, versions, seed)
    for note in sheet.notes:
        print(note, file=sys.stderr)
    return {
        "-worksheet.html": sheet.html(builders[0].env, answers=False).encode(),
        "-answers.html": sheet.html(builders[0].env, answers=True).encode(),
    }


def _figures(
    builders: dict[Path, ArticleBuilder], palette: Palette, format: str, bare: bool
) -> Iterator[tuple[Path, Files]]:
    figures = {file: list(figure_files(builder, bare)) for file, builder in builders.items()}
    paint = partial(FigureFile.painted, palette=palette, format=format)
    every = [figure for own in figures.values() for figure in own]
    # An SVG takes less time to paint than to send to another process.
    painted = map(paint, every) if format == "svg" else iter(list(shared_map(paint, every)))
    for file, own in figures.items():
        yield file, {f"{x.stem.removeprefix(file.stem)}.{format}": next(painted) for x in own}


def _page(builder: ArticleBuilder, format: str, content: Path) -> Files:
    if format == "calculator":
        return {"-calculator.html": calculator_page(builder).encode()}
    return {".html": article_page(builder, content).encode()}
