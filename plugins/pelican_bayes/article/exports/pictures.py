"""Figures as PNG pictures within HTML, for programs that cannot show a page's own."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from html import unescape
from pathlib import Path

from markupsafe import Markup

from pelican_bayes.article.assets import PANELS
from pelican_bayes.article.builder import ArticleBuilder
from pelican_bayes.figures.kit.export import PNG_SCALE, png_or_pdf, small_png
from pelican_bayes.figures.kit.marks import Figure, Sheet
from pelican_bayes.figures.kit.palette import Palette

from .page import Page
from .standalone import data_address, with_links_inline

# The width and the height that a figure may take on paper, in CSS pixels.
Room = tuple[int, int]

# Sharp on a screen, and no wider than a column of text.
_SCREEN_SCALE, _SMALL_SCALE = 2, 1.5
# On paper. Any smaller, and the lettering would be hard to read.
_USUAL_ZOOM, _LEAST_ZOOM = 0.9, 0.8


@dataclass(frozen=True)
class _Stacked(Figure):
    def sheet(self, stacked: bool = True) -> Sheet:
        return super().sheet(stacked)


def with_pictures(page: Page, content: Path, room: Room | None = None) -> str:
    """The page's HTML, carrying its figures and the author's own files."""
    html = with_links_inline(page.html, page.builders[0].assets, content, page.source)
    return with_png_figures(html, page.builders, room)


def with_png_figures(
    html: str, builders: Iterable[ArticleBuilder], room: Room | None = None
) -> str:
    """Each figure that these builders set becomes an `img` that holds its PNG.

    With no `room` it is for a phone, so its panels are stacked.
    """
    setters = {address: each.figure for each in builders for address in each.figure.shown}

    def pictures(panels: re.Match[str]) -> str:
        setter = setters[address := unescape(panels[2])]
        figure, scale = setter.shown[address], PNG_SCALE if room else _SCREEN_SCALE
        tags = []
        for part in _fitted(figure, room) if room else [_Stacked(figure.panels)]:
            png = data_address("image/png", png_or_pdf(part, setter.style.palette, "png", scale))
            width = int(part.sheet().width * (_zoom(part, room) if room else 1))
            tags.append(f'<img src="{png}" alt="{panels[1]}" width="{width}">')
        return "".join(tags)

    return PANELS.sub(pictures, html)


def small_picture(figure: Figure, palette: Palette, alt: str) -> Markup:
    """An `img` for a phone, in as few bytes as will do."""
    stacked = _Stacked(figure.panels)
    png = data_address("image/png", small_png(stacked, palette, _SMALL_SCALE))
    return Markup('<img src="{}" alt="{}" width="{}">').format(png, alt, int(stacked.sheet().width))


def _fitted(figure: Figure, room: Room) -> list[Figure]:
    """A row, or else a column, or else each panel by itself."""
    for whole in (figure, _Stacked(figure.panels)):
        if _zoom(whole, room) >= _LEAST_ZOOM:
            return [whole]
    return [Figure((panel,)) for panel in figure.panels]


def _zoom(figure: Figure, room: Room) -> float:
    width, height, _ = figure.sheet()
    return min(_USUAL_ZOOM, room[0] / width, room[1] / height)
