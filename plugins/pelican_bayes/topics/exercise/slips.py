"""The wrong answers that known mistakes give, in a problem with hypotheses."""

from collections.abc import Iterator

from pelican_bayes.report.hypotheses.report import HypothesesReport

from .answer import Slip


def slips_of(report: HypothesesReport) -> Iterator[Slip]:
    if report.observed:
        feedback = report.say("slip-prior-alone")
        yield Slip(name="prior_alone", value=report.prior, feedback=feedback)
