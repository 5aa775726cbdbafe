"""Authors' Markdown with its placeholders filled. It never goes through Jinja."""

import re
from functools import cache
from html import escape
from typing import NamedTuple

from markdown import Markdown

from ..report.names import Names, UnknownNameError
from ..scenario.mistakes import Mistake, Place, Source, quoted, suggestion
from ..scenario.values import keyword
from .mathml import display
from .outline import FIGURES, SECTIONS
from .tokens import TOKEN, hide, reveal

_PARTS = re.compile(
    rf"(?P<literal><(?P<code>code|pre|script|style)\b.*?</(?P=code)>)"
    rf"|(?P<own_paragraph><p>(?:\s*{TOKEN})+\s*</p>)|(?P<paragraph></?p>)"
    rf"|(?P<tag><[a-zA-Z][^<>]*>)|(?P<token>{TOKEN})|(?P<unclosed>\{{\{{ )",
    re.DOTALL,
)
_IN_LATEX = re.compile(r"\{\{ ([a-z_]{5}[^{}\\]*) \}\}")
_CALL = re.compile(r"(?:what_if\.(.+)\.)?(figure|section)\s*\(\s*[\"'“‘]?(.*?)[\"'”’]?\s*\)", re.I)


class Placement(NamedTuple):
    kind: str
    name: str
    what_if: str | None


class Block(str):
    """HTML that cannot stand inside a paragraph."""


Prose = list[str | Placement]


@cache
def _markdown() -> Markdown:
    return Markdown(
        extensions=["tables", "fenced_code", "sane_lists", "smarty"], output_format="html"
    )


def to_html(markdown: str) -> str:
    return _markdown().reset().convert(hide(markdown))


class Filler:
    """Fills the tokens of one file, noting what is wrong with them."""

    def __init__(self, names: Names, source: Source) -> None:
        self.names, self.source = names, source
        self.mistakes: list[Mistake] = []

    def fill(self, html: str, start: Place, may_place: tuple[str, ...]) -> Prose:
        prose: Prose = []
        end, in_paragraph = 0, False
        for match in _PARTS.finditer(html):
            prose.append(html[end : match.start()])
            end = match.end()
            if match["literal"]:
                prose.append(re.sub(TOKEN, lambda token: escape(reveal(token[0])), match[0]))
            elif match["tag"]:
                prose.append(self._in_tag(match[0], start))
            elif match["paragraph"]:
                in_paragraph = match[0] == "<p>"
                prose.append(match[0])
            elif match["unclosed"]:
                message = "this placeholder is not closed. End it with }}, or put it in `code`."
                after = re.match(r"[\w.]*", html[end:])
                self._note(message, "{{ " + (after[0] if after else ""), start)
            else:
                own = bool(match["own_paragraph"])
                prose += ["<p>"] * own
                for token in re.findall(TOKEN, match[0]):
                    part = self._token(reveal(token), start, may_place)
                    breaks = (own or in_paragraph) and isinstance(part, Block | Placement)
                    prose += ["</p>", part, "<p>"] if breaks else [part, " " * own]
                prose += ["</p>"] * own
        return [*prose, html[end:]]

    def _in_tag(self, html: str, start: Place) -> str:
        """An attribute can hold numbers but no formulas."""

        def fill(token: re.Match[str]) -> str:
            typed = reveal(token[0])
            return str(self._token(typed, start, ())) if typed[:2] == "{{" else escape(typed)

        return re.sub(TOKEN, fill, html)

    def _token(self, typed: str, start: Place, may_place: tuple[str, ...]) -> str | Placement:
        if typed == "\\$":
            return "$"
        try:
            if not typed.startswith("{{"):
                return self._formula(typed)
            name = typed[2:-2].strip()
            if call := _CALL.fullmatch(name):
                return self._placement(call[2].lower(), keyword(call[3]), call[1], may_place)
            return escape(str(self.names.lookup(name)))
        except (UnknownNameError, ValueError) as error:
            self._note(str(error), typed, start)
            return ""

    def _formula(self, typed: str) -> str:
        # The converter is slow to import, and most scenarios have no LaTeX of their own.
        from .latex import LatexError, as_text, mathml

        block = typed[:2] in ("$$", "\\[")
        latex = typed[2:-2] if block or typed[0] == "\\" else typed[1:-1]
        # Only with its spaces is {{ name }} a placeholder here, since LaTeX doubles braces too.
        latex = _IN_LATEX.sub(lambda match: as_text(str(self.names.lookup(match[1]))), latex)
        try:
            maths = mathml(latex, block)
        except LatexError as error:
            advice = "If the dollar signs are money, write each as \\$."
            raise ValueError(
                f"cannot read the formula {quoted(typed)}: {error}. {advice}"
            ) from None
        return Block(display(maths, may_scroll=True)) if block else maths

    def _placement(
        self, kind: str, name: str, what_if: str | None, may_place: tuple[str, ...]
    ) -> Placement:
        report, known = self.names.report, FIGURES if kind == "figure" else SECTIONS
        if kind not in may_place:
            raise ValueError(f"a {kind} cannot be placed here. Move it to the intro or outro.")
        if what_if and what_if not in report.what_ifs:
            advice = suggestion(what_if, report.what_ifs)
            raise ValueError(f"there is no what-if called {quoted(what_if)}. {advice}")
        if name not in known:
            advice = suggestion(name, known)
            raise ValueError(f"there is no {kind} called {quoted(name)}. {advice}")
        if not known[name].met(report.what_ifs[what_if] if what_if else report):
            raise ValueError(f'the {kind} "{name}" needs {known[name].what}.')
        return Placement(kind, name, what_if)

    def _note(self, message: str, typed: str, start: Place) -> None:
        self.mistakes.append(Mistake(message, self.source.find(typed, start)))
