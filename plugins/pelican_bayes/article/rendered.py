"""A rendered article: plain data that can be cached, and read back without the heavy libraries."""

from datetime import datetime
from typing import NamedTuple

from pelican_bayes.scenario.mistakes import Place
from pelican_bayes.scenario.spreadsheets.table_files import TableFile

from .links import Link

Metadata = str | int | list[str] | datetime
# The keys of a scenario that become Pelican's metadata.
METADATA_KEYS = ("title", "date", "slug", "tags", "category", "author", "status", "lang", "order")


class Rendered(NamedTuple):
    html: str = ""
    summary: str = ""
    # The files that it links to, by name. The cover is one of them, as is any card.
    assets: dict[str, bytes] = {}  # noqa: RUF012
    cover: str = ""
    card: str = ""
    question: str = ""
    # How many a reader meets without opening a fold.
    words: int = 0
    # The author's own, in the text and the summary. None if they have not been looked for.
    links: tuple[Link, ...] | None = None
    # Pelican's metadata as the author typed it, and where.
    metadata: dict[str, Metadata] = {}  # noqa: RUF012
    places: dict[str, Place] = {}  # noqa: RUF012
    # What stands under the scenario's key `metadata`.
    headers: dict[str, tuple[Metadata, Place]] = {}  # noqa: RUF012
    # For a translation, the path of the scenario that it translates.
    original: str = ""
    # The tables that it was made from, by the name of their scenario.
    tables: dict[str, list[TableFile]] = {}  # noqa: RUF012

    def without_card(self) -> "Rendered":
        assets = {name: data for name, data in self.assets.items() if name != self.card}
        return self._replace(assets=assets, card="")


class Post(NamedTuple):
    """A Markdown post that embeds a scenario, with its placeholders still hidden as tokens."""

    title: str
    html: str
    summary: str
    # Its other metadata that holds tokens.
    fields: dict[str, str]
    lang: str | None = None
