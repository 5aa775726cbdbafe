"""Figures as SVG: inline in the page's colours, or as files with fixed ones.

Matplotlib's renderer writes the outlines. Colours are put on afterwards, so that one painting
serves for both, and labels are real text in whatever font the reader has.
"""

import io
import json
import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from html import escape
from itertools import islice

from matplotlib import __version__
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.transforms import Affine2D

from .lettering import SIZE
from .marks import Figure, Label, Mark, Stamps
from .paint import MOVE, Contour, default_settings, outline_of, path_of
from .palette import Colour, Hue, Palette

_FONTS = "-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
_COMMON = f'font-size="{SIZE}" stroke-linecap="round" stroke-linejoin="round"'
_UPSIDE_DOWN = Affine2D().scale(1, -1)
# Markup, and all that Typogrify would curl, join or wrap in a span, which SVG text cannot hold.
_UNSAFE = re.compile(r"""[<>&"'`\\{]|[A-Z](?=[A-Z\d.])|-(?=-)|\.(?= ?\.)""")


# "fill" or "stroke", and its colour.
_Paint = tuple[str, Colour]
# The markup on either side of a paint.
_Element = tuple[str, _Paint, str]


class Svg:
    def __init__(self, figure: Figure, palette: Palette) -> None:
        self.figure, self.palette = figure, palette
        marks = (mark for panel in figure.panels for mark in panel.marks)
        painted = _painted([outline_of(mark) for mark in marks if not isinstance(mark, Label)])
        self._elements = [
            [_text(m) if isinstance(m, Label) else _shape(m, *next(painted)) for m in panel.marks]
            for panel in figure.panels
        ]
        self._paints = dict.fromkeys(paint for panel in self._elements for _, paint, _ in panel)

    def inline(self) -> str:
        """One element for each panel, with no ids. The stylesheet colours its classes."""
        panels = self.figure.panels
        return "".join(
            f'<svg viewBox="0 0 {panel.width} {panel.height}" width="{panel.width}" '
            f'height="{panel.height}" fill="currentColor" {_COMMON}'
            f"{self._motion() if panel is panels[-1] else ''}>{markup}</svg>"
            for panel, markup in zip(panels, self._panels(self._from_page), strict=True)
        )

    def _motion(self) -> str:
        """For script/play.js, which adds the button, so that none is left where no script runs."""
        if not (motion := self.figure.motion):
            return ""
        slides = [
            [slide.colour.hue, [[round(length, 1) for length in box] for box in slide.boxes]]
            for slide in motion.slides
        ]
        plan = json.dumps([motion.source, motion.heading, slides], separators=(",", ":"))
        return f' data-bayes-play="{escape(plan)}" data-button="{escape(motion.button)}"'

    def file(self, stacked: bool = False, zoom: int = 1) -> bytes:
        """Light colours on white, with the panels in a row or a column."""
        width, height, corners = self.figure.sheet(stacked)
        panels = "".join(
            f'<g transform="translate({x} {y})">{panel}</g>'
            for (x, y), panel in zip(corners, self._fixed_panels, strict=True)
        )
        ground = f'<path d="M0 0H{width}V{height}H0z" fill="#fff"/>'
        return _document(width, height, ground + panels, zoom)

    def tile(self) -> bytes:
        """A file of one panel that paints its own ground, and so may follow the reader's scheme."""
        (panel,) = self.figure.panels
        pairs = dict.fromkeys((paint, colour.hue) for paint, colour in self._paints)
        swaps = "".join(
            f"[{paint}='{light}']{{{paint}:{dark}}}"
            for paint, hue in pairs
            for light, dark in [self.palette.shades(hue)]
        )
        style = f"<style>@media screen and (prefers-color-scheme:dark){{{swaps}}}</style>"
        return _document(panel.width, panel.height, style + self._fixed_panels[0])

    @cached_property
    def _fixed_panels(self) -> list[str]:
        return self._panels(self._fixed)

    def _panels(self, coloured: Callable[[str, Hue], str]) -> list[str]:
        attributes = {
            (paint, colour): coloured(paint, colour.hue) + _opacity(colour)
            for paint, colour in self._paints
        }
        return [
            "".join([start + attributes[paint] + end for start, paint, end in elements])
            for elements in self._elements
        ]

    def _fixed(self, paint: str, hue: Hue) -> str:
        return f' {paint}="{self.palette.shades(hue).light}"'

    def _from_page(self, paint: str, hue: Hue) -> str:
        stroke = ' stroke="currentColor"' if paint == "stroke" else ""
        if hue == "ink":
            return stroke
        # The attribute is for pages shown without their styles.
        name = "paper" if hue == "paper" else f"h{hue}"
        return f'{stroke} class="bayes-{name}" color="{self.palette.shades(hue).light}"'


def _document(width: int, height: int, body: str, zoom: int = 1) -> bytes:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * zoom}" height="{height * zoom}" font-family="{_FONTS}" {_COMMON}>'
        f"<!-- Matplotlib v{__version__} -->{body}</svg>"
    ).encode()


def _opacity(colour: Colour) -> str:
    return f' opacity="{colour.opacity:g}"' if colour.opacity < 1 else ""


@cache
def _renderer() -> tuple[io.StringIO, RendererSVG, GraphicsContextBase]:
    """One for all figures, since starting a document takes longer than drawing in it."""
    out = io.StringIO()
    with default_settings():
        renderer = RendererSVG(0, 0, out, metadata=_NO_METADATA)
        return out, renderer, renderer.new_gc()


def _painted(outlines: list[Contour]) -> Iterator[tuple[Contour, str]]:
    """Each outline with its path data. They are drawn as one path, since every call is slow."""
    out, renderer, pen = _renderer()
    out.seek(0)
    out.truncate()
    renderer.draw_path(pen, path_of(outlines), _UPSIDE_DOWN, (0, 0, 0))
    data = out.getvalue().partition('<path d="')[2].partition('"')[0]
    for spaced in (" \n", "\n", "L ", "Q ", "C "):
        data = data.replace(spaced, spaced.strip())
    parts = iter(data.split("M ")[1:])
    for outline in outlines:
        yield outline, "M" + "M".join(islice(parts, outline.codes.count(MOVE)))


def _shape(mark: Mark, outline: Contour, data: str) -> _Element:
    if isinstance(mark, Stamps):
        # Repeats cost next to nothing once compressed, and unlike <use> need no id.
        places = (f"translate({x:.4g} {y:.4g})" for x, y in mark.corners)
        copies = "".join(f'<path transform="{place}" d="{data}"/>' for place in places)
        return "<g", ("fill", mark.colour), f">{copies}</g>"
    if not outline.weight:
        return f'<path d="{data}"', ("fill", mark.colour), "/>"
    start = f'<path d="{data}" fill="none" stroke-width="{outline.weight:g}"'
    if outline.dashes:
        start += f' stroke-dasharray="{" ".join(map(str, outline.dashes))}"'
    return start, ("stroke", mark.colour), "/>"


def _text(label: Label) -> _Element:
    """Held by its anchor, so that it lines up in any font."""
    start = f'<text x="{label.x:.1f}" y="{label.y:.1f}"'.replace('.0"', '"')
    start += f' font-size="{label.size:g}"' if label.size != SIZE else ""
    start += f' text-anchor="{label.anchor}"' if label.anchor != "start" else ""
    start += ' font-weight="600"' if label.bold else ""
    text = _UNSAFE.sub(_entity, label.text)
    return start, ("fill", label.colour), f">{text}</text>"


def _entity(character: re.Match[str]) -> str:
    return f"&#x{ord(character[0]):x};"
