"""Finding an author's links, such as {static}/pond.jpg, in finished HTML."""

import re
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from .assets import LINK

_ASSET = rf"{re.escape(LINK)}[\w-]+-[0-9a-f]{{10}}\."
_LINK = re.compile(rf"""=(["'])(?!{_ASSET})([{{|](\w+)[|}}](.*?))\1""")
_ATTRIBUTES = ("href", "src", "poster", "data", "cite", "action", "content")


class Link(NamedTuple):
    typed: str
    kind: str
    path: str


def links_in(*texts: str) -> tuple[Link, ...]:
    return tuple(
        Link(unescape(link[2]), link[3], unquote(urlsplit(unescape(link[4])).path))
        for html in texts
        for link in _LINK.finditer(html)
        if _is_address(html, link.start())
    )


def _is_address(html: str, start: int) -> bool:
    in_tag = html.rfind("<", 0, start) > html.rfind(">", 0, start)
    return in_tag and html.endswith(_ATTRIBUTES, 0, start)
