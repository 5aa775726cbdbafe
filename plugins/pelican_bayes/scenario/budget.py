"""The limit on total work, which a scenario shares with its what-ifs."""

from ..inference.model import Model
from ..inference.work import work
from . import limits
from .mistakes import Mistake, Place


def spend(model: Model, place: Place, budget: float = limits.WORK) -> float:
    """What is left of the budget after solving this model."""
    if (left := budget - work(model)) < 0:
        raise Mistake(
            "this is past the limit on total work: solving it exactly would take too long. "
            "Use fewer repeats, hypotheses, ranges or what-ifs, or numbers with fewer digits.",
            place,
        )
    return left
