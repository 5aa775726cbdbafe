"""`pelican-bayes export`"""

from collections.abc import Iterator
from pathlib import Path

from ..article.composer import Composer
from ..article.press import Press
from ..article.standalone import article_page, worksheet_page
from ..article.style import Style
from ..figures.paint import svg
from ..scenario.files import read_source
from ..site.options import Options
from .settings import site_settings


def run(file: Path, format: str, output: Path, settings: Path | None) -> None:
    options = Options(site_settings(settings))
    press = Press(Style(options.colours, options.templates))
    composer = press.composer(read_source(file), file.stem)
    with press.blaming_own_templates():
        files = dict(_files(composer, format, options.content))
    output.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        path = output / name.replace("/", "-").replace("\\", "-")
        path.write_bytes(data)
        print(path)


def _files(composer: Composer, format: str, content: Path) -> Iterator[tuple[str, bytes]]:
    name, palette = composer.name, composer.style.palette
    if format == "html":
        yield f"{name}.html", article_page(composer, content).encode()
    elif format == "worksheet":
        yield f"{name}-worksheet.html", worksheet_page(composer, content, answers=False).encode()
        yield f"{name}-answers.html", worksheet_page(composer, content, answers=True).encode()
    else:
        composer.article()
        for stem, figure in composer.figures.items():
            if format == "svg":
                yield f"{stem}.svg", svg(figure, palette)
            else:
                from ..figures.export import png_or_pdf

                yield f"{stem}.{format}", png_or_pdf(figure, palette, format)
