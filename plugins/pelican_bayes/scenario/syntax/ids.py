"""Checking that an id refers to something."""

from collections.abc import Collection, Iterable

from pelican_bayes.scenario.mistakes import Mistake, quoted, suggestion

from .document import Text


def known(id: Text, ids: Collection[str], what: str, also: Iterable[str] = ()) -> Text:
    """`also` holds any keywords that would do in place of an id."""
    if id not in ids:
        raise unknown(id, [*ids, *also], what)
    return id


def unknown(id: Text, ids: Iterable[str], what: str) -> Mistake:
    return Mistake(f"there is no {what} called {quoted(id)}. {suggestion(id, ids)}", id.place)


def split(typed: Iterable[Text], ids: Collection[str]) -> list[Text]:
    """A list may also be typed without brackets, as "a, b"."""
    return [
        Text(part.strip(), id.place)
        for id in typed
        for part in ([id] if id in ids else id.split(","))
    ]


def all_known(typed: Iterable[Text], ids: Collection[str], what: str) -> tuple[Text, ...]:
    return tuple(dict.fromkeys(known(id, ids, what) for id in split(typed, ids)))


def listed(ids: Iterable[str]) -> str:
    names = [quoted(id) for id in ids]
    return ", ".join(names[:6]) + (f" and {len(names) - 6} more" if len(names) > 6 else "")
