"""Prior and posterior across many hypotheses, in the order written."""

from collections.abc import Sequence

from ..report.colours import GREY
from ..report.labels import Group
from ..report.report import Belief
from .axes import Graph, Key, Scale, legend, percent_scale
from .canvas import Canvas, Figure
from .palette import solid


def distribution(
    beliefs: Sequence[Belief], asked: Group, x_title: str, y_title: str, keys: Sequence[str]
) -> Figure:
    """`keys` name the prior, the posterior of the group asked about, and that of the others."""
    canvas = Canvas()
    tallest = max(float(x.value) for belief in beliefs for x in (belief.prior, belief.posterior))
    every = max(1, round((len(beliefs) - 1) / 5))
    ticks = [(index + 0.5, belief.group.short) for index, belief in enumerate(beliefs)][::every]
    graph = Graph(
        canvas, Scale(0, len(beliefs), ticks), percent_scale(0, tallest), x_title, y_title
    )
    gap = 0.1 if len(beliefs) < 120 else 0
    samples = [Key(keys[0], "ink")]
    for inside, colour, key in ((True, asked.colour, keys[1]), (False, GREY, keys[2])):
        bars = [
            graph.bar(index + gap, index + 1 - gap, float(belief.posterior.value))
            for index, belief in enumerate(beliefs)
            if (belief.group.worlds <= asked.worlds) == inside
        ]
        canvas.boxes([bar for bar in bars if bar.height > 0.01], solid(colour))
        samples.append(Key(key, solid(colour), "bar"))
    steps = [
        graph.at(index + side, float(belief.prior.value))
        for index, belief in enumerate(beliefs)
        for side in (0, 1)
    ]
    canvas.lines([steps], "ink", 1.5)
    return canvas.figure(legend(canvas, samples, graph.bottom))
