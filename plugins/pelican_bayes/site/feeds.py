"""Making articles fit for feed readers."""

import re
from html import unescape
from typing import Any

from pelican_bayes.article.assets import with_figure_files
from pelican_bayes.article.plain_formulas import with_plain_formulas

# Feed readers run no scripts and load no styles, and many show what is hidden.
_EXTRAS = re.compile(
    r'(?s)<div class="bayes-try\b.*?</script>\s*</div>'
    r'|<section class="bayes-practice\b.*?</section>'
)
_NOT_FOR_FEEDS = re.compile(
    r'<details class="bayes-fold bayes-extra">.*?</details>'
    r'|<(?:h2|summary)[^<>]* class="bayes-extra">.*?</(?:h2|summary)>'
    r"|<(form|p|button)(?: [^<>]*)? hidden(?: [^<>]*)?>.*?</\1>"
    r"|<(script|style)\b.*?</\2>|<link\b[^>]*>",
    re.DOTALL,
)


def tidy(item: dict[str, Any], article: Any, site_name: str) -> None:
    # The feed writer does its own escaping.
    item["categories"] = [unescape(str(name)) for name in item["categories"] or ()]
    # Atom requires an author.
    item["author_name"] = unescape(str(item["author_name"] or site_name))
    for key in ("content", "description"):
        item[key] = item[key] and for_feeds(item[key])


def for_feeds(html: str) -> str:
    return with_plain_formulas(_NOT_FOR_FEEDS.sub("", _EXTRAS.sub("", with_figure_files(html))))
