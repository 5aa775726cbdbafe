"""What ranges in the inputs do to the results: extremes, simulations and swings."""

from dataclasses import dataclass
from decimal import Context
from fractions import Fraction
from math import inf, isinf

import numpy as np

from .logarithms import Floats, log_odds, log_table, probabilities
from .model import Input, Model, Name
from .results import RATIOS, posterior_odds, results
from .trials import trial_points, turning_points
from .work import DRAWS

SEED = 1763

# Twelve digits drop the noise of the logarithms, so that a tie still rounds as a tie.
_DECIMALS = Context(prec=12, Emin=-(10**9), Emax=10**9)

Bound = Fraction | float


@dataclass(frozen=True)
class Simulation:
    answers: Floats
    median: Fraction
    # The ends of the middle 90%.
    lower: Fraction
    upper: Fraction
    reach_threshold: Fraction


@dataclass(frozen=True)
class Swing:
    """How far the answer moves when one input crosses its range and the others stay put."""

    input: Input
    low: Fraction
    high: Fraction


@np.errstate(all="ignore")
def extremes(model: Model) -> dict[Name, tuple[Bound, Bound]]:
    """The lowest and highest value of every result, over all inputs within their ranges."""
    axes = np.meshgrid(*trial_points(model).values(), indexing="ij", sparse=True)
    found: dict[Name, tuple[Bound, Bound]] = {}
    for name, odds in results(log_table(model, dict(zip(model.ranged, axes, strict=True)))):
        logs = log_odds(odds)
        low, high = np.fmin.reduce(logs, axis=None), np.fmax.reduce(logs, axis=None)
        if not np.isnan(low):
            convert = _ratio if name[-1] in RATIOS else _probability
            found[name] = convert(low), convert(high)
    return found


@np.errstate(all="ignore")
def simulate(model: Model) -> Simulation:
    random = np.random.default_rng(SEED)
    # Drawing in order of name keeps the result the same however the file is ordered.
    draws = {x: _draw(random, x) for x in sorted(model.ranged, key=lambda x: x.name)}
    logs = np.sort(np.broadcast_to(_answers(model, draws), DRAWS))
    answers = probabilities(logs)
    lower, median, upper = (_probability(logs[DRAWS * percent // 100]) for percent in (5, 50, 95))
    reached = np.count_nonzero(answers >= float(model.threshold) * (1 - 1e-12))
    return Simulation(answers, median, lower, upper, Fraction(int(reached), DRAWS))


@np.errstate(all="ignore")
def swings(model: Model) -> list[Swing]:
    """The widest first."""
    found = []
    for x in model.ranged:
        logs = _answers(model, {x: np.array([*turning_points(model, x), float(x.value)])})
        found.append(Swing(x, _probability(np.nanmin(logs)), _probability(np.nanmax(logs))))
    return sorted(found, key=lambda swing: swing.low - swing.high)


def _answers(model: Model, values: dict[Input, Floats]) -> Floats:
    return log_odds(posterior_odds(log_table(model, values)))


def _draw(random: np.random.Generator, x: Input) -> Floats:
    if x.peaked:
        shares = random.triangular(0, float((x.value - x.low) / (x.high - x.low)), 1, DRAWS)
    else:
        shares = random.random(DRAWS)
    return float(x.low) + shares * float(x.high - x.low)


def _ratio(log: float) -> Bound:
    if isinf(log):
        return inf if log > 0 else Fraction(0)
    return Fraction(_DECIMALS.exp(Context().create_decimal_from_float(float(log))))


def _probability(log: float) -> Fraction:
    """Worked out from the nearer end, so that nothing short of certain becomes 0 or 1."""
    if log > 0:
        return 1 - _probability(-log)
    return Fraction(_ratio(log - np.log1p(np.exp(log))))
