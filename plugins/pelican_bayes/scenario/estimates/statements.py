"""A prior stated by its mean, its mode or its quantiles, and the one curve that fits."""

import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from pelican_bayes.inference.estimation import fitting
from pelican_bayes.inference.estimation.priors import Beta, Gamma, Named, Normal
from pelican_bayes.scenario import limits
from pelican_bayes.scenario.mistakes import Mistake, Place
from pelican_bayes.scenario.syntax.amounts import range_ends, read_amount
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.scenario.syntax.readings import words_of

from .scale import Scale, exactly

FORMS = (
    *(("mean", "sd"), ("mean", "variance"), ("mean", "mode"), ("mode", "sd"), ("mode", "variance")),
    *(("between", "sure"), ("median", "below", "sure"), ("median", "above", "sure")),
)
_FAMILIES: dict[str, type[Named]] = {"share": Beta, "measurement": Normal}
_HALF = Fraction(1, 2)
_SUREST = Fraction(999_999, 1_000_000)


@dataclass(frozen=True)
class Statement:
    # The keys of one of the forms, joined by hyphens.
    form: str
    # By key, except that "between" gives "lower" and "upper".
    numbers: dict[str, Fraction]
    typed: dict[str, Text]


def read_statement(given: dict[str, Text], scale: Scale) -> Statement | None:
    """None if the keys are those of another kind of prior."""
    if not (form := next((form for form in FORMS if set(form) == set(given)), None)):
        return None
    typed = dict(given)
    if "between" in typed:
        typed["lower"], typed["upper"] = _ends(typed.pop("between"), scale)
    numbers = {key: _number(key, text, scale) for key, text in typed.items()}
    return Statement("-".join(form), numbers, typed)


def fitted(statement: Statement, scale: Scale, place: Place) -> Named:
    family, numbers = _FAMILIES.get(scale.kind, Gamma), statement.numbers
    if "sure" in numbers:
        lower, upper = _quantiles(statement, place)
    else:
        _check_moments(family, numbers, place)
    # A search fails only for a curve that is beyond the limits.
    with suppress(ValueError):
        curve = (
            fitting.with_quantiles(family, lower, upper)
            if "sure" in numbers
            else _with_moments(family, numbers)
        )
        if isinstance(curve, Normal) or _weight(curve) <= limits.COUNT:
            return curve
    raise Mistake(
        "this belief is too narrow or too wide for a curve: a parameter would be nearly 0, or "
        f"more than the limit of {limits.COUNT:,}.",
        place,
    )


def _weight(curve: Beta | Gamma) -> Fraction:
    return max(curve.alpha, curve.beta) if isinstance(curve, Beta) else curve.shape


def _ends(text: Text, scale: Scale) -> tuple[Text, Text]:
    words = words_of(Text(text[: 2 * limits.NUMBER_LENGTH], text.place))
    ends = re.fullmatch("(.+) (?:to|and) (.+)", words) or re.fullmatch(
        "(.*?[^e -]) ?- ?(.+)", words
    )
    if not ends:
        raise Mistake('give the two ends here, as in "between: 10% to 40%".', text.place)
    return range_ends(ends[1], ends[2], text, scale.typed_unit, scale.is_share)


def _number(key: str, text: Text, scale: Scale) -> Fraction:
    if key == "sure":
        if not 1 - _SUREST <= (sure := exactly(text, "probability")) <= _SUREST:
            message = '"sure" must be above 0% and below 100%, by at least 0.0001%. For limits'
            raise Mistake(f'{message} that are certain, use "from" and "to".', text.place)
        return sure
    if key == "variance" and scale.in_percent:
        raise Mistake('this could be in percentage points or not. Give "sd" instead.', text.place)
    is_variance = key == "variance"
    value = read_amount(text, scale.usage).value if is_variance else scale.read(text, whole=False)
    if key in ("sd", "variance"):
        if value <= 0:
            raise Mistake(f'"{key}" must be above 0.', text.place)
    elif scale.kind != "measurement" and (value == 0 or (scale.is_share and value == 1)):
        inside = "above 0% and below 100%" if scale.is_share else "above 0"
        raise Mistake(
            f"no one curve fits a number at the very end. It must be {inside}.", text.place
        )
    elif key not in ("mean", "mode") and not scale.holds(value):
        raise Mistake('this lies outside "from" and "to".', text.place)
    return value


def _quantiles(statement: Statement, place: Place) -> tuple[fitting.Quantile, fitting.Quantile]:
    numbers, sure = statement.numbers, statement.numbers["sure"]
    if "median" not in numbers:
        if numbers["lower"] >= numbers["upper"]:
            message = "give the lower end first, and then a higher one."
            raise Mistake(message, statement.typed["lower"].place)
        return (numbers["lower"], (1 - sure) / 2), (numbers["upper"], (1 + sure) / 2)
    side = "below" if "below" in numbers else "above"
    point = numbers[side], sure if side == "below" else 1 - sure
    lower, upper = sorted([(numbers["median"], _HALF), point])
    if lower[0] == upper[0] or lower[1] >= upper[1]:
        other = "above" if side == "below" else "below"
        raise Mistake(
            f'no one curve fits: half of the belief is {side} the median. Give "{side}" a value '
            f'{other} the median, and "sure" more than 50%.',
            place,
        )
    return lower, upper


def _variance(numbers: dict[str, Fraction]) -> Fraction | None:
    return numbers["sd"] ** 2 if "sd" in numbers else numbers.get("variance")


def _check_moments(family: type[Named], numbers: dict[str, Fraction], place: Place) -> None:
    mean, mode, variance = numbers.get("mean"), numbers.get("mode"), _variance(numbers)
    if mean is not None and mode is not None:
        if reason := _against_mean_and_mode(family, mean, mode):
            raise Mistake(f'{reason} Give "sd" in place of one of them.', place)
    elif family is Beta and variance:
        # A curve with a peak is narrower than a flat one.
        most = mean * (1 - mean) if mean else Fraction(1, 12)
        if variance >= most:
            raise Mistake(
                f"no curve for a share has that {'mean' if mean else 'mode'} and so wide a spread. "
                f"The sd must be below {100 * float(most) ** 0.5:g}%, and the variance below "
                f"{float(most):g}.",
                place,
            )


def _against_mean_and_mode(family: type[Named], mean: Fraction, mode: Fraction) -> str | None:
    if family is Normal:
        return "a normal curve's mean and mode are the same, so they do not say how wide it is."
    if family is Gamma:
        return None if mean > mode else "no curve fits: a gamma curve's mean is above its mode."
    if mean == mode == _HALF:
        return "many curves have both their mean and their mode at 50%."
    if min(mode, _HALF) < mean < max(mode, _HALF):
        return None
    return "no curve fits: a beta curve's mean lies between the mode and 50%."


def _with_moments(family: type[Named], numbers: dict[str, Fraction]) -> Named:
    if (variance := _variance(numbers)) is None:
        return fitting.with_mean_and_mode(family, numbers["mean"], numbers["mode"])
    if "mean" in numbers:
        return fitting.with_mean(family, numbers["mean"], variance)
    return fitting.with_mode(family, numbers["mode"], variance)
