"""Formulas to type into a spreadsheet, whose names and signs differ by language."""

from fractions import Fraction
from typing import Literal

from pelican_bayes.inference.estimation.mass import to_decimal
from pelican_bayes.report import formats
from pelican_bayes.report.catalogue import Catalogue

Distribution = Literal["binomial", "poisson", "normal"]
Argument = Fraction | int | str


def call(say: Catalogue, name: Distribution, *arguments: Argument, at_most: bool = False) -> str:
    """For the chance that the result is exactly the first argument, or else `at_most` that."""
    typed = [x if isinstance(x, str) else _typed(say, x) for x in arguments]
    typed.append(say.text("estimate-call-true" if at_most else "estimate-call-false"))
    return say.text(f"estimate-call-{name}", arguments=say.language.series(typed))


def error_of_mean(say: Catalogue, sd: Fraction, count: int) -> Argument:
    root = say.text("estimate-call-root", number=str(count))
    return f"{_typed(say, sd)} / {root}" if count > 1 else sd


def _typed(say: Catalogue, value: Fraction | int) -> str:
    plain = f"{to_decimal(formats.rounded(Fraction(value), 12)):f}"
    return plain.replace(".", say.language.decimal)
