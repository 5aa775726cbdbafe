"""What hypotheses and events are called. Labels are set in frames, never inflected or negated."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pelican_bayes.inference.variables import NO, Observation, Worlds
from pelican_bayes.scenario.schema import Event, Labelled, Named, Problem
from pelican_bayes.scenario.ways import is_test

from .catalogue import Catalogue
from .colours import GREY
from .wording import Group, Wording, negated_last

MOST_JOINED, LONGEST_JOINED_NAME = 3, 20


def parts_of(problem: Problem) -> list[Labelled]:
    """All that can have a story and a source of its own, in the order of telling."""
    events = (*problem.unseen.values(), *problem.evidence.values())
    things = problem.estimate.compare.values() if problem.estimate else ()
    return list(filter(None, (problem.estimate, *things, *problem.hypotheses.values(), *events)))


def short_name(id: str, spec: Named) -> str:
    return spec.short or " ".join(id.replace("_", " ").split()) or id


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def hypothesis(id: str, spec: Named, say: Catalogue) -> Wording:
    name = short_name(id, spec)
    label = spec.label or say.text("label-hypothesis", name=name)
    return Wording(label, name, spec.plural, spec.singular)


def event(
    id: str, spec: Event, say: Catalogue, only: bool, alone: bool = False
) -> tuple[Wording, Wording]:
    """It happening, and not happening.

    The `only` test needs no name beside its result, nor in a sentence if no other clue is there.
    """
    name, test = short_name(id, spec), is_test(spec)
    yes, no = ("positive", "negative") if test else ("happens", "does-not-happen")
    short, opposite_short = name, say.text(f"label-short-{no}", name=name)
    if test and only:
        short, opposite_short = (say.text(f"label-short-only-{key}") for key in (yes, no))
    elif test:
        short = say.text("label-short-positive", name=name)
    # A short name that only respells the id names the test, and any other names its result.
    if test and spec.short and _letters(spec.short) != _letters(id):
        short, opposite_short = spec.short, say.text("label-short-only-negative")

    vague = bool(spec.label and not spec.opposite and not test)
    if vague:
        opposite = say.text("label-opposite", label=spec.label or "")
    elif spec.label and alone and test:
        opposite = say.text("label-only-test-negative")
    else:
        opposite = say.text(f"label-{no}", name=name)
    return (
        Wording(
            spec.label or say.text(f"label-{yes}", name=name), short, spec.plural, spec.singular
        ),
        Wording(
            label=spec.opposite or opposite,
            short=spec.opposite_short or opposite_short,
            plural=spec.opposite_plural,
            singular=spec.opposite_singular,
            vague=vague,
        ),
    )


def outcomes(id: str, spec: Event, say: Catalogue) -> dict[str, Wording]:
    """Each outcome of an event that has several."""
    found = {}
    for key, outcome in spec.outcomes.items():
        name = short_name(key, outcome)
        label = outcome.label or say.text("label-outcome", event=short_name(id, spec), name=name)
        found[str(key)] = Wording(label, name, outcome.plural, outcome.singular)
    return found


def _otherwise(say: Catalogue) -> Wording:
    return Wording(say.text("label-otherwise"), say.text("label-short-otherwise"), vague=True)


def seen_among(
    words: Mapping[str, Wording], observed: Observation, say: Catalogue
) -> tuple[Wording, Wording]:
    """Which of several outcomes were observed, and everything else that might have been."""
    seen = [pair for pair in zip(words.values(), observed.counts, strict=True) if pair[1]]
    if observed.trials <= 1:
        return (seen[0][0] if seen else next(iter(words.values()))), _otherwise(say)
    results = [say("label-times", name=one.short, times=n) for one, n in seen]
    short = ", ".join(say.text("label-short-times", name=one.short, times=n) for one, n in seen)
    return Wording(say.text("label-tally", results=results), short), _otherwise(say)


def seen_or_not(
    words: tuple[Wording, Wording], observed: Observation, say: Catalogue
) -> tuple[Wording, Wording]:
    """What was observed, and everything else that might have been."""
    yes, no = words
    if observed.trials <= 1:
        return (no, yes) if observed == NO else (yes, no)
    # Repeats count the yeses: "the dog does not bark both times" would leave it free to bark once.
    counts = {"hits": observed.yes, "tries": observed.trials}
    label = say.text("label-repeats" if observed.no else "label-repeats-all", label=yes, **counts)
    return Wording(label, say.text("label-short-repeats", name=yes.short, **counts)), _otherwise(
        say
    )


def overlap(groups: Sequence[Group], everywhere: Worlds, say: Catalogue) -> Group:
    """The worlds in which all of these hold at once."""
    if len(groups) == 1:
        return groups[0]
    return Group(
        say.text("label-all", labels=negated_last(groups)),
        ", ".join(group.short for group in groups),
        ids=(),
        worlds=everywhere.intersection(*(group.worlds for group in groups)),
        colour=groups[0].colour if groups else GREY,
    )


def _in_a_run(groups: Sequence[Group]) -> bool:
    return all(max(a.worlds) + 1 == min(b.worlds) for a, b in pairwise(groups))


def together(groups: Sequence[Group], asked: bool, say: Catalogue) -> Group:
    if len(groups) == 1:
        return groups[0]
    key = "others" if not asked else "any-of-many"
    if asked and len(groups) > MOST_JOINED and _in_a_run(groups):
        key = "any-of-run"
    ends = {"first": groups[0].short, "last": groups[-1].short}
    label = say.text(f"label-{key}", count=len(groups), **ends)
    short = say.text(f"label-short-{key}", **ends)
    if asked and len(groups) <= MOST_JOINED:
        label = say.text("label-any", labels=groups)
        joined = say.text("label-any", labels=[group.short for group in groups])
        short = joined if len(joined) <= LONGEST_JOINED_NAME else short
    return Group(
        label,
        short,
        vague=not asked,
        ids=tuple(id for group in groups for id in group.ids),
        worlds=frozenset().union(*(group.worlds for group in groups)),
        colour=min(group.colour for group in groups) if asked else GREY,
    )
