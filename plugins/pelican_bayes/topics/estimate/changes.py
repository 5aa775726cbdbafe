"""What a what-if changes in an estimate."""

from collections.abc import Iterator

from pelican_bayes.inference.estimation.priors import Listed
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.estimate.quantity import EstimatedQuantity
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.what_if.changes import Changes


class EstimateChanges(Changes):
    def __init__(self, base: EstimateReport, variant: EstimateReport) -> None:
        super().__init__(base, variant)
        old, new = base.estimate, variant.estimate
        self.prior = new.prior_words if new.prior_words != old.prior_words else None
        # The estimate, if it has other listed values, or other weights for them.
        self.listed = new if _listed(new) not in (None, _listed(old)) else None

    def worded(self, say: Catalogue) -> Iterator[Message]:
        if self.listed and self.listed.few_starts:
            starts = [
                say("what_if-start", value=value, chance=chance.readable)
                for value, chance in self.listed.few_starts
                if chance
            ]
            yield say("what_if-starts", starts=starts)
        else:
            if self.prior:
                yield say("what_if-prior", prior=self.prior)
            if self.listed:
                yield say("what_if-other-values")
        yield from super().worded(say)


def _listed(estimate: EstimatedQuantity) -> object:
    if not estimate.spec.values:
        return None
    model = estimate.variant.model
    return model.values, isinstance(model.prior, Listed) and model.prior
