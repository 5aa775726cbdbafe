"""What the plugin adds to a theme's templates."""

import re
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from jinja2 import Environment, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from pelican_bayes.article.words import open_words

from .options import Options
from .patches import html_of
from .read import length
from .read.text import guard_striptags
from .reading_order import ReadingOrder

if TYPE_CHECKING:
    from pelican_bayes.report.catalogue import Catalogue


def equip(env: Environment, settings: dict[str, Any]) -> None:
    # With RELATIVE_URLS, Pelican hands templates a SITEURL such as "..".
    siteurl = settings["SITEURL"]
    order_of = cache(ReadingOrder)
    words_in = cache(_words_in)

    @pass_context
    def canonical(context: Context) -> str:
        return f"{siteurl}/{quote(_own_url(context))}" if "://" in siteurl else ""

    @cache
    def catalogue() -> "Catalogue":
        # Other themes never pay for Fluent.
        from pelican_bayes.report.catalogues import Catalogues

        options = Options(settings)
        return Catalogues(options.templates, options.language).of(None)

    @cache
    def message(id: str, **values: str | int) -> Markup:
        return catalogue()(id, **values).html

    guard_striptags(env)
    env.globals |= {
        "bayes_message": message,
        "bayes_siteurl": siteurl,
        "bayes_canonical": canonical,
        "bayes_order": lambda articles: order_of(tuple(articles)),
        "bayes_minutes": lambda article: length.minutes(words_in(article)),
        "bayes_outline": lambda article: length.outline(article.content, words_in(article)),
    }


def _words_in(article: Any) -> int:
    """A scenario's are counted as it is rendered, and cached with it."""
    return getattr(article, "bayes_words", 0) or open_words(html_of(article))


def _own_url(context: Context) -> str:
    for name in ("article", "page", "tag", "category", "author"):
        subject = context.get(name)
        # The later pages of a list have addresses of their own.
        if getattr(subject, "save_as", None) == context["output_file"]:
            return str(subject.url)
    return re.sub(r"(^|/)index\.html$", r"\1", context["output_file"])
