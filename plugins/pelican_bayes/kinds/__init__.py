"""One class for each kind of problem, which picks its sections, figures, panel and exercise."""

from typing import Any

from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.report import AnyReport
from pelican_bayes.report.reports import report_of
from pelican_bayes.scenario.mistakes import Source
from pelican_bayes.scenario.reader import read_scenario
from pelican_bayes.topics.exercise.exercise import AnyExercise

from .comparison import ComparisonKind
from .estimate import EstimateKind
from .hypotheses import HypothesesKind
from .kind import Kind

AnyKind = Kind[Any]
KINDS: tuple[type[AnyKind], ...] = (HypothesesKind, EstimateKind, ComparisonKind)
SECTION_NAMES = tuple(dict.fromkeys(name for kind in KINDS for name in kind.sections))
FIGURE_NAMES = tuple(dict.fromkeys(name for kind in KINDS for name in kind.figures))


def read_report(source: Source, catalogues: Catalogues, lang: str | None = None) -> AnyReport:
    """Worded in `lang`, or else in the scenario's own language."""
    scenario = read_scenario(source, catalogues.notation)
    return report_of(scenario, catalogues.of(lang or scenario.document.lang))


def kind_of(report: AnyReport) -> AnyKind:
    return next(kind(report) for kind in KINDS if isinstance(report, kind.report_type))


def exercise_of(report: AnyReport) -> AnyExercise:
    return kind_of(report).exercise(report)


def section_needs(report: AnyReport, name: str) -> str | None:
    """What this problem lacks for that section, to follow "the section needs"."""
    if section := kind_of(report).sections.get(name):
        return section.lacks(report)
    return next(kind.key for kind in KINDS if name in kind.sections)
