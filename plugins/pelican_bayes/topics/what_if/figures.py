"""The what-ifs' answers beside the main one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pelican_bayes.figures.bars import Bar, Bars
from pelican_bayes.figures.kit.canvas import strip
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.labels import short_name
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import AnyReport, R
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.figure import FigureView, size_of

from .drawings import GroupPanel, side_by_side
from .groups import Comparison, GroupCount


def name_of_variant(report: AnyReport) -> Message:
    spec = report.variant.spec
    if not (report.what_if or spec.label):
        return report.say("what_if-main")
    # Where the main scenario has a label too, the labels are names of groups, and not clauses.
    is_clause = not report.scenario.document.label
    label = report.say.alone(spec.label) if spec.label and is_clause else spec.label
    name = spec.short or label or short_name(report.what_if or "", spec)
    return report.say("what_if-name", label=name)


@dataclass(frozen=True)
class VariantsFigure(FigureView[R]):
    variants: Sequence[R] = ()

    @cached_property
    def shown(self) -> Sequence[R]:
        """Those given, or else all but the exercises, whose answers stay hidden."""
        changes = self.report.scenario.document.what_if
        exercises = {id for id, change in changes.items() if change.exercise}
        return self.variants or [v for id, v in self.report.what_ifs.items() if id not in exercises]


class WhatIfsFigure(VariantsFigure[R]):
    needs = "a what-if that is not an exercise"

    @property
    def applies(self) -> bool:
        return bool(self.shown)

    @property
    def rows(self) -> list[R]:
        return [self.report, *self.shown]

    @property
    def threshold(self) -> Number | None:
        """The author's, if it holds for every row."""
        main = self.report
        holds = all(
            one.has_threshold and (one.question, one.threshold) == (main.question, main.threshold)
            for one in self.rows
        )
        return main.threshold if holds else None

    def _label(self, one: R) -> Message:
        name = name_of_variant(one)
        if one.question == self.report.question:
            return name
        return self.say("what_if-bars-other-question", name=name, asked=one.asked or "")

    def draw(self) -> Figure:
        say, level = self.say, self.threshold
        bars = [
            Bar(
                label=self._label(one).text,
                value=one.posterior.text,
                length=size_of(one.posterior.value),
                hue=self.hue,
                main=one is self.report,
                mark=float(level.value) if level else None,
            )
            for one in self.rows
        ]
        title = say.text("what_if-bars-title", asked=self.report.asked or "")
        key = say.text("outcomes-threshold", threshold=level.readable) if level else ""
        return strip(Bars(title=title, bars=bars, key=key))

    def caption(self) -> list[Message]:
        return [self.say("what_if-bars-caption")]

    def alt(self) -> list[Message]:
        return [
            self.say("what_if-alt-row", name=self._label(one), value=one.posterior)
            for one in self.rows
        ]


class GroupsFigure(VariantsFigure[HypothesesReport]):
    needs = "observed evidence with known rates, and a what-if that can be counted too"

    @cached_property
    def _found(self) -> Comparison | None:
        return Comparison.of(self.report, self.shown)

    @property
    def applies(self) -> bool:
        return bool(self._found)

    @property
    def comparison(self) -> Comparison:
        assert self._found
        return self._found

    @property
    def rows(self) -> list[HypothesesReport]:
        return [group.report for group in self.comparison.groups]

    @cached_property
    def longest(self) -> Number:
        """The count that fills a bar."""
        counts = (count for one in self.comparison.groups for _, count, _ in self._counts(one))
        return max(counts, key=lambda count: count.value)

    def _start(self, one: GroupCount) -> Message:
        return self.say(
            "what_if-groups-start",
            group=one.asked.group,
            crowd=self.comparison.crowd,
            count=one.asked.size,
        )

    def _counts(self, one: GroupCount) -> list[tuple[Message, Number, int]]:
        """Each with its label and its colour."""
        asked, rival = one.asked, one.rival
        return [
            (
                self.say(
                    f"what_if-groups-{self.comparison.result}-{key}",
                    group=part.group,
                    rate=self.say.about(rate),
                    size=part.size,
                ),
                count,
                part.group.colour,
            )
            for key, part, rate, count in (
                ("kept", asked, asked.rate, asked.kept),
                ("dropped", asked, asked.rate.complement, asked.dropped),
                ("rivals", rival, rival.rate, rival.kept),
            )
        ]

    def draw(self) -> Figure:
        return side_by_side([self._panel(one) for one in self.comparison.groups])

    def _panel(self, one: GroupCount) -> GroupPanel:
        scale = self.longest.value
        return GroupPanel(
            title=name_of_variant(one.report).text,
            start=self._start(one).text,
            bars=[
                Bar(label=label.text, value=n.text, length=size_of(n.value / scale), hue=hue)
                for label, n, hue in self._counts(one)
            ],
            answer=one.answer.worded(self.say).text,
            hue=self.hue,
        )

    def caption(self) -> list[Message | None]:
        say, found, noun = self.say, self.comparison, self.report.noun
        return [
            say("what_if-groups-crowd", crowd=found.crowd, noun=noun, longest=self.longest),
            say("what_if-groups-answer", asked=self.report.groups.sides[0]),
            say("what_if-groups-rounded") if found.rounded else None,
        ]

    def alt(self) -> list[Message]:
        say, sentences = self.say, []
        for one in self.comparison.groups:
            name = name_of_variant(one.report)
            sentences.append(say("what_if-alt-row", name=name, value=one.answer.worded(say)))
            sentences += (say("what_if-alt-row", name=x, value=n) for x, n, _ in self._counts(one))
        return sentences
