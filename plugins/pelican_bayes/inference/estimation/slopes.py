"""Integrating a kernel, however narrow its peaks and however long its tails.

The kernel is cut at its peaks and troughs into slopes. Each is integrated over u, the logarithm
of the distance from its high end. Seen that way, a spike a billionth wide, an infinite density
and an endless tail are all smooth bumps, which ordinary quadrature gets right.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from math import exp, inf, log, log1p
from typing import Any, NamedTuple

import numpy as np

from pelican_bayes.inference.logarithms import Floats
from pelican_bayes.inference.values import Approximate, logarithm
from pelican_bayes.loading import loading

from .kernel import End, Kernel

with loading():
    from scipy.integrate import quad
    from scipy.optimize import brentq

# No peak lies further than this from u = 0, given the limit on exponents.
_REACH = 3000
# A bump is left off where its logarithm has fallen by this much.
_NEGLIGIBLE = 40
_MOST_POLISHES = 20


class _Factor(NamedTuple):
    """|x − root| to a power, for a root that is not at the slope's top."""

    power: float
    # Whether the slope leads away from the root.
    receding: bool
    # Of the distance between the root and the top.
    log_gap: float


class _Terms(NamedTuple):
    """The logarithm of a slope's integrand, in terms of the distance from its top."""

    # Of that distance.
    power: float
    factors: list[_Factor]
    # The coefficients of the distance and of its square, as logarithms lest they overflow.
    linear_sign: int
    log_linear: float
    log_square: float


@dataclass(frozen=True)
class Slope:
    kernel: Kernel
    top: Fraction
    # +1 if it falls to the right of its top, and -1 if to the left.
    direction: int
    length: End
    # The kernel is multiplied by this power of the distance from the top.
    moment: int = 0

    @cached_property
    def log_mass(self) -> Decimal:
        return self.log_top + Decimal(self._log_area)

    @cached_property
    def log_top(self) -> Decimal:
        return self.kernel.log_height(self.top)

    def log_fall(self, distance: Fraction) -> float:
        """The logarithm of its height at this distance from the top, less `log_top`."""
        u = logarithm(distance)
        return self._log_integrand(u) - u if distance else 0

    def log_mean_distance(self, order: int) -> float:
        """Of the distance from the top, to some power."""
        return replace(self, moment=order)._log_area - self._log_area

    def log_distance(self, share: float) -> float:
        """How far from the top one must go to pass this share of the mass."""
        wanted = min(share, 1) * self._running[-1]
        index = max(bisect_left(self._running, wanted), 1)
        start, stop = self._edges[index - 1 : index + 1]
        left = min(wanted - self._running[index - 1], self._integral(start, stop))
        return brentq(lambda u: self._integral(start, u) - left, start, stop, xtol=1e-13)

    @cached_property
    def _log_area(self) -> float:
        return self._height + log(self._running[-1])

    def _integral(self, start: float, stop: float) -> float:
        height = self._height

        def integrand(u: float) -> float:
            return exp(min(self._log_integrand(u) - height, 700))

        # With full_output, QUADPACK does not warn of falling short of these tight tolerances.
        return quad(integrand, start, stop, epsabs=1e-13, epsrel=1e-10, full_output=1)[0]

    @cached_property
    def _running(self) -> list[float]:
        return list(
            accumulate((self._integral(*ends) for ends in pairwise(self._edges)), initial=0)
        )

    @cached_property
    def _edges(self) -> list[float]:
        """Panels that double in width away from the peak."""

        def outwards(step: float) -> Iterator[float]:
            while (u := self._peak + step) < self._end:
                yield u
                if self._log_integrand(u) < self._height - _NEGLIGIBLE or abs(step) > 1e300:
                    return
                step *= 2
            yield self._end

        return sorted([*outwards(-2), self._peak, *outwards(1)])

    @cached_property
    def _end(self) -> float:
        return inf if self.length is None else logarithm(self.length)

    @cached_property
    def _peak(self) -> float:
        """To the nearest whole step."""
        last = min(self._end, _REACH) - 1

        def falls(step: int) -> bool:
            return self._log_integrand(last + step + 1) <= self._log_integrand(last + step)

        return last - 2 * _REACH + bisect_left(range(-2 * _REACH, 0), True, key=falls)

    @cached_property
    def _height(self) -> float:
        return self._log_integrand(self._peak)

    def _log_integrand(self, u: float) -> float:
        """Relative to the kernel's `log_height` at the top, so that large terms never cancel."""
        power, factors, sign, log_linear, log_square = self._terms
        total = power * u - sign * exp(min(log_linear + u, 690)) - exp(min(log_square + 2 * u, 700))
        for own, receding, log_gap in factors:
            z = u - log_gap
            if receding:
                total += own * (z + log1p(exp(-z)) if z > 0 else log1p(exp(z)))
            elif z < -1e-15:
                total += own * log1p(-exp(z))
            else:
                return -inf
        return total

    @cached_property
    def _terms(self) -> _Terms:
        kernel, top = self.kernel, self.top
        factors = [
            _Factor(float(power), (top - root) * self.direction > 0, logarithm(abs(top - root)))
            for root, power in kernel.powers.items()
            if root != top
        ]
        linear = self.direction * (kernel.decay + kernel.precision * (top - kernel.centre))
        power = float(kernel.powers.get(top, 0) + 1 + self.moment)
        sign = 1 if linear > 0 else -1
        return _Terms(power, factors, sign, logarithm(abs(linear)), logarithm(kernel.precision / 2))


def slopes(kernel: Kernel, turns: list[Fraction]) -> list[Slope]:
    """From left to right, given where the kernel turns."""
    low, high = kernel.low, kernel.high
    inside = [x for x in turns if (low is None or low < x) and (high is None or x < high)]
    found = []
    for start, stop in pairwise([low, *inside, high]):
        if start is None:
            assert stop is not None
            found.append(Slope(kernel, stop, -1, None))
        elif stop is None:
            found.append(Slope(kernel, start, 1, None))
        elif kernel.gradient((start + stop) / 2) > 0:
            found.append(Slope(kernel, stop, -1, stop - start))
        else:
            found.append(Slope(kernel, start, 1, stop - start))
    return found


def turning_points(kernel: Kernel) -> list[Fraction]:
    """Its peaks and troughs, in order. They are exact where its gradient comes down to a line."""
    factors, low, high = list(kernel.powers.items()), kernel.low, kernel.high
    if not factors:
        return [kernel.centre - kernel.decay / kernel.precision] if kernel.precision else []
    if not kernel.precision and len(factors) == 1:
        ((root, power),) = factors
        return [root + power / kernel.decay] if kernel.decay else []
    if not kernel.precision and not kernel.decay and len(factors) == 2:
        (one, power), (other, other_power) = factors
        total = power + other_power
        return [(power * other + other_power * one) / total] if total else []
    assert low is not None
    if high is None:
        return sorted(_scan(kernel, low, 1, np.exp(np.arange(-690, 690, 0.25))))
    # The two halves overlap, lest a peak in the very middle slip between them.
    distances = float(high - low) * 0.6 * np.exp(np.arange(-600, 0.1, 0.25))
    middle = (low + high) / 2
    left, right = _scan(kernel, low, 1, distances), _scan(kernel, high, -1, distances)
    margin = (high - low) / 100
    return sorted({*(x for x in left if x < middle + margin), *(x for x in right if x > middle)})


@np.errstate(all="ignore")
def _scan(kernel: Kernel, end: Fraction, direction: int, distances: Floats) -> list[Fraction]:
    """Where the gradient changes sign. Measuring from an end keeps the digits near it."""
    gaps = [(float(power), float(end - root)) for root, power in kernel.powers.items()]
    sharpness, past = np.exp(logarithm(kernel.precision)), float(end - kernel.centre)

    def gradient(distance: Any) -> Any:
        step = direction * np.float64(distance)
        pulls = sum(power / (gap + step) for power, gap in gaps)
        return pulls - float(kernel.decay) - sharpness * (past + step)

    rising = gradient(distances) > 0
    brackets = (distances[index : index + 2] for index in np.flatnonzero(rising[1:] != rising[:-1]))
    roots = (brentq(gradient, near, far, xtol=1e-300, disp=False) for near, far in brackets)
    return [_polished(kernel, end + direction * Fraction(root)) for root in roots]


def _polished(kernel: Kernel, x: Fraction) -> Fraction:
    """Newton's method in fractions, for a peak that is narrower than the gap between floats."""
    for _ in range(_MOST_POLISHES):
        gradient, curvature = kernel.gradient(x), kernel.curvature(x)
        # Within a billionth of the peak's own width is near enough.
        if curvature >= 0 or gradient**2 * 10**18 < -curvature:
            break
        x -= Fraction(float(gradient / curvature))
    return Approximate(x)
