"""Figures drawn from scenarios, in every form that applies."""

from functools import cache

from pelican_bayes.article.figures import FigureSetter
from pelican_bayes.figures.kit.marks import Boxes
from pelican_bayes.kinds import figure_names, kind_of
from tests.articles import renderer
from tests.support import report_of

FORMS = [
    *((name, {}) for name in dict.fromkeys(figure_names())),
    ("area", {"lettered": True}),
    ("area", {"continued": True}),
    ("odds", {"part": "vector"}),
    ("icons", {"by": "hypothesis"}),
    ("icons", {"part": "crowd"}),
]


def setter():
    """With the files that it links to."""
    files = {}

    def link(stem, suffix, content):
        files[f"{stem}.{suffix}"] = content
        return f"{stem}.{suffix}"

    return FigureSetter("s", renderer().style, link), files


def drawn(text, name, **options):
    """The figure, and its HTML."""
    figures, _ = setter()
    html = figures(report_of(text), name, **options)
    return next(iter(figures.drawn.values())), str(html)


@cache
def every_figure(text):
    """The figures by name, and all their HTML."""
    report, (figures, _) = report_of(text), setter()
    own = kind_of(report).figures
    forms = [
        (name, options)
        for name, options in FORMS
        if name in own and own[name](report, **options).applies
    ]
    html = "".join(figures(report, name, **options) for name, options in forms)
    return figures.drawn, str(html)


def texts(figure):
    return [label.text for label in figure.labels]


def boxes(panel, colour):
    marks = (mark for mark in panel.marks if isinstance(mark, Boxes) and mark.colour == colour)
    return [box for mark in marks for box in mark.boxes]
