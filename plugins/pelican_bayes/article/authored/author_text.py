"""All of the author's prose, checked and set in order. Nothing here draws or needs a template."""

from pelican_bayes.kinds import read_report, section_names
from pelican_bayes.report.catalogues import Catalogues
from pelican_bayes.report.labels import parts_of
from pelican_bayes.report.naming.claims import false_claims
from pelican_bayes.report.naming.names import Names
from pelican_bayes.scenario.mistakes import Mistake, Source, noted
from pelican_bayes.scenario.schema import Section
from pelican_bayes.scenario.syntax.document import Text, duplicate
from pelican_bayes.scenario.syntax.ids import unknown
from pelican_bayes.scenario.syntax.values import keyword

from .footnotes import Footnotes
from .placement import Placement
from .prose import Filler, Prose, to_html

_ANYTHING = ("figure", "section")


class AuthorText:
    def __init__(self, source: Source, catalogues: Catalogues, lang: str | None = None) -> None:
        """Raises a `Refusal` that lists every mistake found. A post gives its own `lang`."""
        self.report = read_report(source, catalogues, lang)
        self.document = self.report.scenario.document
        self.sections: dict[str, Section] = {}
        self.prose: dict[str, Prose] = {}
        with self.report.say.language.in_use():
            self.names = Names(self.report)
            self._read_prose(source)

    def _read_prose(self, source: Source) -> None:
        document = self.document
        mistakes, original = false_claims(self.names), self.report.scenario.original
        if original and mistakes:
            raise original.refusal(mistakes)
        mistakes += self._read_sections()

        filler = Filler(self.names, source)
        # A summary has no room for a figure, and a story stands inside a section.
        texts: list[tuple[Text | None, tuple[str, ...]]] = [(document.summary, ())]
        texts += [(text, _ANYTHING) for text in (document.intro, document.outro, document.story)]
        for section in self.sections.values():
            texts += [
                (text, _ANYTHING) for text in (section.before, section.instead, section.after)
            ]
        for problem in (document, *document.what_if.values()):
            texts += [(part.story, ("figure",)) for part in parts_of(problem)]
        texts += [(what_if.story, ("figure",)) for what_if in document.what_if.values()]
        self.footnotes = Footnotes([text for text, _ in texts if text], source)
        texts += [(note, ()) for note in self.footnotes.notes]
        for text, may_place in texts:
            if text:
                html = self.footnotes.marked(to_html(text), text)
                self.prose[text] = filler.fill(html, text.place, may_place)
        if mistakes := mistakes + filler.mistakes + self.footnotes.mistakes:
            raise source.refusal(mistakes)

    @property
    def moved(self) -> set[str]:
        """The sections that the author has placed in their own prose."""
        return {
            part.name
            for prose in self.prose.values()
            for part in prose
            if isinstance(part, Placement) and part.kind == "section" and not part.what_if
        }

    @property
    def has_what_if_stories(self) -> bool:
        return any(what_if.story for what_if in self.document.what_if.values())

    def _read_sections(self) -> list[Mistake]:
        mistakes: list[Mistake] = []
        typed: dict[str, Text] = {}
        for key, section in self.document.sections.items():
            with noted(mistakes):
                if (name := keyword(key)) not in section_names():
                    raise unknown(Text(name, key.place), section_names(), "section")
                if (first := typed.setdefault(name, key)) is not key:
                    raise duplicate(first, key)
                self.sections[name] = section
        return mistakes
