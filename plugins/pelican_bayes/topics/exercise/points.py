"""What a version must have in common with the article, to be the same problem."""

from collections.abc import Iterator
from fractions import Fraction

from pelican_bayes.inference.estimation.likelihoods import Binomial, Gaussian, Poisson, Serial
from pelican_bayes.inference.values import Name
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.comparison.variant import ComparisonVariant
from pelican_bayes.scenario.hypotheses.variant import Variant
from pelican_bayes.scenario.reader import AnyVariant

from .choices import exercised

# Two numbers that were found numerically are equal if they are this close, in proportion.
_SAME = Fraction(1, 10**9)


def side(a: Fraction, b: Fraction) -> int:
    return 0 if a == b else 1 if a > b else -1


def sides_of_inputs(report: AnyReport) -> dict[Name, int]:
    """Which inputs are certain, which way each clue points, and which way each what-if goes."""
    base, sides = _measures(report.variant), dict[Name, int]()
    if isinstance(report.variant, Variant):
        last = {(name[0], name[-1]): value for name, value in base.items()}
        for name, value in base.items():
            sides["certain", *name] = value in (0, 1)
            if name[0] and value != last[name[0], name[-1]]:
                sides["clue", *name] = side(value, last[name[0], name[-1]])
    for id, variant in report.scenario.what_ifs.items():
        is_exercise = report.scenario.document.what_if[id].exercise
        if is_exercise or isinstance(variant, Variant):
            for name, value in _measures(variant).items():
                if name in base and (is_exercise or value != base[name]):
                    sides["what_if", id, *name] = side(value, base[name])
    return sides


def sides_of_answers(report: AnyReport) -> list[int]:
    """Whether each answer is above its prior, and each exercise's above its other landmarks."""
    sides = (
        [_side_of(report.posterior, report.prior)] if isinstance(report, HypothesesReport) else []
    )
    for each in exercised(report)[1:]:
        if not (answer := each.number("posterior")):
            continue
        others = [report.number("posterior") if each.question == report.question else None]
        others.append(each.threshold if each.has_threshold else None)
        others.append(each.prior if isinstance(each, HypothesesReport) else None)
        sides += (_side_of(answer, other) for other in others if other)
    return sides


def population(report: AnyReport) -> Fraction | None:
    """The crowd that `{{ population }}` names."""
    tables = report.counted if isinstance(report, HypothesesReport) else ()
    heads = tables[0].heads if tables else None
    return heads.total.rational if heads else None


def whole_heads(report: AnyReport) -> bool:
    """Whether it has head counts, and none of them is rounded."""
    if not (isinstance(report, HypothesesReport) and report.counted):
        return False
    heads = [row.heads for table in report.counted for row in table.rows]
    return all(x and not any(count.approximate for count in x) for x in heads)


def _side_of(a: Number, b: Number) -> int:
    gap = abs(a.rational - b.rational)
    close = (a.numerical or b.numerical) and gap <= _SAME * a.rational
    return 0 if close else side(a.rational, b.rational)


def _measures(variant: AnyVariant) -> dict[Name, Fraction]:
    """The inputs as the model has them, however they were typed."""
    if not isinstance(variant, Variant):
        return dict(_data(variant))
    network = variant.network
    priors = zip(variant.spec.hypotheses, variant.priors.shares, strict=True)
    found: dict[Name, Fraction] = {("", id): share for id, share in priors}
    tables = {x.id: table for x, table in network.latent.items() if x != network.root}
    for id, table in (*tables.items(), *((x.id, x.distribution) for x in network.evidence)):
        for case, row in table.rows.items():
            cells = row[:1] if len(row) == 2 else row
            found |= {(id, *case, str(n)): cell.value for n, cell in enumerate(cells)}
    return found


def _data(variant: AnyVariant) -> Iterator[tuple[Name, Fraction]]:
    assert not isinstance(variant, Variant)
    things = variant.things.values() if isinstance(variant, ComparisonVariant) else [variant]
    for id, data in (pair for thing in things for pair in thing.model.evidence.items()):
        if not data.trials:
            continue
        yield (id, "trials"), Fraction(data.trials)
        match data:
            case Binomial():
                yield (id, "share"), Fraction(data.observed.yes, data.trials)
            case Poisson():
                yield (id, "rate"), sum(data.counts) / data.exposure / data.trials
            case Serial():
                yield (id, "largest"), Fraction(max(data.numbers))
            case Gaussian():
                yield from (((id, "mean"), data.mean), ((id, "sd"), data.sd))
