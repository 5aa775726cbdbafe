import io
import multiprocessing
import os
from pathlib import Path
from xml.etree import ElementTree

import matplotlib
import pytest
from PIL import Image

from pelican_bayes.figures.card import card, card_png
from pelican_bayes.figures.cover import Emblem
from pelican_bayes.figures.kit.canvas import Canvas
from pelican_bayes.figures.kit.export import png_or_pdf
from pelican_bayes.figures.kit.marks import MARGIN, Box
from pelican_bayes.figures.kit.palette import Palette, solid
from pelican_bayes.figures.kit.pictograms import stamp
from pelican_bayes.figures.kit.svg import Svg

COVER = Emblem(hue=0, icon="virus")


def svg(figure, palette):
    return Svg(figure, palette).file()


def sample(text="label"):
    canvas = Canvas()
    canvas.boxes([Box(0, 40, 20, 20)], solid(0))
    canvas.dots([((40, 50), 3)], solid(1), 20, 12)
    stamp(canvas, ("duck",), [(200, 30)], 30, solid(0))
    canvas.text(text, 3, 0, 300)
    return canvas.figure(60)


def test_labels_stay_real_text():
    root = ElementTree.fromstring(svg(sample('$5 or $10 <b> <c> & "x"\x07 汚'), Palette()))
    assert [e.text for e in root.findall(".//{*}text")] == ['$5 or $10 <b> <c> & "x" 汚']


def test_the_same_figure_gives_the_same_bytes_and_leaves_matplotlib_as_found():
    matplotlib.rcdefaults()
    before = dict(matplotlib.rcParams.items())
    assert svg(sample(), Palette()) == svg(sample(), Palette())
    assert png_or_pdf(sample(), Palette(), "pdf") == png_or_pdf(sample(), Palette(), "pdf")
    assert dict(matplotlib.rcParams.items()) == before


def test_a_png_has_each_mark_where_the_figure_says():
    image = Image.open(io.BytesIO(png_or_pdf(sample(), Palette(["#ff0000", "#0000ff"]), "png")))
    scale = image.width / (320 + 2 * MARGIN)

    def colour(x, y):
        return image.getpixel((int((x + MARGIN) * scale), int((y + MARGIN) * scale)))[:3]

    assert colour(10, 50) == colour(212, 46) == (255, 0, 0)
    assert [colour(x, 50) == (0, 0, 255) for x in (40, 50, 60, 80, 100)] == [1, 0, 1, 1, 0]


def test_the_share_picture_has_the_size_that_sites_ask_for():
    image = Image.open(io.BytesIO(card_png(COVER, "A title", Palette())))
    assert image.size == (1200, 630)
    ground, own = (colour for _, colour in sorted(image.convert("RGB").getcolors())[:-3:-1])
    assert (ground, own) == ((0xF4, 0xE4, 0xDD), (0xAD, 0x3F, 0x0D))


def every_format():
    exports = (png_or_pdf(sample(), Palette(), format) for format in ("png", "pdf"))
    return svg(sample(), Palette()), card_png(COVER, "A title", Palette()), *exports


def test_a_matplotlibrc_has_no_effect():
    plain = every_format()
    settings = {
        "pdf.use14corefonts": True,
        "pdf.compression": 0,
        "svg.id": "mine",
        "text.hinting": "none",
        "savefig.bbox": "tight",
        "savefig.transparent": True,
        "path.sketch": (5, 5, 5),
        "path.snap": False,
        "path.simplify_threshold": 1,
        "agg.path.chunksize": 101,
        "lines.antialiased": False,
        "patch.antialiased": False,
        "text.antialiased": False,
    }
    with matplotlib.rc_context(settings):
        assert every_format() == plain


def open_fonts():
    return [path for path in Path("/proc/self/fd").iterdir() if is_font(path)]


def is_font(descriptor):
    return descriptor.resolve().suffix == ".ttf"


def test_a_forked_process_shares_no_open_font():
    every_format()
    assert open_fonts()
    child = multiprocessing.get_context("fork").Process(target=lambda: os._exit(len(open_fonts())))
    child.start()
    child.join()
    assert child.exitcode == 0


@pytest.mark.parametrize("title", ["罕见病毒的检测", "희귀 바이러스", "दुर्लभ वायरस", "DNA 检测"])
def test_a_title_that_the_font_lacks_leaves_the_share_picture_to_the_cover(title):
    assert not card(COVER, title).labels


def test_the_share_picture_drops_an_emoji_and_keeps_the_words():
    assert [label.text for label in card(COVER, "Ducks 🦆").labels] == ["Ducks"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("format", ["png", "pdf"])
def test_an_export_draws_no_empty_boxes(format, caplog):
    # No font has the last of these. Matplotlib warns of each box that it draws.
    png_or_pdf(sample("病毒 바이러스 वायरस \U0003fffd"), Palette(), format)
    assert "export as SVG" in caplog.text


def test_the_title_of_the_share_picture_is_painted_where_it_was_measured():
    (label,) = card(COVER, "Half a Jig").labels
    image = Image.open(io.BytesIO(card_png(COVER, label.text, Palette()))).crop((0, 0, 620, 630))
    left, top, right, bottom = (edge / 2 for edge in image.point(lambda i: i < 4).getbbox())
    box = label.box
    assert (left, top, right, bottom) == pytest.approx((box.x, box.y, box.right, box.bottom), abs=6)


@pytest.mark.parametrize("title", ["\u200b", "\u00ad", "a" * 15 + "\u00a0" * 60 + "b", "\u200f."])
def test_a_line_with_nothing_to_paint_does_not_spoil_the_share_picture(title):
    assert Image.open(io.BytesIO(card_png(COVER, title, Palette()))).size == (1200, 630)
