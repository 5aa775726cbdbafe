"""A page's HTML as a document for pandoc: its folds open, and nothing in it to press."""

import re
from functools import partial
from typing import Any

from lxml import html as dom

from . import pandoc
from .equations import set_formulas
from .pandoc import Node, node
from .standalone import data_address

_LEFT_OUT = "//form | //button | //script | //style | //link | //template | //*[@hidden]"
_CLASSES_LEFT_OUT = ("bayes-extra", "bayes-download", "footnote-backref")
_SVG = re.compile(r"(?s)<svg\b.*?</svg>")
_SVG_NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"'


def document_of(html: str, title: str, lang: str, keeps_latex: bool = False) -> Node:
    parser = dom.HTMLParser(huge_tree=True)
    root = dom.document_fromstring(f"<body>{_SVG.sub(_as_picture, html)}</body>", parser)
    extras = (element for name in _CLASSES_LEFT_OUT for element in root.find_class(name))
    for element in dict.fromkeys([*root.xpath(_LEFT_OUT), *extras]):
        element.drop_tree()
    _link_to_players(root)
    _open_folds(root)
    _set_figures(root)
    _set_tables(root)
    set_formulas(root, keeps_latex)
    for term in root.iter("dfn"):
        term.tag = "em"
    for result in root.xpath("//u[@class = 'bayes-worked']"):
        result.tag = "span"
    for block in root.xpath("(//p | //ul | //ol | //blockquote | //table)[@dir]"):
        # Pandoc reads a direction only from a div.
        _wrap(block, "div").set("dir", block.get("dir"))
    _mark_notes(root)
    ids = set(root.xpath("//@id"))
    for link in root.xpath("//a[starts-with(@href, '#')]"):
        if link.get("href")[1:] not in ids:
            link.drop_tag()
    return _with_notes(_read(root)) | {"meta": pandoc.metadata(title, lang)}


def _read(root: Any) -> Node:
    """Pandoc takes seconds over the address of a picture that carries its own data."""
    addresses: dict[str, str] = {}
    for number, picture in enumerate(root.xpath("//img[starts-with(@src, 'data:')]")):
        addresses[short := f"data:,{number}"] = picture.get("src")
        picture.set("src", short)

    def put_back(element: Node) -> list[Node] | None:
        if element["t"] != "Image":
            return None
        attributes, words, (address, title) = element["c"]
        return [node("Image", [attributes, words, [addresses.get(address, address), title]])]

    return dict(pandoc.changed(pandoc.read(dom.tostring(root, encoding="unicode")), put_back))


def _as_picture(drawing: re.Match[str]) -> str:
    """An author's own drawing, whose capital letters an HTML parser would lose."""
    svg = drawing[0]
    if "xmlns=" not in svg:
        svg = svg.replace("<svg", f"<svg {_SVG_NAMESPACE}", 1)
    return f'<img alt="" src="{data_address("image/svg+xml", svg.encode())}">'


def _link_to_players(root: Any) -> None:
    for player in root.xpath("//iframe | //video | //audio | //object | //embed"):
        address = player.xpath("string(.//@src | @data)")
        words = player.get("title") or (player.tag if address.startswith("data:") else address)
        player.clear(keep_tail=True)
        player.tag, player.text = "a", words
        player.set("href", address)


def _open_folds(root: Any) -> None:
    for fold in root.xpath("//details"):
        fold.tag = "div"
        for summary in fold.findall("summary"):
            if "bayes-solution" in fold.classes:
                # As in print, where there is nothing to show or hide.
                summary.drop_tree()
            elif "bayes-fold" in fold.classes:
                summary.tag = "h2"
            else:
                # The text goes on after an aside, so a heading would claim too much.
                summary.tag = "strong"
                _style(_wrap(_wrap(summary, "p"), "div"), "Aside Heading")


def _set_figures(root: Any) -> None:
    """As plain paragraphs, which every version of pandoc treats alike."""
    for figure in root.xpath("//figure"):
        _style(figure, "Captioned Figure")
        paragraphs = [_wrap(picture, "p") for picture in figure.findall("img")]
        for paragraph in paragraphs[:-1]:
            # A page may end between panels, but not before the caption.
            _style(_wrap(paragraph, "div"), "Figure")
        for caption in figure.findall("figcaption"):
            caption.tag = "p"
            _style(_wrap(caption, "div"), "Image Caption")


def _set_tables(root: Any) -> None:
    """As the page's styles do."""
    for table in root.find_class("bayes-table"):
        for cell in table.xpath(".//tr/*[position() > 1]"):
            cell.set("align", "right")
        for note in table.xpath(".//small[following-sibling::node()[normalize-space()]]"):
            note.append(dom.Element("br"))
        for note in table.xpath(".//small[preceding-sibling::node()[normalize-space()]]"):
            if note.xpath("not(preceding-sibling::node()[normalize-space()][1][self::small])"):
                note.addprevious(dom.Element("br"))


def _style(element: Any, name: str) -> None:
    element.tag = "div"
    element.set("data-custom-style", name)


def _wrap(element: Any, tag: str) -> Any:
    outer = dom.Element(tag)
    outer.tail, element.tail = element.tail, None
    element.addprevious(outer)
    outer.append(element)
    return outer


def _mark_notes(root: Any) -> None:
    """A note that has no mark stays in its list."""
    marks = {mark: mark.get("href", "")[1:] for mark in root.find_class("footnote-ref")}
    notes = {note.get("id"): note for note in root.xpath("//li[@id]")}
    for mark, name in marks.items():
        if name in notes:
            if mark.getparent().tag == "sup":
                mark.getparent().drop_tag()
            mark.tag, notes[name].tag = "span", "div"
            mark.set("data-mark", name)
            notes[name].set("data-note", name)
            root.body.append(notes[name])
    for listed in root.find_class("footnote"):
        if listed.find("ol") is not None and listed.find(".//li") is None:
            listed.drop_tree()


def _with_notes(document: Node) -> Node:
    notes: dict[str, list[Node]] = {}

    def take(element: Node) -> list[Node] | None:
        if name := element["t"] == "Div" and dict(element["c"][0][2]).get("note"):
            notes[name] = element["c"][1]
            return []
        return None

    def place(within: tuple[str, ...], element: Node) -> list[Node] | None:
        if not (name := element["t"] == "Span" and dict(element["c"][0][2]).get("mark")):
            return None
        if name in within:
            return []
        blocks = pandoc.changed(notes[name], partial(place, (*within, name)))
        if not within:
            return [node("Note", blocks)]
        # Word has no notes within notes, so the inner one stands in brackets.
        paragraphs = (block["c"] for block in blocks if block["t"] in ("Para", "Plain"))
        words = [word for words in paragraphs for word in ({"t": "Space"}, *words)]
        return [node("Str", " ("), *words[1:], node("Str", ")")]

    return dict(pandoc.changed(pandoc.changed(document, take), partial(place, ())))
