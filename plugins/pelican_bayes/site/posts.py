"""Markdown posts and pages that embed a scenario."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup
from pelican.utils import truncate_html_words

from ..article.assets import FOLDER
from ..article.finished import Finished, Post
from ..scenario.files import read_source
from ..scenario.mistakes import Mistake, Source, quoted, suggestion
from .articles import pictures_of


class Asset(NamedTuple):
    """All that Pelican asks of a static file when it resolves a link to it."""

    url: str


def embeds(content: Any) -> bool:
    return bool(content.metadata.get("scenario")) and content.metadata.get("reader") == "markdown"


def as_post(content: Any) -> tuple[Post, Source]:
    # Cutting a summary now, while formulas and figures are still words, cannot split one.
    post = Post(Markup(content.title).striptags(), content._content, _summary(content))
    return post, read_source(Path(content.source_path))


def _summary(content: Any) -> str:
    if "summary" in content.metadata:
        return str(content.metadata["summary"])
    words, ending = (content.settings[f"SUMMARY_{key}"] for key in ("MAX_LENGTH", "END_SUFFIX"))
    return str(truncate_html_words(content._content, words or 50, ending))


def scenario_of(content: Any, source: Source, names: Mapping[Path, str]) -> Path:
    """`names` has each scenario's path within the scenarios folder, without its suffix."""
    wanted = str(content.metadata["scenario"]).strip().strip("\"'")
    bare = wanted.removesuffix(".yaml").removesuffix(".yml")
    found = [path for path, name in names.items() if name == bare]
    found = found or [path for path in names if path.stem == bare]
    if len(found) == 1:
        return found[0]
    if found:
        options = " or ".join(quoted(names[path]) for path in found)
        message = f"several scenario files are called {quoted(bare)}. Write {options}."
    else:
        message = f"there is no scenario file called {quoted(bare)}. "
        message += suggestion(bare, names.values())
    header = re.search(r"(?im)^ *scenario:.*", source.text)
    raise source.refusal([Mistake(message, source.find(header[0] if header else wanted))])


def fill(content: Any, finished: Finished, context: dict[str, Any]) -> None:
    """Done after Pelican has saved its cache, which therefore never holds a stale number."""
    content._context = context
    content._content = finished.html
    content._summary = content.metadata["summary"] = finished.summary
    vars(content).update(pictures_of(finished))
    for name in finished.assets:
        context["static_content"][f"{FOLDER}/{name}"] = Asset(f"{FOLDER}/{name}")
    content.get_content.cache.clear()
    content.get_summary.cache.clear()
