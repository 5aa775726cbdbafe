"""How much arithmetic a model asks for, known before any is done."""

from math import lcm, prod

from .model import Cell, Model
from .trials import trial_points

DRAWS = 10_000


def work(model: Model) -> float:
    """Roughly the seconds that solving takes, with every name worked out.

    The constants were fitted on a slow machine; only their fixed values matter, so the
    same files are accepted everywhere.
    """
    worlds, steps = len(model.worlds), len(model.evidence) + 1
    groups = len(model.hypotheses) + len(model.unseen)
    seconds = 1e-3 * steps + 1.2e-4 * worlds * steps
    start = bits = _bits(model.priors) + sum(_bits(event.rates) for event in model.unseen)
    for event in model.evidence:
        own = _bits(event.rates) * max(event.observed.trials, 1)
        bits += own
        seconds += _reductions(8, bits) + _reductions(4 * groups, start + own)
        seconds += 1e-10 * worlds * bits * own**0.6
    seconds += _reductions(3 * groups + 4, bits)
    if model.ranged:
        corners = prod(map(len, trial_points(model).values()))
        seconds += 2e-7 * corners * worlds * (steps + 1)
        seconds += 2e-8 * DRAWS * (worlds + steps) + 2e-5 * worlds * steps * len(model.ranged)
    return float(seconds)


def _reductions(fractions: int, bits: int) -> float:
    return 1.2e-12 * fractions * bits**2


def _bits(cells: tuple[Cell, ...]) -> int:
    values = [cell.value for cell in cells]
    return lcm(*(v.denominator for v in values)).bit_length() + int(max(values)).bit_length()
