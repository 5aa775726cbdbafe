"""A walk-through as the author has changed it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Self

from pelican_bayes.kinds import AnyKind
from pelican_bayes.scenario.schema import Section
from pelican_bayes.topics.section import InView

# What a brief article's sections may come to, leaving room for the question and the folds' titles.
BRIEF_WORDS = 500
# Past that, they are folded in this order.
LEAST_NEEDED = (
    "prior",
    "ahead",
    "what_if",
    "intuition",
    "outcomes",
    "unseen",
    "evidence",
    "odds_rule",
)


@dataclass(frozen=True)
class Outline:
    # In view: before the question is asked, after it, and after the author's closing words.
    opening: list[str]
    main: list[str]
    closing: list[str]
    # Folded: all in one, and each by itself.
    methods: list[str]
    further: list[str]
    # The sections whose generated text stands in its usual place.
    generated: frozenset[str]
    in_view: InView

    @classmethod
    def of(cls, kind: AnyKind, own: Mapping[str, Section], moved: Collection[str]) -> Self:
        """`moved` are the sections that the author has placed in their prose."""
        way = kind.walkthrough()
        early = ("question", "ask", "guess", *way.steps, *way.methods)
        # Even to ask whether there can be practice takes time.
        practises = kind.report.scenario.document.practice or "practice" in own
        last = ("practice", "try") if practises else ("try",)
        late = (*way.twists, *way.further, *last, "inputs")
        borrowed = [name for name in own if name not in early + late]
        open_by_default = {"question", "ask", "guess", *way.steps, *way.twists, *last, *borrowed}

        def is_open(name: str) -> bool:
            section = own.get(name)
            if section and section.open is not None:
                return section.open
            return name in open_by_default or bool(
                section and (section.title or has_prose(section))
            )

        def is_generated(name: str) -> bool:
            section = own.get(name)
            if name in moved or (section and section.instead) or not kind.has(name):
                return False
            return bool(section) or kind.teaches(name)

        order = [n for n in (*early, *borrowed, *late) if not (n in own and own[n].skip)]
        generated = frozenset(filter(is_generated, order))
        written = {name for name, section in own.items() if has_prose(section)}
        # One that teaches nothing here keeps its anchor, for the sake of links.
        anchors = {n for n in order if n not in moved and kind.has(n)}
        filled = generated | written
        shown = [name for name in order if name in filled | anchors]
        folded = [name for name in shown if name in filled and not is_open(name)]
        in_view = [name for name in shown if name not in folded]
        methods = [name for name in folded if name in way.methods]
        return cls(
            opening=[name for name in in_view if name == "question"],
            main=[name for name in in_view if name not in ("question", *last, "inputs")],
            closing=[name for name in in_view if name in (*last, "inputs")],
            methods=methods,
            further=[name for name in folded if name not in methods],
            generated=generated,
            in_view=generated.intersection(in_view).union(moved),
        )


def has_prose(section: Section) -> bool:
    return bool(section.before or section.instead or section.after)
