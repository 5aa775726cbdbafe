"""Making articles fit for feed readers."""

import re
from collections.abc import Container
from html import unescape
from typing import Any

# Feed readers run no scripts and load no styles.
_NOT_FOR_FEEDS = re.compile(
    r"<form\b[^>]* hidden\b.*?</form>|<script\b.*?</script>|<link\b[^>]*>", re.DOTALL
)


def items_at(urls: Container[str], feed: Any, site: str) -> list[dict[str, Any]]:
    """`urls` start from the top of the site."""
    links = ((item, item["link"].removeprefix(site).split("?")[0]) for item in feed.items)
    return [item for item, link in links if link.lstrip("/") in urls]


def tidy(item: dict[str, Any], site_name: str) -> None:
    # The feed writer does its own escaping.
    item["categories"] = [unescape(str(name)) for name in item["categories"] or ()]
    # Atom requires an author.
    item["author_name"] = unescape(str(item["author_name"] or site_name))
    for key in ("content", "description"):
        item[key] = item[key] and _NOT_FOR_FEEDS.sub("", item[key])
