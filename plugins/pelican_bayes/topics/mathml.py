"""Generated formulas, as MathML whose signs are true of the digits that are shown."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import pairwise
from operator import add, mul
from typing import NamedTuple

from markupsafe import Markup, escape

from pelican_bayes.inference.values import square_root
from pelican_bayes.report import formats
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.hypotheses.bayes_table import BayesTable
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.wording import Group

# What fits on one line of a phone, in characters.
LINE_LENGTH = 36
# In a sum, an exponent would be one more "×" to read, so decimals run to this many places.
LONGEST = 10


class Term(NamedTuple):
    # Browsers do not break a formula across lines, so it comes in pieces that they can wrap.
    pieces: tuple[str, ...]
    # What a reader gets from the digits, and the truth. Symbols have neither.
    shown: Fraction | None = None
    true: Fraction | None = None
    # A bound, such as 99.9999%, that the truth lies above.
    below_truth: bool = False
    # For a lone number that has been rounded: to how many digits.
    digits: int | None = None

    @property
    def row(self) -> str:
        return f"<mrow>{''.join(self.pieces)}</mrow>"


# A term, given how many digits to show.
Expression = Callable[[int], Term]


class Symbols(NamedTuple):
    h: str
    not_h: str
    e: str
    # H and E, where the story's own names would be too long.
    lettered: bool = False


def word(text: str, group: Group | None = None) -> str:
    colour = f' class="bayes-h{group.colour}"' if group else ""
    tag = "mi" if len(text) == 1 else "mtext"
    return f"<{tag}{colour}>{escape(text)}</{tag}>"


def symbols(split: BayesTable, letters: bool = False) -> Symbols:
    yes, no, seen = split.asked.group, split.rival.group, split.seen
    if letters or 2 * max(len(yes.short), len(no.short)) + len(seen.short) > LINE_LENGTH - 11:
        return Symbols(word("H", yes), f"<mi>¬</mi>{word('H', no)}", word("E"), lettered=True)
    return Symbols(word(yes.short, yes), word(no.short, no), word(seen.short))


def name(text: str) -> Expression:
    """Words or a letter, standing as a term."""
    return lambda _: Term((word(text),))


def chance(event: str, given: str | None = None) -> Expression:
    """P(event) or P(event | given)."""
    inside = event + (f'<mo lspace=".2em" rspace=".2em">|</mo>{given}' if given else "")
    return lambda _: Term((f"<mi>P</mi>{_bracketed(inside)}",))


def joint(one: str, other: str, say: Catalogue) -> Expression:
    """P(one and other)."""
    return chance(f"{one}<mtext>&#160;{escape(say.text('theorem-and'))}&#160;</mtext>{other}")


def decimal(number: Number) -> Expression:
    """Exact if that takes only a few digits, as a decimal or else as a fraction."""
    value = number.rational

    def term(digits: int) -> Term:
        if formats.is_plain_whole(value):
            return Term((f"<mn>{formats.number(value)}</mn>",), value, value)
        if formats.rounded(value, 6) == value:
            digits = 6
        elif value.denominator < 100 and abs(value.numerator) < 10**LONGEST:
            top, bottom = value.as_integer_ratio()
            return Term((f"<mfrac><mn>{top}</mn><mn>{bottom}</mn></mfrac>",), value, value)
        digits = formats.digits_short_of_one(value, digits, LONGEST)
        shown = formats.rounded(value, digits)
        if shown == 1 != value:
            gap, sign = abs(1 - value), "−" if value < 1 else "+"
            text = f"<mn>1</mn><mo>{sign}</mo><mn>{formats.decimal(gap)}</mn>"
            gap = formats.rounded(gap)
            return Term((_bracketed(text),), 1 - gap if value < 1 else 1 + gap, value)
        text = f"<mn>{formats.decimal(value, digits, -LONGEST)}</mn>"
        return Term((_bracketed(text) if "×" in text else text,), shown, value, digits=digits)

    return term


def written(number: Number) -> Expression:
    """As the prose writes it."""
    value, shown = None if number.approximate else number.rational, Fraction(number.shown)
    over = number.nearly_certain
    text = formats.percent(formats.NEARLY_CERTAIN) if over else number.text
    return lambda _: Term((f"<mn>{text}</mn>",), shown, value, over)


def counted(part: Number, whole: Number) -> Expression:
    """A fraction of two numbers as the prose writes them, unreduced."""
    return over(written(part), written(whole))


def over(top: Expression, bottom: Expression) -> Expression:
    def term(digits: int) -> Term:
        terms = [top(digits), bottom(digits)]
        values = _values(terms, lambda a, b: a / b) if terms[1].shown else (None, None)
        return Term((f"<mfrac>{terms[0].row}{terms[1].row}</mfrac>",), *values)

    return term


def struck(inner: Expression) -> Expression:
    """Cancelled. A feed loses the stroke, so a sentence must say it too."""

    def term(digits: int) -> Term:
        plain = inner(digits)
        return plain._replace(pieces=(f'<mrow class="bayes-updiagonalstrike">{plain.row}</mrow>',))

    return term


def worked(inner: Expression) -> Expression:
    """A result that the pupil works out, as `Worked` is in a sentence."""

    def term(digits: int) -> Term:
        plain = inner(digits)
        return plain._replace(pieces=(f'<mrow class="bayes-worked">{plain.row}</mrow>',))

    return term


def power(base: Expression, exponent: int) -> Expression:
    def term(digits: int) -> Term:
        inner = base(digits)
        if exponent == 1:
            return inner
        row = f"<mrow>{_bracketed(inner.row)}</mrow>" if "<mfrac>" in inner.row else inner.row
        values = (None if x is None else x**exponent for x in (inner.shown, inner.true))
        return Term((f"<msup>{row}<mn>{exponent}</mn></msup>",), next(values), next(values))

    return term


def root(inner: Expression) -> Expression:
    def term(digits: int) -> Term:
        plain = inner(digits)
        shown, true = (x and square_root(x) for x in (plain.shown, plain.true))
        return Term((f"<msqrt>{plain.row}</msqrt>",), shown, true)

    return term


def times(*factors: Expression) -> Expression:
    return _joined(factors, "×", mul)


def plus(*addends: Expression) -> Expression:
    return _joined(addends, "+", add)


def against(pro: Expression, con: Expression) -> Expression:
    """Two chances as odds. The second is not zero."""
    return _joined((pro, con), ":", lambda a, b: a / b)


def minus(*terms: Expression) -> Expression:
    return _joined(terms, "−", lambda a, b: a - b)


def equation(*steps: Expression) -> Markup:
    """The steps joined by = or ≈, with as many digits as make the arithmetic come out."""
    # A step that has been shown already is not shown again.
    terms = list({term.pieces: term for term in _with_enough_digits(steps)}.values())
    lines = [terms[0].pieces]
    lines += (_led_by(_relation(left, right), right.pieces) for left, right in pairwise(terms))
    widest = max(len(re.sub("<[^>]*>", "", piece)) for line in lines for piece in line)
    # Each step wraps as a whole if it can, so that lines break at an equals sign.
    spans = (f"<span><math>{'</math><math>'.join(line)}</math></span>" for line in lines)
    return display("".join(spans), widest > LINE_LENGTH)


def display(maths: str, may_scroll: bool) -> Markup:
    """A formula too wide for the screen scrolls, and then the keyboard must be able to reach it."""
    focus = ' tabindex="0"' if may_scroll else ""
    return Markup(f'<div class="bayes-formula"{focus} dir="ltr">{maths}</div>')


def inline(expression: Expression | str, punctuation: str = "") -> Markup:
    """Browsers would break the line between a formula and its comma, so the comma comes along."""
    pieces = [expression] if isinstance(expression, str) else expression(formats.DIGITS).pieces
    maths = f"<math>{''.join(pieces)}</math>"
    return Markup(f'<span class="bayes-tied">{maths}{punctuation}</span>' if punctuation else maths)


def _with_enough_digits(steps: Sequence[Expression]) -> list[Term]:
    best = plain = [step(formats.DIGITS) for step in steps]
    fewest = _slips(best)
    for digits in range(formats.DIGITS + 1, LONGEST + 1):
        if not any(fewest):
            break
        # A lone number keeps the digits that the prose gives it.
        terms = [x if x.digits else step(digits) for step, x in zip(steps, plain, strict=True)]
        if (slips := _slips(terms)) < fewest:
            best, fewest = terms, slips
    return best


def _slips(terms: list[Term]) -> tuple[int, int]:
    """How many steps miss the truth, and how many do not follow from the digits before them."""
    least = formats.NEARLY_CERTAIN if terms[-1].below_truth else -1
    untrue = sum(
        term.shown <= least or formats.rounded(term.shown) != formats.rounded(term.true)
        for term in terms
        if term.shown is not None and term.true is not None
    )
    unfounded = sum(
        formats.rounded(left.shown, right.digits) != right.shown
        for left, right in pairwise(terms)
        if left.shown is not None and right.digits
    )
    return untrue, unfounded


def _relation(left: Term, right: Term) -> str:
    if right.below_truth:
        return "&gt;"
    if left.shown is None or right.shown is None:
        return "=" if all(term.shown == term.true for term in (left, right)) else "≈"
    return "=" if left.shown == right.shown else "≈"


def _led_by(sign: str, pieces: tuple[str, ...]) -> tuple[str, ...]:
    return (f'<mo form="infix">{sign}</mo>{pieces[0]}', *pieces[1:])


def _joined(
    parts: Iterable[Expression], sign: str, combine: Callable[[Fraction, Fraction], Fraction]
) -> Expression:
    def term(digits: int) -> Term:
        terms = [part(digits) for part in parts]
        # A sum breaks between its addends, never inside one.
        pieces = [p for t in terms[1:] for p in _led_by(sign, (_operand("".join(t.pieces)),))]
        return Term(("".join(terms[0].pieces), *pieces), *_values(terms, combine))

    return term


def _operand(maths: str) -> str:
    return _bracketed(maths) if re.match("(?:<m(?:row|n)[^>]*>)+−", maths) else maths


def _values(
    terms: list[Term], combine: Callable[[Fraction, Fraction], Fraction]
) -> tuple[Fraction | None, Fraction | None]:
    shown = [term.shown for term in terms if term.shown is not None]
    true = [term.true for term in terms if term.true is not None]
    return (
        reduce(combine, shown) if len(shown) == len(terms) else None,
        reduce(combine, true) if len(true) == len(terms) else None,
    )


def _bracketed(inside: str) -> str:
    return f'<mo stretchy="false">(</mo>{inside}<mo stretchy="false">)</mo>'
