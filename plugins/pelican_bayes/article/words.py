"""Counting the words that are in view."""

import re
from html import unescape

_NOT_WORDS = re.compile(
    r"(?s)<(?:(svg|math|form|script|style|template)\b(?:[^<]++|<(?!/\1>))*+</\1>|!--.*?-->"
    r'|(?:h2[^<>]*>[^<]*</h2>\s*<)?section class="bayes-practice\b.*?</section>)'
)
_INNERMOST_FOLD = re.compile(r"(?s)<details\b([^>]*)>((?:[^<]++|<(?!/?details\b))*+)</details>")
# Chinese and Japanese have no spaces, and about two characters to a word.
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|\w[^\s\u3040-\u9fff]*")


def open_words(html: str) -> int:
    """The words that a reader meets without opening a fold."""
    html, found = _NOT_WORDS.sub(" ", html), 1
    while found:
        html, found = _INNERMOST_FOLD.subn(lambda fold: fold[2] * is_open(fold[1]), html)
    return len(_WORD.findall(unescape(re.sub(r"<[^>]*>", "", html.replace("</t", " </t")))))


def is_open(attributes: str) -> bool:
    return bool(re.search(r"\sopen\b", re.sub(r'"[^"]*"', "", attributes)))
