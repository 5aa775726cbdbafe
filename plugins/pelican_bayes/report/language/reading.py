"""The words that numbers are read with, from a catalogue's reading.ftl."""

from collections.abc import Callable

from pelican_bayes.scenario.syntax.numerals import tidy
from pelican_bayes.scenario.syntax.values import keyword

# Large numbers are spelled with no "billion", which may itself be one of the local words.
_MEANINGS = {
    "reading-in": "in",
    "reading-of": "of",
    "reading-per": "per",
    "reading-to": "to",
    "reading-from": "from",
    "reading-between": "between",
    "reading-and": "and",
    "reading-about": "about",
    "reading-exactly": "exactly",
    "reading-times": "times",
    "reading-percent": "%",
    "reading-per-mille": "‰",
    "reading-power-2": "hundred",
    "reading-power-3": "thousand",
    "reading-power-6": "million",
    "reading-power-9": "thousand million",
    "reading-power-12": "million million",
    "reading-power-18": "million million million",
}


def spellings(words: Callable[..., str]) -> dict[str, tuple[str, ...]]:
    found = {meaning: listed(words(id)) for id, meaning in _MEANINGS.items()}
    # Whatever a page prints between two counts can be read.
    for meaning, id in (("in", "number-in"), ("of", "number-of")):
        found[meaning] += listed(words(id, part="", whole=""))
    numbers = map(str.split, listed(words("reading-numbers")))
    return found | {digits: tuple(names) for digits, *names in numbers}


def headings(words: Callable[..., str]) -> dict[str, str]:
    english = ("total", "yes", "no", "positive", "negative")
    return {
        keyword(own): word for word in english for own in listed(words(f"reading-heading-{word}"))
    }


def listed(words: str) -> tuple[str, ...]:
    # Tidying would take the apostrophe of "d’" for a quotation mark.
    return tuple(tidy(f"{word}.")[:-1].strip() for word in words.split(",") if word.strip())
