"""The name and parameters of a beta, gamma or normal curve."""

from dataclasses import replace
from fractions import Fraction

from pelican_bayes.inference.estimation.priors import Beta, Gamma, Named
from pelican_bayes.inference.values import Approximate, square_root
from pelican_bayes.report import formats
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.numbers import Number, in_full

PARAMETERS = ("alpha", "beta", "shape", "rate")


def parameter(value: Fraction) -> Number:
    """In full or else to two decimals, so that a count can be seen to add to it."""
    number = in_full(value)
    if number.exact and not isinstance(value, Approximate):
        return number
    return replace(number, digits=min(len(str(int(abs(value)))) + 2, 15))


def parameters(curve: Named) -> dict[str, Number]:
    if isinstance(curve, Beta | Gamma):
        return {key: parameter(value) for key, value in vars(curve).items()}
    sd, mean = square_root(curve.variance), parameter(curve.mean)
    digits = max(mean.digits, formats.digits_apart(curve.mean, curve.mean + sd / 10))
    return {"mean": replace(mean, digits=digits), "sd": parameter(sd)}


def curve_name(curve: Named, say: Catalogue) -> str:
    # A comma between thousands would read as one between the parameters.
    numbers = {key: say.language.ungrouped(x.text) for key, x in parameters(curve).items()}
    return say.text(f"quantity-curve-{type(curve).__name__.lower()}", **numbers)
