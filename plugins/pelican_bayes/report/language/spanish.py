"""Spanish spelling where a catalogue's word meets a blank: "del 5 %", "sano e inmune"."""

import re

_TAGS = "(?:<[^>]*>)*"
# By itself, and not the start of a sum, a range or odds.
_PERCENTAGE = re.compile(rf"{_TAGS}\d[\d.,\s]*%(?!{_TAGS}\s[÷×:a]\s)")


def with_article(word: str, html: str) -> str:
    """A percentage takes "el", and "de" and "a" swallow that article."""
    if _PERCENTAGE.match(html):
        html = f"el {html}"
    if word.lower() in ("de", "a") and html.startswith("el "):
        return f"{word}l {html.removeprefix('el ')}"
    return f"{word} {html}"


def with_conjunction(listed: str, last: str) -> str:
    """CLDR leaves it to code that "y" becomes "e" before an i sound, and "o" "u" before an o."""
    start = re.sub(r"<[^>]*>|[«“‘]", "", last).lower()
    before = listed.removesuffix(last)
    if re.match(r"h?[ií](?![aeoáéó])", start):
        return re.sub(" y $", " e ", before) + last
    if re.match(r"h?[oó]|8|11(?!\d)", start):
        return re.sub(" o $", " u ", before) + last
    return listed
