"""HTML as a Word file, with real headings, tables, equations and footnotes."""

import io
import logging
from collections.abc import Callable
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from lxml import etree

from . import pandoc
from .document import document_of
from .equations import STRUCK
from .linked_files import LinkedFiles
from .pandoc import Node, node

# The room for a figure, in CSS pixels, on both A4 and Letter.
ROOM = (600, 760)

_NARROWEST, _WIDEST, _PADDING = 4, 50, 4
_STYLES = Path(__file__).with_name("word_styles.xml")
_W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_M = "http://schemas.openxmlformats.org/officeDocument/2006/math"
W = {"w": _W}
_STROKE = ("hideTop", "hideBot", "hideLeft", "hideRight", "strikeBLTR")
_NO_FALLBACK = (
    "Some word processors will not show your SVG picture. "
    "Use a PNG, or install the program rsvg-convert and export again."
)

logger = logging.getLogger(__name__)


def word_files(
    html: str,
    title: str,
    lang: str,
    stem: str,
    styles: Path = _STYLES,
    lay_out: Callable[[Any], None] = lambda _: None,
) -> dict[str, bytes]:
    """The document, and any files that it links to, by how their names end.

    Each name starts with `stem`. Pictures must be data: addresses, and any other becomes a link.
    A `<div data-custom-style="NAME">` gives its paragraphs a style of word_styles.xml, or
    of `styles`. `lay_out` may change the body's XML.
    """
    files, pictures = LinkedFiles(stem), LinkedFiles("picture")
    document = document_of(html, title, lang)
    for change in (files.link, _for_word, pictures.picture):
        document = pandoc.changed(document, change)
    # A page keeps its first level for the title, which has a style of its own in Word.
    shift = f"--shift-heading-level-by={0 if '<h1' in html else -1}"
    # Pandoc reads a picture far sooner from a file than from its address.
    with TemporaryDirectory() as folder:
        for end, data in pictures.files.items():
            Path(folder, pictures.stem + end).write_bytes(data)
        docx = pandoc.write(document, "docx", shift, f"--resource-path={folder}")
    return {".docx": _finished(docx, styles, lay_out), **files.files}


def child(parent: Any, tag: str, **values: object) -> Any:
    """A new last element of Word's XML."""
    attributes = {f"{{{_W}}}{name}": str(value) for name, value in values.items()}
    return etree.SubElement(parent, f"{{{_W}}}{tag}", attributes)


def _for_word(element: Node) -> list[Node] | None:
    match element["t"], element.get("c"):
        case "Image", [_, words, [address, title]] if not address.startswith("data:"):
            # Pandoc would fetch it.
            return [node("Link", [["", [], []], words or [node("Str", address)], [address, title]])]
        case "Image", [_, _, [address, _]] if address.startswith("data:image/svg"):
            if not which("rsvg-convert"):
                logger.warning(_NO_FALLBACK)
        case "Table", [attributes, caption, columns, head, bodies, foot]:
            rows = [*head[1], *(row for body in bodies for row in body[3]), *foot[1]]
            widths = _widths([cells for _, cells in rows], len(columns))
            columns = [
                [side, node("ColWidth", width / sum(widths))]
                for (side, _), width in zip(columns, widths, strict=True)
            ]
            return [node("Table", [attributes, caption, columns, head, bodies, foot])]
    return None


def _widths(rows: list[list[Any]], count: int) -> list[int]:
    """In characters. Left to itself, pandoc gives a sentence no more room than a number."""
    widths = [_NARROWEST] * count
    for cells in rows:
        for column, cell in enumerate(cells):
            widths[column] = max(widths[column], min(_WIDEST, _length(cell)))
    return [width + _PADDING for width in widths]


def _length(tree: Any) -> int:
    if isinstance(tree, list):
        return sum(map(_length, tree))
    if not isinstance(tree, dict):
        return 0
    if tree["t"] == "Math":
        return len(tree["c"][1]) // 2
    return len(tree["c"]) if tree["t"] == "Str" else _length(tree.get("c")) + (tree["t"] == "Space")


def _finished(docx: bytes, styles: Path, lay_out: Callable[[Any], None]) -> bytes:
    out = io.BytesIO()
    with ZipFile(io.BytesIO(docx)) as old, ZipFile(out, "w") as new:
        for entry in old.infolist():
            data = old.read(entry)
            if entry.filename == "word/styles.xml":
                data = _xml(_restyled(_restyled(etree.fromstring(data), _STYLES), styles))
            elif entry.filename in ("word/document.xml", "word/footnotes.xml"):
                root = _with_strokes(_with_rows_whole(etree.fromstring(data)))
                for body in root.findall("w:body", W):
                    lay_out(body)
                data = _xml(_with_tables_directed(root))
            new.writestr(entry, data)
    return out.getvalue()


def _xml(root: Any) -> bytes:
    return bytes(etree.tostring(root, encoding="UTF-8", xml_declaration=True))


def _restyled(styles: Any, file: Path) -> Any:
    key = f"{{{_W}}}styleId"
    own = {style.get(key): style for style in etree.fromstring(file.read_bytes()).findall("*")}
    styles[:] = [*(style for style in styles if style.get(key) not in own), *own.values()]
    return styles


def _with_rows_whole(root: Any) -> Any:
    """So that no page ends within one."""
    for row in root.iter(f"{{{_W}}}tr"):
        if row[0].tag != f"{{{_W}}}trPr":
            row.insert(0, etree.Element(f"{{{_W}}}trPr"))
        row[0].insert(0, etree.Element(f"{{{_W}}}cantSplit"))
    return root


def _with_tables_directed(root: Any) -> Any:
    """Pandoc turns a cell's words from right to left, but not the order of the columns."""
    for style in root.xpath("//w:tbl[w:tr//w:bidi]/w:tblPr/w:tblStyle", namespaces=W):
        style.addnext(child(style, "bidiVisual"))
    return root


def _with_strokes(root: Any) -> Any:
    for word in root.xpath(f"//m:r[m:t='{STRUCK}']", namespaces={"m": _M}):
        box = next(word.iterancestors(f"{{{_M}}}borderBox"))
        word.getparent().remove(word)
        box.insert(0, etree.Element(f"{{{_M}}}borderBoxPr"))
        for name in _STROKE:
            etree.SubElement(box[0], f"{{{_M}}}{name}", {f"{{{_M}}}val": "1"})
    return root
