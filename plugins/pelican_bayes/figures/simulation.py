"""A histogram of simulated answers, with its median and middle 90%."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from .axes import Graph, Key, Scale, legend, percent_scale
from .canvas import Canvas, Figure
from .palette import pale, solid

if TYPE_CHECKING:
    from ..inference.uncertainty import Simulation

BINS = 40


def simulation(
    runs: "Simulation", colour: int, x_title: str, y_title: str, keys: Sequence[str]
) -> Figure:
    """`keys` name the median and the middle 90%."""
    canvas = Canvas()
    scale = percent_scale(float(runs.answers[0]), float(runs.answers[-1]))
    counts, edges = np.histogram(runs.answers, BINS, (scale.low, scale.high))
    tallest = max(int(counts.max()), 1) * 1.08
    graph = Graph(canvas, scale, Scale(0, tallest, ()), x_title, y_title, height=120)
    canvas.boxes([graph.bar(float(runs.lower), float(runs.upper), tallest)], pale(colour))
    gap = (scale.high - scale.low) / BINS * 0.06
    bins = zip(edges.tolist(), edges[1:].tolist(), counts.tolist(), strict=False)
    canvas.boxes([graph.bar(left + gap, right - gap, n) for left, right, n in bins], solid(colour))
    canvas.lines([graph.upright(float(runs.median))], "ink", 2)
    samples = [Key(keys[0], "ink"), Key(keys[1], pale(colour), "bar")]
    return canvas.figure(legend(canvas, samples, graph.bottom))
