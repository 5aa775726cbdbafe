"""Merging a what-if over the scenario."""

from collections.abc import Mapping
from typing import Any, TypeVar

from .hypotheses.causes import on_hypotheses_alone
from .hypotheses.tables import yes_or_no_key
from .mistakes import Mistake, closest, quoted
from .observations import is_awaited, results
from .schema import Estimate, Event, Evidence, Hypothesis, Labelled, Problem, Threshold, WhatIf
from .syntax.document import Entries, Items, Text
from .syntax.ids import all_known, known, split
from .syntax.records import Record
from .syntax.values import RESULTS, TEST_RESULTS, keyword
from .ways import WAYS, ways_of

R = TypeVar("R", bound=Record)
E = TypeVar("E", bound=Event)

COMPLEMENTS = {
    "sensitivity": "false_negative_rate",
    "false_negative_rate": "sensitivity",
    "specificity": "false_positive_rate",
    "false_positive_rate": "specificity",
}
_STRENGTH = {"detects", "depends_on"} | {key for keys in WAYS.values() for key in keys}
# A new value for the key on the left makes the old ones on the right obsolete.
_DISPLACES: dict[type[Record], dict[str, tuple[str, ...]]] = {
    Threshold: {"chance": ("benefit", "harm"), "benefit": ("chance",), "harm": ("chance",)},
    Estimate: {"values": ("step",), "step": ("values",)},
    Hypothesis: {"colour": ("color",), "color": ("colour",)},
}


def merge(base: Problem, change: WhatIf) -> WhatIf:
    """The whole problem as the what-if has it, under the what-if's own label."""
    dropped = all_known(change.without, base.evidence, "evidence")
    for id in change.evidence:
        if id in dropped:
            raise Mistake(f'{quoted(id)} is both changed and left out by "without".', id.place)
    if change.estimate and not base.estimate:
        message = 'there is no "estimate" to change: the scenario has hypotheses.'
        raise Mistake(message, change.place("estimate"))
    if change.estimate and base.estimate:
        _check_ends(base.estimate, change.estimate)
    for id in change.hypotheses:
        known(id, base.hypotheses, "hypothesis")
    evidence = _events(base.evidence, change.evidence, "evidence", base)
    _check_given_earlier(base, change, dropped)
    fields: dict[str, Any] = {
        "hypotheses": {
            id: _key_by_key(old, change.hypotheses.get(id)) for id, old in base.hypotheses.items()
        },
        "unseen": _events(base.unseen, change.unseen, "unseen event", base),
        "evidence": {id: piece for id, piece in evidence.items() if id not in dropped},
        "estimate": _estimate(base.estimate, change.estimate),
        "threshold": _key_by_key(base.threshold, change.threshold),
        "question": change.question or base.question,
        "population": change.population or base.population,
    }
    return change.model_copy(update=fields)


def _estimate(old: Estimate | None, new: Estimate | None) -> Estimate | None:
    """The things that it compares change key by key too, and others may join them."""
    merged = _key_by_key(old, new)
    if merged and old and new:
        merged = merged.model_copy(update={"original_unit": new.original_unit or old.original_unit})
    if not (merged and old and new and new.compare):
        return merged
    if not old.compare:
        message = 'there is no "compare" to change: the scenario estimates one thing.'
        raise Mistake(message, new.place("compare"))
    for id, thing in new.compare.items():
        if not thing.label and closest(id, old.compare):
            known(id, old.compare, "compared thing")
    things = {
        id: _key_by_key(old.compare.get(id), new.compare.get(id))
        for id in old.compare | new.compare
    }
    return merged.model_copy(update={"compare": things})


def _check_ends(old: Estimate, new: Estimate) -> None:
    """Among listed values, only a prior with a peak makes use of the ends."""
    prior = new.prior or old.prior
    peaked = isinstance(prior, Entries) and "peak" in map(keyword, prior)
    if (new.start or new.to) and old.values and not (new.values or new.step or peaked):
        message = '"from" and "to" cannot change a list of values. Give new "values", or a "step".'
        raise Mistake(message, new.place("from", "to"))


def _over(old: R, new: R, fields: dict[str, Any]) -> R:
    places = {key: at for key, at in (old.places | new.places).items() if not key or key in fields}
    return type(old).model_construct(**fields, places=places)


def _key_by_key(old: R | None, new: R | None) -> R | None:
    if not (old and new):
        return old or new
    displaces = _DISPLACES.get(type(old), {})
    obsolete = {key for given in new.given for key in displaces.get(given, ())}
    return _over(old, new, {k: v for k, v in old.given.items() if k not in obsolete} | new.given)


def _events(old: dict[Text, E], new: dict[Text, E], what: str, base: Problem) -> dict[Text, E]:
    merged = dict(old)
    for id, event in new.items():
        if id not in old and not _stands_alone(id, event, old, base):
            known(id, old, what)
        merged[id] = _event(old[id], event, base) if id in old else event
    return merged


def _stands_alone(id: Text, event: Event, old: Mapping[Text, Event], base: Problem) -> bool:
    """A new id with no strength, or half of one, is more likely a slip than new evidence."""
    if base.estimate:
        # A result is all that such a piece needs, so only its likeness to an id shows a slip.
        is_named = event.label or "of" in event.places
        return "observed" in event.places and bool(is_named or not closest(id, old))
    ways = ways_of(event)
    return bool(ways) and (ways != ["test"] or bool(event.detects))


def _event(old: E, new: E, base: Problem) -> E:
    obsolete, given = _obsolete(old, new, base), new.given
    kept = {key: value for key, value in old.given.items() if key not in obsolete}
    fields = kept | given
    causes = split(fields.get("depends_on", ()), base.unseen)
    for key in ("likelihood", "counts", "joint"):
        if key in kept and key in given and not isinstance(given[key], Text):
            fields[key] = _merge_rows(kept[key], given[key], len(causes))
    if "overall" not in given and len(fields.get("likelihood", ())) > len(old.likelihood):
        fields.pop("overall", None)
    if "observed" in given and "readings" not in given and isinstance(given["observed"], Items):
        fields.pop("readings", None)
    if "observed" in given and "tries" not in given and not is_awaited(given["observed"]):
        fields.pop("tries", None)
    if "observed" not in given and old.detects and "detects" not in fields and not old.outcomes:
        fields["observed"] = _in_plain_words(kept.get("observed"))
    return _over(old, new, fields)


def _merge_rows(old: Mapping[Text, Any], new: Mapping[Text, Any], causes: int) -> dict[Text, Any]:
    """Each row, which lies as deep as there are causes, is replaced whole."""
    same = yes_or_no_key if causes else (lambda id: id)
    keys, merged = {same(id): id for id in old}, dict(old)
    for typed, entry in new.items():
        id = typed if typed in old else keys.get(same(typed), typed)
        if causes > 1 and isinstance(entry, Entries) and isinstance(old.get(id), Entries):
            entry = Entries.at(entry.place, _merge_rows(old[id], entry, causes - 1))
        merged[id] = entry
    return merged


def _obsolete(old: Event, new: Event, base: Problem) -> set[str]:
    """The old keys that the new ones replace."""
    ways = ways_of(new)
    keys = {key for way in WAYS if ways and way not in ways for key in WAYS[way]}
    keys |= {other for key, other in COMPLEMENTS.items() if key in new.places}
    if ways and ways != ways_of(old):
        keys |= {"margins"} if {"test", "ratios"} & set(ways) else {"margins", "detects"}
    # "overall" needs a gap among the likelihoods, which old ones must not fill.
    same_gap = old.overall and {*map(yes_or_no_key, new.likelihood)} <= {
        *map(yes_or_no_key, old.likelihood)
    }
    if new.overall and new.likelihood and not same_gap:
        keys.add("likelihood")
    if _changes_shape(old, new, base):
        keys |= _STRENGTH - ({"depends_on"} if new.outcomes else set())
    return keys


def _changes_shape(old: Event, new: Event, base: Problem) -> bool:
    """Whether the old table cannot fit the event's new causes or outcomes."""
    if new.outcomes and list(new.outcomes) != list(old.outcomes):
        return True
    was, now = (split(event.depends_on, base.unseen) for event in (old, new))
    if now:
        # One unseen event may stand in for another.
        alike = on_hypotheses_alone(old, base) == on_hypotheses_alone(new, base)
        return now != was and not (alike and max(len(was), len(now)) == 1)
    if "prior" in new.places:
        return True
    if len(was) != 1 or on_hypotheses_alone(old, base):
        return False
    tables = (new.likelihood, new.counts, new.joint, getattr(new, "bayes_factor", {}))
    own = getattr(base.unseen.get(was[0]), "outcomes", None) or ("yes", "no")
    keys = (key for table in tables if not isinstance(table, Text) for key in table)
    by_hypothesis = any(key not in own and yes_or_no_key(key) not in own for key in keys)
    return bool(new.detects) or by_hypothesis or "posterior" in new.places


def _in_plain_words(observed: Any) -> Any:
    """A test's result, for a piece that is no longer stated as a test."""
    if isinstance(observed, Items):
        return Items.at(observed.place, map(_in_plain_words, results(observed)))
    if isinstance(observed, Text) and keyword(observed) in TEST_RESULTS:
        return Text("yes" if TEST_RESULTS[keyword(observed)] else "no", observed.place)
    return observed


def _restates(piece: Evidence | None) -> bool:
    return piece is not None and bool(_STRENGTH & set(piece.places))


def _result(piece: Evidence) -> Any:
    observed = piece.observed or Text("yes")
    return RESULTS.get(keyword(observed), observed) if isinstance(observed, Text) else observed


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
        elif new and (_restates(new) or (new.observed and _result(new) != _result(piece))):
            altered = next(key for key in change.evidence if key == id)


def changes_only(change: Problem, key: str) -> bool:
    wording = {"", "exercise", *Labelled.model_fields}
    return set(change.places) - wording == {key}
