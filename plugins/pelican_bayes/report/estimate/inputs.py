"""The limits, exposures and error rates that the author stated."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from pelican_bayes.inference.estimation.likelihoods import Binomial, Serial
from pelican_bayes.inference.values import Name
from pelican_bayes.report.inputs import Stated, stated_number
from pelican_bayes.report.numbers import Number, in_full
from pelican_bayes.scenario.estimates.exposure import read_per
from pelican_bayes.scenario.schema import Evidence
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.quantities import read_quantity
from pelican_bayes.scenario.ways import RATE_KEYS

from .quantity import EstimatedQuantity


def stated_inputs(estimate: EstimatedQuantity) -> Iterator[Stated]:
    say, scale = estimate.say, estimate.variant.scale
    for key in ("from", "to", "step"):
        if typed := estimate.spec.given.get(key):
            number = replace(estimate.value(scale.read(typed)), typed=typed)
            meaning = say.text(f"quantity-input-{key}", given=estimate.label)
            yield Stated(("estimate", key), meaning, number, estimate.spec.source)
    for piece in estimate.evidence:
        event = piece.happens.label if scale.is_share else piece.heading
        words = {"event": event, "opposite": piece.fails.label}
        for key, number in _stated_numbers(piece.spec, estimate):
            given = say.text(
                "quantity-true-case" if key in RATE_KEYS[:2] else "quantity-other-case"
            )
            topic = "label" if key in RATE_KEYS else "quantity"
            meaning = say.text(f"{topic}-input-{key}", given=given, **words)
            yield Stated(("evidence", piece.id, key), meaning, number, piece.spec.source)


def observed_counts(estimate: EstimatedQuantity) -> Iterator[tuple[Name, Number]]:
    """For prose to quote. The table of inputs leaves them to the data."""
    for piece in estimate.evidence:
        data, counts = piece.data, {}
        if isinstance(data, Binomial) and data.trials:
            counts = {"observed": data.observed.yes, "tries": data.trials}
        elif isinstance(data, Serial) and data.trials == 1:
            counts = {"observed": data.numbers[0]}
        for key, count in counts.items():
            yield ("evidence", piece.id, key), in_full(Fraction(count))


def _stated_numbers(spec: Evidence, estimate: EstimatedQuantity) -> Iterator[tuple[str, Number]]:
    scale = estimate.variant.scale
    for key in RATE_KEYS:
        if rate := getattr(spec, key):
            yield key, stated_number(rate, "probability")
    if spec.over:
        per = read_per(scale.typed_unit)
        bare = Text(per.bare(spec.over), spec.over.place)
        yield "over", replace(in_full(per.exposure(spec.over)), typed=bare)
    if spec.sd:
        yield "sd", replace(estimate.value(scale.read(spec.sd)), typed=spec.sd)
    for key in ("readings", "tries"):
        if typed := getattr(spec, key):
            yield key, stated_number(read_quantity(typed, "count"), "count")
