"""Short lists of values on which an exercise might be worked, the simplest first."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import inf
from statistics import NormalDist
from typing import NamedTuple

from pelican_bayes.inference.estimation.model import Claim
from pelican_bayes.inference.heads import nearest
from pelican_bayes.report import formats
from pelican_bayes.report.estimate.quantity import BeliefSummary, EstimatedQuantity

from .few_values import few_values, prior_weights
from .grids import bulk, round_grids

MOST_ROWS = 12
# Uneven bands reach this far from the median, in standard deviations of a bell curve.
_REACH = 3.2


class Values(NamedTuple):
    values: Sequence[Fraction]
    # The band that each stands for, unless they are evenly spaced, or all that there are.
    bands: Sequence[tuple[Fraction, Fraction]] = ()

    def weights(self, estimate: EstimatedQuantity, belief: BeliefSummary) -> list[Fraction]:
        """In proportion to the prior or the posterior."""
        if self.bands and belief.proper:
            chances = (belief.chance(low, high, closed=True) for low, high in self.bands)
            return [chance.rational if chance else Fraction() for chance in chances]
        if belief is estimate.prior:
            heights = prior_weights(estimate, self.values)
        else:
            heights = [Fraction(x if x < inf else 0) for x in belief.heights(self.values)]
        widths = [high - low for low, high in self.bands] or [Fraction(1)] * len(heights)
        return [height * width for height, width in zip(heights, widths, strict=True)]


def short_lists(estimate: EstimatedQuantity) -> Iterator[Values]:
    listed = estimate.values
    if 0 < len(listed) <= MOST_ROWS:
        yield Values(listed)
        return
    if few := few_values(estimate):
        yield Values(few.values)
    cuts = [end.rational for end in estimate.claim or () if end]
    allowed = set(listed)
    for grid in round_grids(*bulk(estimate, Fraction(1, 1000)), MOST_ROWS - 2, cuts):
        # A value on a cut would stand for some that are asked about, and some that are not.
        if set(cuts).isdisjoint(grid) and (not listed or allowed.issuperset(grid)):
            yield Values(grid)
    for count in range(6, MOST_ROWS + 1):
        scores = (_REACH * (2 * n / count - 1) for n in range(count + 1))
        shares = (formats.rounded(Fraction(NormalDist().cdf(z)), 5) for z in scores)
        edges = [estimate.posterior.belief.quantile(share) for share in shares]
        yield _among_listed(estimate, edges) if listed else _between(edges, cuts)


def _between(edges: list[Fraction], cuts: list[Fraction]) -> Values:
    bands = list(pairwise(_moved_onto(cuts, edges)))
    return Values([_round_middle(low, high) for low, high in bands], bands)


def _among_listed(estimate: EstimatedQuantity, edges: list[Fraction]) -> Values:
    """The same, with each edge as the position of the value after it."""
    listed, claim = estimate.values, estimate.variant.model.question
    places = [bisect_left(listed, edges[0]), *(bisect_right(listed, x) for x in edges[1:])]
    cuts = []
    if isinstance(claim, Claim):
        for end, is_before in ((claim.low, claim.closed), (claim.high, not claim.closed)):
            if end is not None:
                cuts.append((bisect_left if is_before else bisect_right)(listed, end))
    runs = list(pairwise(map(int, _moved_onto([*map(Fraction, cuts)], [*map(Fraction, places)]))))
    return Values(
        [listed[(first + last - 1) // 2] for first, last in runs],
        [(listed[first], listed[last - 1]) for first, last in runs],
    )


def _moved_onto(cuts: list[Fraction], edges: list[Fraction]) -> list[Fraction]:
    """So that no band lies across a line that the question draws."""
    inside = [cut for cut in cuts if edges[0] < cut < edges[-1]]
    moved = {min(edges[1:-1], key=lambda edge: abs(edge - cut)) for cut in inside}
    return sorted({*edges} - moved | {edges[0], edges[-1], *inside})


def _round_middle(low: Fraction, high: Fraction) -> Fraction:
    place = Fraction(10) ** formats.significant((high - low) / 3, 1)[1]
    return nearest((low + high) / 2 / place) * place
