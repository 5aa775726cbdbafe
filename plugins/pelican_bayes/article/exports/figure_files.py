"""An article's figures as files that can be read without it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape
from math import ceil
from typing import NamedTuple

from pelican_bayes.figures.kit.canvas import Canvas
from pelican_bayes.figures.kit.lettering import SMALL
from pelican_bayes.figures.kit.marks import MARGIN, Figure, Sheet
from pelican_bayes.figures.kit.palette import SOFT, Palette
from pelican_bayes.figures.kit.svg import Svg

from .page import Page

_GAP, _MOST_LINES = 8, 24
# In pixels. A panel is enlarged until it is as wide as a slide.
_SLIDE = 1920


@dataclass(frozen=True)
class _Captioned(Figure):
    """Its first panel stands above the row of the others, and its last below."""

    def sheet(self, stacked: bool = False) -> Sheet:
        heading, *panels, caption = self.panels
        width, height, corners = Figure(tuple(panels)).sheet(stacked)
        drop = heading.height + _GAP
        below = drop + height - MARGIN + _GAP
        corners = [(MARGIN, MARGIN), *((x, y + drop) for x, y in corners), (MARGIN, below)]
        return Sheet(width, below + caption.height + MARGIN, corners)


def captioned(figure: Figure, heading: str, caption: str) -> Figure:
    above, below = (Canvas(figure.sheet().width - 2 * MARGIN) for _ in range(2))
    top = above.text(heading, above.left, 0, above.room, SOFT, size=SMALL, most=_MOST_LINES) + 4
    above.lines([((above.left, top), (above.right, top))], SOFT, 0.5)
    bottom = below.text(caption, below.left, 0, below.room, most=_MOST_LINES)
    return _Captioned((above.panel(top), *figure.panels, below.panel(bottom)))


class FigureFile(NamedTuple):
    """All that another process needs to paint it."""

    # How its name ends, without the suffix.
    end: str
    figure: Figure
    heading: str
    alt: str
    is_slide: bool = False

    def painted(self, palette: Palette, format: str) -> bytes:
        zoom = ceil(_SLIDE / self.figure.sheet().width) if self.is_slide else None
        if format == "svg":
            title, description = escape(self.heading), escape(self.alt)
            words = f' role="img"><title>{title}</title><desc>{description}</desc>'
            return Svg(self.figure, palette).file(zoom=zoom or 1).replace(b">", words.encode(), 1)
        from pelican_bayes.figures.kit.export import PNG_SCALE, png_or_pdf

        return png_or_pdf(self.figure, palette, format, zoom or PNG_SCALE)


def figure_files(page: Page, bare: bool, steps: bool) -> Iterator[FigureFile]:
    """A `bare` figure has no heading or caption."""
    for builder in page.builders:
        for stem, whole in builder.figure.drawn.items():
            report, caption, alt = builder.figure.words[stem]
            heading = title = page.title
            if report.what_if:
                heading = report.say.text(
                    "article-figure-heading", title=title, what_if=report.label
                )
            is_alone = len(page.builders) == 1
            end = stem.removeprefix(builder.name) if is_alone else f"-{stem}"
            for ending, figure in (_steps(whole) if steps else {"": whole}).items():
                shown = figure if bare else captioned(figure, heading, caption)
                yield FigureFile(end + ending, shown, heading, alt, is_slide=steps)


def _steps(figure: Figure) -> dict[str, Figure]:
    """All of one size, so that nothing jumps from one slide to the next."""
    width = max(panel.width for panel in figure.panels)
    height = max(panel.height for panel in figure.panels)
    return {
        f"-step-{number}": Figure((replace(panel, width=width, height=height),))
        for number, panel in enumerate(figure.panels, 1)
    }
