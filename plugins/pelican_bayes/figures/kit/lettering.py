"""Measuring and wrapping text.

Widths are DejaVu Sans's, which exports are set in. It is wider than the fonts that browsers
choose, so what fits here fits there.
"""

import io
import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

# Checking a scenario looks at its figures' views but draws none, so matplotlib is imported late.
if TYPE_CHECKING:
    from matplotlib.ft2font import FT2Font

# The smallest is still 11 px in a column as narrow as 294 px.
SMALL, SIZE = 12, 13
LEADING = 1.25
MOST_LINES = 6
# The size at which the font is loaded.
FONT_SIZE = 100
# With the control characters, and the two others that XML forbids.
_BLANKS = re.compile(r"[\x00-\x20\x7f-\x9f\ufffe\uffff]+")


def font_file(bold: bool) -> Path:
    from matplotlib import get_data_path

    return Path(get_data_path(), "fonts", "ttf", f"DejaVuSans{'-Bold' if bold else ''}.ttf")


@cache
def font(bold: bool) -> "FT2Font":
    from matplotlib.ft2font import FT2Font

    # From memory, since forked processes would share an open file's position.
    loaded = FT2Font(io.BytesIO(font_file(bold).read_bytes()))
    loaded.set_size(FONT_SIZE, 72)
    return loaded


@cache
def _advances(bold: bool) -> Callable[[str], float]:
    return cache(partial(_advance, bold=bold))


def _advance(character: str, bold: bool) -> float:
    from matplotlib.ft2font import LoadFlags

    face = font(bold)
    if not face.get_char_index(ord(character)):
        # Enough for Chinese characters and for emoji.
        return 1.3 if ord(character) > 0x1F000 else 1.05
    return (
        face.load_char(ord(character), LoadFlags.NO_HINTING).linearHoriAdvance / 65536 / FONT_SIZE
    )


def lacking(text: str, bold: bool = False) -> set[str]:
    """The characters that the font would draw as empty boxes."""
    return {c for c in text if not c.isspace() and not font(bold).get_char_index(ord(c))}


def without(text: str, characters: set[str]) -> str:
    return "".join(c for c in text if c not in characters)


@lru_cache(maxsize=4096)
def measure(text: str, size: float = SIZE, bold: bool = False) -> float:
    return size * sum(map(_advances(bold), text))


def wrap(
    text: str, width: float, size: float = SIZE, bold: bool = False, most: int = MOST_LINES
) -> list[str]:
    """Lines no wider than `width`, broken inside a word only if it cannot fit otherwise."""
    rest = _BLANKS.sub(" ", text[:2000]).strip()
    width, advance = width + 1e-6, _advances(bold)
    lines: list[str] = []
    while measure(rest, size, bold) > width and len(rest) > 1:
        last = len(lines) == most - 1
        used, fits = measure("…", size, bold) if last else 0, 0
        while (used := used + size * advance(rest[fits])) <= width:
            fits += 1
        space = rest.rfind(" ", 0, fits + 1)
        cut = space if space > 0 else max(fits, 1)
        if last:
            return [*lines, rest[:cut] + "…"]
        lines.append(rest[:cut])
        rest = rest[cut:].lstrip(" ")
    return [*lines, rest] if rest else lines


def height_of(
    text: str, width: float, size: float = SIZE, bold: bool = False, most: int = MOST_LINES
) -> float:
    return size * LEADING * len(wrap(text, width, size, bold, most))


def wraps_well(text: str, width: float, size: float = SIZE, most: int = 2) -> bool:
    """Whether it fits in so many lines with no word broken."""
    whole_words = all(measure(word, size) <= width for word in text.split(" "))
    return whole_words and len(wrap(text, width, size, most=most + 1)) <= most


def size_to_fit(text: str, width: float, largest: int) -> int | None:
    """The largest size at which it fits on one bold line, if any can be read."""
    size = min(largest, int(width / (measure(text, 1, True) or 1)))
    return size if size >= SMALL else None
