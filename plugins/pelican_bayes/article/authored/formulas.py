"""A formula in an author's prose, with its placeholders filled."""

import re
from urllib.parse import quote
from xml.etree.ElementTree import Element, tostring

from pelican_bayes.report.naming.names import Names, UnknownNameError
from pelican_bayes.scenario.mistakes import quoted
from pelican_bayes.topics.mathml import display

_NAME = r"(?:[a-z_]{5}|[\w-]+\.[a-z_]{2})[^{}\\]*?"
# LaTeX doubles braces too, as in \frac{{prior}}{2}. There a placeholder needs its spaces.
_PLACEHOLDER = re.compile(rf"\{{\{{ ({_NAME}) \}}\}}|(?<![\w}}^])\{{\{{ ?({_NAME}) ?\}}\}}")
_DELIMITED = re.compile(r"(?s)\$\$(.+)\$\$|\$(.+)\$|\\[(\[](.+)\\[)\]]|(\\begin.+\\end.+)")
_RELATIONS = set("=≈≠≡<>≤≥∝∼⟹⟺⇒⇔")
# In characters: a formula that is never broken across lines, and one that may not fit a phone.
_SHORT, _LONG = 20, 26


class Block(str):
    """HTML that cannot stand inside a paragraph."""


def formula(typed: str, names: Names) -> str:
    # Most scenarios have no LaTeX of their own, and need not load the converter.
    from .latex import mathml
    from .latex_source import LatexError, as_text, portable

    def fill(match: re.Match[str]) -> str:
        try:
            return as_text(str(names.lookup(match[1] or match[2])))
        except UnknownNameError:
            if match[1] or "." in match[2]:
                raise
            return match[0]

    block = not re.match(r"\$[^$]|\\\(", typed)
    try:
        if not (delimited := _DELIMITED.fullmatch(typed)):
            raise LatexError("it is not closed before its paragraph ends")
        latex = _PLACEHOLDER.sub(fill, "".join(delimited.groups("")))
        pieces = _pieces(mathml(latex, block), block)
    except LatexError as error:
        advice = " If the dollar signs are money, write each as \\$." * (typed[0] == "$")
        raise ValueError(f"cannot read the formula {quoted(typed)}: {error}.{advice}") from None
    # For exports. Quoted, so that nothing which searches the page mistakes it for text.
    pieces[0].set("data-latex", quote(portable(latex), safe=" ()+=,^|"))
    if block:
        return Block(display("".join(map(_html, pieces)), may_scroll=True))
    html = "<wbr>".join(map(_inline, pieces))
    return f'<span dir="ltr">{html}</span>' if len(pieces) > 1 else html


def _pieces(maths: Element, block: bool) -> list[Element]:
    """Browsers do not break a formula across lines, so a long one comes in pieces.

    As in print, a relation starts a line of a displayed formula, and ends a line of text.
    """
    if _length(maths) <= _SHORT:
        return [maths]
    pieces, depth = [Element("math", maths.attrib)], 0
    for part in maths:
        sign = part.text if part.tag == "mo" else None
        depth += (sign in ("(", "[", "{")) - (sign in (")", "]", "}"))
        if breaks := sign in _RELATIONS and not depth and len(pieces[-1]) > 0:
            part.set("form", "infix")
        if breaks and block:
            pieces.append(Element("math", maths.attrib))
        pieces[-1].append(part)
        if breaks and not block:
            pieces.append(Element("math", maths.attrib))
    return [piece for piece in pieces if len(piece)]


def _inline(maths: Element) -> str:
    """A piece that may be wider than a phone scrolls, so that the page does not."""
    html = _html(maths)
    if _length(maths) > _LONG:
        html = f'<span class="bayes-long" tabindex="0">{html}</span>'
    return f'<span class="bayes-tied">{html}</span>'


def _length(maths: Element) -> int:
    return len("".join(maths.itertext()))


def _html(maths: Element) -> str:
    return tostring(maths, encoding="unicode", short_empty_elements=False)
