"""A comparison's what-ifs."""

from collections.abc import Iterator
from functools import cached_property

from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.what_if.changes import Changes
from pelican_bayes.topics.what_if.sections import Supposition, WhatIfSection

from .exercise import ComparisonExercise
from .finding import Gap, answer_of


class ComparisonChanges(Changes):
    def __init__(self, base: ComparisonReport, variant: ComparisonReport) -> None:
        super().__init__(base, variant)
        old = {id: thing.report.variant.model.prior for id, thing in base.things.items()}
        # The things that are new, or that start from another belief.
        self.restarted = [
            thing
            for id, thing in variant.things.items()
            if old.get(id) != thing.report.variant.model.prior
        ]

    def worded(self, say: Catalogue) -> Iterator[Message]:
        for thing in self.restarted:
            yield say("comparison-prior", thing=thing.words, prior=thing.estimate.prior_words)
        yield from super().worded(say)


class ComparisonSupposition(Supposition[ComparisonReport]):
    exercise = ComparisonExercise

    @cached_property
    def changes(self) -> ComparisonChanges:
        return ComparisonChanges(self.base, self.report)

    def answer(self, share: Share | None) -> list[Message]:
        report = self.report
        gap = None if report.awaited else Gap.of(report)
        return [*answer_of(report), *(gap.worded(report) if gap else ())]


class ComparisonWhatIfSection(WhatIfSection[ComparisonReport]):
    @cached_property
    def suppositions(self) -> list[ComparisonSupposition]:
        return [ComparisonSupposition(self.report, one) for one in self.report.what_ifs.values()]
