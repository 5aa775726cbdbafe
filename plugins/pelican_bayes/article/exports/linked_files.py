"""Taking the pictures and files that a page carries, to be saved beside its document."""

import mimetypes
import re
from base64 import b64decode
from pathlib import Path
from urllib.parse import quote

from .pandoc import Node, node

_DATA = re.compile(r"data:(?P<kind>[^;,]*)[^,]*;base64,(?P<data>[A-Za-z0-9+/]*={0,2})")


class LinkedFiles:
    def __init__(self, stem: str) -> None:
        self.stem = stem
        # By how their names end. Each starts with `stem`.
        self.files: dict[str, bytes] = {}
        self._ends: dict[str, dict[str, str]] = {"figure": {}, "file": {}}

    def picture(self, element: Node) -> list[Node] | None:
        return self._saved(element, "figure") if element["t"] == "Image" else None

    def link(self, element: Node) -> list[Node] | None:
        return self._saved(element, "file") if element["t"] == "Link" else None

    def _saved(self, element: Node, role: str) -> list[Node] | None:
        attributes, words, (address, title) = element["c"]
        if not (found := _DATA.fullmatch(address)):
            return None
        own = Path(dict(attributes[2]).get("download", "")).suffix
        suffix = own if own[1:].isalnum() else mimetypes.guess_extension(found["kind"]) or ""
        ends = self._ends[role]
        end = ends.setdefault(address, f"-{role}-{len(ends) + 1}{suffix}")
        self.files[end] = b64decode(found["data"])
        return [node(element["t"], [attributes, words, [quote(self.stem + end), title]])]
