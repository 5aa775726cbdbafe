"""Preparing a page's MathML for pandoc, which turns it into LaTeX and then Word's equations."""

import re
from typing import Any
from urllib.parse import unquote

from lxml import html as dom

# Pandoc has no strokes, so a cancelled term goes through it as a box that starts with this word.
STRUCK = "bayesstruck"


def set_formulas(root: Any, as_typed: bool) -> None:
    """Pandoc cannot make an equation of all that authors may type, but can pass it on."""
    # A page has each formula in pieces, so that a phone can break it across lines.
    for formula in root.xpath("//div[@class = 'bayes-formula'][.//math]"):
        formula[:] = [_join(formula.findall(".//math"))]
        formula[0].set("display", "block")
    for formula in root.xpath("//span[wbr and span//math]"):
        _join(formula.findall(".//math"))
    for maths in root.xpath("//math[@data-latex]") if as_typed else ():
        latex = unquote(maths.get("data-latex")).replace("</", "<{}/")
        mode = "; mode=display" if maths.get("display") == "block" else ""
        maths.clear(keep_tail=True)
        maths.tag, maths.text = "script", latex
        maths.set("type", f"math/tex{mode}")
    _mend_signs(root)
    _mend_layout(root)


def _mend_signs(root: Any) -> None:
    for number, blank in enumerate(root.xpath("//math//span[@class = 'bayes-number']"), 1):
        blank.text = f"({number})"
    for inner in root.xpath("//mtext//*"):
        # Pandoc would drop the words along with their HTML.
        if variant := {"b": "bold", "i": "italic"}.get(inner.tag):
            inner.getparent().set("mathvariant", variant)
        inner.drop_tag()
    for number in root.iter("mn"):
        # LaTeX would put a space after the comma of 1,000.
        if re.search(r"[,\s]", number.text or ""):
            number.tag = "mtext"
    for bar in root.xpath("//mo[. = '|' and not(@stretchy = 'true')]"):
        # Pandoc would take it for a bracket, and LibreOffice for "or".
        bar.text = "\N{DIVIDES}"
        bar.set("stretchy", "false")
    for text in root.xpath("//table//mtext[contains(., '|')]"):
        # A true bar would end a cell of a Markdown table.
        text.text = text.text.replace("|", "\N{DIVIDES}")
    for name in root.xpath("//mi[string-length() > 1]"):
        # Pandoc would set Beta as the product of four letters.
        if name.text_content().isascii():
            name.tag = "mtext"


def _mend_layout(root: Any) -> None:
    for prime in root.xpath("//mrow[count(*) = 2]/mi[2][. = '′' or . = '″' or . = '‴']"):
        prime.getparent().tag = "msup"
    for line in root.xpath("//mover[@class = 'bayes-line']/mo[last()][@stretchy = 'true']"):
        # Pandoc stretches only this sign over several letters.
        line.text = "\N{COMBINING OVERLINE}"
    for space in root.xpath("//mspace[@width]"):
        # Older versions cannot read back any other width that they write.
        if not re.match(r"-|0[a-z]*$|1em|2em", space.get("width")):
            space.set("width", "0.167em")
    for fraction in root.xpath("//mfrac[@linethickness = '0']"):
        # Pandoc would give a binomial coefficient a line, and so make it a fraction.
        fraction.set("linethickness", "0pt")
    for cell in root.xpath("//mtd[@style]"):
        if side := re.search(r"text-align: ?(left|right)", cell.get("style")):
            cell.set("columnalign", side[1])
    for row in root.xpath("//mrow[contains(@class, 'strike') or contains(@class, 'bayes-box')]"):
        if "strike" in row.get("class"):
            row.insert(0, dom.Element("mtext"))
            row[0].text = STRUCK
        row.tag = "menclose"
        row.set("notation", "box")


def _join(pieces: list[Any]) -> Any:
    first, *others = pieces
    for piece in others:
        first.extend(piece)
        piece.drop_tree()
    return first
