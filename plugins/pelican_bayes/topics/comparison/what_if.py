"""A comparison's what-ifs."""

from functools import cached_property

from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.what_if.sections import Supposition, WhatIfSection

from .changes import ComparisonChanges
from .exercise import ComparisonExercise
from .finding import Gap, answer_of


class ComparisonSupposition(Supposition[ComparisonReport]):
    exercise = ComparisonExercise

    @cached_property
    def changes(self) -> ComparisonChanges:
        return ComparisonChanges(self.base, self.report)

    def answer(self, share: Share | None) -> list[Message]:
        report = self.report
        is_small = self.own.exercise and report.quantity.few_starts
        gap = None if report.awaited or is_small else Gap.of(report)
        return [*answer_of(report), *(gap.worded(report) if gap else ())]


class ComparisonWhatIfSection(WhatIfSection[ComparisonReport]):
    @cached_property
    def suppositions(self) -> list[ComparisonSupposition]:
        return [ComparisonSupposition(self.report, one) for one in self.report.what_ifs.values()]
