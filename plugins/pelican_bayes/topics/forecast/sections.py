"""The section that forecasts a piece still to come."""

from collections.abc import Iterator

from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.wording import Inline, Message
from pelican_bayes.topics.blocks import Block, Paragraph, Table
from pelican_bayes.topics.estimate.finding import EstimateSummary
from pelican_bayes.topics.judgements import Verdict
from pelican_bayes.topics.section import SectionView

from .figures import ForecastFigure
from .finding import Finding, Row, Weighing, find, forecast_piece
from .working import working


class ForecastSection(SectionView[EstimateReport]):
    @classmethod
    def lacks(cls, report: EstimateReport) -> str | None:
        return None if forecast_piece(report.estimate) else 'a piece that is "not yet"'

    @classmethod
    def teaches(cls, report: EstimateReport) -> bool:
        """Beside another question, a piece with no `tries` is there only for the decision."""
        piece = forecast_piece(report.estimate)
        if report.estimate.result_claim or not piece:
            return bool(piece)
        return not piece.is_one_try and bool(piece.spec.tries or not report.asked)

    def title(self) -> Message:
        return self.say("forecast-title")

    def blocks(self) -> Iterator[Block]:
        say, found = self.say, find(self.report.estimate)
        assert found
        yield from working(found, say)
        # A table of five values needs the place where they were chosen.
        weighing = found.weighing
        if weighing and not (weighing.complete or self.shows("curve")):
            weighing = None
        yield Paragraph(say("forecast-doubt"), say("forecast-rule"))
        if weighing:
            yield weighing_table(weighing, say)
        yield Paragraph(
            None
            if weighing and weighing.complete
            else say("forecast-every", chance=found.full.chance)
        )
        yield ForecastFigure(self.report)
        yield Paragraph(likely_range(found, say), self._spread(found))
        if found.is_asked:
            verdict = None if self.shows("decision") else Verdict.of(self.report)
            answer = EstimateSummary.of(self.report.estimate).answer(say)
            yield Paragraph(answer, verdict.worded(say) if verdict else None, style="answer")

    def _spread(self, found: Finding) -> Message:
        alone, full = (one.summary["sd"] or "" for one in (found.alone, found.full))
        return self.say(f"forecast-spread-{found.spread}", alone=alone, full=full)


def likely_range(found: Finding, say: Catalogue) -> Message:
    interval = found.full.interval
    span = interval.span(say)
    return say(
        f"forecast-range-{interval.form}", level=interval.level, label=found.label, range=span
    )


def weighing_table(weighing: Weighing, say: Catalogue) -> Table:
    def cells(row: Row) -> list[Inline]:
        nearly = say("estimate-figure-nearly-none")
        small = (x if x.value or not row.possible else nearly for x in (row.forecast, row.product))
        return [row.value.bare, row.weight, *small]

    return Table(
        caption=say("forecast-table"),
        head=[say(f"forecast-head-{key}") for key in ("value", "weight", "forecast", "product")],
        rows=[cells(row) for row in weighing.rows],
        foot=[say("forecast-total"), "", "", weighing.total],
    )
