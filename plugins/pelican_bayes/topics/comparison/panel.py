"""The panel of a comparison: each thing's boxes, and the question."""

from fractions import Fraction
from typing import Any

from pelican_bayes.inference.comparison.model import Difference, Relation, Replay
from pelican_bayes.inference.estimation.likelihoods import Likelihood
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.comparison.things import Thing
from pelican_bayes.topics.estimate.boxes import Boxes, Term, claim_data, coming
from pelican_bayes.topics.estimate.reach import can_draw, can_forecast
from pelican_bayes.topics.panel.sections import PanelSection

from .finding import shares_prior

# A replay of readings pairs every listed value with every other.
MOST_PAIRED = 500
_ZERO = Fraction()
# As claims about the first result minus the second.
_RELATIONS: dict[Relation, Claim] = {
    "above": Claim(_ZERO, None),
    "at least": Claim(_ZERO, None, closed=True),
    "exactly": Claim(_ZERO, _ZERO, closed=True),
    "at most": Claim(None, _ZERO, closed=True),
    "below": Claim(None, _ZERO),
}


class ComparisonPanel:
    def __init__(self, report: ComparisonReport) -> None:
        self._report, self.boxes = report, Boxes(report.quantity)
        self._things = things = list(report.things.values())
        pieces = [self._likelihoods(thing) for thing in things]
        first = [f"{x.estimate.observed[0].id}.observed" for x in things if x.estimate.observed]
        if first:
            self.boxes.add_copies()
        self._terms = [[self._prior(x), *own] for x, own in zip(things, pieces, strict=True)]
        self.in_view, self.folded = self.boxes.split(first)

    @property
    def data(self) -> dict[str, Any]:
        report, question = self._report, self._report.variant.model.question
        claim = question.claim if isinstance(question, Difference) else None
        if isinstance(question, Replay):
            claim = _RELATIONS[question.relation]
        favoured = None if report.asks_which else report.favoured
        replay = [[self._things.index(thing), coming(data)] for thing, data in _awaited(report)]
        return {
            "fields": [control.data for control in (*self.in_view, *self.folded)],
            "quantity": self.boxes.data,
            "things": self._terms,
            "lowerIsBetter": report.variant.model.better == "lower",
            "best": favoured and self._things.index(favoured),
            "claim": claim and claim_data(claim),
            "replay": replay or None,
        }

    def _prior(self, thing: Thing) -> Term:
        if shares_prior(self._report):
            return self.boxes.prior(self._report.quantity)
        return self.boxes.prior(thing.estimate, (thing.id, thing.words.short))

    def _likelihoods(self, thing: Thing) -> list[Term]:
        say, name = self._report.say, thing.words.short
        pieces = [p for p in thing.estimate.evidence if p.id not in self._report.awaited]
        if len(pieces) == 1:
            return [self.boxes.likelihood(pieces[0], name)]
        return [
            self.boxes.likelihood(piece, say.text("panel-input-of", label=name, name=piece.name))
            for piece in pieces
        ]


class ComparisonPanelSection(PanelSection[ComparisonReport]):
    @classmethod
    def lacks(cls, report: ComparisonReport) -> str | None:
        awaited = _awaited(report)
        if not all(can_draw(thing.estimate, compared=True) for thing in report.things.values()):
            return "curves that are not so steep at an end"
        if awaited and awaited[0][0] is awaited[1][0]:
            return "a question about the results of two different things"
        if not all(can_forecast(thing.estimate, data) for thing, data in awaited):
            return "a forecast of smaller numbers"
        is_reading = awaited and report.quantity.kind == "measurement"
        return "fewer values" if is_reading and len(report.quantity.values) > MOST_PAIRED else None

    def panel(self) -> ComparisonPanel:
        return ComparisonPanel(self.report)


def _awaited(report: ComparisonReport) -> list[tuple[Thing, Likelihood]]:
    owners = ((id, report.owner(id)) for id in report.awaited)
    return [(thing, thing.report.variant.model.evidence[id]) for id, thing in owners]
