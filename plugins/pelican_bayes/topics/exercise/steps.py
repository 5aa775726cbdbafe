"""What every way of working shares: its blanks, its sums and its last steps."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import compress
from math import log10

from markupsafe import Markup

from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.hypotheses.report import HypothesesReport
from pelican_bayes.report.inline import html_of
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.share import Share
from pelican_bayes.report.wording import Inline, Worked, name_of
from pelican_bayes.topics.blocks import Paragraph

from .exercise import Step

# A school calculator stops at this power of ten, either way.
CALCULATOR = 99


def beyond_calculator(powers: Sequence[tuple[Fraction, int]]) -> bool:
    """Whether any of these powers, or their product, is too large or too small for one."""
    if not all(base for base, _ in powers):
        return False
    sizes = [times * (log10(x.numerator) - log10(x.denominator)) for x, times in powers]
    return any(abs(size) > CALCULATOR for size in (*sizes, sum(sizes)))


def blanks(cells: Sequence[Inline]) -> list[Inline]:
    """A table's row, with all but its name to be worked out."""
    name, *others = cells
    return [name, *(Worked(cell) if cell != "" else cell for cell in others)]


def result(say: Catalogue, value: Inline) -> Paragraph:
    return Paragraph(say("what_if-value", value=Worked(value)), style="sum")


def addition(say: Catalogue, terms: Sequence[Number], total: Number) -> Paragraph:
    if len(terms) == 1:
        return result(say, total)
    is_exact = sum(term.shown for term in terms) == total.shown
    id = "exercise-sum-exact" if is_exact else "exercise-sum-rounded"
    return Paragraph(
        say(id, terms=joined("+", map(Worked, terms)), total=Worked(total)), style="sum"
    )


def division(say: Catalogue, share: Share) -> Paragraph:
    numbers = {"part": share.part, "whole": share.whole, "share": share.value}
    worked = {key: Worked(number) for key, number in numbers.items()}
    return Paragraph(say(f"number-quotient-{share.relation}", **worked), style="sum")


def joined(sign: str, terms: Iterable[Inline]) -> Markup:
    return Markup(f" {sign} ").join(map(html_of, terms))


def to_answer(
    report: HypothesesReport, amounts: Sequence[Number], asked: Sequence[bool], share: Share
) -> Iterator[Step]:
    """From what is left in each row. No task names the likeliest, where that is the question."""
    say, side = report.say, report.groups.sides[0]
    if report.asks_which:
        names = [name_of(one.group) for one in report.leaders]
        leaders = say("label-all", labels=names)
        yield Step(say("exercise-leader"), [result(say, leaders)])
        yield Step(say("exercise-share-which"), [division(say, share)])
        return
    if sum(asked) > 1:
        terms = list(compress(amounts, asked))
        yield Step(say("exercise-part", asked=side), [addition(say, terms, share.part)])
    yield Step(say("exercise-share", asked=side), [division(say, share)])
