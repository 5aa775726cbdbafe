"""Checking that an id refers to something."""

from collections.abc import Collection, Iterable

from .document import Text
from .mistakes import Mistake, quoted, suggestion


def known(id: Text, ids: Collection[str], what: str) -> Text:
    if id not in ids:
        raise Mistake(f"there is no {what} called {quoted(id)}. {suggestion(id, ids)}", id.place)
    return id


def all_known(typed: Iterable[Text], ids: Collection[str], what: str) -> tuple[Text, ...]:
    """A list may also be typed without brackets, as "a, b"."""
    parts = (
        Text(part.strip(), id.place)
        for id in typed
        for part in ([id] if id in ids else id.split(","))
    )
    return tuple(dict.fromkeys(known(part, ids, what) for part in parts))


def listed(ids: Iterable[str]) -> str:
    names = [quoted(id) for id in ids]
    return ", ".join(names[:6]) + (f" and {len(names) - 6} more" if len(names) > 6 else "")
