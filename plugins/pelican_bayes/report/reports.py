"""The report for each kind of problem."""

from typing import assert_never

from pelican_bayes.scenario.comparison.variant import ComparisonVariant
from pelican_bayes.scenario.estimates.estimate import EstimateVariant
from pelican_bayes.scenario.hypotheses.variant import Variant
from pelican_bayes.scenario.reader import Scenario

from .catalogue import Catalogue
from .comparison.report import ComparisonReport
from .estimate.report import EstimateReport
from .hypotheses.report import HypothesesReport
from .report import AnyReport


def report_of(scenario: Scenario, say: Catalogue) -> AnyReport:
    """mypy points here if a kind is left out."""
    match variant := scenario.base:
        case Variant():
            return HypothesesReport(scenario, say, variant)
        case EstimateVariant():
            return EstimateReport(scenario, say, variant)
        case ComparisonVariant():
            return ComparisonReport(scenario, say, variant)
    assert_never(variant)
