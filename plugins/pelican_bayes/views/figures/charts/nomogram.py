"""Fagan's nomogram."""

from functools import cached_property
from typing import NamedTuple

from pelican_bayes.figures.charts.nomogram import Nomogram, Reading
from pelican_bayes.figures.kit.axes import log_odds
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.frozen import frozen
from pelican_bayes.report.events import EvidenceReport
from pelican_bayes.report.labels import Group
from pelican_bayes.report.numbers import Number
from pelican_bayes.views.figures.view import FigureView, Words


class Result(NamedTuple):
    positive: bool
    ratio: Number | None
    after: Number
    # Whether it came, or is the positive of a test still to come.
    solid: bool


@frozen
class NomogramView(FigureView):
    evidence: str | None = None

    template = "nomogram"
    needs = 'a test stated with "detects" whose result leaves some doubt'
    options = ("evidence",)

    @cached_property
    def _tests(self) -> list[EvidenceReport]:
        return [p for p in self.report.evidence if p.is_test and self.evidence in (None, p.id)]

    @property
    def has_needs(self) -> bool:
        if not self._tests or not 0 < self.test.target_before.value < 1:
            return False
        return any(0 < result.after.value < 1 for result in self.results)

    @property
    def test(self) -> EvidenceReport:
        return self._tests[0]

    @property
    def target(self) -> Group:
        """What the test detects."""
        return self.test.detects[0]

    @cached_property
    def results(self) -> list[Result]:
        """A positive and a negative, if both can happen."""
        test = self.test
        if not ((ppv := test["ppv"]) and (npv := test["npv"])):
            return []
        negative = bool(test.trials) and not test.hits
        return [
            Result(True, test["lr_positive"], ppv, not negative),
            Result(False, test["lr_negative"], npv.complement, negative),
        ]

    @property
    def threshold(self) -> Number | None:
        """None if it is about something other than what the test detects."""
        about_target = self.target.ids == self.asked.ids and 0 < self.report.threshold.value < 1
        return self.report.threshold if about_target else None

    @property
    def leaves_scale(self) -> bool:
        return any(result.after.value in (0, 1) for result in self.results)

    def draw(self, words: Words) -> Figure:
        threshold = None
        if self.threshold:
            threshold = Reading(key=words("threshold"), level=log_odds(self.threshold.value))
        return Nomogram(
            before=words("before"),
            ratio=words("ratio"),
            after=words("after"),
            start=log_odds(self.test.target_before.value),
            results=[
                Reading(key=words("key", one), level=log_odds(one.after.value), solid=one.solid)
                for one in self.results
            ],
            threshold=threshold,
            hue=self.target.colour,
        ).draw()
