"""Keeping authors' titles and tags as text, in themes that do not escape them."""

from html import unescape
from typing import Any

from jinja2 import Environment
from markupsafe import Markup, escape


class Escaped(Markup):
    """Text that has been made safe for HTML, and must stay so."""

    __slots__ = ()


def escaped(text: str) -> Escaped:
    return Escaped(escape(text))


def guard_striptags(env: Environment) -> None:
    """Themes pass titles through `striptags`, which would turn &lt; back into <."""
    strip = env.filters["striptags"]

    def striptags(value: Any) -> Any:
        text = getattr(value, "name", value)
        return text if isinstance(text, Escaped) else strip(value)

    env.filters["striptags"] = striptags


def unescape_feed_item(item: dict[str, Any]) -> None:
    """The feed writer does its own escaping."""
    item["categories"] = [unescape(str(name)) for name in item["categories"] or ()]
    item["author_name"] = unescape(str(item["author_name"] or ""))
