"""An estimate: multiplied out on a few values, as a curve, and step by step."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from pelican_bayes.figures.kit.axes import AxisScale
from pelican_bayes.figures.kit.canvas import Part, strip
from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.estimate.quantity import BeliefSummary, DataReport, EstimatedQuantity
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.figure import FigureView

from .drawings import BarRow, BeliefCurve, DensityChart, DensityRows, Multiplication, Stretch
from .few_values import FewValues, few_values, prior_weights
from .finding import EstimateSummary, Interval
from .pooled import pooled
from .window import Window, peak, scaled

MOST_STEPS = 5
MANY_VALUES = 20


class _EstimateFigure(FigureView[EstimateReport]):
    @property
    def estimate(self) -> EstimatedQuantity:
        return self.report.estimate

    @property
    def title(self) -> str:
        return self.say.text("estimate-figure-title", label=self.estimate.label)


class DensityFigure(_EstimateFigure):
    @cached_property
    def window(self) -> Window:
        return Window.around([(self.estimate, self.estimate.posterior)])

    @cached_property
    def summary(self) -> EstimateSummary:
        return EstimateSummary.of(self.estimate)

    def draw(self) -> Figure:
        return strip(self.chart(self.title))

    def chart(self, title: str) -> DensityChart:
        estimate, window, text = self.estimate, self.window, self.say.text
        ends = [end.rational for end in estimate.claim or () if end]
        after = window.curve(estimate, estimate.posterior, ends)
        shows_prior = estimate.prior.proper and estimate.observed
        before = window.curve(estimate, estimate.prior) if shows_prior else []
        # A prior far taller than the posterior is cut off, since the posterior is the point.
        tallest = min(max(peak(after), peak(before) if before else 0), 2 * peak(after))
        interval, best = self.summary.interval, self.summary.best
        name = text("estimate-figure-interval", level=interval.level)
        span = interval.lower.value, interval.upper.value
        stretches = [*self._region(), window.stretch(*span, interval.span(self.say), name)]
        listed = window.has_bars(estimate)
        prior = BeliefCurve(
            name=text("estimate-figure-before"), points=scaled(before, tallest), listed=listed
        )
        mark = window.place(best.value), text("estimate-figure-best", best=best)
        return DensityChart(
            title=title,
            scale=window.scale,
            unit=estimate.unit or "",
            prior=prior if before else None,
            posterior=BeliefCurve(
                name=text("estimate-figure-after" if estimate.observed else "estimate-figure-now"),
                points=scaled(after, tallest),
                shaded=stretches[0],
                listed=listed,
            ),
            stretches=stretches,
            best=mark if window.low <= best.value <= window.high else None,
            hue=self.hue,
        )

    def _region(self) -> list[Stretch]:
        if not isinstance(claim := self.estimate.variant.model.question, Claim):
            return []
        low, high, window = claim.low, claim.high, self.window
        ends = window.low if low is None else low, window.high if high is None else high
        if window.has_bars(self.estimate):
            # From the first bar that counts to the last.
            shown = (x for x in self.estimate.values if window.low <= x <= window.high)
            inside = [x for x in shown if claim.holds_at(x)]
            ends = (inside[0], inside[-1]) if inside else ends
        name = self.say.text("estimate-figure-asked", asked=self.report.asked or "")
        return [window.stretch(*ends, self.report.posterior.text, name)]

    def caption(self) -> Sequence[Message | None]:
        return [self.say("estimate-caption-height"), self._shading()]

    def _shading(self) -> Message:
        return self.say(f"estimate-caption-{'asked' if self.estimate.claim else 'interval'}")

    def alt(self) -> Sequence[Message | None]:
        lead = self.say("estimate-alt-curve", label=self.estimate.label)
        return [lead, *self.summary.worded(self.say)]


class EstimateTableFigure(DensityFigure):
    needs = "an estimate with data, and a few round values that come near its answer"

    @property
    def applies(self) -> bool:
        return bool(few_values(self.estimate))

    @property
    def few(self) -> FewValues:
        few = few_values(self.estimate)
        assert few
        return few

    def draw(self) -> Figure:
        if self.few.complete:
            return strip(self._few(self.title))
        text = self.say.text
        parts: list[Part] = [self._few(text("estimate-figure-few"))]
        if not self.window.has_bars(self.estimate):
            parts.append(self._many())
        return strip(*parts, self.chart(text("estimate-figure-every")))

    def _few(self, title: str) -> Multiplication:
        few, text = self.few, self.say.text
        columns = few.columns
        fits = [column.fits for column in columns]
        possible = [column.fits and column.allowed for column in columns]

        def row(name: str, numbers: list[Number], real: Sequence[object], height: float) -> BarRow:
            texts = [
                n.text if n.value or not above_zero else text("estimate-figure-nearly-none")
                for n, above_zero in zip(numbers, real, strict=True)
            ]
            heights = _heights([n.rational for n in numbers]) if height else ()
            return BarRow(name=name, heights=heights, numbers=texts, height=height)

        names, ticks = self._names(few.base), [column.value.unitless for column in columns]
        total = text("estimate-figure-divided", total=few.total)
        return Multiplication(
            title=title,
            rows=[
                BarRow(name=text("estimate-figure-value"), numbers=ticks),
                row(names[0], [c.start for c in columns], [c.allowed for c in columns], 22),
                row(names[1], [c.likelihood for c in columns], fits, 44),
                row(text("estimate-figure-product"), [c.product for c in columns], possible, 0),
                row(total, [c.after for c in columns], possible, 60),
            ],
            strong=[column.asked or not self.estimate.claim for column in columns],
            scale=AxisScale(-0.5, len(columns) - 0.5, list(enumerate(ticks))),
            axis_name=self.estimate.unit or self.estimate.label,
            hue=self.hue,
        )

    def _many(self) -> Multiplication:
        estimate, window, data = self.estimate, self.window, pooled(self.estimate)
        assert data
        step = (window.high - window.low) / MANY_VALUES
        values = [window.low + step * (n + Fraction(1, 2)) for n in range(MANY_VALUES)]
        if listed := estimate.values:
            values = [listed[min(bisect_left(listed, x), len(listed) - 1)] for x in values]
        starts = _heights(prior_weights(estimate, values))
        chances = _heights([data.chance(x) for x in values])
        after = _heights([Fraction(a * b) for a, b in zip(starts, chances, strict=True)])
        names, claim = self._names(100), estimate.variant.model.question
        return Multiplication(
            title=self.say.text("estimate-figure-many"),
            rows=[
                BarRow(name=names[0], heights=starts, height=22),
                BarRow(name=names[1], heights=chances, height=44),
                BarRow(name=self.say.text("estimate-figure-result"), heights=after, height=150),
            ],
            strong=[not isinstance(claim, Claim) or claim.holds_at(x) for x in values],
            scale=window.scale,
            axis_name=estimate.unit or estimate.label,
            hue=self.hue,
        )

    def _names(self, base: int) -> tuple[str, str]:
        """Of the rows for the prior and the likelihood."""
        form = "fit" if self.estimate.kind == "measurement" else "chance" if base == 100 else "rare"
        likelihood = self.say.text(
            f"estimate-figure-likelihood-{form}", base=Number(Fraction(base), "count")
        )
        return self.say.text("estimate-figure-start"), likelihood

    def caption(self) -> Sequence[Message | None]:
        return [self.say("estimate-caption-rows"), self._shading() if self.estimate.claim else None]

    def alt(self) -> Sequence[Message | None]:
        columns = (
            self.say(
                "estimate-alt-column",
                value=column.value,
                start=column.start,
                likelihood=column.likelihood,
                product=column.product,
                after=column.after,
            )
            for column in self.few.columns
        )
        total = self.say("estimate-alt-total", total=self.few.total)
        return [*columns, total, *self.summary.worded(self.say)]


def _heights(numbers: Sequence[Fraction]) -> list[float]:
    return [float(number / (max(numbers) or 1)) for number in numbers]


class NamedBelief(NamedTuple):
    name: str
    estimate: EstimatedQuantity
    summary: BeliefSummary


def draw_rows(rows: Sequence[NamedBelief], title: str, say: Catalogue, hue: int) -> Figure:
    """Beliefs one above another on one axis, each as tall as its row."""
    window = Window.around([(row.estimate, row.summary) for row in rows])
    beliefs = []
    for name, estimate, summary in rows:
        points, (lower, upper) = window.curve(estimate, summary), summary.interval
        span = Interval.of(estimate, summary).span(say)
        label = say.text("estimate-row-range", level=estimate.level, range=span)
        beliefs.append(
            BeliefCurve(
                name=name,
                points=scaled(points, peak(points)),
                shaded=window.stretch(lower.value, upper.value, label),
                listed=window.has_bars(estimate),
            )
        )
    unit = rows[0].estimate.unit or ""
    return DensityRows(title=title, scale=window.scale, unit=unit, beliefs=beliefs, hue=hue).draw()


class BeliefStage(NamedTuple):
    """The belief after some more pieces, or with none, the prior."""

    pieces: Sequence[DataReport]
    summary: BeliefSummary


class EstimateStepsFigure(_EstimateFigure):
    needs = "an estimate with a belief before and after some evidence"

    @cached_property
    def stages(self) -> list[BeliefStage]:
        """Those that have a total. Very many pieces are taken a few at a time."""
        pieces = self.estimate.observed
        size = -(-len(pieces) // MOST_STEPS) or 1
        runs = (pieces[start : start + size] for start in range(0, len(pieces), size))
        stages = [
            BeliefStage((), self.estimate.prior),
            *(BeliefStage(run, run[-1].after) for run in runs),
        ]
        return [stage for stage in stages if stage.summary.proper]

    @property
    def applies(self) -> bool:
        return len(self.stages) > 1

    def _name(self, stage: BeliefStage) -> str:
        if len(stage.pieces) == 1:
            return stage.pieces[0].seen.statement
        return self.say.text("estimate-figure-stage", pieces=len(stage.pieces))

    def draw(self) -> Figure:
        rows = [NamedBelief(self._name(one), self.estimate, one.summary) for one in self.stages]
        return draw_rows(rows, self.title, self.say, self.hue)

    def caption(self) -> Sequence[Message | None]:
        return [self.say("estimate-caption-rows")]

    def alt(self) -> Sequence[Message | None]:
        return [
            self.say(
                "estimate-alt-stage",
                stage=self._name(stage),
                level=self.estimate.level,
                range=Interval.of(self.estimate, stage.summary).span(self.say),
            )
            for stage in self.stages
        ]
