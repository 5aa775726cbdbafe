"""Merging a what-if over the scenario."""

from dataclasses import replace
from typing import Any, TypeVar

from ..inference.model import YES, Observation
from .document import Text
from .ids import all_known, known
from .mistakes import Mistake, quoted
from .rates import RATE_KEYS, WAYS, branch_key, ways_of
from .records import Record
from .schema import Evidence, Hypothesis, Labelled, Problem, Unseen, WhatIf

R = TypeVar("R", bound=Record)
E = TypeVar("E", bound=Unseen)

_COMPLEMENTS = dict(zip(RATE_KEYS, (RATE_KEYS[i] for i in (1, 0, 3, 2)), strict=True))
_STRENGTH = {"detects", "depends_on"} | {key for keys in WAYS.values() for key in keys}


def merge(base: Problem, change: WhatIf) -> WhatIf:
    """The whole problem as the what-if has it, under the what-if's own label."""
    dropped = all_known(change.without, base.evidence, "evidence")
    for id in change.evidence:
        if id in dropped:
            raise Mistake(f'{quoted(id)} is both changed and left out by "without".', id.place)
    for id in change.hypotheses:
        known(id, base.hypotheses, "hypothesis")
    evidence = _events(base.evidence, change.evidence, "evidence")
    _check_given_earlier(base, change, dropped)
    fields: dict[str, Any] = {
        "hypotheses": {
            id: _hypothesis(old, change.hypotheses[id]) if id in change.hypotheses else old
            for id, old in base.hypotheses.items()
        },
        "unseen": _events(base.unseen, change.unseen, "unseen event"),
        "evidence": {id: piece for id, piece in evidence.items() if id not in dropped},
    }
    for key in ("question", "threshold", "population"):
        fields[key] = getattr(change, key) or getattr(base, key)
    return change.model_copy(update=fields)


def _given(record: Record) -> dict[str, Any]:
    return {key: getattr(record, key) for key in record.places if key}


def _over(old: R, new: R, fields: dict[str, Any]) -> R:
    places = {key: at for key, at in (old.places | new.places).items() if not key or key in fields}
    return type(old).model_construct(**fields, places=places)


def _hypothesis(old: Hypothesis, new: Hypothesis) -> Hypothesis:
    return _over(old, new, _given(old) | _given(new))


def _events(old: dict[Text, E], new: dict[Text, E], what: str) -> dict[Text, E]:
    merged = dict(old)
    for id, event in new.items():
        # A new id with no strength, or half of one, is more likely a slip than new evidence.
        if not ways_of(event) or (ways_of(event) == ["test"] and not event.detects):
            known(id, old, what)
        merged[id] = _event(old[id], event) if id in old else event
    return merged


def _event(old: E, new: E) -> E:
    kept, given = _given(old), _given(new)
    for key in _replaced(old, new):
        kept.pop(key, None)
    fields = kept | given
    for key in ("likelihood", "counts"):
        if key in kept and key in given:
            same = branch_key if "depends_on" in fields else (lambda id: id)
            fields[key] = {same(id): x for side in (kept, given) for id, x in side[key].items()}
    if "overall" not in given and len(fields.get("likelihood", ())) > len(old.likelihood):
        fields.pop("overall", None)
    if "observed" not in given and "observed" in kept and "detects" not in fields:
        fields["observed"] = replace(kept["observed"], test_word=None)
    return _over(old, new, fields)


def _replaced(old: Unseen, new: Unseen) -> set[str]:
    """The old keys that the new ones make obsolete."""
    ways = ways_of(new)
    keys = {key for way in WAYS if ways and way not in ways for key in WAYS[way]}
    keys |= {_COMPLEMENTS[key] for key in RATE_KEYS if key in new.places}
    if ways and not {"test", "ratios"} & set(ways):
        keys.add("detects")
    # "overall" needs a gap among the likelihoods, which old ones must not fill.
    same_gap = old.overall and {*map(branch_key, new.likelihood)} <= {
        *map(branch_key, old.likelihood)
    }
    if new.overall and new.likelihood and not same_gap:
        keys.add("likelihood")
    entries = [*new.likelihood, *new.counts, *getattr(new, "bayes_factor", ())]
    by_hypothesis = any(branch_key(id) not in ("yes", "no") for id in entries)
    leaves_parent = old.depends_on and (new.detects or by_hypothesis or "posterior" in ways)
    if leaves_parent or (new.depends_on and not old.depends_on):
        keys |= _STRENGTH
    return keys


def _restates(piece: Evidence | None) -> bool:
    return piece is not None and bool(_STRENGTH & set(piece.places))


def _seen(piece: Evidence) -> Observation:
    return piece.observed.observation if piece.observed else YES


def _check_given_earlier(base: Problem, change: WhatIf, dropped: tuple[Text, ...]) -> None:
    altered: Text | None = None
    for id, piece in base.evidence.items():
        new = change.evidence.get(id)
        restated = _restates(new) or (new is not None and "given_earlier" in new.places)
        if altered and piece.given_earlier and id not in dropped and not restated:
            raise Mistake(
                f"the likelihoods of {quoted(id)} allow for {quoted(altered)}, which this what-if "
                f'changes. State them again here, or add "without: [{id}]".',
                altered.place,
            )
        if id in dropped:
            altered = dropped[dropped.index(id)]
        elif new and (_restates(new) or (new.observed and _seen(new) != _seen(piece))):
            altered = next(key for key in change.evidence if key == id)


def changes_only_priors(change: WhatIf) -> bool:
    wording = {"", "exercise", *Labelled.model_fields}
    return set(change.places) - wording == {"hypotheses"}
