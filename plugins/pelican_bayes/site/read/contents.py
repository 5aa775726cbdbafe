"""Pelican's articles and pages, for those that draw on a scenario."""

import posixpath
import re
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from pelican import contents
from pelican.utils import slugify

from pelican_bayes.article.assets import FOLDER, LINK
from pelican_bayes.article.rendered import Rendered
from pelican_bayes.scenario.files import composed
from pelican_bayes.site.patches import html_of
from pelican_bayes.site.paths import relative_path

from .links import links_of, static_file
from .text import Summary


class Asset(NamedTuple):
    """All that Pelican asks of a static file when it resolves a link to it."""

    url: str


def offer(rendered: Rendered, context: dict[str, Any]) -> dict[str, Any]:
    """Lets Pelican link to the figures, and returns the metadata that themes can use."""
    for name in rendered.assets:
        context["static_content"][f"{FOLDER}/{name}"] = Asset(f"{FOLDER}/{name}")
    return {
        "bayes_cover": f"{FOLDER}/{rendered.cover}",
        "bayes_card": rendered.card and f"{FOLDER}/{rendered.card}",
        "bayes_summary": rendered.summary,
        "bayes_words": rendered.words,
        "bayes_links": ((rendered.html, rendered.summary), rendered.links),
    }


class _Content(contents.Content):  # type: ignore[misc]
    def get_content(self, siteurl: str) -> str:
        """Pelican's search for links is slow over figures, so it runs only for the author's own."""
        if links_of(self):
            return str(super().get_content(siteurl))
        return html_of(self).replace(f'="{LINK}', f'="{siteurl.rstrip("/")}/{FOLDER}/')

    def get_relative_source_path(self, source_path: str | None = None) -> str:
        """Pelican's own fails across drives, and is worked out afresh for every link."""
        path, known = source_path or self.source_path, self._relative_paths
        if path not in known:
            top = self.settings["PATH"]
            known[path] = relative_path(Path(top, path), top)
        return known[path]

    @property
    def relative_dir(self) -> str:
        return posixpath.dirname(self.get_relative_source_path())

    @cached_property
    def _relative_paths(self) -> dict[str, str]:
        return {}

    def get_summary(self, _siteurl: str) -> str:
        """Pelican's own would be cut from the finished text, perhaps within a formula."""
        return Summary(self.metadata.get("summary", self.bayes_summary))

    def get_static_links(self) -> set[str]:
        """A draft that is not published does not bring its pictures with it."""
        files = (static_file(link, self) for link in links_of(self)) if self.save_as else ()
        return {file for file in files if file}


class Article(_Content, contents.Article):  # type: ignore[misc]
    pass


# Pelican finds PAGE_URL by the name of the class.
class Page(_Content, contents.Page):  # type: ignore[misc]
    pass


class ScenarioArticle(Article):
    def __init__(self, content: str, metadata: dict[str, Any], source_path: str, **more: Any):
        """What neither the scenario nor the site's settings give comes from the file."""
        file = Path(source_path)
        metadata = metadata | {"slug": composed(metadata.get("slug") or slug_of(file.stem))}
        if "date" not in metadata:
            zone = ZoneInfo(more["settings"]["TIMEZONE"])
            saved = datetime.fromtimestamp(int(file.stat().st_mtime), zone).replace(tzinfo=None)
            metadata |= {"date": saved, "bayes_undated": True}
        super().__init__(content, metadata, source_path=source_path, **more)


def slug_of(stem: str) -> str:
    if re.fullmatch(r"\w[\w.-]*", stem := composed(stem)):
        return stem
    return str(slugify(stem, [(r"[^\w]+", "-")], use_unicode=True)).strip("-")
