"""One class for each kind of problem, which picks its sections, figures, panel and exercise."""

from collections.abc import Iterator
from typing import Any

from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.report import AnyReport
from pelican_bayes.report.reports import report_of
from pelican_bayes.scenario.mistakes import Source
from pelican_bayes.scenario.reader import read_scenario
from pelican_bayes.topics.exercise.exercise import AnyExercise

from .hypotheses import HypothesesKind
from .kind import Kind

AnyKind = Kind[Any]


def every_kind() -> Iterator[type[AnyKind]]:
    """Each is imported when it is reached, since most sites have only the first."""
    yield HypothesesKind
    from .estimate import EstimateKind

    yield EstimateKind
    from .comparison import ComparisonKind

    yield ComparisonKind


def section_names() -> Iterator[str]:
    return (name for kind in every_kind() for name in kind.sections)


def figure_names() -> Iterator[str]:
    return (name for kind in every_kind() for name in kind.figures)


def read_report(source: Source, catalogues: Catalogues, lang: str | None = None) -> AnyReport:
    """Worded in `lang`, or else in the scenario's own language."""
    scenario = read_scenario(source, catalogues.notation)
    return report_of(scenario, catalogues.of(lang or scenario.document.lang))


def kind_of(report: AnyReport) -> AnyKind:
    return next(kind(report) for kind in every_kind() if isinstance(report, kind.report_type))


def exercise_of(report: AnyReport) -> AnyExercise:
    return kind_of(report).exercise(report)


def section_needs(report: AnyReport, name: str) -> str | None:
    """What this problem lacks for that section, to follow "the section needs"."""
    if section := kind_of(report).sections.get(name):
        return section.lacks(report)
    return next(kind.key for kind in every_kind() if name in kind.sections)
