"""An estimate's values, prior and data, and its statistics at each step."""

from collections.abc import Iterator

from pelican_bayes.inference.estimation.likelihoods import Poisson
from pelican_bayes.inference.estimation.solution import STATISTICS
from pelican_bayes.report.estimate.curves import curve_name
from pelican_bayes.report.estimate.forecast import FORECAST_STATISTICS
from pelican_bayes.report.estimate.quantity import MOST_LISTED, DataReport, EstimatedQuantity
from pelican_bayes.report.estimate.report import EstimateReport
from pelican_bayes.scenario.estimates.exposure import read_per
from pelican_bayes.topics.readback.lines import Readback

from .changes import EstimateChanges

_EXACT_RATES = "The test's rates are taken as exact, which can make the interval too narrow."


class EstimateReadback(Readback[EstimateReport]):
    def inputs(self) -> Iterator[str]:
        estimate = self.report.estimate
        yield f"  To estimate: {estimate.label} (a {estimate.kind}, {_values(estimate)})"
        yield f"  Prior: {estimate.prior_words}"
        if estimate.variant.model.narrowest:
            yield f"  Interval: the likeliest values that hold {estimate.level}"
        if estimate.prior_shape[0] == "listed":
            yield from _starts(estimate)
        yield from super().inputs()

    def evidence(self) -> Iterator[str]:
        if not self.report.pieces:
            yield "  None yet."
        for piece in self.report.pieces:
            yield f"  {'Observed' if piece.trials else 'Not known yet'}: {piece.seen.label}."
            yield from _exposure(self.report.estimate, piece)
            yield from _forecast(self.report.estimate, piece)
            if piece.test_rates:
                yield f"    {_EXACT_RATES}"

    def columns(self) -> list[list[str]]:
        estimate = self.report.estimate
        summaries = {"prior": estimate.prior}
        summaries |= {f"after {piece.id}": piece.after for piece in estimate.observed[:-1][:5]}
        summaries["posterior"] = estimate.posterior
        named = any(summary.curve for summary in summaries.values())
        columns = [["", *STATISTICS, *(["curve"] if named else [])]]
        for heading, summary in summaries.items():
            numbers = (summary[key] for key in STATISTICS)
            columns.append([heading, *(number.bare if number else "none" for number in numbers)])
            if named:
                columns[-1].append(
                    curve_name(summary.curve, estimate.say) if summary.curve else "none"
                )
        return columns

    def changes(self, variant: EstimateReport) -> Iterator[str]:
        changed = EstimateChanges(self.report, variant)
        if changed.prior:
            yield f"  Prior: {changed.prior}"
        if changed.listed:
            yield from _starts(changed.listed)
        yield from super().changes(variant)
        moved = {change.new.name for change in changed.numbers}
        for piece in variant.pieces:
            if ("evidence", piece.id, "over") in moved:
                yield from _exposure(variant.estimate, piece)


def _exposure(estimate: EstimatedQuantity, piece: DataReport) -> Iterator[str]:
    per = read_per(estimate.variant.scale.typed_unit)
    if isinstance(piece.data, Poisson) and per.size > 1:
        yield f"    Each count covers {per.in_full(piece.data.exposure)}."


def _forecast(estimate: EstimatedQuantity, piece: DataReport) -> Iterator[str]:
    if (forecast := piece.forecast) and (estimate.result_claim or not piece.is_one_try):
        numbers = (f"{key} {forecast[key] or 'none'}" for key in FORECAST_STATISTICS)
        yield f"    Forecast: {', '.join(numbers)}."


def _values(estimate: EstimatedQuantity) -> str:
    if not (values := estimate.values):
        return "continuous"
    if len(values) <= MOST_LISTED:
        return "one of " + ", ".join(str(estimate.value(value)) for value in values)
    first, last = estimate.value(values[0]), estimate.value(values[-1])
    return f"one of {len(values):,} values from {first} to {last}"


def _starts(estimate: EstimatedQuantity) -> Iterator[str]:
    for value, chance in estimate.starts:
        yield f"  Chance that it is {value}, before any evidence: {chance}"
