"""From a scenario's text to a rendered article."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from zlib import crc32

from pelican_bayes.figures.kit.svg import Svg
from pelican_bayes.scenario.mistakes import Source

from .assets import LINK
from .authored.author_text import AuthorText
from .authored.placement import Placement
from .authored.post import fill_post
from .builder import ArticleBuilder
from .checker import metadata_of
from .direction import with_sums_in_order
from .environment import environment
from .faults import blame_template, check_retired
from .links import links_in
from .mathjax import hidden_from_mathjax
from .rendered import Post, Rendered
from .style import Style
from .words import open_words

_BEFORE_AN_ID = r'\s(?:id|for|list|aria-\w+by)="(?:[^"]* )?|href="#|url\(#'


class Renderer:
    def __init__(self, style: Style, cards: bool = True) -> None:
        """`cards` are the pictures that a shared link shows."""
        self.style, self.cards = style, cards
        if style.templates:
            check_retired(style.templates)
        with self.blaming_own_templates():
            self.env = environment(style.templates)

    def builder(self, source: Source, name: str, lang: str | None = None) -> ArticleBuilder:
        """A post gives its own `lang`."""
        author_text = AuthorText(source, self.style.catalogues, lang)
        return ArticleBuilder(author_text, name, self.style, self.env)

    def article(self, source: Source, name: str) -> Rendered:
        builder = self.builder(source, name)
        with self.blaming_own_templates(), builder.report.say.language.in_use():
            rendered = metadata_of(builder.author_text)._replace(
                html=str(builder.article()),
                summary=str(builder.summary()),
                question=str(builder.question()),
                tables={name: builder.report.scenario.table_files},
            )
        return self._illustrated(rendered, builder, builder.author_text.document.title)

    def post(
        self, scenarios: Mapping[str, Source], post: Post, source: Source, others: Collection[str]
    ) -> Rendered:
        builders = self.builders_for(post, scenarios)
        first, filled = next(iter(builders.values())), self.filled(builders, post, source, others)
        tables = {name: builder.report.scenario.table_files for name, builder in builders.items()}
        summary = with_sums_in_order(hidden_from_mathjax(filled.summary))
        rendered = Rendered(filled.html, summary, metadata=dict(filled.fields), tables=tables)
        return self._illustrated(rendered, first, post.title, plain=True)

    def builders_for(
        self, post: Post, scenarios: Mapping[str, Source]
    ) -> dict[str, ArticleBuilder]:
        """They are worded in the post's language."""
        lang = self.style.language.of(post.lang)
        return {name: self.builder(text, name, lang) for name, text in scenarios.items()}

    def filled(
        self,
        builders: Mapping[str, ArticleBuilder],
        post: Post,
        source: Source,
        others: Collection[str],
    ) -> Post:
        """The first builder is given the assets of them all."""
        first = next(iter(builders.values()))
        taken: set[str] = set()

        def place(name: str, placement: Placement) -> str:
            builder = builders[name]
            html = str(builder.figure.own_colours(builder.report) + builder.set([placement]))
            first.assets |= builder.assets
            return _with_own_ids(html, taken)

        names = {name: builder.author_text.names for name, builder in builders.items()}
        with self.blaming_own_templates(), first.report.say.language.in_use():
            filled = fill_post(names, post, source, place, others)
            return filled._replace(html=str(first.embedded([filled.html])))

    def _illustrated(
        self, rendered: Rendered, builder: ArticleBuilder, title: str, plain: bool = False
    ) -> Rendered:
        cover, palette = builder.kind.cover(crc32(title.encode()), plain), self.style.palette
        tile = builder.link(f"{builder.name}-cover", "svg", Svg(cover.draw(), palette).tile())
        card = ""
        if self.cards:
            from pelican_bayes.figures.card import card_png

            card = builder.link(f"{builder.name}-card", "png", card_png(cover, title, palette))
        return rendered._replace(
            assets=builder.assets,
            cover=tile.removeprefix(LINK),
            card=card.removeprefix(LINK),
            words=open_words(rendered.html),
            links=links_in(rendered.html, rendered.summary),
        )

    @contextmanager
    def blaming_own_templates(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            folder = self.style.templates
            if folder and (refusal := blame_template(error, folder)):
                raise refusal from None
            raise


def _with_own_ids(html: str, taken: set[str]) -> str:
    """Two scenarios have sections of the same names, and a page may hold an id only once."""
    ids = set(re.findall(r'\sid="([^"]+)"', html))
    for name in ids & taken:
        own = next(f"{name}-{n}" for n in count(2) if f"{name}-{n}" not in ids | taken)
        html = re.sub(rf'({_BEFORE_AN_ID}){re.escape(name)}(?=[ ")])', rf"\g<1>{own}", html)
        taken.add(own)
    taken |= ids
    return html
