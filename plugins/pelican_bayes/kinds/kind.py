"""What each kind of problem supplies. Code outside a kind never asks which it has."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, Generic, NamedTuple

from pelican_bayes.figures.cover import Cover
from pelican_bayes.report.report import R
from pelican_bayes.scenario.mistakes import Mistake
from pelican_bayes.topics.exercise.exercise import Exercise
from pelican_bayes.topics.figure import FigureView
from pelican_bayes.topics.section import SectionView


class Walkthrough(NamedTuple):
    # The explanation, with the answer as early as it is known.
    steps: tuple[str, ...]
    # Other ways to the same answer, which share one fold.
    methods: tuple[str, ...]
    # What follows from it; `twists` are in view, and each of the others has a fold.
    twists: tuple[str, ...]
    further: tuple[str, ...]


class Kind(ABC, Generic[R]):
    report_type: type[R]
    exercise: type[Exercise[R]]
    # Of its template in panel/.
    name: ClassVar[str]
    # What makes a scenario of this kind, to follow "the section needs".
    key: ClassVar[str]
    # By the names that authors know them by.
    sections: Mapping[str, type[SectionView[R]]]
    figures: Mapping[str, type[FigureView[R]]]

    def __init__(self, report: R) -> None:
        self.report = report

    def has(self, section: str) -> bool:
        return section in self.sections and not self.sections[section].lacks(self.report)

    def teaches(self, section: str) -> bool:
        return self.has(section) and self.sections[section].teaches(self.report)

    def template_path(self, section: str) -> str:
        """Where a site's own template would replace it."""
        return f"sections/{section}.html"

    def variables(self) -> dict[str, object]:
        """What its templates are given besides the report."""
        return {}

    @abstractmethod
    def walkthrough(self) -> Walkthrough: ...

    @abstractmethod
    def cover(self, seed: int, plain: bool) -> Cover:
        """A `plain` one has no icons, so that a post does not look like its scenario's article."""

    @abstractmethod
    def label_advice(self) -> Iterator[Mistake]:
        """The labels that would help, most useful first, each at the place to add it."""

    @abstractmethod
    def idle_keys(self) -> Iterator[Mistake]:
        """Those that the author typed for this variant, and that have no effect."""
