"""The author's variants of the story."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Generic

from jinja2.utils import urlize
from markupsafe import Markup

from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.labels import parts_of
from pelican_bayes.report.report import AnyReport, R
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Message
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.what_if import changes_only
from pelican_bayes.topics.blocks import Block, Box, Bullets, Fold, Paragraph, Story
from pelican_bayes.topics.exercise.exercise import Exercise
from pelican_bayes.topics.exercise.hypotheses import HypothesesExercise
from pelican_bayes.topics.figure import FigureView
from pelican_bayes.topics.judgements import Result, Span, Verdict
from pelican_bayes.topics.practice.box import posed
from pelican_bayes.topics.ranges.figures import SimulationFigure
from pelican_bayes.topics.section import SectionView

from .changes import Changes
from .figures import GroupsFigure, WhatIfsFigure
from .working import Working, working_of

# From this many, bars say it better than sentences.
FEWEST_BARS = 3
# Of the what-ifs that the author has written no story for, and of the changes in one.
MOST_TOLD, MOST_CHANGES = 2, 3


class Supposition(ABC, Generic[R]):
    """One what-if, set beside the scenario."""

    exercise: type[Exercise[R]]

    def __init__(self, base: R, report: R) -> None:
        self.base, self.report, self.say = base, report, report.say
        self.own = base.scenario.document.what_if[Text(report.what_if or "")]
        parts = [self.own, *parts_of(self.own)]
        self.stories = [str(part.story) for part in parts if part.story]
        self.sources = [part.source for part in parts if part.source]
        matters = report.number("posterior") and (self.own.threshold or _reverses(base, report))
        self.verdict = Verdict.of(report) if matters else None

    @cached_property
    def changes(self) -> Changes:
        return Changes(self.base, self.report)

    @property
    def comparable(self) -> bool:
        """Whether its answer is the chance of the same thing as the scenario's."""
        return bool(self.report.asked) and self.report.question == self.base.question

    @property
    def unmoved(self) -> bool:
        return self.comparable and self.report.posterior.value == self.base.posterior.value

    @property
    def span(self) -> Span | None:
        """Only where it brings a range of its own."""
        return None

    def working(self) -> Working | None:
        return None

    @abstractmethod
    def answer(self, share: Share | None) -> list[Message]:
        """`share` is the last step of the working, if that is shown."""

    def figures(self) -> Iterator[Block]:
        """What comes after the answer."""
        yield from ()

    def blocks(self, worked: bool = True) -> Iterator[Block]:
        """It need not be `worked` if a figure beside it has done that."""
        say, exercise = self.say, self.own.exercise
        # Beside a named scenario, a label may be a mere name, such as "in winter".
        form = "named" if self.base.scenario.document.label else "suppose"
        id = f"what_if-exercise-{form}" if exercise else f"what_if-{form}"
        opening = say(id, label=self.report.label)
        # A story describes the changes better.
        told = map(Story, self.stories) if self.stories else self._listed_changes()
        solution = self._posed() if exercise else self._solution(worked)
        yield Box("what-if", [Paragraph(opening), *told, *solution])

    def _posed(self) -> Iterator[Block]:
        if self.verdict and self.unmoved:
            yield Paragraph(self.say("what_if-ask-act"))
            yield Fold(self.say("what_if-show-answer"), [*self._solution(True)], "solution")
            return
        exercise = self.exercise(self.report)
        steps = [] if exercise.too_hard else exercise.steps
        yield from exercise.aids
        yield from posed(exercise, steps, [*self._solution(worked=not steps)])

    def _listed_changes(self) -> Iterator[Block]:
        lines = [Paragraph(line) for line in self.changes.worded(self.say)]
        listed = Box("changes", [Bullets(lines)])
        if len(lines) > MOST_CHANGES:
            yield Fold(self.say("what_if-changes"), [listed])
        elif lines:
            yield listed

    def _solution(self, worked: bool) -> Iterator[Block]:
        say, working = self.say, self.working() if worked else None
        if working:
            yield working.shown
        answer = [working.remark, *self.answer(working.share)] if working else self.answer(None)
        verdict = self.verdict.worded(say) if self.verdict else None
        yield Paragraph(*answer, verdict, *(self.span.worded(say) if self.span else ()))
        linked = (Markup(urlize(source, rel="noopener")) for source in self.sources)
        yield Paragraph(*(say("facts-source", source=source) for source in linked))
        yield from self.figures()


def _reverses(base: AnyReport, report: AnyReport) -> bool:
    if not (base.decision and report.decision and base.asked == report.asked):
        return False
    return base.decision.acts_at(base.posterior) != report.decision.acts_at(report.posterior)


class HypothesesSupposition(Supposition[HypothesesReport]):
    exercise = HypothesesExercise

    @property
    def _wants_runs(self) -> bool:
        """Anywhere else, they would give an exercise's answer away."""
        return self.own.exercise and self.own.uncertainty

    @cached_property
    def span(self) -> Span | None:
        ranged = self._wants_runs or any(change.new.ranged for change in self.changes.numbers)
        return Span.of(self.report) if ranged else None

    def working(self) -> Working | None:
        changes = self.changes
        same_sums = self.unmoved and not (changes.numbers or changes.dropped or changes.results)
        return None if same_sums else working_of(self.report)

    def answer(self, share: Share | None) -> list[Message]:
        report, say = self.report, self.say
        chance, rough = Result.of(report.posterior).worded(say), []
        if share and share.agrees and share.relation != "bounded":
            chance = say("what_if-value", value=share.worded(say))
        elif share and not share.agrees:
            rough = [say("what_if-rounded", sum=share.worded(say))]
        asked, leaders = report.groups.sides[0], len(report.leaders)
        key = "same" if self.unmoved else "chance"
        if report.asks_which:
            key = "tied" if leaders > 1 else "likeliest"
        return [*rough, say(f"what_if-answer-{key}", asked=asked, chance=chance, count=leaders)]

    def figures(self) -> Iterator[Block]:
        if self._wants_runs:
            yield SimulationFigure(self.report)


def about_priors(report: HypothesesReport) -> list[HypothesesReport]:
    """The what-ifs that change nothing but the prior."""
    what_ifs = report.scenario.document.what_if
    only = {id for id, change in what_ifs.items() if changes_only(change, "hypotheses")}
    return [variant for id, variant in report.what_ifs.items() if id in only]


class WhatIfSection(SectionView[R]):
    @classmethod
    def lacks(cls, report: R) -> str | None:
        return None if report.what_ifs else "a what-if"

    @property
    @abstractmethod
    def suppositions(self) -> Sequence[Supposition[R]]: ...

    def overview(self) -> tuple[FigureView[Any] | None, Sequence[R]]:
        """A figure to open with, and the what-ifs whose answers it gives."""
        return None, ()

    def title(self) -> Message:
        exercises = all(one.own.exercise for one in self.suppositions)
        return self.say("what_if-title-exercises" if exercises else "what_if-title")

    def blocks(self) -> Iterator[Block]:
        figure, drawn = self.overview()
        in_figure = [one for one in self.suppositions if any(one.report is x for x in drawn)]
        bare = [one for one in self.suppositions if not one.stories]
        spoken = [one for one in bare if one not in in_figure or one.verdict or one.span]
        folded = [one for one in bare if one not in spoken[:MOST_TOLD]]
        told = [one for one in self.suppositions if one not in folded]
        # The figure `groups` shows every step for one piece of evidence, but not for several.
        simple = [one for one in in_figure if sum(x.trials for x in one.report.pieces) == 1]
        counted = simple if isinstance(figure, GroupsFigure) else []
        if figure:
            yield figure
        for one in told:
            yield from one.blocks(worked=one not in counted)
        summary = self.say("what_if-more" if told else "what_if-details")
        yield Fold(summary, [x for one in folded for x in one.blocks(worked=one not in counted)])


class HypothesesWhatIfSection(WhatIfSection[HypothesesReport]):
    @cached_property
    def suppositions(self) -> list[HypothesesSupposition]:
        """The section `terms` tells those about the prior, if it is in view."""
        report = self.report
        early = [one.what_if for one in about_priors(report)] if self.shows("terms") else []
        variants = (one for id, one in report.what_ifs.items() if id not in early)
        return [HypothesesSupposition(report, one) for one in variants]

    def overview(self) -> tuple[FigureView[Any] | None, Sequence[HypothesesReport]]:
        """An author who names the main scenario is comparing groups."""
        report = self.report
        alike = [x.report for x in self.suppositions if x.comparable and not x.own.exercise]
        groups = GroupsFigure(report, variants=alike)
        if report.scenario.document.label and alike and groups.applies:
            return groups, groups.rows
        return (WhatIfsFigure(report, alike), alike) if len(alike) >= FEWEST_BARS else (None, ())
