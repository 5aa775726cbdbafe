"""From a language code to what Babel knows of that language."""

from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError


@cache
def locale_of(code: str) -> Locale | None:
    """Of "de-ch", or else of "de" if Babel does not know the region."""
    parts = code.replace("_", "-").split("-")
    for end in range(len(parts), 0, -1):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse("_".join(parts[:end]))
    return None
