"""The panel of an estimate: its boxes, its question, and the results that a reader can draw."""

from dataclasses import dataclass
from typing import Any

from pelican_bayes.inference.estimation.grid import Grid
from pelican_bayes.inference.estimation.likelihoods import Gaussian
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.report.estimate.forecast import result_label
from pelican_bayes.report.estimate.quantity import DataReport, EstimatedQuantity
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.numbers import written_unit
from pelican_bayes.report.wording import Wording
from pelican_bayes.scenario.syntax.units import Unit
from pelican_bayes.topics.panel.sections import PanelSection

from .boxes import Boxes, Term, as_float, claim_data, coming
from .reach import can_draw, can_forecast

# How results would come, for an estimate with no evidence. A reading's error cannot be guessed.
_PLAIN: dict[str, Term] = {
    "share": ["tries", [0, 0], 1, 0],
    "rate": ["counts", [], 1],
    "size": ["serials", []],
}


@dataclass(frozen=True, kw_only=True)
class Forecast:
    """The result that the question is about."""

    label: str
    unit: Unit
    piece: Term
    claim: Claim


@dataclass(frozen=True, kw_only=True)
class Drawn:
    """The results that a reader draws from a hidden value."""

    term: Term
    # What counts as a yes, if the author says.
    event: Wording | None


class EstimatePanel:
    def __init__(self, estimate: EstimatedQuantity) -> None:
        self._estimate, self.boxes = estimate, Boxes(estimate)
        ahead = estimate.result_claim
        pieces = [piece for piece in estimate.evidence if not ahead or piece.id != ahead.piece]
        self._terms = {piece.id: self._likelihood(piece) for piece in pieces}
        if estimate.observed:
            self.boxes.add_copies()
        self._prior = self.boxes.prior(estimate)
        first = [f"{piece.id}.observed" for piece in estimate.observed[:2]]
        self.in_view, self.folded = self.boxes.split(first)

    @property
    def data(self) -> dict[str, Any]:
        predicted, forecast, drawn = self._estimate.predicted, self.forecast, self.drawn
        return {
            "fields": [control.data for control in (*self.in_view, *self.folded)],
            "quantity": self.boxes.data,
            "terms": [self._prior, *self._terms.values()],
            "claim": self._claim(),
            "predicted": predicted and self._terms[predicted.id][2:],
            "coming": forecast and forecast.piece,
            "result": forecast and claim_data(forecast.claim),
            "drawn": drawn and drawn.term,
        }

    @property
    def forecast(self) -> Forecast | None:
        estimate = self._estimate
        if not (ahead := estimate.result_claim):
            return None
        data = estimate.variant.model.evidence[ahead.piece]
        is_reading = isinstance(data, Gaussian)
        return Forecast(
            label=result_label(data, estimate.say),
            unit=written_unit(estimate.unit if is_reading else None),
            piece=coming(data),
            claim=ahead.claim if is_reading else Claim(*ahead.claim.whole_ends, closed=True),
        )

    @property
    def drawn(self) -> Drawn | None:
        """Like those of the first piece."""
        piece = next((piece for piece in self._estimate.evidence if piece.id in self._terms), None)
        if piece:
            event = piece.happens if piece.spec.label else None
            return Drawn(term=self._terms[piece.id], event=event)
        term = _PLAIN.get(self._estimate.kind)
        return Drawn(term=term, event=None) if term else None

    def _likelihood(self, piece: DataReport) -> Term:
        """A lone piece needs no telling apart, so its label says more than its id."""
        estimate = self._estimate
        is_lone = estimate.observed == [piece] and not piece.spec.short
        event = piece.spec.label if is_lone and estimate.kind == "share" else None
        name = piece.heading if is_lone else piece.name
        return self.boxes.likelihood(piece, name, event, piece is estimate.predicted)

    def _claim(self) -> list[float | None] | None:
        """Its ends or, among listed values, the slice that lies between them."""
        model = self._estimate.variant.model
        if not isinstance(claim := model.question, Claim):
            return None
        if not model.values:
            return [as_float(claim.low), as_float(claim.high)]
        span = Grid(model.values).between(claim.low, claim.high, claim.closed)
        return [span.start, span.stop]


class EstimatePanelSection(PanelSection[EstimateReport]):
    @classmethod
    def lacks(cls, report: EstimateReport) -> str | None:
        estimate, ahead = report.estimate, report.estimate.result_claim
        if not can_draw(estimate):
            return "a curve that is not so steep at an end"
        if ahead and not can_forecast(estimate, estimate.variant.model.evidence[ahead.piece]):
            return "a forecast of smaller numbers"
        return None

    def panel(self) -> EstimatePanel:
        return EstimatePanel(self.report.estimate)
