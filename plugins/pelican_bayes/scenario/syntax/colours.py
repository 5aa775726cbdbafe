"""The colour that an author chooses for a hypothesis."""

import re
from typing import Any

from pelican_bayes.scenario.mistakes import Mistake, quoted, suggestion

from .document import Text
from .values import single

NAMES = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "grey", "black")
# Six digits, or a slip that has no other words after it.
_UNQUOTED = re.compile(r"(?i) +(#[0-9a-f]{6}\b|#[0-9a-f]{3,8}(?=\s*(?:#|$)))")


def read_colour(node: Any) -> Text:
    """One of the names, or "#rrggbb"."""
    text = single(node)
    typed = unquoted_colour(text) or text
    colour = typed.strip().lower().replace("gray", "grey")
    if colour not in NAMES and not re.fullmatch("#[0-9a-f]{6}", colour):
        digits = 'Write six digits in quotes, like "#1663a5".'
        advice = digits if colour.startswith("#") else suggestion(colour, NAMES)
        raise Mistake(f"{quoted(typed)} is not a colour. {advice}", text.place)
    if not text:
        raise Mistake(f"a # starts a comment, so put this in quotes: {quoted(typed)}.", text.place)
    return Text(colour, text.place)


def unquoted_colour(text: Text) -> str | None:
    """What YAML took for a comment, if it stands in place of the value and is meant as a colour."""
    found = None if text else _UNQUOTED.match(text.comment)
    return found[1] if found else None
