"""Everything an article can say about a comparison."""

from collections.abc import Hashable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

from pelican_bayes.inference.comparison.model import Best, Difference, Replay, Which
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.inference.values import Name, derived
from pelican_bayes.report import formats
from pelican_bayes.report.estimate.quantity import EstimatedQuantity
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.inputs import Stated
from pelican_bayes.report.labels import short_name
from pelican_bayes.report.naming.branches import Tree, lazy, named_results
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Report
from pelican_bayes.report.results import STEP_RESULTS
from pelican_bayes.report.wording import Message, Wording
from pelican_bayes.scenario.comparison.variant import ComparisonVariant

from .things import ComparedPiece, Thing

_ENDS = ("median", "lower", "upper")


class ComparisonReport(Report[ComparisonVariant]):
    @cached_property
    def things(self) -> dict[str, Thing]:
        things = {}
        for colour, (id, spec) in enumerate(self.variant.estimate.compare.items()):
            name = short_name(id, spec)
            if spec.label and spec.label.casefold() == name.casefold() and not spec.short:
                # An id such as "france" has only lost its capital.
                name = spec.label
            things[str(id)] = Thing(
                id=str(id),
                spec=spec,
                words=Wording(spec.label or name, name),
                colour=colour,
                report=EstimateReport(
                    self.scenario, self.say, self.variant.things[id], self.what_if
                ),
            )
        return things

    @property
    def quantity(self) -> EstimatedQuantity:
        """For what all the things share: its label, kind, unit and interval."""
        return next(iter(self.things.values())).estimate

    @property
    def pair(self) -> tuple[Thing, Thing] | None:
        """The first and the second, if there are no others."""
        first, second, *others = self.things.values()
        return None if others else (first, second)

    @property
    def leader(self) -> Thing:
        return self.things[self.variant.solution.leader]

    @property
    def is_tied(self) -> bool:
        return len(self.variant.solution.leaders) > 1

    @property
    def favoured(self) -> Thing | None:
        """The thing whose chance of being the best is the answer."""
        question = self.variant.model.question
        if isinstance(question, Best):
            return self.things[question.id]
        return self.leader if self.asks_which else None

    @property
    def awaited(self) -> tuple[str, ...]:
        """The pieces still to come whose results the question compares."""
        question = self.variant.model.question
        return (question.first, question.second) if isinstance(question, Replay) else ()

    def owner(self, piece: str) -> Thing:
        return next(x for x in self.things.values() if piece in x.report.variant.model.evidence)

    def best(self, thing: Thing) -> Number:
        chance = self.variant.solution.best(thing.id)
        assert chance is not None
        return Number(chance)

    def expected_loss(self, thing: Thing) -> Number | None:
        return self._gap(self.variant.solution.expected_loss(thing.id))

    def difference(self, key: str) -> Number | None:
        """A statistic of the first of two minus the second."""
        number = self._gap(self.variant.solution["estimate", "difference", key])
        return number and replace(number, digits=self._digits("difference"))

    def ratio(self, key: str) -> Number | None:
        value = self.variant.solution["estimate", "ratio", key]
        return None if value is None else Number(value, "ratio", digits=self._digits("ratio"))

    def _digits(self, name: str) -> int:
        """Enough to tell the ends of its interval apart."""
        low, high = (self.variant.solution["estimate", name, key] for key in ("lower", "upper"))
        if isinstance(low, Fraction) and isinstance(high, Fraction) and low < high:
            return formats.digits_apart(low, high)
        return formats.DIGITS

    def _gap(self, value: Fraction | float | None) -> Number | None:
        like = self.quantity.value(Fraction())
        return None if value is None else replace(like, value=value, digits=formats.DIGITS)

    def spoken(self, gap: Number) -> Number:
        """A gap between shares is in points, since "9% higher" would be taken for a ratio."""
        if gap.kind != "probability":
            return gap
        points = derived(gap.rational * 100, gap.value)
        return Number(points, "amount", digits=gap.digits, unit=self.say.text("comparison-points"))

    @property
    def question(self) -> Hashable:
        model = self.variant.model
        if isinstance(model.question, Difference | Replay):
            return model.question
        return self.favoured and self.favoured.id, model.better

    @property
    def asks_which(self) -> bool:
        return isinstance(self.variant.model.question, Which)

    @property
    def hue(self) -> int:
        return self.favoured.colour if self.favoured else 0

    @cached_property
    def asked(self) -> str:
        question = self.variant.spec.question
        return (question and question.label) or self.claimed

    @cached_property
    def claimed(self) -> str:
        """The question as a clause, in our own words."""
        question = self.variant.model.question
        if isinstance(question, Difference):
            return self._claimed_difference(question.claim)
        if isinstance(question, Replay):
            return self._claimed_replay(question)
        assert self.favoured
        return self.being_best(self.favoured)

    def being_best(self, thing: Thing) -> str:
        others = [one.words for one in self.things.values() if one is not thing]
        id = f"comparison-{'better' if self.pair else 'best'}-{self.variant.model.better}"
        return self.say.text(id, label=self.quantity.label, thing=thing.words, other=others[0])

    def _claimed_difference(self, claim: Claim) -> str:
        assert self.pair
        low, high = (
            "" if end is None else self.spoken(self.quantity.value(end))
            for end in (claim.low, claim.high)
        )
        above, below = ("at-least", "at-most") if claim.closed else ("above", "below")
        key = "between" if low and high else above if low else below
        first, second = (thing.words for thing in self.pair)
        return self.say.text(
            f"comparison-difference-{key}", first=first, second=second, low=low, high=high
        )

    def _claimed_replay(self, replay: Replay) -> str:
        first, second = self.replayed(replay)
        key = replay.relation.replace(" ", "-")
        return self.say.text(f"comparison-replay-{key}", first=first, second=second)

    def replayed(self, replay: Replay) -> list[Message]:
        """What to call its two results. Of one thing, only their own names tell them apart."""
        ids = (replay.first, replay.second)
        if self.owner(ids[0]) is not self.owner(ids[1]):
            return [self.say("comparison-next", thing=self.owner(id).words) for id in ids]
        names = {piece.id: piece.name for piece in self.pieces}
        return [self.say("comparison-next-named", name=names[id]) for id in ids]

    @cached_property
    def pieces(self) -> list[ComparedPiece]:
        own = {piece.id: piece for thing in self.things.values() for piece in thing.report.pieces}
        pieces = []
        for id, spec in self.variant.spec.evidence.items():
            piece, thing = own[id], self.owner(id)
            label = self.say.text("comparison-seen", thing=thing.words, seen=piece.seen)
            seen = Wording(label, piece.seen.short)
            pieces.append(ComparedPiece(id, piece.name, spec, piece.trials, seen))
        return pieces

    @cached_property
    def inputs(self) -> list[Stated]:
        """The limits of the quantity are shared, and so listed once."""
        every = (stated for thing in self.things.values() for stated in thing.report.inputs)
        return list({stated.name: stated for stated in every}.values())

    def named_inputs(self) -> dict[Name, Number]:
        names = super().named_inputs()
        for id, thing in self.things.items():
            for name, number in thing.report.named_inputs().items():
                if name[:2] == ("estimate", "prior"):
                    names["estimate", "of", id, *name[1:]] = number
                    names |= {} if thing.spec.prior else {name: number}
                else:
                    names[name] = number
        return names

    def names(self) -> Tree:
        own = {id: thing.report.names() for id, thing in self.things.items()}
        estimate: dict[str, Any] = {
            "label": self.quantity.label,
            "interval": self.quantity.level,
            "of": {id: self._names_of(self.things[id], own[id]["estimate"]) for id in own},
            "difference": self.pair and {k: lazy(self.difference, k) for k in ("mean", *_ENDS)},
            "ratio": self.pair and {key: lazy(self.ratio, key) for key in _ENDS},
        }
        evidence = {
            piece.id: own[self.owner(piece.id).id]["evidence"][piece.id]
            | named_results(self.results, ("evidence", piece.id), STEP_RESULTS)
            for piece in self.pieces
        }
        return {"estimate": estimate, "evidence": evidence}

    def _names_of(self, thing: Thing, as_estimate: Tree) -> Tree:
        return {
            **as_estimate,
            "label": thing.words.label,
            "best": partial(self.best, thing),
            "expected_loss": partial(self.expected_loss, thing),
        }

    def asks(self) -> Message:
        if self.asks_which:
            id = f"comparison-ask-{'pair' if self.pair else 'many'}-{self.variant.model.better}"
            return self.say(id, label=self.quantity.label)
        return self.say("article-ask", asked=self.asked)

    def posed(self) -> list[Message]:
        sentences = [self.asks()]
        if self.claimed != self.asked:
            sentences.append(self.say("quantity-meaning", claimed=self.claimed))
        if self.quantity.kind == "rate" and not self.awaited:
            sentences.append(self.say("quantity-long-run"))
        return sentences

    def answers(self, chance: str | None = None) -> list[str]:
        key = "chance" if not self.asks_which else "tied" if self.is_tied else "which"
        id = f"label-answer-{key}"
        return [self.say.text(id, label=self.asked, chance=chance or self.posterior)]
