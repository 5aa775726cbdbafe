"""An estimate's what-ifs, which can change its prior and need ask no question."""

from functools import cached_property

from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.forecast.finding import Finding, find
from pelican_bayes.topics.forecast.sections import ForecastSection, likely_range
from pelican_bayes.topics.what_if.figures import WhatIfsFigure, name_of_variant
from pelican_bayes.topics.what_if.sections import Supposition, WhatIfSection

from .changes import EstimateChanges
from .exercise import EstimateExercise
from .figures import NamedBelief, draw_rows
from .finding import EstimateSummary, Interval


class EstimateSupposition(Supposition[EstimateReport]):
    exercise = EstimateExercise

    @cached_property
    def changes(self) -> EstimateChanges:
        return EstimateChanges(self.base, self.report)

    @property
    def _forecast(self) -> Finding | None:
        return find(self.report.estimate) if ForecastSection.teaches(self.report) else None

    def answer(self, share: Share | None) -> list[Message]:
        summary, found = EstimateSummary.of(self.report.estimate), self._forecast
        # The range of an exercise's few values would mostly be all of them.
        if (found and found.is_asked) or (self.own.exercise and self.report.estimate.few_starts):
            return [summary.answer(self.say) or self.say("estimate-best", best=summary.best)]
        return [*summary.worded(self.say), *([likely_range(found, self.say)] if found else [])]


class EstimateWhatIfSection(WhatIfSection[EstimateReport]):
    @cached_property
    def suppositions(self) -> list[EstimateSupposition]:
        return [EstimateSupposition(self.report, one) for one in self.report.what_ifs.values()]


class EstimateWhatIfsFigure(WhatIfsFigure[EstimateReport]):
    @property
    def compares_beliefs(self) -> bool:
        """With no question to answer, whole beliefs are compared."""
        return not all(variant.asked for variant in self.rows)

    def draw(self) -> Figure:
        if not self.compares_beliefs:
            return super().draw()
        rows = [
            NamedBelief(name_of_variant(one).text, one.estimate, one.estimate.posterior)
            for one in self.rows
        ]
        title = self.say.text("what_if-name", label=self.report.estimate.label)
        return draw_rows(rows, title, self.say, self.hue)

    def caption(self) -> list[Message]:
        return [self.say("what_if-curves-caption")] if self.compares_beliefs else super().caption()

    def alt(self) -> list[Message]:
        if not self.compares_beliefs:
            return super().alt()
        return [
            self.say(
                "what_if-alt-row",
                name=name_of_variant(one),
                value=Interval.of(one.estimate, one.estimate.posterior).span(self.say),
            )
            for one in self.rows
        ]
