"""The section `inputs`: every number that the answer rests on, with its source."""

from collections.abc import Iterator
from itertools import groupby

from jinja2.utils import urlize
from markupsafe import Markup

from pelican_bayes.report.inputs import Stated
from pelican_bayes.report.labels import parts_of
from pelican_bayes.report.report import Piece, R
from pelican_bayes.report.wording import Inline, Message
from pelican_bayes.topics.blocks import Block, Form, Table
from pelican_bayes.topics.section import SectionView

Row = tuple[Inline, Inline]


class InputsSection(SectionView[R]):
    def title(self) -> Message:
        return self.say("facts-inputs-title")

    def blocks(self) -> Iterator[Block]:
        say, report = self.say, self.report
        yield Table(
            caption=say("facts-inputs-caption"),
            head=[say("facts-inputs-name"), say("facts-inputs-value")],
            rows=[*self.numbers(), *map(self._result, report.pieces)],
            style="words",
        )
        cited = {stated.source for stated in report.inputs}
        parts = [*parts_of(report.variant.spec), report.scenario.document]
        sources = dict.fromkeys(part.source for part in parts if part.source not in cited)
        yield Form("forms/downloads.html", {"sources": [self._cite(s) for s in sources if s]})

    def numbers(self) -> Iterator[Row]:
        """Those of one hypothesis or event share a source, which is cited beside the first."""
        for _, together in groupby(self.report.inputs, lambda stated: stated.name[:2]):
            for index, stated in enumerate(together):
                source = self._cite(stated.source) if stated.source and not index else ""
                yield Markup("{}{}").format(stated.meaning, source), self._value(stated)

    def _value(self, stated: Stated) -> Inline:
        number = stated.number
        if stated.ranged and number.low and number.high:
            id = "facts-value-interval" if stated.level else "facts-value-range"
            ends = {"low": number.low.readable, "high": number.high.readable}
            return self.say(id, value=number.readable, **ends)
        if stated.equal:
            return self.say("facts-value-equal", value=number.readable)
        if number.typed:
            return stated.working
        return self.say("facts-value-implied", value=number.readable)

    def _result(self, piece: Piece) -> Row:
        if piece.trials:
            return self.say("facts-inputs-seen", seen=piece.seen), self.say("facts-value-observed")
        return self.say("facts-inputs-result", name=piece.name), self.say("facts-value-awaited")

    def _cite(self, source: str) -> Message:
        return self.say("facts-source", source=Markup(urlize(source, rel="noopener")))
