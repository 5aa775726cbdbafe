"""The rectangle of possibilities: to scale, and as a schematic."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.figures.kit.shares import Share
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.hypotheses.events import EvidenceReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Group, Message
from pelican_bayes.topics.counting.finding import Part
from pelican_bayes.topics.counting.sentences import described
from pelican_bayes.topics.figure import TableFigure, size_of

from .columns import Column
from .drawings import Area, Step, Survivors
from .finding import Areas, Lens, Region, sketched, too_thin
from .schematic import Schematic, SchematicSide, Stage


def column_of(
    say: Catalogue,
    group: Group,
    region: Region,
    *,
    name: str,
    size: str,
    rate: str,
    kept: str,
    dropped: str = "",
) -> Column:
    return Column(
        region=region,
        hue=group.colour,
        name=name,
        size=size,
        rate=rate,
        rate_in_full=say.text("areas-rate", rate=rate, size=size),
        rate_with_name=say.text("areas-rate-with-name", group=group, rate=rate, size=size),
        kept=kept,
        dropped=dropped,
    )


def thin_notes(say: Catalogue, lengths: Iterable[Fraction]) -> list[str]:
    return [say.text("areas-too-thin")] if too_thin(lengths) else []


def lens_step(say: Catalogue, lens: Lens | None) -> Step | None:
    return Step(title=say.text("areas-lens", zoom=lens.zoom)) if lens else None


@dataclass(frozen=True)
class AreaFigure(TableFigure):
    continued: bool = False
    """An earlier figure ended with this one's first rectangle, which is left out."""
    lettered: bool = False
    """The two regions that fit are A and B, in shares instead of head counts."""

    @cached_property
    def areas(self) -> Areas:
        assert self._found
        return Areas.of(self.report, self._found, self.lettered)

    def draw(self) -> Figure:
        areas = self.areas
        return Area(
            columns=list(self._columns()),
            split=None if self.continued or areas.lens else self._split(),
            fill=self._whole() if areas.lens else self._fill(),
            lens=areas.lens,
            enlarge=lens_step(self.say, areas.lens),
            keep=self._keep(),
            survivors=list(self._survivors()),
            dropped=areas.tally.not_seen.short,
            hue=areas.tally.asked.group.colour,
            play=self.say.text("areas-play"),
        ).draw()

    def caption(self) -> list[Message | None]:
        areas, say = self.areas, self.say
        return [
            say("areas-caption-lettered", a=areas.parts[0].group, b=areas.parts[1].group)
            if self.lettered
            else say("areas-caption-solid" if areas.lens else "areas-caption"),
            say("areas-caption-lens") if areas.lens else None,
            say("areas-caption-dots") if areas.survivors == "dots" else None,
        ]

    def alt(self) -> list[Message | None]:
        return [self.say("areas-alt"), *described(self.areas.tally, self.say)]

    def _split(self) -> Step:
        before, say = self.areas.before, self.say
        notes = thin_notes(say, (region.width for region in self.areas.regions))
        if not before:
            return Step(title=say.text("areas-start"), notes=notes)
        title = say.text("areas-start-crowd", count=before.whole, noun=self.report.noun)
        return Step(title=title, result=before.worded(say).text, notes=notes)

    def _fill(self) -> Step:
        notes = thin_notes(self.say, map(min, self.areas.regions))
        return Step(title=self.say.text("areas-fill", seen=self.areas.tally.seen), notes=notes)

    def _whole(self) -> Step:
        tally, say = self.areas.tally, self.say
        key = say.text("areas-solid", seen=tally.seen)
        notes = [key, *thin_notes(say, map(min, self.areas.regions))]
        if not tally.crowd:
            return Step(title=say.text("areas-true"), notes=notes)
        title = say.text("areas-true-crowd", count=tally.crowd, noun=self.report.noun)
        return Step(title=title, notes=notes)

    def _keep(self) -> Step:
        areas, tally, say = self.areas, self.areas.tally, self.say
        answer = tally.answer
        meaning = say.text(f"areas-chance-{self.scope}", asked=tally.asked.group)
        notes = [meaning, *thin_notes(say, areas.shares_kept if areas.survivors == "areas" else ())]
        if areas.working == "counts":
            title = say.text("areas-keep-crowd", count=tally.kept)
            return Step(title=title, result=answer.worded(say).text, notes=notes)
        result = answer.worded(say).text if areas.working == "shares" else tally.posterior.text
        return Step(title=say.text("areas-keep"), result=result, notes=notes)

    def _columns(self) -> Iterator[Column]:
        counts = self.areas.tally.crowd
        for part, region in zip(self.areas.parts, self.areas.regions, strict=True):
            yield column_of(
                self.say,
                part.group,
                region,
                name=self._name(part, part.size),
                size=part.size.text if counts else part.size.readable,
                rate=part.rate.readable,
                kept=self._kept(part),
                dropped=part.dropped.text,
            )

    def _survivors(self) -> Iterator[Survivors]:
        for part, size in zip(self.areas.parts, self.areas.shares_kept, strict=True):
            value, name = self._kept(part), self._name(part, part.kept)
            yield Survivors(
                share=Share(size=size_of(size), hue=part.group.colour, value=value, name=name),
                dots=int(part.kept.value) if self.areas.survivors == "dots" else None,
                hollow=not part.asked,
            )

    def _kept(self, part: Part) -> str:
        if self.lettered:
            return self.say.text("areas-lettered", letter="AB"[not part.asked], area=part.kept)
        return part.kept.text

    def _name(self, part: Part, count: Number) -> str:
        """The story's own verbs, where there is room and every group has them."""
        parts = self.areas.parts
        if self.areas.tally.crowd and len(parts) == 2 and all(one.group.plural for one in parts):
            return self.say.text("areas-counted", group=part.group, count=count)
        return part.group.short


@dataclass(frozen=True)
class SchematicFigure(TableFigure):
    needs = "some evidence"
    stages: ClassVar[tuple[Stage, ...]] = ("whole", "halves", "quarters")

    @property
    def usual_piece(self) -> EvidenceReport | None:
        return self.report.first

    @property
    def applies(self) -> bool:
        return bool(self._found)

    def draw(self) -> Figure:
        table, say = self.shown, self.say
        rows = table.asked, table.rival
        sides = [
            SchematicSide(
                share=Share(size=float(width), hue=row.group.colour, name=row.group.short),
                height=float(height),
                letters=letters,
            )
            for row, (width, height), letters in zip(
                rows, sketched(table), ("AC", "BD"), strict=True
            )
        ]
        return Schematic(
            stages={stage: say.text(f"areas-stage-{stage}") for stage in self.stages},
            sides=sides,
            everything=say.text("areas-everything"),
            seen=table.seen.short,
            not_seen=table.not_seen.short,
            key=self._key().text,
            note=say.text("areas-not-to-scale"),
        ).draw()

    def caption(self) -> list[Message | None]:
        return [self.say(f"areas-caption-{self.stages[-1]}")]

    def alt(self) -> list[Message | None]:
        sides = {"asked": self.shown.asked.group, "rival": self.shown.rival.group}
        last = self.stages[-1]
        return [
            self.say("areas-caption-whole")
            if last == "whole"
            else self.say("areas-alt-sides", **sides),
            self._key() if last in ("quarters", "struck") else None,
            self.say("areas-caption-struck") if last == "struck" else None,
        ]

    def _key(self) -> Message:
        return self.say("areas-key", seen=self.shown.seen, not_seen=self.shown.not_seen)


class WholeFigure(SchematicFigure):
    stages = ("whole",)


class HalvesFigure(SchematicFigure):
    stages = ("halves",)


class QuartersFigure(SchematicFigure):
    stages = ("quarters",)


class StruckFigure(SchematicFigure):
    stages = ("struck",)
