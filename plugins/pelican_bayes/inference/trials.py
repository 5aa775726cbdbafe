"""The values within each range at which to look for a result's extremes."""

from fractions import Fraction

from .model import Input, Model

# How many cells, over all its copies of the table, the search between the ends may fill.
_SEARCH = 2**15


def turning_points(model: Model, x: Input) -> list[float]:
    """Where a posterior can be extreme: the input's ends, and a rate of k/n if k of n was seen."""
    points = {x.low, x.high}
    for event in model.evidence:
        if event.observed.yes and event.observed.no:
            peak = Fraction(event.observed.yes, event.observed.trials)
            points.update(
                (peak - cell.constant) / k
                for cell in event.rates
                for k, source in cell.terms
                if source is x
            )
    return sorted(float(point) for point in points if x.low <= point <= x.high)


def trial_points(model: Model) -> dict[Input, list[float]]:
    """The turning points of each ranged input, and an even grid between them if that may matter.

    With several worlds on both sides, a Bayes factor is one average over another and can
    peak anywhere; so can the break-even prior. The fewer the ranges, the finer the grid.
    """
    steps = 1
    if len(model.worlds) >= 4 and model.ranged:
        tables = _SEARCH / (len(model.worlds) * (len(model.evidence) + 1))
        steps = int(tables ** (1 / len(model.ranged))) - 1
    return {x: turning_points(model, x) + _between(x, steps) for x in model.ranged}


def _between(x: Input, steps: int) -> list[float]:
    low, width = float(x.low), float(x.high - x.low)
    return [low + width * (step / steps) for step in range(1, steps)]
