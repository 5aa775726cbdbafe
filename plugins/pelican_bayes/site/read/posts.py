"""Pelican's reader for Markdown posts and pages that embed a scenario.

The site's own Markdown reader does the converting, on a copy whose placeholders and formulas are
hidden as tokens. They are filled before `read` returns, so no signal or cache ever holds one.
"""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from markupsafe import Markup
from pelican.readers import BaseReader, MarkdownReader
from pelican.utils import (
    strip_toc_elements_from_html,
    truncate_html_paragraphs,
    truncate_html_words,
)

from pelican_bayes.article.authored.tokens import TOKEN, hide
from pelican_bayes.article.rendered import Post
from pelican_bayes.scenario.files import read_source
from pelican_bayes.scenario.mistakes import Mistake, Place, Refusal
from pelican_bayes.site.render.library import Library

from .contents import offer
from .unread import rough_text

# YAML's front matter, or else Markdown's lines of "Key: value".
_HEADER = re.compile(
    r"\s*---\n(?s:.*?)\n(?:---|\.\.\.)(?:\n|\Z)|(?:---\n)?(?: {0,3}[\w-]+:.*\n?|(?: {4}|\t).*\n?)*"
)
HEADER_KEYS = ("scenario", "scenarios")
_SCENARIO = re.compile(r"(?im)^ {0,3}scenarios? *:(?: *\S.*|(?= *\n[ -]+\S))")
_SUMMARY = re.compile(r"(?im)^summary *:.*(?:\n+[ \t]+.*)*")
_JINJA = (
    'in a post with a "Scenario:" header, all that stands in {{ }} is the scenario\'s, '
    "so pelican-jinja2content cannot fill it."
)


def is_markdown(file: Path) -> bool:
    return file.suffix[1:] in MarkdownReader.file_extensions


def embeds(file: Path) -> bool:
    return is_markdown(file) and bool(_SCENARIO.search(_header(rough_text(file))))


def check_unembedded(content: Any, file: Path) -> None:
    """A reader may find a header where none was seen, and the placeholders would go unfilled."""
    if is_markdown(file) and getattr(content, "scenario", None):
        source = read_source(file)
        message = 'write "Scenario:" among the header lines at the very top of this file.'
        raise source.refusal([Mistake(message, source.find(str(content.scenario)))])


def _header(text: str) -> str:
    return header[0] if (header := _HEADER.match(text)) else ""


class PostReader(BaseReader):  # type: ignore[misc]
    # It is handed its files.
    file_extensions = ()

    def __init__(self, readers: Any, library: Library, context: dict[str, Any]) -> None:
        super().__init__(readers.settings)
        self.readers, self.library, self.context = readers.readers, library, context

    def read(self, source_path: str) -> tuple[str, dict[str, Any]]:
        file = Path(source_path)
        source, reader = read_source(file), self.readers[file.suffix[1:]]
        header = _header(source.text)
        with TemporaryDirectory() as folder:
            copy = Path(folder, file.name)
            hidden = _SUMMARY.sub(lambda summary: hide(summary[0]), header)
            copy.write_text(hidden + hide(source.text[len(header) :]), "utf-8")
            html, metadata = reader.read(str(copy))
        # The summary, and whatever the reader has drawn from the text, such as its contents.
        fields = {k: v for k, v in metadata.items() if isinstance(v, str) and re.search(TOKEN, v)}
        title = Markup(str(metadata.get("title", ""))).striptags()
        summary = metadata.get("summary") or self._summary(html)
        post = Post(title, html, str(summary), fields, metadata.get("lang"))
        place = source.find(line[0]) if (line := _SCENARIO.search(header)) else Place()
        try:
            rendered = self.library.render_post(file, post, source, _listed(metadata), place)
        except Refusal as refusal:
            if "jinja2content" in type(reader).__module__ and "there is no name" in str(refusal):
                raise Refusal(f"{refusal}\n{source.path}: {_JINJA}") from None
            raise
        if not rendered:
            return html, metadata | {"status": "skip"}
        kind = type(reader).__name__.replace("Reader", "").lower()
        metadata |= rendered.metadata | offer(rendered, self.context) | {"reader": kind}
        return rendered.html, metadata

    def _summary(self, html: str) -> str:
        """Cut now, while formulas and figures are still words, it cannot split one."""
        settings = self.settings
        if (paragraphs := settings.get("SUMMARY_MAX_PARAGRAPHS")) is not None:
            html = truncate_html_paragraphs(html, paragraphs)
        if (words := settings["SUMMARY_MAX_LENGTH"]) is not None:
            html = truncate_html_words(html, words, settings["SUMMARY_END_SUFFIX"])
        return str(strip_toc_elements_from_html(html))


def _listed(metadata: dict[str, Any]) -> list[str]:
    values = (metadata.get(key) or "" for key in HEADER_KEYS)
    lines = (line for value in values for line in (value if isinstance(value, list) else [value]))
    return [name for line in lines for name in names_in(str(line))] or [""]


def names_in(line: str) -> list[str]:
    names = (name.strip(" \"'[]") for name in re.split("[,;]", line))
    return [name.removesuffix(".yaml").removesuffix(".yml") for name in names if name]
