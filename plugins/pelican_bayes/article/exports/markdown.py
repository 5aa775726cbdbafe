"""A page as Markdown that both CommonMark and Quarto read, with its pictures beside it."""

import re

from . import pandoc
from .document import document_of
from .equations import STRUCK
from .linked_files import LinkedFiles
from .pandoc import Node, node

_FORMAT = "commonmark+pipe_tables+footnotes+tex_math_dollars+yaml_metadata_block+strikeout"
# Plain text to CommonMark, but citations, scripts, attributes or entities to some that read it.
_SPECIAL = re.compile(r"([@^~{]|&(?=#?\w+;)|\\)")
_NO_ATTRIBUTES: list[object] = ["", [], []]


def markdown_files(html: str, title: str, lang: str, stem: str) -> dict[str, bytes]:
    """By how their names end. Each starts with `stem`."""
    files = LinkedFiles(stem)
    document = document_of(html, title, lang, keeps_latex=True)
    for change in (files.picture, files.link, _plain):
        document = pandoc.changed(document, change)
    return {".md": pandoc.write(document, _FORMAT, "--wrap=none", "--eol=lf"), **files.files}


def _plain(element: Node) -> list[Node] | None:
    """Without what pandoc would write as HTML."""
    match element["t"], element.get("c"):
        case "Div", [[_, _, attributes], blocks]:
            blocks = [node("Para", b["c"]) if b["t"] == "Plain" else b for b in blocks]
            if ["custom-style", "Image Caption"] in attributes:
                return [_in_italics(block) for block in blocks]
            return list(blocks)
        case "Span", [_, words]:
            return list(words)
        case "Strong" | "Emph" as kind, words:
            # Twice over, the stars would be read as text.
            once = pandoc.changed(words, lambda inner: inner["c"] if inner["t"] == kind else None)
            return [node(kind, once)]
        case "Link", [_, words, [address, _]] if address.startswith("#"):
            return list(words)
        case "Link" | "Image" as kind, [_, words, target]:
            return [node(kind, [_NO_ATTRIBUTES, words, target])]
        case "Str", str(text):
            parts = enumerate(_SPECIAL.split(text))
            return [_escaped(part) if n % 2 else node("Str", part) for n, part in parts if part]
        case "Math", [kind, latex]:
            return [node("Math", [kind, latex.replace(rf"\boxed{{\text{{{STRUCK}}}", r"\cancel{")])]
        case "Table", [_, [_, caption], *rest]:
            table = node("Table", [_NO_ATTRIBUTES, [None, []], *pandoc.changed(rest, _in_cell)])
            return [*map(_in_italics, caption), table]
    return None


def _escaped(sign: str) -> Node:
    return node("RawInline", ["markdown", f"\\{sign}"])


def _in_italics(block: Node) -> Node:
    is_text = block["t"] in ("Para", "Plain")
    return node("Para", [node("Emph", block["c"])]) if is_text else block


def _in_cell(element: Node) -> list[Node] | None:
    """A bar would end the cell, and a new line the row."""
    match element["t"], element.get("c"):
        case "Math", [kind, latex]:
            latex = " ".join(latex.replace(r"\|", r"\Vert ").replace("|", r"\vert ").split())
            return [node("Math", [kind, latex])]
        case "LineBreak", _:
            return [node("RawInline", ["html", "<br>"])]
    return None
