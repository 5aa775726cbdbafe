"""What hypotheses and events are called. Labels are set in frames, never inflected or negated."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..inference.model import NO, Observation, Worlds
from ..scenario.schema import Labelled, Unseen
from .colours import GREY
from .phrases import Phrases


@dataclass(frozen=True)
class Wording:
    label: str
    short: str
    plural: str | None = None


@dataclass(frozen=True, kw_only=True)
class Group(Wording):
    """A hypothesis, several taken together, or one side of an unseen event."""

    ids: tuple[str, ...]
    worlds: Worlds
    colour: int


def short_name(id: str, spec: Labelled) -> str:
    return spec.short or " ".join(id.replace("_", " ").split()) or id


def happening(id: str, spec: Unseen, say: Phrases) -> Wording:
    short = short_name(id, spec)
    label = spec.label or say("positive" if spec.detects else "happens", short=short)
    return Wording(
        label, say("short_positive", short=short) if spec.detects else short, spec.plural
    )


def not_happening(id: str, spec: Unseen, say: Phrases) -> Wording:
    short = short_name(id, spec)
    if spec.label and not spec.detects:
        label = say("opposite", label=spec.label)
    else:
        label = say("negative" if spec.detects else "does_not_happen", short=short)
    short = say("short_negative" if spec.detects else "short_no", short=short)
    return Wording(spec.opposite or label, spec.opposite_short or short, spec.opposite_plural)


def outcomes(id: str, spec: Unseen, observed: Observation, say: Phrases) -> tuple[Wording, Wording]:
    """What was observed, and everything else that might have been."""
    yes, no = happening(id, spec, say), not_happening(id, spec, say)
    if observed.trials <= 1:
        return (no, yes) if observed == NO else (yes, no)
    counts = {"yes": f"{observed.yes:,}", "trials": f"{observed.trials:,}"}
    label = say("repeats_once" if observed.yes == 1 else "repeats", label=yes.label, **counts)
    return (
        Wording(label, say("short_repeats", short=yes.short, **counts)),
        Wording(say("other_count"), say("short_other_count")),
    )


def _in_a_run(groups: Sequence[Group]) -> bool:
    return all(max(a.worlds) + 1 == min(b.worlds) for a, b in pairwise(groups))


def together(groups: Sequence[Group], asked: bool, say: Phrases) -> Group:
    if len(groups) == 1:
        return groups[0]
    key = "any_of" if asked else "others"
    label, short = say(key, count=len(groups)), say(f"short_{key}")
    if asked and len(groups) <= 3:
        label = say("or").join(group.label for group in groups)
        if len(joined := say("or").join(group.short for group in groups)) <= 20:
            short = joined
    elif asked and _in_a_run(groups):
        ends = {"first": groups[0].short, "last": groups[-1].short}
        label, short = say("run_of", **ends), say("short_run_of", **ends)
    return Group(
        label,
        short,
        ids=tuple(id for group in groups for id in group.ids),
        worlds=frozenset().union(*(group.worlds for group in groups)),
        colour=min(group.colour for group in groups) if asked else GREY,
    )
