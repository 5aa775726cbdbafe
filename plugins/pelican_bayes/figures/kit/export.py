"""Figures as PNG and PDF, for slides and handouts."""

import io
import logging
from contextlib import suppress
from functools import cache, lru_cache

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.figure import Figure as Page
from matplotlib.font_manager import FontProperties, findfont, findSystemFonts, fontManager, get_font
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D
from PIL import Image

from .lettering import lacking, without
from .marks import Figure, Label
from .paint import Painter, default_settings
from .palette import Palette

# Sharp enough for a projected slide.
PNG_SCALE = 4

logger = logging.getLogger(__name__)


@cache
def _families() -> list[str]:
    """Matplotlib lists the installed fonts when it is first used, and never looks for more."""
    for file in sorted(set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}):
        # It cannot use them all, such as those of coloured emoji.
        with suppress(OSError, RuntimeError, ValueError):
            fontManager.addfont(file)
    return sorted({font.name for font in fontManager.ttflist if font.weight == 400})


@cache
def _family_with(character: str) -> str | None:
    """An installed font that has the character. Last Resort has only boxes."""
    for family in _families():
        font = get_font(findfont(FontProperties(family=[family])))
        if not family.startswith("Last Resort") and font.get_char_index(ord(character)):
            return family
    return None


class _Painter(Painter):
    def typeset(self, label: Label) -> tuple[str, FontProperties]:
        if not (missing := lacking(label.text, label.bold)):
            return super().typeset(label)
        found = {character: _family_with(character) for character in sorted(missing)}
        families = ["DejaVu Sans", *dict.fromkeys(filter(None, found.values()))]
        text = without(label.text, {character for character in found if not found[character]})
        if text != label.text:
            logger.warning(
                'No installed font has all of "%s", so some of it is left out. '
                "Install a font for it, or export as SVG.",
                label.text,
            )
        return text or " ", FontProperties(family=families, size=label.size)


@lru_cache(maxsize=4096)
def _outline(text: str, font: FontProperties) -> Path:
    vertices, codes = text_to_path.get_text_path(font, text)
    size = font.get_size_in_points() / text_to_path.FONT_SCALE
    return Path(vertices, codes).transformed(Affine2D().scale(size))


class _OutlinePainter(_Painter):
    """Setting text takes most of the time, and versions of a figure share most of theirs."""

    def letter(self, label: Label) -> None:
        place = Affine2D().translate(label.box.x, self.height - label.y).scale(self.scale)
        pen = self.pen(label.colour)
        self.renderer.draw_path(pen, _outline(*self.typeset(label)), place, pen.get_rgb())


class _Drawing(Artist):
    def __init__(self, drawing: Figure, palette: Palette, painter: type[Painter]) -> None:
        super().__init__()
        self.drawing, self.palette, self.painter = drawing, palette, painter

    def draw(self, renderer: RendererBase) -> None:
        _, height, corners = self.drawing.sheet()
        painter = self.painter(renderer, height, lambda hue: self.palette.shades(hue).light)
        for panel, corner in zip(self.drawing.panels, corners, strict=True):
            painter.paint(panel, corner)


def png_or_pdf(figure: Figure, palette: Palette, format: str, scale: float = PNG_SCALE) -> bytes:
    out = io.BytesIO()
    width, height, _ = figure.sheet()
    with default_settings():
        page = Page(figsize=(width / 72, height / 72))
        page.add_artist(_Drawing(figure, palette, _Painter))
        if format == "pdf":
            page.savefig(out, format="pdf", metadata={"CreationDate": None})
        else:
            # The hardest compression would take most of the time.
            page.savefig(out, format="png", dpi=72 * scale, pil_kwargs={"compress_level": 3})
    return out.getvalue()


def small_png(figure: Figure, palette: Palette, scale: float) -> bytes:
    """For a file that holds hundreds: with 256 colours, it is a quarter of the size."""
    width, height, _ = figure.sheet()
    size, out = (int(width * scale), int(height * scale)), io.BytesIO()
    with default_settings():
        renderer = RendererAgg(*size, dpi=72 * scale)
        pixels = np.asarray(renderer.buffer_rgba())
        pixels.fill(255)
        _Drawing(figure, palette, _OutlinePainter).draw(renderer)
    picture = Image.fromarray(pixels).convert("RGB").quantize(method=Image.Quantize.FASTOCTREE)
    picture.save(out, "png", compress_level=3)
    return out.getvalue()
