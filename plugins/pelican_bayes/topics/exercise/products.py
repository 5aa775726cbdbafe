"""The working that suits any problem: multiply along each row, add up, and divide."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import compress
from math import prod
from typing import NamedTuple, Self

from markupsafe import Markup

from pelican_bayes.report.formats import DIGITS, rounded
from pelican_bayes.report.hypotheses.events import EventReport, EvidenceReport
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.inline import html_of
from pelican_bayes.report.numbers import Kind, Number, in_full, ratio
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Group, Inline, name_of
from pelican_bayes.topics.blocks import Table
from pelican_bayes.topics.facts.finding import LONGEST, exactly

from .exercise import Step
from .steps import addition, beyond_calculator, blanks, joined, to_answer

# What fits on a page.
MOST_ROWS, MOST_FACTORS = 21, 6
# The digits that a school calculator shows.
DISPLAY = 10
TOO_EXTREME = "its numbers are too extreme for a calculator. Use fewer repeats, or milder chances."

# The state of each unseen event by its id, and the hypothesis under None.
World = Mapping[str | None, str]


class Start(NamedTuple):
    """One way that the unknowns can go together."""

    world: World
    groups: list[Group]
    # Of each group, given those before it.
    chances: list[Number]


@dataclass(frozen=True, kw_only=True)
class Row:
    start: Start
    asked: bool
    # How well it fits each clue.
    fits: list[Number]
    product: Number
    # For a prediction: its share of the products, its chance of the event, and the two multiplied.
    weight: Number
    forecast: Number
    adds: Number


def unseen_in_play(report: HypothesesReport) -> list[EventReport]:
    pieces = (*report.observed, *filter(None, [report.predicted]))
    causes = (cause.id for piece in pieces for cause in piece.causes)
    return report.with_causes([*report.model.question, *causes])


def too_large(report: HypothesesReport) -> str | None:
    """Why pencil and paper cannot fill in the table."""
    starts, unseen = _starts(report), unseen_in_play(report)
    if len(starts) > MOST_ROWS:
        fewer = "hypotheses or unseen events" if unseen else "hypotheses"
        return (
            f"its table would have {len(starts):,} rows, and a page has room for {MOST_ROWS}. "
            f"Use fewer {fewer}."
        )
    if (factors := 1 + len(unseen) + len(report.observed)) > MOST_FACTORS:
        return (
            f"each row of its table would multiply {factors} numbers, and a page has room for "
            f"{MOST_FACTORS}. Leave out some evidence."
        )
    for start in starts:
        powers = [x for piece in report.observed for x in _powers(piece, start.world)]
        powers += [(chance.rational, 1) for chance in start.chances]
        if beyond_calculator(powers):
            return TOO_EXTREME
    return None


@dataclass(frozen=True, kw_only=True)
class Products:
    report: HypothesesReport
    rows: list[Row]
    total: Number
    # Of the rows that the question asks about.
    share: Share
    # The forecasts, weighed and added up.
    forecast: Number

    @classmethod
    def of(cls, report: HypothesesReport) -> Self:
        """Rounded to the fewest digits that still give the answer."""
        for digits in range(DIGITS + 1, LONGEST + 1):
            if (found := cls._to(digits, report)).key.text == report.posterior.text:
                break
        return found

    @classmethod
    def _to(cls, digits: int, report: HypothesesReport) -> Self:
        def written(value: Fraction, kind: Kind = "ratio") -> Number:
            is_short = rounded(value, 6) == value
            return in_full(value if is_short else rounded(value, digits), kind)

        def added(numbers: Sequence[Number], kind: Kind = "ratio") -> Number:
            return in_full(rounded(sum((x.rational for x in numbers), Fraction()), DISPLAY), kind)

        def fit(piece: EvidenceReport, world: World) -> Number:
            """Repeats are taken in any one order, since every row has as many orders."""
            value = prod((x**n for x, n in _powers(piece, world)), start=Fraction(1))
            if piece.trials > 1:
                return written(value)
            return ratio(value) if piece.relative else Number(value)

        starts, predicted = _starts(report), report.predicted
        fits = [[fit(piece, start.world) for piece in report.observed] for start in starts]
        products = [
            written(prod((x.rational for x in (*start.chances, *own)), start=Fraction(1)))
            for start, own in zip(starts, fits, strict=True)
        ]
        total, rows = added(products), []
        for start, own, product in zip(starts, fits, products, strict=True):
            weight = written(product.rational / total.rational, "probability")
            forecast = _chances(predicted, start.world)["yes"] if predicted else Number(Fraction())
            rows.append(
                Row(
                    start=start,
                    asked=_is_asked(report, start.world),
                    fits=own,
                    product=product,
                    weight=weight,
                    forecast=forecast,
                    adds=written(weight.rational * forecast.rational, "probability"),
                )
            )
        part = added([row.product for row in rows if row.asked])
        return cls(
            report=report,
            rows=rows,
            total=total,
            share=Share.of(part, total, report.posterior),
            forecast=Number(added([row.adds for row in rows]).value),
        )

    @property
    def key(self) -> Number:
        return self.forecast if self.report.predicted else self.share.value

    def steps(self) -> Iterator[Step]:
        report, say, rows = self.report, self.report.say, self.rows
        products, asked = [row.product for row in rows], [row.asked for row in rows]
        if report.observed:
            repeats = any(piece.trials > 1 for piece in report.observed)
            task = say("exercise-products-repeats" if repeats else "exercise-products")
            yield Step(task, [self._products()])
        elif not report.predicted or unseen_in_play(report):
            yield Step(say("exercise-products-start"), [self._products()])
        if report.predicted:
            task = say("exercise-forecast" if report.observed else "exercise-forecast-start")
            yield Step(task, [self._forecasts()])
            total = addition(say, [row.adds for row in rows], self.forecast)
            yield Step(say("exercise-forecast-total", asked=report.groups.sides[0]), [total])
        elif report.observed or report.asks_which:
            yield from to_answer(report, products, asked, self.share)
        else:
            total = addition(say, list(compress(products, asked)), self.key)
            yield Step(say("exercise-part", asked=report.groups.sides[0]), [total])

    def _products(self) -> Table:
        say, pieces = self.report.say, self.report.observed
        clues = [say("facts-result", event=piece.seen) for piece in pieces]
        rows: list[list[Inline]] = [
            [_name(x), joined("×", map(_factor, x.start.chances)), *map(_factor, x.fits), x.product]
            for x in self.rows
        ]
        # A calculator drops the digits of a far smaller product.
        is_exact = sum(row.product.rational for row in self.rows) == self.total.rational
        total = self.total if is_exact else say("number-about", number=self.total)
        return Table(
            caption=say("exercise-products-caption"),
            head=["", say("facts-head-start"), *clues, say("exercise-products-product")],
            rows=list(map(blanks, rows)),
            foot=blanks([say("prediction-table-total"), "", *[""] * len(clues), total]),
            style="facts",
        )

    def _forecasts(self) -> Table:
        say = self.report.say
        event = say("facts-head-chance", event=self.report.groups.sides[0])
        return Table(
            caption=say("exercise-forecast-caption"),
            head=["", say("exercise-forecast-weight"), event, say("exercise-products-product")],
            rows=[blanks([_name(x), x.weight, _factor(x.forecast), x.adds]) for x in self.rows],
            style="facts",
        )


def _factor(number: Number) -> str:
    """In a product, 1/3 is clearer than "1 in 3"."""
    return exactly(number, one_in=False)


def _name(row: Row) -> Inline:
    return Markup(" <br>").join(html_of(name_of(group)) for group in row.start.groups)


def _starts(report: HypothesesReport) -> list[Start]:
    starts = [
        Start({None: id}, [group], [report.probability("hypotheses", id, "prior")])
        for id, group in report.groups.hypotheses.items()
    ]
    for event in unseen_in_play(report):
        starts = [
            Start({**world, event.id: state}, [*groups, event.states[state]], [*chances, chance])
            for world, groups, chances in starts
            for state, chance in _chances(event, world).items()
            if chance.value
        ]
    return starts


def _chances(event: EventReport, world: World) -> dict[str, Number]:
    cells = event.distribution.rows[tuple(world[cause.id] for cause in event.causes)]
    pairs = zip(event.distribution.outcomes, cells, strict=False)
    return {outcome: Number(cell.value) for outcome, cell in pairs}


def _powers(piece: EvidenceReport, world: World) -> list[tuple[Fraction, int]]:
    """The chance of each result that came up, and how often. A lone factor is set against 1."""
    least = Fraction(1)
    if piece.relative and not piece.has_outcomes and len(piece.rows) == 2:
        least = min(rate.chance.rational for rate in piece.rates) or least
    pairs = zip(_chances(piece, world).values(), piece.observed.counts, strict=False)
    return [(chance.rational / least, times) for chance, times in pairs if times]


def _is_asked(report: HypothesesReport, world: World) -> bool:
    question = report.model.question
    if report.groups.asks_about_event:
        return world.get(question[0]) == "yes"
    return world[None] in question
