"""Setting figures in an article: each is drawn, painted, and given its caption."""

import re
from collections.abc import Callable
from html import unescape
from itertools import chain, count
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from pelican_bayes.figures.kit.marks import Figure
from pelican_bayes.figures.kit.svg import Svg
from pelican_bayes.kinds import kind_of
from pelican_bayes.report.report import AnyReport
from pelican_bayes.topics.figure import FigureView

from .style import Style

_TAGS = re.compile(r"<[^>]*>")


class FigureWords(NamedTuple):
    """In plain text, for a figure that must be read apart from its article."""

    report: AnyReport
    caption: str
    alt: str


class Download(NamedTuple):
    address: str
    # What a reader would call it.
    title: str


def _plain(html: str) -> str:
    return unescape(_TAGS.sub("", html))


class FigureSetter:
    def __init__(self, name: str, style: Style, link: Callable[[str, str, bytes], str]) -> None:
        """`link` takes a file's stem, suffix and content, and gives its address."""
        self.name, self.style, self.link = name, style, link
        # Every figure so far, and the address of its file, by the name that it is saved under.
        self.drawn: dict[str, Figure] = {}
        self.downloads: dict[str, Download] = {}
        self.words: dict[str, FigureWords] = {}
        # By the address that stands for each in the page.
        self.shown: dict[str, Figure] = {}

    def __call__(
        self, report: AnyReport, name: str, caption: str | None = None, **options: Any
    ) -> Markup:
        return self.set(kind_of(report).figures[name](report, **options), caption)

    def set(self, view: FigureView[Any], caption: str | None = None) -> Markup:
        """Nothing, if the figure does not apply."""
        if not view.applies:
            return Markup()
        report = view.report
        name = next(name for name, own in kind_of(report).figures.items() if own is type(view))
        figure, own = view.draw(), Markup(" ").join(filter(None, view.caption()))
        alt = " ".join(sentence.text for sentence in view.alt() if sentence)
        stem = self._stem("-".join(filter(None, (self.name, report.what_if, name))), figure)
        svg, shown = Svg(figure, self.style.palette), escape(caption or own)
        self.drawn[stem], self.words[stem] = figure, FigureWords(report, _plain(str(shown)), alt)
        file = self.link(stem, "svg", svg.file())
        self.downloads.setdefault(stem, Download(file, self._title(report, name)))
        if len(figure.panels) > 1:
            # Feeds are read on phones too.
            file = self.link(f"{stem}-stacked", "svg", svg.file(stacked=True))
        self.shown[file] = figure
        return Markup(
            '<figure class="bayes-figure"><div class="bayes-panels" role="img" '
            f'aria-label="{escape(alt)}" data-href="{escape(file)}">{svg.inline()}</div>'
            f"<figcaption>{shown}</figcaption></figure>"
        )

    def own_colours(self, report: AnyReport) -> Markup:
        """A link to the classes for any colours that the author chose."""
        if not (own := report.own_colours):
            return Markup()
        sheet = self.link("colours", "css", self.style.colour_rules(own))
        return Markup('<link rel="stylesheet" href="{}">').format(sheet)

    def _title(self, report: AnyReport, name: str) -> str:
        say, taken = report.say, {download.title for download in self.downloads.values()}
        title = say.text(f"facts-figure-{name}")
        if report.what_if:
            title = say.text("facts-figure-of-what-if", figure=title, label=report.label)
        numbered = (say.text("facts-figure-numbered", figure=title, number=n) for n in count(2))
        return next(one for one in chain([title], numbered) if one not in taken)

    def _stem(self, plain: str, figure: Figure) -> str:
        """Different figures of one kind are numbered."""
        stems = chain([plain], (f"{plain}-{n}" for n in count(2)))
        return next(stem for stem in stems if self.drawn.get(stem, figure) == figure)
