"""A piece of evidence about an estimate, turned into a likelihood."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache

from pelican_bayes.inference.estimation.likelihoods import (
    Binomial,
    Gaussian,
    Likelihood,
    Poisson,
    Serial,
)
from pelican_bayes.inference.variables import YES
from pelican_bayes.scenario import limits, observations
from pelican_bayes.scenario.mistakes import Mistake, quoted
from pelican_bayes.scenario.schema import Evidence, Labelled
from pelican_bayes.scenario.syntax.amounts import check_moderate
from pelican_bayes.scenario.syntax.document import Entries, Items, Text
from pelican_bayes.scenario.syntax.lists import of_any_length
from pelican_bayes.scenario.syntax.quantities import SHARE
from pelican_bayes.scenario.syntax.readings import words_of
from pelican_bayes.scenario.ways import RATE_KEYS, either, is_test

from .exposure import read_per
from .scale import Scale, check_digits, exactly

OPPOSITES = ("opposite", "opposite_short", "opposite_plural", "opposite_singular")
# The keys that each kind takes, beside its labels and "observed".
_KEYS = {
    "share": (*RATE_KEYS, "tries"),
    "size": (),
    "rate": ("over",),
    "measurement": ("sd", "readings"),
}


def refused_keys(kind: str) -> set[str]:
    """The keys of evidence that this kind does not take. For an unknown kind, that none takes."""
    own = _KEYS.get(kind, [key for keys in _KEYS.values() for key in keys])
    return set(Evidence.names()) - {*Labelled.model_fields, *OPPOSITES, "observed", "of", *own}


def read_data(id: Text, spec: Evidence, scale: Scale) -> Likelihood:
    refused = refused_keys(scale.kind)
    for key in spec.given:
        if key in refused:
            keys = ", ".join(f'"{key}"' for key in ("observed", *_KEYS[scale.kind]))
            message = f'evidence about a {scale.kind} takes no "{key}". Beside labels, it takes'
            raise Mistake(f"{message} {keys}.", spec.place(key))
    if spec.tries and not observations.is_awaited(spec.observed):
        message = '"tries" is for a piece with "observed: not yet". For tries that are over, write'
        raise Mistake(f'{message} only a result like "observed: 6 of 9".', spec.place("tries"))
    if spec.observed is None and (not scale.is_share or is_test(spec)):
        example = "6 of 9" if scale.is_share else "4"
        raise Mistake(f'say how {quoted(id)} came out, as in "observed: {example}".', id.place)
    readers = {"share": _tries, "size": _serials, "rate": _counts, "measurement": _readings}
    return readers[scale.kind](spec, scale)


def typed_numbers(spec: Evidence, scale: Scale) -> list[Fraction]:
    """The numbers of a piece that has been read without a mistake."""
    return _observed(spec, scale.read if scale.kind == "measurement" else _count)


def _tries(spec: Evidence, scale: Scale) -> Likelihood:
    def rate(key: str, complement: str) -> Fraction:
        given, number = either(spec, key, complement)
        if number.ranged:
            raise Mistake("an estimate takes no ranges. Give one number here.", number.place)
        return number.value if given == key else 1 - number.value

    observed = YES
    if spec.observed is not None:
        observed = observations.yes_or_no(spec.observed, is_test(spec), limits.COUNT)
    planned = int(_count(spec.tries)) if spec.tries else 1
    if not 1 <= planned <= limits.FORECAST:
        message = f'"tries" is at least 1, up to the limit of {limits.FORECAST:,}.'
        raise Mistake(message, spec.place("tries"))
    if not is_test(spec):
        return Binomial(observed, planned=planned)
    hit = rate("sensitivity", "false_negative_rate")
    false_alarm = rate("false_positive_rate", "specificity")
    for gap in (hit, 1 - hit, false_alarm, 1 - false_alarm, hit - false_alarm):
        check_moderate(gap, spec.place(*RATE_KEYS))
    return Binomial(observed, hit, false_alarm, planned)


def _serials(spec: Evidence, scale: Scale) -> Likelihood:
    def read(text: Text) -> Fraction:
        if not (number := _count(text)):
            raise Mistake("the numbers are drawn from 1 upwards, so none can be 0.", text.place)
        return number

    return Serial(tuple(map(int, _observed(spec, read))))


def _counts(spec: Evidence, scale: Scale) -> Likelihood:
    def read(text: Text) -> Fraction:
        if SHARE.fullmatch(words_of(text)):
            message = 'give the number of events here, and the exposure as "over", as in'
            raise Mistake(f'{message} "observed: 4" and "over: 2.5".', text.place)
        return _count(text)

    exposure = read_per(scale.typed_unit).exposure(spec.over) if spec.over else Fraction(1)
    if exposure <= 0:
        raise Mistake('"over" must be above 0.', spec.place("over"))
    counts = tuple(map(int, _observed(spec, read)))
    if sum(counts) > limits.COUNT:
        message = f"that is more than the limit of {limits.COUNT:,} events."
        raise Mistake(message, spec.place("observed"))
    return Poisson(counts, exposure)


def _readings(spec: Evidence, scale: Scale) -> Likelihood:
    if not spec.sd:
        message = (
            'add "sd", the standard deviation of one reading, to say how far readings scatter.'
        )
        raise Mistake(message, spec.place("observed"))
    if (sd := scale.read(spec.sd)) <= 0:
        raise Mistake('"sd" must be above 0.', spec.sd.place)
    readings = _observed(spec, scale.read)
    check_digits(readings, spec.place("observed"))
    mean, trials = sum(readings, Fraction()) / (len(readings) or 1), len(readings)
    stated = Fraction(1)
    if spec.readings:
        if trials > 1:
            message = '"readings" is for one number that is their mean. With a list, leave it out.'
            raise Mistake(message, spec.place("readings"))
        if not 1 <= (stated := _count(spec.readings)) <= limits.COUNT:
            message = f'"readings" is at least 1, up to the limit of {limits.COUNT:,}.'
            raise Mistake(message, spec.readings.place)
    return Gaussian(mean, trials * int(stated), sd, 1 if trials else int(stated))


def _count(text: Text) -> Fraction:
    return exactly(text, "count")


def _observed(spec: Evidence, read: Callable[[Text], Fraction]) -> list[Fraction]:
    node = spec.observed
    assert node is not None
    if observations.is_awaited(node):
        return []
    if isinstance(node, Entries) or (not isinstance(node, Items) and ", " in node):
        raise Mistake("give one number here, or a list in brackets: [4, 6, 5].", node.place)
    typed = of_any_length(node)
    if len(typed) > limits.READINGS:
        message = f"that is more than the limit of {limits.READINGS:,} numbers in a list."
        raise Mistake(message, node.place)
    # Long lists repeat themselves.
    return list(map(cache(read), typed))
