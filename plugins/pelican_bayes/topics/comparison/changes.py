"""What a what-if changes in a comparison."""

from collections.abc import Iterator

from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.what_if.changes import Changes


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
