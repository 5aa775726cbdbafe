"""What the plugin adds to a theme's templates."""

import re
from functools import cache
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, pass_context
from jinja2.runtime import Context

from pelican_bayes.article.words import open_words

from .editions import Editions
from .patches import html_of
from .read import length
from .read.text import guard_striptags


def equip(env: Environment, editions: Editions) -> None:
    # With RELATIVE_URLS, Pelican hands templates a SITEURL such as "..".
    siteurl = editions.settings["SITEURL"]
    words_in = cache(_words_in)

    @pass_context
    def canonical(context: Context) -> str:
        return f"{siteurl}/{quote(_own_url(context))}" if "://" in siteurl else ""

    guard_striptags(env)
    env.globals |= {
        "bayes_editions": editions,
        "bayes_siteurl": siteurl,
        "bayes_canonical": canonical,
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
