"""Everything an article can say about an estimate."""

from collections.abc import Hashable
from functools import cached_property, partial
from typing import Any

from pelican_bayes.inference.values import Name
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.inputs import Stated
from pelican_bayes.report.naming.branches import Tree, named_results
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import Report
from pelican_bayes.report.results import STEP_RESULTS
from pelican_bayes.report.wording import Inline, Message
from pelican_bayes.scenario.estimates.estimate import EstimateVariant

from .curves import curve_name
from .forecast import FORECAST_STATISTICS
from .inputs import observed_counts, stated_inputs
from .quantity import SUMMARY_NUMBERS, BeliefSummary, DataReport, EstimatedQuantity


class EstimateReport(Report[EstimateVariant]):
    """Its `prior` and `posterior` are chances of the question, which it need not have."""

    @cached_property
    def estimate(self) -> EstimatedQuantity:
        return EstimatedQuantity(self.variant, self.results, self.say)

    @property
    def question(self) -> Hashable:
        return self.variant.model.question

    @property
    def asked(self) -> str | None:
        return self.estimate.asked

    @property
    def pieces(self) -> list[DataReport]:
        return self.estimate.evidence

    @cached_property
    def inputs(self) -> list[Stated]:
        return list(stated_inputs(self.estimate))

    def named_inputs(self) -> dict[Name, Number]:
        parameters = self.estimate.prior_shape[1] | self.estimate.stated
        prior = {("estimate", "prior", key): number for key, number in parameters.items()}
        return super().named_inputs() | prior | dict(observed_counts(self.estimate))

    def names(self) -> Tree:
        estimate = self.estimate
        own = {"label": estimate.label, "interval": estimate.level}
        prior = _statistics(estimate.prior, self.say) if estimate.prior.proper else None
        return {
            "estimate": _statistics(estimate.posterior, self.say) | own | {"prior": prior},
            "evidence": {
                piece.id: named_results(self.results, ("evidence", piece.id), STEP_RESULTS)
                | {"label": piece.happens.label, "estimate": _statistics(piece.after, self.say)}
                | ({} if piece.trials else {"forecast": partial(forecast_names, piece)})
                for piece in estimate.evidence
            },
        }

    def asks(self) -> Message:
        if self.asked:
            return self.say("article-ask", asked=self.asked)
        return self.say("quantity-ask", label=self.estimate.label)

    def posed(self) -> list[Message]:
        sentences, claimed = [self.asks()], self.estimate.claimed
        if claimed and claimed != self.asked:
            sentences.append(self.say("quantity-meaning", claimed=claimed))
        if self.estimate.claim and self.estimate.kind == "rate":
            sentences.append(self.say("quantity-long-run"))
        return sentences

    def answers(self, chance: str | None = None) -> list[str]:
        estimate, belief = self.estimate, self.estimate.posterior
        lower, upper = belief.interval
        words: dict[str, Inline] = {
            "label": estimate.label,
            "level": estimate.level,
            "lower": lower.bare,
        }
        key = "mean" if belief["mean"] else "median"
        found = [
            self.say.text(f"quantity-answer-{key}", value=belief[key] or "", upper=upper, **words)
        ]
        if label := self.asked:
            found.append(
                self.say.text("label-answer-chance", label=label, chance=chance or self.posterior)
            )
        return found


def forecast_names(piece: DataReport) -> Tree | None:
    if not (forecast := piece.forecast):
        return None
    return {key: partial(forecast.__getitem__, key) for key in FORECAST_STATISTICS}


def _statistics(summary: BeliefSummary, say: Catalogue) -> dict[str, Any]:
    numbers = {key: partial(summary.__getitem__, key) for key in SUMMARY_NUMBERS}
    return numbers | {"curve": lambda: summary.curve and curve_name(summary.curve, say)}
