"""The sections that weigh an estimate's values, and read the result."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from pelican_bayes.report.estimate.quantity import EstimatedQuantity
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.report.wording import Message
from pelican_bayes.scenario.estimates.exposure import read_per
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.blocks import Block, Paragraph
from pelican_bayes.topics.judgements import Verdict
from pelican_bayes.topics.section import SectionView

from .addition import Addition
from .few_values import FewValues, few_values
from .figures import DensityFigure, EstimateStepsFigure, EstimateTableFigure
from .finding import EstimateSummary, Interval, Misfit, chance_for_one_count, distant_peak
from .other_prior import OtherPrior
from .working import Example


class EstimateSection(SectionView[EstimateReport]):
    @property
    def estimate(self) -> EstimatedQuantity:
        return self.report.estimate

    @property
    def few(self) -> FewValues | None:
        """The values that the reader has seen multiplied out."""
        return few_values(self.estimate) if self.shows("curve") else None


class DataSection(EstimateSection):
    @classmethod
    def lacks(cls, report: EstimateReport) -> str | None:
        return None if report.estimate.observed else "some data"


class CurveSection(EstimateSection):
    """Bayes' rule on a few values, and then on all of them."""

    def title(self) -> Message:
        return self.say(f"estimate-curve-title-{'data' if self.estimate.observed else 'none'}")

    def blocks(self) -> Iterator[Block]:
        say, estimate = self.say, self.estimate
        if not estimate.observed:
            yield Paragraph(say("estimate-no-data"))
            yield DensityFigure(self.report)
            return
        few = few_values(estimate)
        example = Example.of(estimate, few)
        yield Paragraph(*self._plan(few), say("estimate-plan-ask"))
        if example:
            yield from example.blocks()
        rule = say("estimate-rule")
        meaning = [example.meaning(), example.orders(), example.ruled_out()] if example else []
        assumed, narrowest = self.assumes("estimates"), estimate.variant.model.narrowest
        yield Paragraph(*meaning, None if assumed else rule)
        yield EstimateTableFigure(self.report) if few else DensityFigure(self.report)
        yield from self.lesson(
            "estimates",
            Paragraph(
                rule if assumed else None,
                say("estimate-choose") if few and not few.complete else None,
                say("estimate-to-curve") if few and not estimate.values else None,
                None if estimate.values else say("estimate-area"),
                say(f"estimate-credible{'-narrowest' if narrowest else ''}", level=estimate.level),
            ),
        )
        if addition := Addition.of(estimate):
            yield from addition.blocks()

    def _plan(self, few: FewValues | None) -> Iterator[Message]:
        if not few or few.complete:
            yield self.say("estimate-plan-all")
            return
        values = [column.value.bare for column in few.columns[:-1]]
        yield self.say("estimate-plan-few", values=[*values, few.columns[-1].value])
        if not self.estimate.starts_flat:
            yield self.say("estimate-plan-starts")


class IntervalSection(EstimateSection):
    """The best value, the interval, and the answer to any question."""

    def title(self) -> Message:
        ahead = self.estimate.result_claim
        return self.say("forecast-estimate-title" if ahead else "estimate-answer-title")

    def blocks(self) -> Iterator[Block]:
        say, summary, few = self.say, EstimateSummary.of(self.estimate), self.few
        rough = few and not few.complete
        answers = summary.chance and not (self.estimate.result_claim and self.shows("forecast"))
        method = say(f"estimate-by-{summary.statistic}")
        yield Paragraph(method, say("estimate-five-mean") if few and few.mean and rough else None)
        if few and few.mean:
            pairs = ((replace(column.value, unit=None), column.after) for column in few.kept)
            terms = (m.times(*map(m.written, pair)) for pair in pairs)
            yield m.equation(m.plus(*terms), m.written(few.mean))
        peak = distant_peak(self.estimate) if self.estimate.observed else None
        yield Paragraph(
            say(
                f"estimate-best-{'all' if rough else 'of'}",
                best=summary.best,
                label=self.estimate.label,
            ),
            summary.interval.worded(say),
            say("estimate-interval-narrowest") if summary.interval.narrowest else None,
            style="" if summary.chance else "answer",
        )
        yield Paragraph(say("estimate-peak", peak=peak) if peak else None)
        if answers:
            yield Paragraph(*self._question())
            verdict = None if self.shows("decision") else Verdict.of(self.report)
            yield Paragraph(
                summary.answer(say), verdict.worded(say) if verdict else None, style="answer"
            )
        yield Paragraph(self._warning())

    def _question(self) -> Iterator[Message]:
        if self.estimate.predicted or self.estimate.result_claim:
            yield self.say("estimate-by-forecast")
            return
        yield self.say("estimate-by-adding")
        if (few := self.few) and few.chance and not few.complete:
            parts = [column.after for column in few.kept if column.asked]
            total = m.inline(m.plus(*map(m.written, parts)))
            yield self.say("estimate-five-add", sum=total, chance=few.chance, parts=len(parts))

    def _warning(self) -> Message | None:
        estimate, say = self.estimate, self.say
        if misfit := next(filter(None, map(Misfit.of, estimate.observed)), None):
            return say(
                f"estimate-misfit-{misfit.side}", count=misfit.count, expected=misfit.expected
            )
        if any(piece.test_rates for piece in estimate.observed):
            return say("estimate-exact-rates")
        per = read_per(estimate.unit)
        if per.noun and per.size == 1 and (chance := chance_for_one_count(estimate)):
            return say("estimate-one-count", per=per.noun, chance=chance)
        return None


class NarrowingSection(DataSection):
    """The belief after each piece of evidence."""

    @classmethod
    def teaches(cls, report: EstimateReport) -> bool:
        """With one piece, it would only draw the curve again."""
        return sum(bool(stage.pieces) for stage in EstimateStepsFigure(report).stages) > 1

    def title(self) -> Message:
        return self.say("estimate-steps-title")

    def blocks(self) -> Iterator[Block]:
        estimate, say = self.estimate, self.say
        level, after = estimate.level, Interval.of(estimate, estimate.posterior).span(say)
        if estimate.prior.proper:
            before = Interval.of(estimate, estimate.prior).span(say)
            change = say("estimate-steps-change", level=level, before=before, after=after)
        else:
            change = say("estimate-steps-bounded", level=level, after=after)
        yield Paragraph(say("estimate-steps-chain") if self.teaches(self.report) else None, change)
        yield EstimateStepsFigure(self.report)


class OtherPriorSection(DataSection):
    """What another prior would give."""

    @classmethod
    def teaches(cls, report: EstimateReport) -> bool:
        other = OtherPrior.of(report)
        return bool(other and other.effect == "matters")

    @cached_property
    def other(self) -> OtherPrior | None:
        return OtherPrior.of(self.report)

    def title(self) -> Message:
        return self.say(f"estimate-rival-title-{self.other.effect if self.other else 'matters'}")

    def blocks(self) -> Iterator[Block]:
        if not (other := self.other):
            yield Paragraph(self.say("estimate-rival-none"))
            return
        say, theirs, ours = self.say, other.summary, EstimateSummary.of(self.estimate)
        low, high = other.estimate.low, other.estimate.high
        parameters = other.estimate.prior_shape[1]
        yield Paragraph(
            say(f"estimate-rival-{other.leaning}", low=low or "", high=high or "", **parameters),
            self._redone(other),
            say("estimate-rival-best", theirs=theirs.best, ours=ours.best.bare),
            say("estimate-rival-chance", theirs=theirs.chance.chance, ours=ours.chance.chance)
            if theirs.chance and ours.chance
            else None,
        )

    def _redone(self, other: OtherPrior) -> Message | None:
        """The starts with which a reader can check it."""
        few = self.few and FewValues.on(other.estimate, self.few.values)
        if not (few and few.mean) or few.complete:
            return None
        starts = [column.start for column in few.columns]
        return self.say("estimate-rival-starts", starts=starts, mean=few.mean)
