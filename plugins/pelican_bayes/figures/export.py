"""Figures as PNG and PDF, for slides and handouts."""

import io

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure as Page

from .canvas import Figure
from .paint import Painter
from .palette import Palette

# Wide enough to fill the height of a projected slide.
PNG_SCALE = 5


class _Drawing(Artist):
    def __init__(self, drawing: Figure, palette: Palette) -> None:
        super().__init__()
        self.drawing, self.palette = drawing, palette

    def draw(self, renderer: RendererBase) -> None:
        Painter(self.drawing, renderer, lambda role: self.palette.roles[role][0]).paint()


def png_or_pdf(figure: Figure, palette: Palette, format: str) -> bytes:
    page = Page(figsize=(figure.width / 72, figure.height / 72))
    page.add_artist(_Drawing(figure, palette))
    out = io.BytesIO()
    # Subsetting a TrueType font, and the hardest compression, would each take most of the time.
    with rc_context({"pdf.fonttype": 3, "savefig.bbox": None}):
        if format == "pdf":
            page.savefig(out, format="pdf", metadata={"CreationDate": None})
        else:
            page.savefig(out, format="png", dpi=72 * PNG_SCALE, pil_kwargs={"compress_level": 3})
    return out.getvalue()
