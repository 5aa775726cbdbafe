"""An exercise on hypotheses."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from markupsafe import Markup

from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.inline import html_of
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Inline, Message, Worked, name_of
from pelican_bayes.topics.answer.figures import DistributionFigure
from pelican_bayes.topics.areas.figures import AreaFigure
from pelican_bayes.topics.blocks import Block, Paragraph, Table
from pelican_bayes.topics.figure import FigureView
from pelican_bayes.topics.odds.figures import LadderFigure
from pelican_bayes.topics.prediction.figures import PredictionFigure
from pelican_bayes.topics.section import Setting
from pelican_bayes.topics.what_if.working import working_of

from .answer import Answer, Slip
from .check import check_of
from .exercise import Exercise, Step
from .posing import PupilFacts, PupilReport, with_a_result, with_ratios
from .products import Products, too_large
from .slips import slips_of
from .steps import result


class _Solution(NamedTuple):
    steps: list[Step]
    key: Number
    too_hard: str | None = None


class HypothesesExercise(Exercise[HypothesesReport]):
    @cached_property
    def posed(self) -> HypothesesReport:
        """The problem that is solved."""
        return with_ratios(with_a_result(self.report))

    @cached_property
    def _told(self) -> PupilReport:
        posed = self.posed
        return PupilReport(posed.scenario, posed.say, posed.variant, posed.what_if)

    @cached_property
    def _solution(self) -> _Solution:
        """The article's own working if a pupil can follow it, or else a table of products."""
        report = self._told
        working, exact = working_of(report), report.posterior
        if working and working.steps:
            return _Solution(list(working.steps), working.share.value if working.share else exact)
        if why := too_large(report):
            return _Solution([Step(self.question, [result(report.say, exact)])], exact, why)
        products = Products.of(report)
        return _Solution(list(products.steps()), products.key)

    @cached_property
    def too_hard(self) -> str | None:
        return self._solution.too_hard

    @cached_property
    def facts(self) -> list[Block]:
        return list(PupilFacts(self._told, Setting(), supposed=not self.report.observed).blocks())

    @cached_property
    def question(self) -> Message:
        report = self.report
        return report.say("exercise-ask-which") if report.asks_which else report.asks()

    @cached_property
    def answer(self) -> Answer:
        return Answer(exact=self.posed.posterior, key=self._solution.key)

    @property
    def outcome(self) -> Inline:
        if not self.report.asks_which:
            return self.answer.stated
        leaders = [name_of(one.group) for one in self._told.leaders]
        return Markup("{} ({})").format(html_of(leaders), html_of(self.answer.stated))

    @cached_property
    def steps(self) -> list[Step]:
        *steps, last = self._solution.steps
        if self.answer.key.text != self.answer.exact.text:
            exact = self.report.say("exercise-exact", chance=Worked(self.answer.exact))
            last = Step(last.task, [*last.blocks, Paragraph(self.caution, exact, style="remark")])
        return [*steps, last]

    @cached_property
    def check(self) -> Step | None:
        return check_of(self._told, self.steps)

    @cached_property
    def picture(self) -> FigureView[Any] | None:
        report = self._told
        figures: list[FigureView[Any]] = [PredictionFigure(report)]
        if len(report.observed) == 1:
            figures += [AreaFigure(report), DistributionFigure(report)]
        elif report.observed:
            figures += [DistributionFigure(report) if report.asks_which else LadderFigure(report)]
        return next((figure for figure in figures if figure.applies), None)

    @cached_property
    def shape(self) -> Hashable:
        """Whether the counts are rounded changes neither the steps nor the room they take."""
        steps = [*self.steps, *filter(None, [self.check])]
        return tuple(
            (
                step.task.id.removesuffix("-rounded"),
                *(len(block.rows) for block in step.blocks if isinstance(block, Table)),
            )
            for step in steps
        )

    def known_slips(self) -> Iterator[Slip]:
        return slips_of(self.posed)
