"""Everything an article can say about one variant of a scenario."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from ..inference.model import NO, YES, Event, Model, Name
from ..inference.results import RATIOS
from ..inference.solution import Value
from ..inference.table import update
from ..scenario.reader import Scenario
from ..scenario.schema import Evidence, Unseen
from ..scenario.variant import Variant
from .cast import Cast
from .labels import Group, happening, not_happening, outcomes, short_name
from .numbers import Kind, Number, OddsVector
from .phrases import Phrases
from .split import Split

if TYPE_CHECKING:
    from ..inference.uncertainty import Simulation, Swing

STEP_RESULTS = (
    *("probability", "bayes_factor", "posterior", "alone", "if_yes", "if_no"),
    *("sensitivity", "specificity", "false_negative_rate", "false_positive_rate"),
    *("ppv", "npv", "lr_positive", "lr_negative"),
)


class Belief(NamedTuple):
    group: Group
    prior: Number
    posterior: Number


class Rate(NamedTuple):
    group: Group
    chance: Number


class Occurrence:
    """An event in words, with its rate on each branch."""

    def __init__(self, report: "Report", event: Event, spec: Unseen) -> None:
        self.report, self.event, self.spec, self.id = report, event, spec, event.id
        self.name = short_name(event.id, spec)
        self.yes = happening(event.id, spec, report.say)
        self.no = not_happening(event.id, spec, report.say)
        self.parent = None if event.parent is None else report.model.unseen[event.parent].id

    @cached_property
    def rates(self) -> list[Rate]:
        cast = self.report.cast
        groups = cast.sides_of(self.parent) if self.parent else cast.hypotheses.values()
        return [
            Rate(group, Number(cell.value, "ratio" if self.event.relative else "probability"))
            for group, cell in zip(groups, self.event.rates, strict=True)
        ]


class Piece(Occurrence):
    """A piece of evidence. `piece["ppv"]` is one of its results, or None if that is undefined."""

    def __init__(self, report: "Report", event: Event, spec: Evidence, before: Number) -> None:
        super().__init__(report, event, spec)
        self.observed, self.before = event.observed, before
        self.seen, self.unseen = outcomes(event.id, spec, event.observed, report.say)

    def __getitem__(self, key: str) -> Number | None:
        if key not in STEP_RESULTS:
            raise KeyError(key)
        return self.report.number("evidence", self.id, key)

    @cached_property
    def split(self) -> Split:
        return Split(self.report.cast, self.event)

    @cached_property
    def area(self) -> Split:
        """The division in which the stated rates can be seen: by the unseen event, if any."""
        if not self.parent:
            return self.split
        return Split(self.report.cast, self.event, self.report.cast.sides_of(self.parent))

    @cached_property
    def detects(self) -> tuple[Group, Group]:
        """What its sensitivity is about, and what its specificity is about."""
        ids = [self.report.model.hypotheses[index] for index in self.event.detects]
        return self.report.cast.divided_by(ids) if ids else self.report.cast.sides

    def outlook(self) -> list[tuple[Number, Number | None]]:
        """For a yes and for a no, still to come: its chance on all the evidence, and the answer."""
        solution, model = self.report.variant.solution, self.report.model
        now = solution.weights_after(model.evidence)
        ways = [update(now, solution.table.likelihoods(self.event, seen)) for seen in (YES, NO)]
        return [
            (
                Number(Fraction(sum(way), sum(map(sum, ways)))),
                Number(solution.share(way, model.asked)) if any(way) else None,
            )
            for way in ways
        ]

    @cached_property
    def target_prior(self) -> Number:
        solution = self.report.variant.solution
        return Number(solution.share(solution.table.prior, self.detects[0].worlds))

    @cached_property
    def target_before(self) -> Number:
        """The chance of what it detects, on the earlier evidence."""
        solution, events = self.report.variant.solution, self.report.model.evidence
        weights = solution.weights_after(events[: events.index(self.event)])
        return Number(solution.share(weights, self.detects[0].worlds))


@dataclass(frozen=True)
class Report:
    scenario: Scenario
    say: Phrases
    what_if: str | None = None

    @cached_property
    def variant(self) -> Variant:
        variants = (v for id, v in self.scenario.what_ifs.items() if id == self.what_if)
        return next(variants, self.scenario.base)

    @cached_property
    def model(self) -> Model:
        return self.variant.model

    @cached_property
    def cast(self) -> Cast:
        return Cast(self.variant, self.say)

    @cached_property
    def what_ifs(self) -> dict[str, "Report"]:
        ids = () if self.what_if else self.scenario.what_ifs
        return {id: Report(self.scenario, self.say, id) for id in ids}

    @property
    def label(self) -> str:
        """A what-if's label."""
        spec = self.variant.spec
        return spec.label or self.say("what_if", short=short_name(self.what_if or "", spec))

    def number(self, *name: str) -> Number | None:
        if (value := self.variant.solution[name]) is None:
            return None
        kind: Kind = "ratio" if name[-1] in RATIOS else "probability"
        return Number(value, kind, bounds=partial(self._bounds, name, value))

    def probability(self, *name: str) -> Number:
        """A result that is always defined."""
        number = self.number(*name)
        assert number is not None
        return number

    @cached_property
    def prior(self) -> Number:
        return self.probability("prior")

    @cached_property
    def posterior(self) -> Number:
        return self.probability("posterior")

    @property
    def threshold(self) -> Number:
        return Number(self.model.threshold)

    @property
    def noun(self) -> str:
        population = self.variant.spec.population
        return (population and population.noun) or self.say("noun")

    @cached_property
    def unseen(self) -> list[Occurrence]:
        specs = self.variant.spec.unseen.values()
        return [Occurrence(self, *pair) for pair in zip(self.model.unseen, specs, strict=True)]

    @cached_property
    def pieces(self) -> list[Piece]:
        pieces, before = [], self.prior
        specs = self.variant.spec.evidence.values()
        for event, spec in zip(self.model.evidence, specs, strict=True):
            pieces.append(Piece(self, event, spec, before))
            before = self.probability("evidence", event.id, "posterior")
        return pieces

    @cached_property
    def observed(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.observed.trials]

    @cached_property
    def first(self) -> Piece | None:
        return next(iter(self.observed or self.pieces), None)

    @cached_property
    def explained(self) -> Piece | None:
        """The piece to explain in full: the first that has rates and can stand alone."""
        for piece in self.observed or self.pieces:
            if not piece.event.relative and (piece is self.first or not piece.event.given_earlier):
                return piece
        return self.first

    def beliefs(self, most: int, upto: Piece | None = None) -> list[Belief]:
        """Each group's prior, and its posterior after all the evidence or up to one piece."""
        solution, events = self.variant.solution, self.model.evidence
        after = solution.weights_after(events[: events.index(upto.event) + 1] if upto else events)
        return [
            Belief(g, *(Number(solution.share(w, g.worlds)) for w in (solution.table.prior, after)))
            for g in self.cast.folded(most)
        ]

    def odds(self, most: int, key: str, upto: Piece | None = None) -> OddsVector:
        return OddsVector.of([getattr(belief, key).value for belief in self.beliefs(most, upto)])

    def rates_within(self, unseen: Occurrence) -> Iterator[Rate]:
        """The chance of an unseen event under each hypothesis, through any that it depends on."""
        groups = list(self.cast.hypotheses.values())
        chances = self.variant.solution.chances(unseen.event, YES, [g.worlds for g in groups])
        return (Rate(group, Number(chance)) for group, chance in zip(groups, chances, strict=True))

    # NumPy is slow to import, so only scenarios with ranges pay for it.

    @cached_property
    def simulation(self) -> "Simulation":
        from ..inference.uncertainty import simulate

        return simulate(self.model)

    @cached_property
    def swings(self) -> "list[Swing]":
        from ..inference.uncertainty import swings

        return swings(self.model)

    @cached_property
    def _extremes(self) -> dict[Name, tuple[Fraction | float, Fraction | float]]:
        from ..inference.uncertainty import extremes

        return extremes(self.model)

    def _bounds(self, name: Name, value: Fraction | float) -> tuple[Value, Value]:
        low, high = (
            self._extremes.get(name, (value, value)) if self.model.ranged else (value, value)
        )
        # The working value lies within the ranges, whatever the logarithms' last digit says.
        return min(low, value), max(high, value)
