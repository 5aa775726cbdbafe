"""The single values of a scenario that are not quantities: text, switches, dates and results."""

import re
import warnings
from datetime import datetime
from functools import lru_cache
from typing import Any

from dateutil import parser as dates

from pelican_bayes.scenario.mistakes import Mistake, quoted, suggestion

from .document import Items, Label, Text, numbered
from .yaml_errors import QUOTE_IT

SWITCHES = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}
TEST_RESULTS = {"positive": True, "negative": False}
RESULTS = SWITCHES | TEST_RESULTS


@lru_cache(maxsize=1024)
def keyword(text: str) -> str:
    """The format's own words match in any case, with spaces or hyphens for underscores."""
    return re.sub(r"[\s_‐-―-]+", "_", text.strip().lower())


def single(node: Any) -> Text:
    if not isinstance(node, Text):
        message = "one value is expected here, but this is read as a list or as keys and values."
        raise Mistake(f"{message} If it is text, {QUOTE_IT}", node.place)
    return node


def prose(node: Any) -> Text:
    text = single(node)
    if kept := numbered(text.comment):
        return Text((text + kept).strip(), text.place)
    if text.comment:
        raise Mistake(
            f"{quoted(text.comment)} could be part of the text or a comment. If it is a comment, "
            f"move it above the key. If it is text, {QUOTE_IT}",
            text.place,
        )
    return text


def line(node: Any) -> Text:
    text = prose(node)
    return Text(" ".join(text.split()), text.place)


def clause(node: Any) -> Label:
    """Labels stand inside sentences, so a closing full stop goes."""
    text = line(node)
    return Label(re.sub(r"(?<=[^\W\dA-Z]{3})\.$", "", text), text.place)


def several(node: Any) -> tuple[Text, ...]:
    """A list, or a single value standing for a list of one."""
    return tuple(single(item) for item in (node if isinstance(node, Items) else [node]) if item)


def comma_separated(node: Any) -> tuple[Text, ...]:
    if isinstance(node, Items):
        return tuple(line(item) for item in several(node))
    text = line(node)
    return tuple(Text(part.strip(), text.place) for part in re.split("[,;]", text) if part.strip())


def choice(node: Any, options: tuple[str, ...]) -> Text:
    text = single(node)
    if keyword(text) not in options:
        raise Mistake(f"{quoted(text)} is not known here. {suggestion(text, options)}", text.place)
    return Text(keyword(text), text.place)


def switch(node: Any) -> bool:
    text = single(node)
    if keyword(text) not in SWITCHES:
        raise Mistake(f"write yes or no here, not {quoted(text)}.", text.place)
    return SWITCHES[keyword(text)]


def date(node: Any) -> datetime:
    text = single(node)
    year_first = bool(re.match(r"\d{4}", text))
    try:
        if len(text) > 80 or not re.search(r"[12]\d{3}", text):
            raise ValueError
        with warnings.catch_warnings(action="ignore"):
            month_first, day_first = (
                dates.parse(text, default=datetime(1, 1, 1), dayfirst=order and not year_first)
                for order in (False, True)
            )
        if not 1000 <= month_first.year < 3000:
            raise ValueError
        month_first.utcoffset()
    except (ValueError, ArithmeticError):
        message = f"cannot read {quoted(text)} as a date. Write it like 2024-03-05 or 5 March 2024."
        raise Mistake(message, text.place) from None
    if month_first != day_first:
        one, other = (f"{day.day} {day:%B %Y}" for day in (day_first, month_first))
        message = f"{quoted(text)} could mean {one} or {other}. Write whichever you mean."
        raise Mistake(message, text.place)
    return month_first
