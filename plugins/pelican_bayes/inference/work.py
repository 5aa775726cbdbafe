"""How much arithmetic a model asks for, known before any is done."""

from math import lcm, prod

from .model import Cell, Model
from .trials import trial_points

# In a simulation. It is here so that it can be quoted without importing NumPy.
DRAWS = 10_000


def work(model: Model) -> float:
    """Roughly the most seconds that solving takes, with every name written out.

    The constants are fitted to the slow side of timings of random models. They are fixed,
    so the same files are accepted on every machine.
    """
    worlds, steps = len(model.worlds), len(model.evidence) + 1
    hypotheses = len(model.hypotheses)
    seconds = steps * (2e-3 + 4e-4 * hypotheses + 3e-5 * worlds)

    # Reducing a fraction takes time with the square of its length.
    start = bits = _bits(model.priors) + sum(_bits(event.rates) for event in model.unseen)
    for event in model.evidence:
        own = _bits(event.rates) * max(event.observed.trials, 1)
        bits += own
        # Averaging over several worlds makes a step's Bayes factors long too.
        seconds += (5e-12 if worlds == 2 else 1.5e-11) * bits**2
        seconds += hypotheses * (9e-8 * (start + own) + 3e-12 * (start + own) ** 2)
        seconds += 5e-11 * worlds * bits * own**0.6
    seconds += 6e-12 * (hypotheses + len(model.unseen)) * bits**2

    if model.ranged:
        tables = prod(map(len, trial_points(model).values()))
        seconds += 1e-7 * tables * worlds * steps + 6e-4 * (worlds + steps)
    return float(seconds)


def _bits(cells: tuple[Cell, ...]) -> int:
    """The length of these cells over a common denominator, at any end of their ranges."""
    distinct = {id(cell): cell for cell in cells}.values()
    values = [cell.value for cell in distinct]
    values += [end for c in distinct for _, x in c.terms if x.ranged for end in (x.low, x.high)]
    return lcm(*(v.denominator for v in values)).bit_length() + int(max(values)).bit_length()
