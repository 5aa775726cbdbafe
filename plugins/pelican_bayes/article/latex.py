"""Authors' LaTeX as MathML."""

import re
from html import escape, unescape
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element


class LatexError(ValueError):
    pass


def mathml(latex: str, block: bool) -> str:
    # In LaTeX a bare % starts a comment, but here it is always a percentage.
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)
    bare = re.sub(r"\\.", "", latex)
    if bare.count("{") != bare.count("}"):
        raise LatexError("its braces do not pair up")
    try:
        root = convert_to_element(latex, display="block" if block else "inline")
    except Exception:  # The converter's errors share no base class.
        raise LatexError("a part of it is missing or out of place") from None
    del root.attrib["xmlns"]
    for element in root.iter():
        _repair(element)
    return tostring(root, encoding="unicode", short_empty_elements=False)


def as_text(text: str) -> str:
    """LaTeX for a number that a placeholder has filled in."""
    return r"{\text{" + escape(text).replace("{", "&#123;").replace("}", "&#125;") + "}}"


def _repair(element: Element) -> None:
    if element.tag == "mfrac" and len(element) != 2:
        raise LatexError(r"\frac needs two parts, as in \frac{a}{b}")
    if not element.text:
        return
    if element.tag == "mi" and re.fullmatch(r"\\[A-Za-z]+", element.text):
        raise LatexError(f"{element.text} is not a command that is known here")
    # The converter writes entities into the text and escapes nothing else.
    element.text = unescape(element.text).replace("\\%", "%")
