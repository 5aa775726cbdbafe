"""What is exported: a scenario's article, or a post that embeds scenarios."""

from typing import NamedTuple

from pelican_bayes.article.builder import ArticleBuilder
from pelican_bayes.scenario.mistakes import Source


class Page(NamedTuple):
    title: str
    lang: str
    html: str
    # The file that its author wrote.
    source: Source
    # One for each scenario. The first holds the assets of them all.
    builders: list[ArticleBuilder]

    @classmethod
    def of(cls, builder: ArticleBuilder) -> "Page":
        document, source = builder.author_text.document, builder.report.scenario.source
        lang = document.lang or builder.style.language.default
        return cls(document.title, lang, builder.article(), source, [builder])
