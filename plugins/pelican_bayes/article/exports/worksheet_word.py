"""Setting a worksheet, or its key, as a Word file that a teacher can edit."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from lxml import html as dom
from markupsafe import Markup

from pelican_bayes.article.direction import with_sums_in_order
from pelican_bayes.report.inline import html_of
from pelican_bayes.topics.blocks import Block, Branch, Paragraph, Tree

from .word import W, child, word_files
from .worksheet import Worksheet
from .worksheet_html import set_blocks
from .worksheet_pages import BLANK, Page, Question

_STYLES = Path(__file__).with_name("worksheet_styles.xml")
_STYLED = Markup('<div data-custom-style="{}">{}</div>')
# Word's style for a paragraph, by its own.
_PARAGRAPHS = {"question": "Problem", "sum": "Answer", "version": "Version"}
_LINE, _NAME_LINE = "_" * 12, "_" * 32
# Pandoc keeps this, so it marks a cell or a line that is to be written in.
_SPACE = "\N{NO-BREAK SPACE}"
_BRACKETS = f"[{_SPACE * 16}]"
# In twentieths of a point: A4, with margins of 15 mm, and a row that can be written in.
_PAPER = {"w": 11906, "h": 16838}
_MARGINS = dict.fromkeys(("top", "right", "bottom", "left", "header", "footer"), 850)
_WIDTH, _ROW_HEIGHT = 11906 - 2 * 850, 440


def worksheet_files(sheet: Worksheet, stem: str) -> dict[str, bytes]:
    """The sheet, its key and any files that they link to, by how their names end."""
    return {
        part + end: data
        for part, answers in (("-worksheet", False), ("-answers", True))
        for end, data in _files(sheet, answers, stem + part).items()
    }


def _files(sheet: Worksheet, answers: bool, stem: str) -> dict[str, bytes]:
    pages = sheet.pages(answers)
    body = Markup().join(
        Markup('<div lang="{}" dir="{}">{}</div>').format(
            page.lang, page.direction, Markup().join(_page(page, sheet, answers))
        )
        for page in pages
    )
    html = with_sums_in_order(_with_room_to_write(body))
    lay_out = partial(_lay_out, pages)
    return word_files(html, sheet.title(answers).text, pages[0].lang, stem, _STYLES, lay_out)


def _page(page: Page, sheet: Worksheet, answers: bool) -> Iterator[Markup]:
    yield _paragraph("Sheet Title", page.title)
    labels = Markup("\N{EM SPACE}" * 2).join(page.labels)
    yield _paragraph("Sheet Labels", labels.replace(BLANK, _NAME_LINE))
    for part in page.parts:
        yield from _blocks(part.blocks)
        for question in part.questions:
            yield from _question(question, sheet, answers)


def _question(question: Question, sheet: Worksheet, answers: bool) -> Iterator[Markup]:
    number = sheet.say("worksheet-number", number=question.number)
    words, blocks = question.task, question.blocks
    if not words and isinstance(blocks[0], Paragraph):
        # In a key to versions, a short answer stands beside its number.
        yield _paragraph("Compact", Markup("<b>{}</b> ").format(number) + _words(blocks[0]))
        blocks = blocks[1:]
    else:
        yield _paragraph("Task", Markup("<b>{}</b> {}").format(number, words or ""))
    yield from _blocks(blocks, answers, captions=False)


def _blocks(
    blocks: Sequence[Block], answers: bool = True, captions: bool = True
) -> Iterator[Markup]:
    for block in blocks:
        style = block.style if isinstance(block, Paragraph) else ""
        if style == "lines" and not answers:
            yield _paragraph("Writing Line", _SPACE) * 2
        elif isinstance(block, Tree):
            rows = (Markup("<tr>{}</tr>").format(row) for row in _tree(block.root))
            yield Markup("<table>{}</table>").format(Markup().join(rows))
        elif style in _PARAGRAPHS:
            yield _STYLED.format(_PARAGRAPHS[style], set_blocks([block]))
        else:
            yield Markup('<div class="{}">{}</div>').format(
                "" if captions else "working", set_blocks([block])
            )


def _tree(parent: Branch) -> list[Markup]:
    """Its rows. A branch's name and count are as tall as all that grows from it."""
    first, *others = [row for branch in parent.branches for row in _tree(branch)] or [Markup()]
    cells = Markup('<td rowspan="{0}" align="center">{1}</td>')
    own = (cells.format(1 + len(others), html_of(x)) for x in (parent.name, parent.count))
    return [Markup().join([*own, first]), *others]


def _words(paragraph: Paragraph) -> Markup:
    return Markup(" ").join(paragraph.sentences)


def _paragraph(style: str, words: object) -> Markup:
    return _STYLED.format(style, Markup("<p>{}</p>").format(words))


def _with_room_to_write(html: str) -> str:
    """A blank is a line, unless it has a cell to itself."""
    root = dom.fragment_fromstring(html, "div", parser=dom.HTMLParser(huge_tree=True))
    for blank in root.find_class("bayes-blank"):
        if blank.xpath("parent::td[count(node()) = 1]"):
            blank.text = _SPACE
        else:
            blank.text = _LINE[:6] if blank.xpath("ancestor::table") else _LINE
    for blank in root.xpath("//mtext[@class = 'bayes-box']"):
        # A line would look like the bar of a fraction.
        blank.text = _BRACKETS
    # The task says what the table is for.
    for caption in root.xpath("//div[@class = 'working']//caption"):
        caption.drop_tree()
    return str(dom.tostring(root, encoding="unicode"))


def _lay_out(pages: Sequence[Page], body: Any) -> None:
    """Each page is a section, and each pupil's first starts a new leaf."""
    for element in (*_styled(body, "Title"), *body.findall("w:sectPr", W)):
        body.remove(element)
    titles = _styled(body, "SheetTitle")
    ends = [*map(_properties_before, titles[1:]), body]
    for page, earlier, end in zip(pages, [pages[0], *pages], ends, strict=False):
        section = child(end, "sectPr")
        child(section, "type", val="nextPage" if page.version == earlier.version else "oddPage")
        child(section, "pgSz", **_PAPER)
        child(section, "pgMar", **_MARGINS, gutter=0)
    _set_tables(body)


def _set_tables(body: Any) -> None:
    for grid in body.iterfind(".//w:tblGrid", W):
        # A blank needs as much room as a long heading, and the rows' names need more.
        widths = [3, *[2] * (len(grid) - 1)]
        grid.clear()
        for width in widths:
            child(grid, "gridCol", w=_WIDTH * width // sum(widths))
    for side in body.iterfind(".//w:tc//w:jc[@w:val='right']", W):
        side.set(side.keys()[0], "center")
    for table in body.xpath("w:tbl[preceding-sibling::*[1][self::w:tbl]]", namespaces=W):
        # Word would join the two.
        table.addprevious(child(body, "p"))
    for unused in body.xpath(".//w:tc[. = ''][not(.//w:drawing)]/w:tcPr[not(*)]", namespaces=W):
        child(unused, "shd", val="clear", color="auto", fill="D9D9D9")
    for row in body.iterfind(".//w:tr", W):
        blanks = row.xpath("w:tc[. = $space]//w:r", namespaces=W, space=_SPACE)
        for run in blanks:
            run.getparent().remove(run)
        if blanks:
            child(row.find("w:trPr", W), "trHeight", val=_ROW_HEIGHT)
    # A table stays on one page, if it can.
    for row in body.xpath("w:tbl/w:tr[position() < last()]", namespaces=W):
        for style in row.findall(".//w:pStyle", W):
            style.addnext(child(style, "keepNext"))


def _styled(body: Any, style: str) -> list[Any]:
    return list(body.xpath("w:p[w:pPr/w:pStyle/@w:val = $style]", namespaces=W, style=style))


def _properties_before(title: Any) -> Any:
    """Those of a new paragraph to end the earlier section, which a table or equation cannot."""
    title.addprevious(child(title, "p"))
    properties = child(title.getprevious(), "pPr")
    # It is a point high, so that it fits on a full page.
    child(properties, "spacing", after=0, line=20, lineRule="exact")
    return properties
