"""The script of a page: the modules that it needs, joined so that they work from disk."""

from functools import cache
from pathlib import Path

from rjsmin import jsmin

MODULES = Path(__file__).with_name("static") / "script"
# The modules that each marker in a page's HTML calls for. They run in this order.
_NEEDS = {
    "data-bayes-play": ("play",),
    "data-bayes-try": ("fractions", "reading", "formats", "fields", "address", "panel"),
    "data-bayes-cases": ("draw",),
    'data-kind="hypotheses"': ("network", "heads", "area", "hypotheses"),
    'data-kind="estimate"': ("amounts", "density", "estimate"),
    "data-bayes-answer": ("fractions", "reading", "formats", "answer"),
    'data-bayes-answer="amount"': ("amounts",),
    "data-bayes-practice": ("practice",),
}


def for_html(html: str) -> bytes:
    needed = (name for marker, names in _NEEDS.items() if marker in html for name in names)
    return _joined(*dict.fromkeys(["page", *needed]))


@cache
def _joined(*names: str) -> bytes:
    source = "".join((MODULES / f"{name}.js").read_text(encoding="utf-8") for name in names)
    # pelican-minify reads a script as HTML and escapes each "<", except within a style.
    return f'/*<style>*/(() => {{"use strict";{jsmin(source)}}})();/*</style>*/\n'.encode()
