"""Integrating a kernel over a stretch on which it only falls.

The variable of integration, u, is the logarithm of the distance from the high end. In u, a narrow
peak, an infinite density and an endless tail are all smooth bumps, which Gauss–Legendre quadrature
gets right. Results are logarithms, since a tail may be far too small for a float.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import compress
from math import inf, log

import numpy as np

from pelican_bayes.inference.logarithms import Floats
from pelican_bayes.inference.values import from_log_odds, logarithm

from .kernel import End, Kernel
from .mass import clamp_log, clamped_exp

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(12)
# The values of u at which to look for the bump. Only its tails can lie beyond ±2048.
_FAR = np.geomspace(2048, 1e120, 200)
SURVEY: Floats = np.concatenate([-_FAR[::-1], np.arange(-2040, 2048, 8), _FAR], dtype=float)
# The bump is cut off where its logarithm has fallen by this much.
_NEGLIGIBLE = 40


@dataclass(frozen=True)
class Slope:
    kernel: Kernel
    top: Fraction
    # +1 if it falls to the right of its top, and -1 if to the left.
    direction: int
    length: End

    @cached_property
    def log_top(self) -> Decimal:
        return self.kernel.log_height(self.top)

    @cached_property
    def log_mass(self) -> Decimal:
        return self.log_top + Decimal(self._log_area)

    def moment(self, order: int) -> Fraction:
        """The mean of the distance from the top, raised to this power."""
        return clamped_exp(self._log_integral(order) - self._log_area)

    def distance_holding(self, share: float) -> Fraction:
        """How far from the top one must go to pass this share of the mass."""
        edges, scale, running = self.running_areas
        wanted = share * running[-1]
        for _ in range(4):
            # Divide the panel in which the running total passes what is wanted.
            index = np.searchsorted(running[1:-1], wanted)
            edges = np.linspace(edges[index], edges[index + 1], 65)
            running = running[index] + _running(self._areas(edges, scale, 0))
        return self.distance_at(float(np.interp(wanted, running, edges)))

    def distance_at(self, u: float) -> Fraction:
        if self.length is None:
            return clamped_exp(u)
        return self.length * from_log_odds(clamp_log(u - self.log_length))

    def log_heights(self, u: Floats) -> Floats:
        """The kernel's logarithm less `log_top`."""
        logs = -np.logaddexp(-u, -self.log_length)
        falls = self._log_fall(logs, -np.logaddexp(0, u - self.log_length))
        return float(self.kernel.powers.get(self.top, 0)) * logs + falls

    def share_before(self, u: float) -> float:
        """Of its mass, from the top as far as this."""
        edges, scale, running = self.running_areas
        u = min(max(u, edges[0]), edges[-1])
        index = np.searchsorted(edges[1:-1], u)
        rest = self._areas(np.array([edges[index], u]), scale, 0)[0]
        return float((running[index] + rest) / running[-1])

    @cached_property
    def running_areas(self) -> tuple[Floats, float, Floats]:
        """The panels' edges and scale, and the area up to each edge."""
        edges, scale, areas = self._mass_panels
        return edges, scale, _running(areas)

    @np.errstate(over="ignore")
    def heights(self, points: Sequence[Fraction], log_total: Decimal) -> Floats:
        """The kernel divided by a total, or zero at a point that is not on this slope."""
        distances = [x - self.top if self.direction > 0 else self.top - x for x in points]
        on = [d >= 0 and (self.length is None or d <= self.length) for d in distances]
        logs = np.array([logarithm(distance) for distance in compress(distances, on)])
        power = self.kernel.powers.get(self.top)
        falls = self._log_fall(logs) + (float(power) * logs if power else 0)
        heights = np.zeros(len(points))
        heights[on] = np.exp(falls + float(self.log_top - log_total))
        return heights

    @cached_property
    def log_length(self) -> float:
        return inf if self.length is None else logarithm(self.length)

    @cached_property
    def _log_area(self) -> float:
        return self._log_integral(0)

    def _log_integral(self, order: int) -> float:
        """The kernel is divided by its top, and multiplied by the distance to this power."""
        _, scale, areas = self._panels(order) if order else self._mass_panels
        return scale + log(areas.sum())

    @cached_property
    def _mass_panels(self) -> tuple[Floats, float, Floats]:
        return self._panels(0)

    def _panels(self, order: int) -> tuple[Floats, float, Floats]:
        """Panels that cover the bump: their edges, roughly its height's logarithm, their areas."""
        logs = self.log_integrand(SURVEY, order)
        inside = np.flatnonzero(logs >= logs.max() - _NEGLIGIBLE)
        # Eight panels to each step of the survey, with a step to spare on each side.
        steps = np.arange(inside[0] - 1, inside[-1] + 1.1, 1 / 8)
        edges, scale = np.interp(steps, np.arange(len(SURVEY)), SURVEY), float(logs.max())
        return edges, scale, self._areas(edges, scale, order)

    def _areas(self, edges: Floats, scale: float, order: int) -> Floats:
        """The integral over each panel, divided by e to the power of `scale`."""
        halves = np.diff(edges) / 2
        u = edges[:-1, None] + halves[:, None] * (_NODES + 1)
        areas: Floats = np.exp(self.log_integrand(u, order) - scale) @ _WEIGHTS * halves
        return areas

    def log_integrand(self, u: Floats, order: int) -> Floats:
        # The distance is 1 / (exp(−u) + 1 / length), which never passes the slope's far end.
        # Its derivative is itself over 1 + exp(u) / length.
        logs = -np.logaddexp(-u, -self.log_length)
        power = float(self.kernel.powers.get(self.top, 0) + 1 + order)
        log_left = -np.logaddexp(0, u - self.log_length)
        total: Floats = power * logs + self._log_fall(logs, log_left) + log_left
        return total

    @np.errstate(over="ignore", divide="ignore")
    def _log_fall(self, log_distances: Floats, log_left: Floats | None = None) -> Floats:
        """The kernel's logarithm less `log_top`, leaving out any factor whose root is the top.

        Each term is the change since the top, so that counts of billions cost no digits.
        The share of the length that is left, if given, keeps the digits near the far end too.
        """
        linear = self._linear
        total: Floats = -np.exp(logarithm(self.kernel.precision / 2) + 2 * log_distances)
        # The cap keeps infinity from being taken from infinity.
        size = np.exp(np.minimum(logarithm(abs(linear)) + log_distances, 690))
        total -= size if linear > 0 else -size
        for gap, log_gap, power in self._roots:
            log_ratios = log_distances - log_gap
            if gap < 0:
                total += power * np.logaddexp(0, log_ratios)
            elif gap == self.length and log_left is not None:
                total += power * log_left
            elif gap > 0:
                # Rounding must not carry the distance past a root, or up to an infinite one.
                log_ratios = np.minimum(log_ratios, 0 if power > 0 else -1e-15)
                total += power * np.log1p(-np.exp(log_ratios))
        return total

    @cached_property
    def _linear(self) -> Fraction:
        """How steeply the exponential factor's logarithm falls at the top."""
        kernel = self.kernel
        return self.direction * (kernel.decay + kernel.precision * (self.top - kernel.centre))

    @cached_property
    def _roots(self) -> list[tuple[Fraction, float, float]]:
        """But for the top: how far ahead each is, the logarithm of that distance, and its power."""
        gaps = (((root - self.top) * self.direction, k) for root, k in self.kernel.powers.items())
        return [(gap, logarithm(abs(gap)), float(power)) for gap, power in gaps if gap]


def _running(areas: Floats) -> Floats:
    return np.concatenate([[0], np.cumsum(areas)])
