"""Everything an article can say about hypotheses and the evidence for them."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from pelican_bayes.inference.heads import FrequencyTree, crowd_size
from pelican_bayes.inference.model import Evidence, Model
from pelican_bayes.inference.solution import probability, ranking
from pelican_bayes.inference.values import tied_for_most
from pelican_bayes.inference.variables import NOT_YET, Worlds
from pelican_bayes.report.colours import GREY, spare
from pelican_bayes.report.inputs import Stated
from pelican_bayes.report.naming.branches import Tree
from pelican_bayes.report.numbers import Number, OddsVector
from pelican_bayes.report.report import Report
from pelican_bayes.report.wording import Group, Message, negated_last
from pelican_bayes.scenario.hypotheses.variant import Variant

from .bayes_table import BayesTable
from .crowd import pinned_size, stated_size
from .events import EventReport, EvidenceReport, Rate
from .groups import Groups
from .inputs import stated_inputs
from .names import names_of
from .ranges import RangedResults

# Past these, following one crowd from piece to piece is harder than multiplying odds.
MOST_IN_TURN = 3
LARGEST_IN_TURN = 10**7


class GroupBelief(NamedTuple):
    group: Group
    prior: Number
    posterior: Number


def likeliest(beliefs: Sequence[GroupBelief]) -> list[GroupBelief]:
    """After the evidence; more than one if they tie."""
    return tied_for_most({one: one.posterior.rational for one in beliefs})


class HypothesesReport(Report[Variant]):
    @cached_property
    def results(self) -> RangedResults:
        return RangedResults(self.variant)

    @cached_property
    def model(self) -> Model:
        return self.variant.model

    @cached_property
    def groups(self) -> Groups:
        return Groups(self.variant, self.say)

    @property
    def question(self) -> frozenset[str]:
        return frozenset(self.model.question)

    @property
    def asked(self) -> str:
        return self.groups.sides[0].label

    @property
    def hue(self) -> int:
        return self.groups.sides[0].colour

    @cached_property
    def inputs(self) -> list[Stated]:
        return stated_inputs(self)

    def names(self) -> Tree:
        return names_of(self)

    def asks(self) -> Message:
        return self.say("article-ask-which" if self.asks_which else "article-ask", asked=self.asked)

    def posed(self) -> list[Message]:
        seen = negated_last(piece.seen for piece in self.observed)
        if len(seen) > MOST_IN_TURN:
            return [self.say("article-many-clues", count=len(seen)), self.asks()]
        return [self.say("article-seen", seen=seen), self.asks()] if seen else [self.asks()]

    def answers(self, chance: str | None = None) -> list[str]:
        key = "chance"
        if self.asks_which:
            key = "tied" if len(self.leaders) > 1 else "which"
        return [
            self.say.text(f"label-answer-{key}", label=self.asked, chance=chance or self.posterior)
        ]

    @cached_property
    def unseen(self) -> list[EventReport]:
        model, specs = self.model, self.variant.spec.unseen
        return [
            EventReport(self.groups, id, spec, model.latent[model.events[id]])
            for id, spec in specs.items()
        ]

    @cached_property
    def evidence(self) -> list[EvidenceReport]:
        pieces: list[EvidenceReport] = []
        for spec in self.variant.spec.evidence.values():
            shared = self.groups, self.results, self.crowd_size
            pieces.append(EvidenceReport(*shared, spec, pieces, lambda: self.observed))
        return pieces

    @property
    def pieces(self) -> list[EvidenceReport]:
        return self.evidence

    @cached_property
    def predicted(self) -> EvidenceReport | None:
        """The piece, still to come, whose result is the question."""
        if self.variant.asks != "prediction":
            return None
        return next(piece for piece in self.evidence if piece.id in self.model.question)

    @property
    def asks_which(self) -> bool:
        return self.variant.asks == "which"

    @cached_property
    def ranked(self) -> list[GroupBelief]:
        """Every hypothesis, from the most probable down."""
        return [
            GroupBelief(
                self.groups.hypotheses[id],
                *(self.probability("hypotheses", id, key) for key in ("prior", "posterior")),
            )
            for id in ranking(self.variant.solution.posterior)
        ]

    @property
    def leaders(self) -> list[GroupBelief]:
        """The most probable hypothesis, and any that tie with it."""
        return likeliest(self.ranked)

    @property
    def shifted(self) -> bool:
        """Whether the evidence has moved the chance of any hypothesis."""
        return any(one.posterior.value != one.prior.value for one in self.ranked)

    @cached_property
    def observed(self) -> list[EvidenceReport]:
        return [piece for piece in self.evidence if piece.observed.trials]

    @property
    def pending(self) -> list[EvidenceReport]:
        """The pieces still to come, but for one that is the question."""
        return [p for p in self.evidence if not p.trials and p is not self.predicted]

    @property
    def own_colours(self) -> list[int]:
        colours = set()
        for report in (self, *self.what_ifs.values()):
            if any(spec.colour or spec.color for spec in report.variant.spec.hypotheses.values()):
                used = [group.colour for group in report.groups.hypotheses.values()]
                # Unseen events take the next colour.
                colours |= {*used, spare(used) or GREY}
        return sorted(colour for colour in colours if colour > GREY)

    def with_causes(self, ids: Iterable[str | None]) -> list[EventReport]:
        """The unseen events among these, and those that they depend on at any remove."""
        found = set(ids)
        for event in reversed(self.unseen):
            if event.id in found:
                found |= {cause.id for cause in event.causes}
        return [event for event in self.unseen if event.id in found]

    @cached_property
    def first(self) -> EvidenceReport | None:
        return next(iter(self.observed or self.evidence), None)

    @cached_property
    def explained(self) -> EvidenceReport | None:
        """The piece to explain in full: the author's choice, or else one that has rates.

        The long walk-throughs take the first, and the brief one the strongest.
        """
        chosen = self.scenario.document.explain
        pieces = self.observed or self.evidence
        rated = [p for p in pieces if not p.relative and (p.stands_alone or self.in_turn)]
        if self.scenario.walkthrough == "brief":
            rated.sort(key=_strength, reverse=True)
        else:
            rated = [piece for piece in rated if piece.stands_alone]
        return next((p for p in self.evidence if p.id == chosen), next(iter(rated), self.first))

    @cached_property
    def in_turn(self) -> bool:
        """Whether one crowd can be followed through all of several pieces."""
        if not 1 < len(self.observed) <= MOST_IN_TURN:
            return False
        count = self.observed[-1].step.count
        size = count and self._size_for(count.tree)
        return bool(size and size <= max(LARGEST_IN_TURN, stated_size(self.variant) or 0))

    @cached_property
    def counted(self) -> list[BayesTable]:
        """The tables that the article counts through: every step, or the explained piece alone."""
        if self.in_turn and self.scenario.walkthrough == "brief":
            return [piece.step for piece in self.observed]
        piece = self.explained
        return [piece.table] if piece and not piece.relative else []

    def crowd_size(self) -> int | None:
        """What tables count from. For the crowd that a reader sees, ask a table's `heads`."""
        return self._crowd_size

    @cached_property
    def _crowd_size(self) -> int | None:
        trees = [table.count.tree for table in self.counted[-1:] if table.count]
        return self._size_for(trees[0]) if trees else stated_size(self.variant)

    def _size_for(self, tree: FrequencyTree) -> int | None:
        return crowd_size(tree, stated_size(self.variant), bool(pinned_size(self.variant)))

    def beliefs(self, most: int, upto: EvidenceReport | None = None) -> list[GroupBelief]:
        """Each group's prior, and its posterior after all the evidence or up to one piece."""
        solution = self.variant.solution
        beliefs = solution.prior, solution.after(upto.evidence) if upto else solution.posterior
        return [
            GroupBelief(group, *(Number(probability(belief, group.worlds)) for belief in beliefs))
            for group in self.groups.folded(most)
        ]

    def chance_of(self, group: Group, upto: EvidenceReport | None = None) -> Number:
        """Before any evidence, or after all of it up to one piece."""
        solution = self.variant.solution
        belief = solution.after(upto.evidence) if upto else solution.prior
        return Number(probability(belief, group.worlds))

    def posterior_of(self, worlds: Worlds) -> Number:
        """After all the evidence."""
        return Number(probability(self.variant.solution.posterior, worlds))

    def answer_given(self, worlds: Worlds) -> Number | None:
        """The answer if we also knew that the truth lay among these. None if it cannot."""
        known = self.posterior_of(worlds).value
        return Number(self.posterior_of(worlds & self.model.asked).value / known) if known else None

    def odds(self, most: int, key: str, upto: EvidenceReport | None = None) -> OddsVector:
        return OddsVector.of([getattr(belief, key).value for belief in self.beliefs(most, upto)])

    def rates_within(self, event: EventReport, outcome: str = "yes") -> Iterator[Rate]:
        """The chance of an outcome under each hypothesis, through whatever causes it has."""
        solution, groups = self.variant.solution, list(self.groups.hypotheses.values())
        seen = Evidence(event.id, event.distribution, NOT_YET)
        worlds = [group.worlds for group in groups]
        chances = solution.likelihoods(seen, seen.single_trials[outcome], worlds, solution.prior)
        return (Rate(group, Number(chance)) for group, chance in zip(groups, chances, strict=True))


def _strength(piece: EvidenceReport) -> Fraction | float:
    """By how many times it moves the odds, up or down."""
    factor = piece["bayes_factor"]
    return max(factor.value, factor.inverse.value) if factor else 1
