"""`expect`: the claims that the author's prose relies on."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from pelican_bayes.inference.heads import nearest
from pelican_bayes.report.numbers import Number
from pelican_bayes.report.typed import stands_as_typed
from pelican_bayes.scenario.estimates.scale import read_scale
from pelican_bayes.scenario.mistakes import MOST_SHOWN, Mistake, noted, quoted
from pelican_bayes.scenario.syntax.amounts import range_ends, read_amount
from pelican_bayes.scenario.syntax.comparisons import COMPARING, comparison
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.numerals import NotANumberError, Numeral, numeral, tidy
from pelican_bayes.scenario.syntax.quantities import (
    ODDS,
    PERCENT,
    ROUGHLY,
    SHARE,
    TIMES,
    Quantity,
    odds_for,
    read_quantity,
)
from pelican_bayes.scenario.syntax.readings import words_of
from pelican_bayes.scenario.syntax.units import without_unit
from pelican_bayes.scenario.syntax.values import keyword

from .names import Leaf, Names, UnknownNameError

_ROUGHLY = re.compile(f"({ROUGHLY}*)(.*)")


def false_claims(names: Names) -> list[Mistake]:
    mistakes: list[Mistake] = []
    estimate = names.report.scenario.document.estimate
    typed_unit = (
        read_scale(estimate, ()).typed_unit if estimate and estimate.original_unit else None
    )
    for name, claims in names.report.scenario.document.expect.items():
        if len(mistakes) > MOST_SHOWN:
            break
        with noted(mistakes):
            if keyword(name).endswith(".curve") and isinstance(curve := _leaf(names, name), str):
                _check_curve(name, curve, claims)
                continue
            number = _number(names, name)
            if not claims:
                like = number.text if stands_as_typed(name) else "above 0"
                raise Mistake(f'say what to expect, as in "{name}: {like}".', name.place)
            for claim in claims:
                for part in re.split(f"(?:,| and|, and) (?={COMPARING})", words_of(claim)):
                    _check(name, number, Text(part, claim.place), typed_unit)
    return mistakes


def _leaf(names: Names, name: Text) -> Leaf:
    try:
        return names.lookup(name)
    except UnknownNameError as error:
        raise Mistake(str(error), name.place) from None


def _check_curve(name: Text, curve: str, claims: Sequence[Text]) -> None:
    typed = ",".join(claims)
    # In another language, the marks and the words within the brackets may differ.
    parts = r"\S" if stands_as_typed(name) else r"^\w{4}|-?\d+"
    if re.findall(parts, tidy(typed)) != re.findall(parts, tidy(curve)):
        message = f"expected {name} to be {quoted(typed)}, but it is {curve}."
        raise Mistake(f"{message} Check the inputs, or write it as it prints.", name.place)


def _number(names: Names, name: Text) -> Number:
    if not isinstance(number := _leaf(names, name), Number):
        raise Mistake(f"{quoted(name)} is text, and only a number can be expected.", name.place)
    return number


def _check(name: str, number: Number, claim: Text, typed_unit: str | None) -> None:
    side = comparison(claim)
    match = _ROUGHLY.fullmatch(side.end if side else claim)
    assert match
    # The claims of a translation are its original's.
    unit = typed_unit or number.unit
    about, typed = match[1], without_unit(match[2], unit)
    if number.kind == "probability":
        typed = odds_for(typed)
    expected = _expected(Text(typed, claim.place), number, unit)
    settled = words_of(expected.typed)
    actual, advice = number.text, "Check the inputs, or change the claim and the prose it guards."
    certain = expected.value in (0, 1) and number.kind != "amount"
    # What was found numerically is right to about ten digits.
    slack = abs(expected.value) / 10**9 if number.numerical and not certain else 0
    if side and side.above:
        end = expected.high
        holds = number.value >= end - slack if side.closed else number.value > end
    elif side:
        end = expected.low
        holds = number.value <= end + slack if side.closed else number.value < end
    elif expected.ranged:
        holds = expected.low <= number.value <= expected.high
    elif number.infinite or number.value * expected.value < 0:
        holds = False
    elif about or not (SHARE.fullmatch(typed) or ODDS.fullmatch(typed) or certain):
        value = number.rational
        try:
            holds = _rounds_to(abs(value), settled.lstrip("+- "), abs(expected.value), bool(about))
        except NotANumberError:
            raise Mistake("the two ends of this range are the same.", claim.place) from None
    else:
        holds = abs(number.rational - expected.value) <= slack
        actual = f"{number.fraction} ({number.text})" if "/" in number.fraction else number.about
        advice = f'Fractions, odds, 0 and 1 must be exact; for less, write "about {typed}".'
    if not holds:
        raise Mistake(f"expected {name} to be {claim}, but it is {actual}. {advice}", claim.place)


def _expected(claim: Text, number: Number, unit: str | None) -> Quantity:
    if number.kind != "amount":
        return read_quantity(claim, "factor" if number.kind == "ratio" else number.kind)
    if not (ends := re.fullmatch("(?:between |from )?(.+) (?:to|and) (.+)", claim)):
        return read_amount(claim)
    low, high = map(read_amount, range_ends(ends[1], ends[2], claim, unit))
    if low.value > high.value:
        raise Mistake("a range goes from its lower end to its higher.", claim.place)
    return replace(low, high=high.value)


def _rounds_to(value: Fraction, typed: str, expected: Fraction, loosely: bool) -> bool:
    def same(actual: Fraction, claimed: Numeral) -> bool:
        step = claimed.step
        # In "about 50,000" the zeros only hold places.
        while loosely and step >= 1 and claimed.value > 100 and claimed.value % (10 * step) == 0:
            step *= 10
        return nearest(actual / step) * step == claimed.value

    if percent := PERCENT.fullmatch(typed):
        claimed = numeral(percent[1], "small")
        return same(value * (claimed.value / expected if expected else 100), claimed)
    if not (parts := SHARE.fullmatch(typed) or ODDS.fullmatch(typed)):
        digits = TIMES.sub("", typed)
        claimed = numeral(digits, "small")
        return same(value, claimed if claimed.value == expected else numeral(digits, "whole"))
    top, bottom = (numeral(part, "whole") for part in parts.groups())
    if ":" in typed and expected * bottom.value != top.value:
        if value == 1:
            return not bottom.value
        value /= 1 - value
    # "About 1 in 6" is a claim about the 6; "about 17 in 100" is one about the 17.
    if top.value == 1 and bottom.value > 1:
        return bool(value) and same(1 / value, bottom)
    return same(value * bottom.value, top)
