"""Reading an article for mistakes, without drawing or setting it."""

from collections.abc import Collection, Mapping
from datetime import datetime

from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.scenario.mistakes import Source

from .authored.author_text import AuthorText
from .authored.post import fill_post
from .rendered import METADATA_KEYS, Metadata, Post, Rendered


def metadata_of(author_text: AuthorText) -> Rendered:
    """The article's metadata, with nothing else."""
    document = author_text.document
    values = {key: getattr(document, key) for key in METADATA_KEYS}
    metadata = {key: _plain(value) for key, value in values.items() if value or value == 0}
    places = {key: document.place(key) for key in metadata}
    if document.summary:
        places["summary"] = document.place("summary")
    headers = {key.lower(): (_plain(value), key.place) for key, value in document.metadata.items()}
    original = author_text.report.scenario.original
    return Rendered(
        metadata=metadata,
        places=places,
        headers=headers,
        original=original.path if original else "",
    )


def _plain(value: object) -> Metadata:
    if isinstance(value, tuple):
        return [str(item) for item in value]
    return value if isinstance(value, datetime | int) else str(value)


class Checker:
    """Stands in for the renderer where only the mistakes are wanted."""

    def __init__(self, catalogues: Catalogues) -> None:
        self.catalogues = catalogues

    def article(self, source: Source, name: str) -> Rendered:
        author_text = AuthorText(source, self.catalogues)
        # The author's own words, for the sake of their links.
        parts = (part for prose in author_text.prose.values() for part in prose)
        html = "".join(part for part in parts if isinstance(part, str))
        return metadata_of(author_text)._replace(html=html)

    def post(
        self, scenarios: Mapping[str, Source], post: Post, source: Source, others: Collection[str]
    ) -> Rendered:
        names = {name: AuthorText(text, self.catalogues).names for name, text in scenarios.items()}
        filled = fill_post(names, post, source, lambda *_: "", others)
        return Rendered(filled.html, filled.summary, metadata=dict(filled.fields))
