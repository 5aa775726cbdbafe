"""The groups that an article talks about: their names, colours and order of importance."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property

from pelican_bayes.inference.variables import YES_OR_NO, Observation, Variable
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.colours import COLOURS, GREY, assign, spare
from pelican_bayes.report.labels import (
    event,
    hypothesis,
    outcomes,
    seen_among,
    seen_or_not,
    together,
)
from pelican_bayes.report.wording import Group, Wording
from pelican_bayes.scenario.hypotheses.variant import Variant
from pelican_bayes.scenario.questions import question_words
from pelican_bayes.scenario.schema import Event
from pelican_bayes.scenario.syntax.document import Text

# Every sentence and figure folds the groups past this many into the same "others".
MOST_GROUPS = 5


class Groups:
    def __init__(self, variant: Variant, say: Catalogue) -> None:
        self.variant, self.model, self.say = variant, variant.model, say
        self._event_words: dict[str, tuple[Wording, Wording]] = {}

    @cached_property
    def ranking(self) -> list[str]:
        """The hypotheses that matter most come first, and are the last to be folded away."""

        def weight(id: str) -> Fraction:
            names = (("hypotheses", id, key) for key in ("prior", "posterior"))
            return sum((Fraction(self.variant.solution[name] or 0) for name in names), Fraction())

        ids = self.model.hypotheses
        return sorted(ids, key=lambda id: (id in self.model.question, weight(id)), reverse=True)

    @cached_property
    def hypotheses(self) -> dict[str, Group]:
        few = len(self.model.hypotheses) <= COLOURS
        coloured = list(self.model.hypotheses) if few else self.ranking[:COLOURS]
        specs = self.variant.spec.hypotheses.items()
        colours = assign(coloured, {id: c for id, s in specs if (c := s.colour or s.color)})
        groups: dict[str, Group] = {}
        for id, spec in specs:
            groups[id] = Group(
                **vars(hypothesis(id, spec, self.say)),
                ids=(id,),
                worlds=self.model.where[id],
                colour=colours.get(id, GREY),
            )
        return groups

    def event_words(self, id: str, spec: Event) -> tuple[Wording, Wording]:
        """An event happening, and not happening."""
        if id not in self._event_words:
            pieces = self.variant.spec.evidence.values()
            only = sum(bool(piece.detects) for piece in pieces) == 1
            self._event_words[id] = event(id, spec, self.say, only, alone=only and len(pieces) == 1)
        return self._event_words[id]

    def outcome_words(self, id: str, spec: Event) -> dict[str, Wording]:
        if spec.outcomes:
            return outcomes(id, spec, self.say)
        return dict(zip(YES_OR_NO, self.event_words(id, spec), strict=True))

    def seen_words(self, id: str, observed: Observation) -> tuple[Wording, Wording]:
        """What was observed of a piece of evidence, and everything else that might have been."""
        spec = self.variant.spec.evidence[Text(id)]
        if spec.outcomes:
            return seen_among(self.outcome_words(id, spec), observed, self.say)
        return seen_or_not(self.event_words(id, spec), observed, self.say)

    def states(self, variable: Variable) -> dict[str, Group]:
        """The hypotheses, or each way that an event nobody has seen may have come out."""
        if variable is self.model.root:
            return self.hypotheses
        id, spec = Text(variable.id), self.variant.spec
        words = self.outcome_words(id, spec.unseen.get(id) or spec.evidence[id])
        # Its first state takes the next colour after the hypotheses'.
        used = [group.colour for group in self.hypotheses.values()]
        colours = iter([spare(used) or COLOURS - 1])
        return {
            state: Group(
                **vars(words[state]),
                ids=(id,) if state == "yes" else (),
                worlds=worlds,
                colour=next(colours, GREY),
            )
            for state, worlds in self.model.states[variable].items()
        }

    def sides_of(self, id: str) -> tuple[Group, Group]:
        """A yes-or-no event that nobody has seen happening, and not happening."""
        happens, fails = self.states(self.model.events[id]).values()
        return self._as_asked(happens, [id]), fails

    @property
    def asks_about_event(self) -> bool:
        """Whether the question is an event, unseen or still to come, and not a hypothesis."""
        return self.model.question[0] not in self.hypotheses

    @cached_property
    def finest(self) -> tuple[Group, ...]:
        """The finest division of the worlds that bears on the question."""
        if self.asks_about_event:
            return self.sides_of(self.model.question[0])
        return tuple(self.hypotheses.values())

    def divided_by(self, ids: Sequence[str]) -> tuple[Group, Group]:
        """These hypotheses together, and the others together."""
        inside = [group for id, group in self.hypotheses.items() if id in ids]
        outside = [group for id, group in self.hypotheses.items() if id not in ids]
        chosen = self._as_asked(together(inside, True, self.say), ids)
        return chosen, together(outside, False, self.say)

    def _as_asked(self, group: Group, ids: Sequence[str]) -> Group:
        """In the question's own words, if it is what the question asks about."""
        question = self.variant.spec.question
        is_asked = question and set(ids) == set(self.model.question)
        return replace(group, **question_words(question)) if question and is_asked else group

    @cached_property
    def sides(self) -> tuple[Group, Group]:
        """The question, and everything else."""
        if self.asks_about_event:
            return self.finest[0], self.finest[1]
        return self.divided_by(self.model.question)

    def folded(self, most: int = MOST_GROUPS) -> tuple[Group, ...]:
        """At most so many groups, with the least important folded into one."""
        if len(self.finest) <= most:
            return self.finest
        asked = self.model.question
        merged = [self.sides[0]] if len(asked) > max(most - 2, 1) else []
        candidates = [id for id in self.ranking if not (merged and id in asked)]
        kept = set(candidates[: most - len(merged) - 1])
        rest = [g for id, g in self.hypotheses.items() if id in candidates and id not in kept]
        shown = [group for id, group in self.hypotheses.items() if id in kept]
        return (*merged, *shown, *([together(rest, False, self.say)] if rest else []))
