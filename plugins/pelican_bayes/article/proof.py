"""Reading an article for mistakes, without drawing or setting it."""

from datetime import datetime

from ..report.phrases import Phrases
from ..scenario.mistakes import Place, Source
from .finished import Finished, Post
from .manuscript import Manuscript
from .prose import Filler, Placement, Prose

_METADATA = ("title", "date", "slug", "tags", "category", "author", "status", "lang")


def outline_of(manuscript: Manuscript) -> Finished:
    """The article's metadata, with nothing else."""
    document = manuscript.document
    metadata: dict[str, str | list[str] | datetime] = {}
    for key in _METADATA:
        value = getattr(document, key)
        if isinstance(value, tuple):
            metadata[key] = [str(item) for item in value]
        elif value:
            metadata[key] = value if isinstance(value, datetime) else str(value)
    return Finished(metadata=metadata, places={key: document.place(key) for key in metadata})


def fill_post(manuscript: Manuscript, post: Post, source: Source) -> tuple[Prose, Prose]:
    """The post's body and its summary, which leaves out figures and sections."""
    filler = Filler(manuscript.names, source)
    body, summary = (
        filler.fill(html, Place(), ("figure", "section")) for html in (post.html, post.summary)
    )
    if filler.mistakes:
        raise source.refusal(filler.mistakes)
    return body, [part for part in summary if not isinstance(part, Placement)]


class Proofreader:
    """Stands in for the press where only the mistakes are wanted."""

    def article(self, source: Source, name: str) -> Finished:
        return outline_of(Manuscript(source, Phrases()))

    def post(self, source: Source, name: str, post: Post, post_source: Source) -> Finished:
        fill_post(Manuscript(source, Phrases()), post, post_source)
        return Finished()
