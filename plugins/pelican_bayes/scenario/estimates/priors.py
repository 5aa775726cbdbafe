"""The `prior` of an estimate."""

import re
from fractions import Fraction

from pelican_bayes.inference.estimation.priors import (
    Beta,
    Curve,
    Flat,
    Gamma,
    Listed,
    Normal,
    Power,
    Triangle,
)
from pelican_bayes.scenario import limits
from pelican_bayes.scenario.mistakes import Mistake, Place, quoted, suggestion
from pelican_bayes.scenario.schema import Estimate
from pelican_bayes.scenario.syntax.amounts import read_amount
from pelican_bayes.scenario.syntax.document import Entries, Items, Node, Text, duplicate
from pelican_bayes.scenario.syntax.lists import numbers
from pelican_bayes.scenario.syntax.numerals import tidy
from pelican_bayes.scenario.syntax.quantities import PERCENT
from pelican_bayes.scenario.syntax.readings import words_of
from pelican_bayes.scenario.syntax.values import keyword, single

from .scale import Scale, check_digits, exactly
from .statements import FORMS, Statement, fitted, read_statement

_SHAPES = (("peak",), ("alpha", "beta"), ("shape", "rate"), ("shape", "scale"), ("power",), *FORMS)
_CHOICES = (
    "Write flat, {mean: ..., sd: ...}, {mean: ..., mode: ...}, {mode: ..., sd: ...}, "
    "{between: ... to ..., sure: 90%}, {median: ..., below: ..., sure: 90%}, {peak: ...}, "
    "{alpha: ..., beta: ...}, {shape: ..., rate: ...}, {power: ...}, "
    'or a list with a weight for each of the "values".'
)
_CALL = re.compile(r"(beta|gamma|normal|n) ?\((.*)\)")
_FAMILIES = {"beta": Beta, "gamma": Gamma, "normal": Normal, "n": Normal}
_LETTERS = {"a": "alpha", "α": "alpha", "b": "beta", "β": "beta"}


def read_prior(estimate: Estimate, scale: Scale) -> Curve | Listed:
    node, place = estimate.prior, estimate.place("prior")
    if isinstance(node, Items):
        return _listed(node, estimate, scale)
    if not (given := prior_keys(node)):
        return Flat()
    statement = read_statement(given, scale)
    curve = fitted(statement, scale, place) if statement else _curve(given, scale, place)
    if (call := _call(node)) and not isinstance(curve, _FAMILIES[call[1]]):
        message = f"for a {scale.kind}, these numbers give another curve than the one named."
        raise Mistake(f"{message} Write them in braces, as in {{mean: ..., sd: ...}}.", place)
    _check_finite(curve, scale, place)
    return curve


def stated_prior(estimate: Estimate, scale: Scale) -> Statement | None:
    """What the author said of the belief, unless they gave its shape directly."""
    return read_statement(prior_keys(estimate.prior), scale)


def prior_keys(node: Node | None) -> dict[str, Text]:
    """The keys of a curve. A flat prior and a list have none."""
    if isinstance(node, Entries):
        return _parameters(node)
    if not isinstance(node, Text) or keyword(node) in ("flat", "uniform", "equal"):
        return {}
    if call := _call(node):
        return _parameters(_arguments(call[1], call[2].strip(), node.place))
    raise Mistake(f"cannot read {quoted(node)} as a prior. {_CHOICES}", node.place)


def _call(node: Node | None) -> re.Match[str] | None:
    is_short = isinstance(node, Text) and len(node) < limits.NUMBER_LENGTH
    return _CALL.fullmatch(tidy(str(node))) if is_short else None


def _arguments(name: str, inside: str, place: Place) -> Entries:
    """Those of "Beta(6, 18)" or "Gamma(shape=2, rate=3)", as keys and values."""
    # A comma with no space after it may be part of a number, so it divides only as a last resort.
    parts = re.split(r" ?(?:;|, |,(?=\w+ ?=)) ?", inside)
    if len(parts) == 1:
        parts = re.split(r" ?,(?!0\d)", inside)
    if all("=" in part for part in parts):
        pairs = [tuple(side.strip() for side in part.split("=", 1)) for part in parts]
    elif name != "beta":
        raise Mistake(_ask_for_keys(name, parts), place)
    elif len(parts) == 2:
        pairs = list(zip(("alpha", "beta"), parts, strict=True))
    else:
        message = "a beta curve has two numbers, with a comma and a space between them:"
        raise Mistake(f"{message} Beta(6, 18).", place)
    letters = _LETTERS if name == "beta" else {}
    entries = {Text(letters.get(key, key), place): Text(value, place) for key, value in pairs}
    if len(entries) < len(pairs):
        raise Mistake("one of these keys is given twice. Remove one.", place)
    return Entries.at(place, entries)


def _ask_for_keys(name: str, parts: list[str]) -> str:
    first, second = parts if len(parts) == 2 else ("...", "...")
    key, *others = ("shape", "rate", "scale") if name == "gamma" else ("mean", "sd", "variance")
    if name != "gamma" and second.endswith("^2"):
        second, others = second.removesuffix("^2"), ["sd"]
    forms = " or ".join(f"{{{key}: {first}, {other}: {second}}}" for other in others)
    return f"books disagree on what this curve's second number means, so write {forms}."


def _listed(node: Items, estimate: Estimate, scale: Scale) -> Listed:
    typed = numbers(node)
    if not estimate.values:
        raise Mistake('a list of weights needs a list of "values" to go with it.', node.place)
    if len(typed) != len(scale.values):
        message = f'there are {len(scale.values)} "values", but this list has {len(typed)} weights.'
        raise Mistake(f"{message} Give one for each.", node.place)
    percentages = [bool(PERCENT.fullmatch(words_of(text))) for text in typed]
    weights = [
        exactly(text, "probability") if percentage else _amount(text, least=0)
        for text, percentage in zip(typed, percentages, strict=True)
    ]
    if any(percentages) and max(weights) > 1:
        raise Mistake("give every weight as a percentage, or none of them.", node.place)
    check_digits(weights, node.place)
    return Listed(tuple(weight for _, weight in sorted(zip(scale.values, weights, strict=True))))


def _parameters(node: Entries) -> dict[str, Text]:
    known = dict.fromkeys(key for shape in _SHAPES for key in shape)
    typed: dict[str, Text] = {}
    for key in node:
        if keyword(key) not in known:
            raise Mistake(f"{quoted(key)} is not a key here. {suggestion(key, known)}", key.place)
        if (first := typed.setdefault(keyword(key), key)) is not key:
            raise duplicate(first, key)
    if set(typed) not in map(set, _SHAPES):
        unsure = {*typed, "sure"} in map(set, _SHAPES)
        advice = 'To say how sure you are, add "sure", as in "sure: 90%".' if unsure else _CHOICES
        raise Mistake(f"these keys do not make one prior. {advice}", node.place)
    return {name: _value(name, node[key]) for name, key in typed.items()}


def _value(key: str, node: Node) -> Text:
    if key == "between" and isinstance(node, Items) and len(node) <= 2:
        return Text(" to ".join(numbers(node)), node.place)
    return single(node)


def _curve(given: dict[str, Text], scale: Scale, place: Place) -> Curve:
    if "peak" in given:
        if scale.low is None or scale.high is None:
            raise Mistake('a "peak" needs both ends of its triangle. Give "from" and "to".', place)
        if not scale.holds(peak := scale.read(given["peak"], whole=False)):
            raise Mistake('the peak lies outside "from" and "to".', given["peak"].place)
        return Triangle(scale.low, peak, scale.high)
    if "alpha" in given:
        if not scale.is_share:
            message = 'a beta prior is only for a share. Try {shape: ..., rate: ...} or a "peak".'
            raise Mistake(message, place)
        return Beta(_exponent(given["alpha"], least=0), _exponent(given["beta"], least=0))
    least = min(scale.values, default=scale.low)
    if "power" in given:
        if least is None or least < 0:
            raise Mistake('a "power" needs values that are not negative. Give "from".', place)
        return Power(_exponent(given["power"]))
    if "scale" in given and not _amount(given["scale"], least=0):
        raise Mistake('"scale" must be above 0.', given["scale"].place)
    rate = _amount(given["rate"], least=0) if "rate" in given else 1 / _amount(given["scale"])
    return Gamma(_exponent(given["shape"], least=0), rate)


def _check_finite(curve: Curve, scale: Scale, place: Place) -> None:
    for kernel in curve.kernels:
        for root, power in kernel.powers.items():
            if power < 0 and root in scale.values:
                end = "to" if root else "from"
                raise Mistake(
                    f"this prior is infinite at {root}, which is one of the values. Leave that "
                    f'value out with "{end}", or drop "step" and "values" to make it continuous.',
                    place,
                )


def _amount(text: Text, least: int | None = None) -> Fraction:
    # A weight or a number of tries may run to thousands, and a power may not.
    value = read_amount(text, "measured" if least is None else "any").value
    if least is not None and value < least:
        raise Mistake("this cannot be negative.", text.place)
    return value


def _exponent(text: Text, least: int | None = None) -> Fraction:
    if abs(value := _amount(text, least)) > limits.COUNT:
        raise Mistake(f"that is more than the limit of {limits.COUNT:,}.", text.place)
    return value
