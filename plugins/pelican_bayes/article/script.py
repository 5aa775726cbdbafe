"""The script of a page: the modules that it needs, joined so that they work from disk."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from rjsmin import jsmin

from pelican_bayes.report.language.language import Language
from pelican_bayes.scenario.syntax.notation import ENGLISH, LETTER, Notation, any_of

MODULES = Path(__file__).with_name("static") / "script"
_QUANTITY = ("amounts", "density", "quantity", "curves")
# The modules that each marker in a page's HTML calls for. They run in this order.
_NEEDS = {
    "data-bayes-play": ("play",),
    "data-bayes-try": ("fractions", "reading", "formats", "fields", "address", "panel"),
    "data-bayes-cases": ("draw",),
    'data-kind="hypotheses"': ("network", "heads", "area", "hypotheses"),
    "data-bayes-fitted": ("fitting",),
    "data-bayes-forecast": ("forecast",),
    "data-bayes-hidden": ("hidden",),
    'data-kind="estimate"': (*_QUANTITY, "estimate"),
    'data-kind="comparison"': (*_QUANTITY, "forecast", "comparison"),
    "data-bayes-answer": ("fractions", "reading", "formats", "answer"),
    'data-bayes-answer="amount"': ("amounts",),
    "data-bayes-practice": ("practice",),
}


def for_html(html: str, language: Language) -> bytes:
    needed = (name for marker, names in _NEEDS.items() if marker in html for name in names)
    names = [*dict.fromkeys(["page", *needed])]
    if "reading" in names and language.notation is not ENGLISH:
        names.insert(0, "notation")
    return _joined(language, *names)


@cache
def settings_of(language: Language) -> str:
    """How the script is to write numbers. A message keeps its blanks, as in "about {number}"."""
    # Beside a Hebrew or Arabic word, odds of 1 : 49 would be shown as 49 : 1.
    number = "\u2068{number}\u2069" if language.locale.text_direction == "rtl" else "{number}"
    settings = {
        "code": str(language.locale),
        "decimal": language.decimal,
        "group": language.group,
        "grouping": language.grouping,
        "percent": language.percent("{number}"),
        "about": language.words("number-about", number=number),
        "over": language.words("number-over", number="{number}"),
        "in": language.words("number-in", part="{part}", whole="{whole}"),
        "of": language.words("number-of", part="{part}", whole="{whole}"),
        "notation": None if language.notation is ENGLISH else _notation(language.notation),
    }
    return f"const LANGUAGE = {htmlsafe_json_dumps(settings)};"


def _notation(notation: Notation) -> dict[str, Any]:
    friends = notation.false_friends
    rules = [(rf"\b(?:{any_of(friends)})\b", friends), *notation.rules]
    return {
        "thousands": notation.thousands,
        "numerals": notation.numerals,
        "rules": [(pattern.replace(LETTER, r"\p{L}"), words) for pattern, words in rules],
    }


@cache
def _joined(language: Language, *names: str) -> bytes:
    source = "".join((MODULES / f"{name}.js").read_text(encoding="utf-8") for name in names)
    source = settings_of(language) + source
    # pelican-minify reads a script as HTML and escapes each "<", except within a style.
    return f'/*<style>*/(() => {{"use strict";{jsmin(source)}}})();/*</style>*/\n'.encode()
