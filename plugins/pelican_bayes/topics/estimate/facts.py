"""An estimate's facts: what is unknown, what we believed, and what we saw."""

import re
from collections.abc import Collection, Iterator
from fractions import Fraction

from pelican_bayes.inference.estimation.likelihoods import Binomial
from pelican_bayes.report.estimate.curves import curve_name
from pelican_bayes.report.estimate.quantity import MOST_LISTED, DataReport
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.inputs import Stated
from pelican_bayes.report.numbers import head_count
from pelican_bayes.report.typed import stands_as_typed
from pelican_bayes.report.wording import Message
from pelican_bayes.topics.blocks import Block, Paragraph, Story
from pelican_bayes.topics.facts.inputs import InputsSection, Row
from pelican_bayes.topics.forecast.finding import forecast_piece
from pelican_bayes.topics.forecast.sections import ForecastSection
from pelican_bayes.topics.section import SectionView

from .finding import Interval, Start
from .pooled import Events, Readings, Serials, Tries, pooled
from .working import exactly

MOST_TOLD = 3


class QuantitySection(SectionView[EstimateReport]):
    def blocks(self) -> Iterator[Block]:
        estimate = self.report.estimate
        yield Story(estimate.spec.story)
        yield Paragraph(self.say("estimate-unknown", label=estimate.label), *self._start())
        told = estimate.observed[:MOST_TOLD]
        forecasts = ForecastSection.teaches(self.report)
        coming = forecast_piece(estimate) if forecasts else None
        for piece in estimate.evidence:
            yield Story(None if piece is coming else piece.spec.story)
            if piece in told:
                yield Paragraph(*self._piece(piece))
        if len(estimate.observed) > len(told):
            where = "linked" if self.setting.has_inputs else "unlisted"
            yield Paragraph(self.say(f"estimate-more-data-{where}"))
        yield Paragraph(*self._together())
        if coming:
            yield Story(coming.spec.story)
            yield Paragraph(*self._piece(coming))

    def _start(self) -> Iterator[Message]:
        estimate, start = self.report.estimate, Start.of(self.report.estimate)
        (low, high), few = estimate.limits, estimate.few_starts
        if start.values != "any":
            yield self.say(
                f"estimate-values-{start.values}",
                values=[value.bare for value, _ in few[:-1]] + [value for value, _ in few[-1:]],
                count=len(estimate.values),
                low=(low.bare if high else low) if low else "",
                high=high or "",
            )
        if start.source == "stated" and estimate.statement:
            yield self.say(f"estimate-stated-{estimate.statement.form}", **estimate.stated)
            return
        curve = start.shape == "curve"
        yield self.say(
            f"estimate-start-{start.shape}",
            chances=[chance for _, chance in few if chance],
            level=estimate.level,
            range=Interval.of(estimate, estimate.prior).span(self.say) if curve else "",
            weight=estimate.prior_words,
        )
        if start.source:
            yield self.say(f"estimate-source-{start.source}", prior=estimate.prior_words)

    def _piece(self, piece: DataReport) -> Iterator[Message | None]:
        say, stated = self.say, {number.name[1:]: number for number in self.report.inputs}
        if not piece.trials:
            yield self._coming(piece)
        elif self.report.estimate.kind == "rate" and piece.trials == 1:
            yield say("estimate-seen-count", label=piece.heading, count=piece.numbers[0])
        elif isinstance(piece.data, Binomial) and piece.trials > 1 and not piece.spec.label:
            hits = piece.data.observed.yes
            yield say("estimate-seen-tries", name=piece.name, hits=hits, tries=piece.trials)
        else:
            yield say("article-seen", seen=piece.seen)
        if over := stated.get((piece.id, "over")):
            typed = self._own_exposure(piece.spec.over or "", over)
            exposure = typed or self._exposure(over.number.rational, over.working)
            yield say("estimate-covers", counts=piece.trials or 1, exposure=exposure)
        if sd := stated.get((piece.id, "sd")):
            yield say("estimate-reading-error", sd=sd.number)
        if rates := piece.test_rates:
            sensitivity, false = (rate.readable for rate in rates)
            yield say("estimate-test", event=piece.happens, sensitivity=sensitivity, false=false)

    def _coming(self, piece: DataReport) -> Message:
        if isinstance(piece.data, Binomial):
            form = "tries" if piece.spec.label or piece.test_rates else "unlabelled"
            planned = head_count(piece.data.planned)
            return self.say(f"forecast-coming-{form}", planned=planned, event=piece.happens)
        form = "events" if self.report.estimate.kind == "rate" else "other"
        return self.say(f"forecast-coming-{form}", name=piece.heading)

    def _own_exposure(self, typed: str, over: Stated) -> str | None:
        """The author's own words, as in "12 matches", need no plural from us."""
        if not (noun := typed.removeprefix(over.number.typed)) or self.report.scenario.original:
            return None
        if stands_as_typed(typed):
            return typed
        return None if re.search(r"\d", noun) else over.working + noun

    def _exposure(self, units: Fraction, text: str) -> Message:
        many, per = self.report.estimate.variant.scale.per
        form = (
            "counted" if many > 1 else "plain" if not per else "one" if units == 1 else "multiple"
        )
        amount = exactly(many * units) if many > 1 else text
        return self.say(f"estimate-exposure-{form}", amount=amount, per=per or "")

    def _together(self) -> Iterator[Message]:
        estimate, say = self.report.estimate, self.say
        data = pooled(estimate)
        if len(estimate.observed) > 1:
            yield say("estimate-pooled")
        match data:
            case Tries() if len(estimate.observed) > 1:
                seen = data.data.observed
                yield say("estimate-total-tries", hits=seen.yes, tries=seen.trials)
            case Events(count, exposure) if sum(piece.trials for piece in estimate.observed) > 1:
                yield say(
                    "estimate-total-events",
                    count=count,
                    exposure=self._exposure(exposure, exactly(exposure)),
                )
            case Readings(mean, error, count, sd) if count > 1:
                yield say(
                    f"estimate-total-readings-{'alike' if sd else 'mixed'}",
                    mean=estimate.value(mean),
                    error=estimate.value(error),
                    count=count,
                    sd=estimate.value(sd or Fraction()).bare,
                )
            case Serials():
                yield say("estimate-serials")


class ExactFacts(QuantitySection):
    """The same for an exercise: every number, and none of the author's prose."""

    def blocks(self) -> Iterator[Block]:
        estimate = self.report.estimate
        ahead = estimate.result_claim or estimate.predicted
        yield Paragraph(self.say("estimate-unknown", label=estimate.label), *self.start())
        yield from (Paragraph(*self._piece(piece)) for piece in estimate.observed)
        yield Paragraph(*self.together())
        if ahead:
            yield Paragraph(
                *self.coming([ahead.id if isinstance(ahead, DataReport) else ahead.piece])
            )

    def start(self) -> Iterator[Message]:
        estimate, start = self.report.estimate, Start.of(self.report.estimate)
        if estimate.kind == "rate" and estimate.unit:
            yield self.say("estimating-unit", unit=estimate.unit)
        # A range does not say which curve it is of.
        for line in self._start():
            if line.id == "estimate-source-named":
                yield self.say("estimating-start-curve", prior=estimate.prior_words)
            elif line.id != "estimate-start-curve":
                yield line
        if start.source == "stated" and estimate.prior.curve:
            curve = curve_name(estimate.prior.curve, self.say)
            yield self.say("estimate-source-named", prior=curve)
        elif start.shape == "curve" and not start.source:
            yield self.say("estimate-start-vague", weight=estimate.prior_words)

    def coming(self, ids: Collection[str]) -> list[Message | None]:
        pieces = (piece for piece in self.report.pieces if piece.id in ids)
        return [line for piece in pieces for line in self._piece(piece)]

    def together(self) -> Iterator[Message]:
        estimate = self.report.estimate
        yield from self._together()
        is_cut_short = any(piece.trials > MOST_LISTED for piece in estimate.observed)
        if is_cut_short and isinstance(data := pooled(estimate), Serials):
            yield self.say("estimating-largest", largest=data.largest)


class EstimateInputsSection(InputsSection[EstimateReport]):
    def numbers(self) -> Iterator[Row]:
        yield from super().numbers()
        estimate = self.report.estimate
        yield self.say("facts-inputs-prior", label=estimate.label), estimate.prior_words
