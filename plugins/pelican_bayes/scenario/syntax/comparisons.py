"""Words such as "above" and "at most", wherever they stand before a number."""

import re
from typing import NamedTuple

# Whether each means more than its number, and whether the number itself counts.
_MEANINGS = {
    **dict.fromkeys(("above", "over", "more than", "greater than"), (True, False)),
    **dict.fromkeys(("below", "under", "less than", "fewer than"), (False, False)),
    "at least": (True, True),
    "at most": (False, True),
}
COMPARING = "|".join(_MEANINGS)


class Comparison(NamedTuple):
    above: bool
    closed: bool
    # The number, still unread.
    end: str


def comparison(words: str) -> Comparison | None:
    match = re.fullmatch(f"({COMPARING}) (.+)", words)
    return Comparison(*_MEANINGS[match[1]], match[2]) if match else None
