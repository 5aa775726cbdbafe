"""What `check` says of pages that are not in English. Only writing a page shows what it needs."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from textwrap import fill

from pelican_bayes.article.renderer import Renderer
from pelican_bayes.article.style import Style
from pelican_bayes.report.catalogue import Catalogue
from pelican_bayes.report.language.built_in import sources
from pelican_bayes.report.report import AnyReport
from pelican_bayes.scenario.mistakes import Mistake, quoted
from pelican_bayes.site.options import Options

from .posts import read_post


class WordingAdvice:
    def __init__(self, options: Options) -> None:
        self.options = options
        self._catalogues: dict[Catalogue, None] = {}

    @cached_property
    def _renderer(self) -> Renderer:
        options = self.options
        return Renderer(Style(options.colours, options.templates, options.language))

    def statements(self, report: AnyReport) -> Iterator[Mistake]:
        """The labels that stand alone in a sentence, and have no form for that."""
        if report.say.language.is_english:
            return
        builder = self._renderer.builder(report.scenario.source, "")
        say = builder.report.say
        self._catalogues[say] = None
        say.unstated.clear()
        with say.language.in_use():
            builder.article()
            builder.question()
        for label, sentence in say.unstated.items():
            key = "opposite_statement" if label.is_opposite else "statement"
            yield Mistake(
                f'the article says "{sentence.text}" If {quoted(label)} is worded differently when '
                f'it stands alone, add that as "{key}".',
                label.place,
            )

    def read(self, post: Path) -> None:
        if self.options.templates:
            page = read_post(post, self.options, self._renderer)
            self._catalogues[page.builders[0].report.say] = None

    def missing_messages(self) -> Iterator[str]:
        """Of all the pages so far."""
        always = [*sources("number"), *(sources("theme") if self.options.has_own_theme else ())]
        for say in self._catalogues:
            if ids := sorted(id for id in {*say.used, *always} if not say.language.has(id)):
                name = say.language.locale.english_name
                yield f"These messages have no {name} wording, so they are shown in English:"
                yield fill(
                    " ".join(ids),
                    100,
                    initial_indent="  ",
                    subsequent_indent="  ",
                    break_on_hyphens=False,
                )
