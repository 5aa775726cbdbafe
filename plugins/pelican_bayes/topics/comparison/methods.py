"""The ways to work a comparison with a pencil."""

from collections.abc import Iterator
from fractions import Fraction

from pelican_bayes.inference.estimation.likelihoods import Gaussian
from pelican_bayes.report.comparison.report import ComparisonReport
from pelican_bayes.report.numbers import in_full
from pelican_bayes.report.wording import Inline, Tinted, Worked
from pelican_bayes.topics import mathml as m
from pelican_bayes.topics.blocks import Block, Paragraph, Table
from pelican_bayes.topics.estimate.addition import Addition
from pelican_bayes.topics.estimate.bands import MOST_ROWS, Values
from pelican_bayes.topics.estimate.closed_form import adding, bell_of, luck, squared
from pelican_bayes.topics.estimate.method import (
    AMOUNT,
    CHANCE,
    DIGITS,
    Method,
    by_bell_curve,
    found,
    given,
    is_faithful,
    work_out,
)
from pelican_bayes.topics.estimate.pooled import pooled
from pelican_bayes.topics.estimate.weighing import Weighed
from pelican_bayes.topics.exercise.exercise import Step
from pelican_bayes.topics.exercise.posing import is_known

from .pairing import LineUps, Pairing, claim_of

# How many values of each thing may be set against each other.
SLICES = (5, 6, 7, 8, 10, 12)
# How far the key may miss. Counting pairs is coarser than weighing values.
SLACK = Fraction(1, 25)


def method_for(report: ComparisonReport) -> Method | None:
    """The simplest that comes near. One that makes a certainty of it is the last resort."""
    certain = None
    for method in filter(None, _methods(report)):
        if is_faithful(report, method.key, SLACK):
            if 0 < method.key.value < 1 or is_faithful(report, method.key):
                return method
            certain = certain or method
    return certain


def _methods(report: ComparisonReport) -> Iterator[Method | None]:
    if len({*map(report.owner, report.awaited)}) == 1:
        return
    yield _by_symmetry(report)
    if report.pair:
        yield from (_by_listed(report, digits) or _by_bells(report, digits) for digits in DIGITS)
    yield from (_by_slices(report, count) for count in SLICES)


def _names(report: ComparisonReport) -> dict[Inline, Inline]:
    """What a pupil knows each thing as, by its name in the article."""
    return {
        x.name: x.name if is_known(x.words, x.spec) else Tinted(x.words.label, x.colour)
        for x in report.things.values()
    }


def _one_step(report: ComparisonReport, each: list[list[Step]]) -> list[Step]:
    """Every thing's own steps as one. Tasks are told once, where they are the same for all."""
    say, told = report.say, set()
    blocks: list[Block] = []
    for thing, steps in zip(report.things.values(), each, strict=True):
        blocks += [Paragraph(say("estimating-for", thing=thing.words))] if steps else []
        for task, own in steps:
            blocks += own if task.text in told else [Paragraph(task), *own]
            told.add(task.text)
    return [Step(say("estimating-each"), blocks)] if blocks else []


def _by_symmetry(report: ComparisonReport) -> Method | None:
    """Equal beliefs would tie on a few values, which their curves never do."""
    say, things = report.say, report.things.values()
    beliefs = {(x.report.variant.model.prior, pooled(x.estimate)) for x in things}
    if len(beliefs) > 1 or report.quantity.values or report.awaited:
        return None
    formula, key = work_out(
        m.over(given(Fraction(1)), given(Fraction(len(things)))), CHANCE, DIGITS[0]
    )
    return (
        Method([Step(say("estimating-alike"), [formula])], key)
        if key.text == report.posterior.text
        else None
    )


def _by_bells(report: ComparisonReport, digits: int) -> Method | None:
    """The difference between two normal curves is another."""
    bells = {x: bell for x in report.things.values() if (bell := bell_of(x.estimate, digits))}
    if len(bells) < len(report.things):
        return None
    say, order = report.say, [*map(report.owner, report.awaited)] or [*bells]
    coming = [report.owner(id).report.variant.model.evidence[id] for id in report.awaited]
    squares = [squared(bells[thing][2]) for thing in order]
    squares += [luck(data) for data in coming if isinstance(data, Gaussian)]
    gap = work_out(m.minus(*(found(bells[thing][1]) for thing in order)), AMOUNT, digits + 1)
    spread = work_out(m.root(m.plus(*squares)), AMOUNT, digits)
    rest = by_bell_curve(say, claim_of(report), found(gap.result), found(spread.result), digits)
    task = say(f"estimating-gap{'-results' if coming else ''}")
    steps = _one_step(report, [own for own, _, _ in bells.values()])
    return Method([*steps, Step(task, [gap.formula, spread.formula]), *rest.steps], rest.key)


def _by_listed(report: ComparisonReport, digits: int) -> Method | None:
    """Each value of the first, against the values of the second that make the claim true."""
    say, values = report.say, report.quantity.values
    if report.awaited or not (report.pair and 0 < len(values) <= MOST_ROWS):
        return None
    first, second = (
        (Weighed.multiplied if x.observed else Weighed.off_the_curve)(x, Values(values), digits)
        for x in (thing.estimate for thing in report.pair)
    )
    if not (first and second):
        return None
    claim, pairs = claim_of(report), [*zip(values, second.weights, strict=True)]
    rivals = [sum((w for y, w in pairs if claim.holds_at(x - y)), Fraction()) for x in values]
    terms = [a * b for a, b in zip(first.weights, rivals, strict=True)]
    total = in_full(sum(terms, Fraction()))
    table = Table(
        caption=say("estimating-table-pairs"),
        head=[
            _names(report)[report.pair[0].name],
            *(say(f"estimating-head-{key}") for key in ("weight", "rival", "gives")),
        ],
        rows=[
            [report.quantity.value(x).unitless, *(Worked(in_full(cell)) for cell in cells)]
            for x, *cells in zip(values, first.weights, rivals, terms, strict=True)
        ],
        foot=[say("forecast-total"), "", "", Worked(total)],
    )
    totals = m.times(found(in_full(first.total)), found(in_full(second.total)))
    formula, key = work_out(m.over(found(total), totals), CHANCE, digits)
    names = {"first": report.pair[0].words, "second": report.pair[1].words}
    steps = [
        *_one_step(report, [[*first.weighing()], [*second.weighing()]]),
        Step(say("estimating-listed", claimed=report.claimed, **names), [table]),
        Step(say("estimating-divide-both"), [formula]),
    ]
    facts: list[Block] = []
    for thing, weighed in zip(report.pair, (first, second), strict=True):
        if own := weighed.facts():
            facts += [Paragraph(say("estimating-for", thing=thing.words)), *own]
    return Method(steps, key, facts)


def _by_slices(report: ComparisonReport, count: int) -> Method | None:
    say, known = report.say, _names(report)
    if pairing := Pairing.of(report, count):
        columns, share = [pairing.first, pairing.second], pairing.share
        names = {"first": known[pairing.first.name], "second": known[pairing.second.name]}
        task = say("estimating-pairs", claimed=report.claimed, **names)
        heads: list[Inline] = [say("estimating-head-pairs")]
        counts = [[sum(cell.counts for cell in row)] for row in pairing.cells]
    elif line_ups := LineUps.of(report, count):
        columns, share = [line_ups.favoured, *line_ups.rivals], line_ups.share
        task = say("estimating-line-ups", thing=known[line_ups.favoured.name])
        heads = [*(known[rival.name] for rival in line_ups.rivals), say("comparison-head-product")]
        counts = [[*contest.beaten, contest.wins] for contest in line_ups.contests]
    else:
        return None
    own = columns[0]
    values = Table(
        caption=say("estimating-table-slices"),
        head=[known[column.name] for column in columns],
        rows=[[column.values[row].unitless for column in columns] for row in range(count)],
    )
    counted = Table(
        caption=say("estimating-table-pairs"),
        head=[known[own.name], *heads],
        rows=[[x.unitless, *map(Worked, row)] for x, row in zip(own.values, counts, strict=True)],
        foot=[say("forecast-total"), *[""] * (len(heads) - 1), Worked(share.part)],
    )
    ways = m.equation(m.times(*[given(Fraction(count))] * len(columns)), found(share.whole))
    formula, key = work_out(m.over(found(share.part), found(share.whole)), CHANCE, DIGITS[0])
    additions = (Addition.of(thing.estimate) for thing in report.things.values())
    steps = [
        *_one_step(report, [adding(x) if x and x.family != "normal" else [] for x in additions]),
        Step(say("estimating-ways"), [ways]),
        Step(task, [counted]),
        Step(say("estimating-share"), [formula]),
    ]
    lead = say(f"estimating-slices-{'results' if report.awaited else 'values'}")
    return Method(steps, key, [Paragraph(lead), values])
