"""Setting an author's text, the generated sections and the figures as HTML."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from pelican_bayes.kinds import kind_of
from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.comments import without_comments
from pelican_bayes.scenario.schema import Section
from pelican_bayes.scenario.syntax.document import Text
from pelican_bayes.topics.blocks import Form
from pelican_bayes.topics.section import InView, SectionView, Setting

from .assets import LINK, asset_name
from .authored.author_text import AuthorText
from .authored.placement import Placement
from .authored.prose import Prose, without_empty_paragraphs
from .blocks import BlockSetter
from .direction import directed, direction_of, with_names_apart, with_sums_in_order
from .figures import FigureSetter
from .mathjax import IGNORED, hidden_from_mathjax
from .outline import BRIEF_WORDS, LEAST_NEEDED, Outline, has_prose
from .style import Style
from .words import open_words

_UNCHANGED = Section.model_construct()


class SetSection(NamedTuple):
    name: str
    title: str
    body: Markup
    # Whether any of the body is the author's.
    has_prose: bool = False

    @property
    def has_panel(self) -> bool:
        """Print, feeds and reader views leave out the panel and practice, and so their headings."""
        return "data-bayes-try" in self.body or "data-bayes-practice" in self.body


class ArticleBuilder:
    def __init__(self, author_text: AuthorText, name: str, style: Style, env: Environment) -> None:
        self.author_text, self.name, self.style, self.env = author_text, name, style, env
        self.kind, self.report = kind_of(author_text.report), author_text.report
        self.direction = style.direction(self.report.say.language)
        self.assets: dict[str, bytes] = {}
        self.figure = FigureSetter(name, style, self.link)
        self._is_article = False
        self._in_view: InView = frozenset()
        self._own: dict[str, Section] = {}
        self._anchored: set[str] = set()
        self._has_inputs = False

    def article(self) -> str:
        text = self.author_text
        outline = Outline.of(self.kind, text.sections, text.moved)
        self._is_article = True
        self._in_view, self._own = outline.in_view, text.sections
        self._anchored = {name for name, own in text.sections.items() if has_prose(own)}
        self._has_inputs = "inputs" in outline.generated or "inputs" in text.moved
        parts = {
            part: [
                self._section(name, name in outline.generated) for name in getattr(outline, part)
            ]
            for part in ("opening", "main", "closing", "methods", "further")
        }
        if self.report.scenario.walkthrough == "brief":
            self._shorten(parts["opening"], parts["main"], parts["further"])
        tells_stories = "question" in outline.generated or "question" in text.moved
        html = self.page(
            "article.html", document=text.document, tells_stories=tells_stories, **parts
        )
        # The notes belong within the article's own element.
        body, end, rest = html.rpartition("</div>")
        return self._with_notes(body, "note", text.footnotes.unmarked) + end + rest

    def embedded(self, prose: Prose) -> str:
        """A Markdown post needs the styles only if it places a figure, a section or a formula."""
        body = Markup(self._joined(prose))
        if 'class="bayes-' in body:
            return self.page("embedded.html", body=body)
        return with_sums_in_order(hidden_from_mathjax(body))

    def summary(self) -> str:
        own = self.prose(self.author_text.document.summary)
        html = self._with_notes(own, "summary-note") or f"<p>{self.question()}</p>"
        return with_sums_in_order(hidden_from_mathjax(directed(html, self.direction)))

    def question(self) -> Markup:
        return Markup(" ").join(self.report.posed())

    def body_of(self, name: str) -> Markup:
        """One section by itself, with no heading."""
        return self._generated(self.report, name, frozenset({name}))[1]

    def page(self, template: str, **more: Any) -> str:
        html = self.env.get_template(template).render(self._context(self.report) | more)
        return with_sums_in_order(_tidy(html))

    def prose(self, text: str | None) -> Markup:
        if not text:
            return Markup()
        prose = self.author_text.prose[text]
        own = direction_of("".join(part for part in prose if isinstance(part, str)))
        return Markup(self._joined(prose, own if own != self.direction else ""))

    def set(self, prose: Prose) -> Markup:
        """For a post, whose own text may run the other way."""
        html = self._with_notes(self._joined(prose), "placed-note")
        return Markup(f'<div dir="{self.direction}">{html}</div>')

    def link(self, stem: str, suffix: str, content: bytes) -> str:
        name = asset_name(stem, suffix, content)
        self.assets[name] = content
        return LINK + name

    def _joined(self, prose: Prose, direction: str = "") -> str:
        html = "".join(
            self._place(part) if isinstance(part, Placement) else directed(part, direction)
            for part in prose
        )
        return without_empty_paragraphs(html)

    def _with_notes(self, html: str, kind: str, also: Sequence[Text] = ()) -> str:
        """The ids hold the scenario's name, since a page may list several articles."""
        stem = "-".join([*re.findall(r"\w+", self.name), kind])
        html, notes = self.author_text.footnotes.numbered(str(html), stem, self.prose, also)
        return html + self.page("footnotes.html", notes=notes) if notes else html

    def _shorten(
        self, opening: list[SetSection], main: list[SetSection], folded: list[SetSection]
    ) -> None:
        """Long labels can make any wording long, so the least needed sections are folded."""
        authors = [*self._own, *(["what_if"] if self.author_text.has_what_if_stories else [])]
        words = {
            s.name: open_words(f"{s.title} {s.body}")
            for s in (*opening, *main)
            if s.name not in authors
        }
        for name in LEAST_NEEDED:
            if sum(words.values()) > BRIEF_WORDS and words.pop(name, 0):
                folded.insert(0, main.pop([section.name for section in main].index(name)))

    def _scenario_file(self) -> str:
        return self.link(self.name, "yaml", without_comments(self.report.scenario).encode())

    def _place(self, placement: Placement) -> str:
        name = placement.name
        report = self.report.what_ifs[placement.what_if] if placement.what_if else self.report
        if placement.kind == "figure":
            return self.figure(report, name, **dict(placement.options))
        in_view = frozenset() if placement.what_if else self._in_view
        title, body = self._generated(report, name, in_view | {name})
        if not (placement.what_if or self._is_article):
            self._in_view |= {name}
        # The section's anchor and title move with it, unless the author's own words stay behind.
        if placement.what_if or name in self._anchored:
            return self.page("section.html", section=SetSection("", title, body))
        self._anchored.add(name)
        own = self._own.get(name)
        return self.page(
            "section.html", section=SetSection(name, (own and own.title) or title, body)
        )

    def _generated(self, report: AnyReport, name: str, in_view: InView) -> tuple[str, Markup]:
        """A section's title and body, from the site's own template if it has one."""
        path = self.kind.template_path(name)
        if self.style.templates and (self.style.templates / path).is_file():
            module = self.env.get_template(path).make_module(self._context(report))
            title, body = getattr(module, "title", ""), Markup(module).strip()
        else:
            view = self._view(report, name, in_view)
            title, body = _title_of(view), self._setter(report).html(view.blocks())
        return title, Markup(with_names_apart(str(body))) if self.direction == "ltr" else body

    def _view(self, report: AnyReport, name: str, in_view: InView) -> SectionView[Any]:
        return self.kind.sections[name](report, Setting(in_view, self._has_inputs))

    def _setter(self, report: AnyReport) -> BlockSetter:
        return BlockSetter(self.figure.set, self.prose, partial(self._form, report))

    def _form(self, report: AnyReport, form: Form) -> Markup:
        variables = {"html": self._setter(report).html, **form.variables}
        return Markup(
            self.env.get_template(form.template).render(self._context(report) | variables)
        )

    def _section(self, name: str, generated: bool) -> SetSection:
        own = self._own.get(name) or _UNCHANGED
        title, body = "", self.prose(own.instead)
        if generated:
            title, body = self._generated(self.report, name, self._in_view)
        elif has_prose(own) and not own.title and self.kind.has(name):
            title = _title_of(self._view(self.report, name, self._in_view))
        body = self.prose(own.before) + body + self.prose(own.after)
        return SetSection(name, (own.title or title) if body else "", body, has_prose(own))

    def _context(self, report: AnyReport) -> dict[str, Any]:
        return {
            "r": report,
            "message": report.say,
            **kind_of(report).variables(),
            "kind": self.kind,
            "name": self.name,
            "has_inputs": self._has_inputs,
            "figure": partial(self.figure, report),
            "figure_files": self.figure.downloads,
            "own_colours": partial(self.figure.own_colours, report),
            "prose": self.prose,
            "link": self.link,
            "scenario_file": self._scenario_file,
            "style": self.style,
            "direction": self.direction,
            "not_for_mathjax": IGNORED,
        }


def _title_of(view: SectionView[Any]) -> str:
    title = view.title()
    return title.html if title else ""


def _tidy(html: str) -> str:
    """Templates are laid out for their editors; readers need none of that space."""
    parts = re.split(r"(<pre\b.*?</pre>|<script\b.*?</script>)", html, flags=re.DOTALL)
    parts[::2] = (re.sub(r"\n\s+", "\n", part) for part in parts[::2])
    return "".join(parts).strip()
