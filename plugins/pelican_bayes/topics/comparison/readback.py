"""Each thing's prior and data, and their statistics side by side."""

from collections.abc import Iterator

from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.comparison.things import Thing
from pelican_bayes.report.numbers import Number
from pelican_bayes.topics.estimate.readback import EstimateReadback
from pelican_bayes.topics.readback.lines import Readback

from .changes import ComparisonChanges

_STATISTICS = ("mean", "sd", "median", "lower", "upper")


class ComparisonReadback(Readback[ComparisonReport]):
    def inputs(self) -> Iterator[str]:
        yield f"  To compare, where {self.report.variant.model.better} is better:"
        for thing in self.report.things.values():
            yield f"  For {thing.words.label}:"
            yield from (f"  {line}" for line in EstimateReadback(thing.report).inputs())

    def evidence(self) -> Iterator[str]:
        for thing in self.report.things.values():
            yield f"  For {thing.words.label}:{'' if thing.report.pieces else ' none.'}"
            yield from (f"  {line}" for line in EstimateReadback(thing.report).evidence())

    def columns(self) -> list[list[str]]:
        report = self.report
        columns = [["", *_STATISTICS, "best", "expected_loss"]]
        columns += ([id, *map(_cell, self._numbers(x))] for id, x in report.things.items())
        if report.pair:
            gaps = (_cell(report.difference(key)) if key != "sd" else "" for key in _STATISTICS)
            columns.append(["difference", *gaps, "", ""])
        return columns

    def _numbers(self, thing: Thing) -> list[Number | None]:
        own = [thing.estimate.posterior[key] for key in _STATISTICS]
        return [*own, self.report.best(thing), self.report.expected_loss(thing)]

    def changes(self, variant: ComparisonReport) -> Iterator[str]:
        for thing in ComparisonChanges(self.report, variant).restarted:
            yield f"  Prior for {thing.words.label}: {thing.estimate.prior_words}"
        yield from super().changes(variant)


def _cell(number: Number | None) -> str:
    return number.bare if number else "none"
