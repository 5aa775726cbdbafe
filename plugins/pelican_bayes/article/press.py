"""From a scenario's text to a finished article."""

from collections.abc import Iterator
from contextlib import contextmanager

from jinja2 import BytecodeCache

from ..figures.card import card_png
from ..figures.cover import cover
from ..figures.paint import svg
from ..scenario.mistakes import Source
from .assets import LINK
from .composer import Composer
from .environment import environment
from .faults import blame_template
from .finished import Finished, Post
from .manuscript import Manuscript
from .proof import fill_post, outline_of
from .style import Style


class Press:
    def __init__(self, style: Style, compiled: BytecodeCache | None = None) -> None:
        self.style = style
        with self.blaming_own_templates():
            self.env = environment(style.templates, compiled)

    def composer(self, source: Source, name: str) -> Composer:
        return Composer(Manuscript(source, self.style.phrases), name, self.style, self.env)

    def article(self, source: Source, name: str) -> Finished:
        composer = self.composer(source, name)
        with self.blaming_own_templates():
            finished = outline_of(composer.manuscript)._replace(
                html=str(composer.article()),
                summary=str(composer.summary()),
                question=str(composer.question()),
            )
        return self._illustrated(finished, composer, composer.manuscript.document.title)

    def post(self, source: Source, name: str, post: Post, post_source: Source) -> Finished:
        composer = self.composer(source, name)
        body, summary = fill_post(composer.manuscript, post, post_source)
        with self.blaming_own_templates():
            finished = Finished(str(composer.embedded(body)), str(composer.set(summary)))
        return self._illustrated(finished, composer, post.title)

    def _illustrated(self, finished: Finished, composer: Composer, title: str) -> Finished:
        report, palette = composer.report, self.style.palette
        links = (
            composer.link(f"{composer.name}-cover", "svg", svg(cover(report), palette)),
            composer.link(f"{composer.name}-card", "png", card_png(report, title, palette)),
        )
        cover_name, card_name = (link.removeprefix(LINK) for link in links)
        return finished._replace(assets=composer.assets, cover=cover_name, card=card_name)

    @contextmanager
    def blaming_own_templates(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            folder = self.style.templates
            if folder and (refusal := blame_template(error, folder)):
                raise refusal from None
            raise
