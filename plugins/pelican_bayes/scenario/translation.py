"""A translation: a file of words, set over the numbers, claims and settings of another."""

import re
from collections.abc import Mapping
from typing import Any, TypeVar

from .estimates.exposure import read_per
from .files import read_source
from .mistakes import Mistake, Place, Source, noted, quoted
from .originals import original_path
from .schema import Document, Estimate, Section
from .syntax.document import Text
from .syntax.ids import known
from .syntax.population import Population
from .syntax.records import Record

R = TypeVar("R", bound=Record)

# The original's would be in the wrong language, so a translation without them goes without.
_WORDS = {
    *("title", "intro", "outro", "summary", "story", "before", "instead", "after", "subject"),
    *("label", "short", "plural", "singular", "action"),
    *("opposite", "opposite_short", "opposite_plural", "opposite_singular"),
}
# Only some languages need these.
_FORMS = {"statement", "opposite_statement"}
# The original's stand, unless the translation has its own.
_KEPT = {"source", "unit", "tags", "category", "author", "date", "status", "lang", "translates"}


def original_of(source: Source, name: Text) -> Source:
    if file := original_path(source, name):
        return read_source(file)
    raise Mistake(
        f"there is no scenario {quoted(name)} beside this file or in a folder above it. If it has "
        'a folder of its own, name that too, as in "course/virus".',
        name.place,
    )


class Translation:
    def __init__(self, original: Document, words: Document, mistakes: list[Mistake]) -> None:
        self._mistakes = mistakes
        # For `check`: the original's words that have no counterpart.
        self.gaps: list[Mistake] = []
        if original.translates:
            message = (
                f"that is a translation itself. Name its original, {quoted(original.translates)}."
            )
            raise Mistake(message, words.place("translates"))
        if not (words.lang or original.lang):
            raise Mistake(
                'say which language this is, as in "lang: de".', words.place("translates")
            )
        self.document = self._record(original.model_copy(update={"lang": None}), words, ())

    def _record(self, old: R, new: R | None, path: tuple[str, ...], at: Place = Place()) -> R:  # noqa: B008
        """`at` is the nearest place in the translation."""
        at, given = (new.place(), new.given) if new else (at, {})
        fields: dict[str, Any] = dict.fromkeys((_WORDS | _FORMS) & old.given.keys())
        places = {key: place for key, place in old.places.items() if key not in fields}
        for key in sorted(_WORDS & old.given.keys() - given.keys()):
            self._note_gap((*path, key), at)
        for key in (old.given | given).keys() - _WORDS - _FORMS - _KEPT:
            ours, place = given.get(key), new.place(key) if new else at
            with noted(self._mistakes):
                value = self._block(getattr(old, old.names()[key]), ours, (*path, key), place)
                fields[old.names()[key]] = value
                places.setdefault(key, place)
        for key in given.keys() & (_WORDS | _FORMS | _KEPT):
            assert new
            fields[key], places[key] = given[key], new.places[key]
        if isinstance(old, Estimate):
            fields["original_unit"] = old.unit or Text("")
            self._check_unit(old, given.get("unit"), at)
        return old.model_copy(update=fields | {"places": places})

    def _block(self, old: Any, new: Any, path: tuple[str, ...], at: Place) -> Any:
        if isinstance(old, Record):
            return self._record(old, new, path, at)
        if path[-1] == "population":
            return self._population(old, new, path, at)
        if path[-1] == "sections":
            # A translator may have something to add where the author had not.
            old = dict.fromkeys(new or (), Section.model_construct(places={"": at})) | old
        if isinstance(old, Mapping) and all(isinstance(x, Record) for x in old.values()) and old:
            own = {known(id, old, "entry"): record for id, record in (new or {}).items()}
            return {id: self._record(old[id], own.get(id), (*path, id), at) for id in old}
        if new is None:
            return old
        message = f'a translation holds only words, and takes "{path[-1]}" from its original.'
        raise Mistake(f"{message} Remove it here, and change it there if you need to.", at)

    def _population(
        self, old: Population | None, new: Population | None, path: tuple[str, ...], at: Place
    ) -> Population:
        if new and new.size:
            message = "a translation takes the size from its original. Give only the noun, as in"
            raise Mistake(f'{message} "population: Personen".', at)
        if old and old.noun and not new:
            self._note_gap(path, at)
        return (old or Population(None, None))._replace(noun=new.noun if new else None)

    def _check_unit(self, old: Estimate, unit: Text | None, at: Place) -> None:
        if not unit:
            # A symbol such as "km" needs no translation.
            if re.search(r"[^\W\d_]{4}|\w \w", old.unit or ""):
                self._note_gap(("estimate", "unit"), at)
        elif old.kind == "rate" and not _is_per(unit, read_per(old.unit).size):
            was = quoted(old.unit) if old.unit else "no unit"
            message = f"this unit would change the rate, since the original has {was}."
            advice = "Give it the same number, in digits, or none if that has none."
            self._mistakes.append(Mistake(f"{message} {advice}", unit.place))

    def _note_gap(self, path: tuple[str, ...], at: Place) -> None:
        self.gaps.append(Mistake(f'the original has "{".".join(path)}", and this has none.', at))


def _is_per(unit: Text, size: int) -> bool:
    """Digits will do in a language whose word for "per" is unknown."""
    return read_per(unit).size == size or re.sub(r"\D", "", unit) == str(size)
