"""Setting a section's blocks as HTML."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, assert_never

from markupsafe import Markup, escape

from pelican_bayes.report.inline import html_of
from pelican_bayes.report.wording import Inline
from pelican_bayes.topics.blocks import Block, Box, Bullets, Fold, Form, Paragraph, Story, Table
from pelican_bayes.topics.figure import FigureView

_FOLD = Markup('<details class="bayes-aside{}"><summary>{}</summary>\n{}\n</details>')


class BlockSetter(NamedTuple):
    """Given how to set the blocks that need more than their own fields."""

    figure: Callable[[FigureView[Any]], Markup]
    story: Callable[[str | None], Markup]
    form: Callable[[Form], Markup]

    def html(self, blocks: Iterable[Block]) -> Markup:
        return Markup("\n".join(filter(None, map(self._one, blocks))))

    def _one(self, block: Block) -> Markup:
        match block:
            case Paragraph():
                return _sentences("p", block)
            case Bullets(items, numbered):
                lines = Markup("\n").join(_sentences("li", item) for item in items)
                return Markup("<{0}>{1}</{0}>").format("ol" if numbered else "ul", lines)
            case Table():
                return _table(block)
            case Fold(summary, blocks, style):
                inside = self.html(blocks)
                return inside and _FOLD.format(style and f" bayes-{style}", summary, inside)
            case Box(style, blocks):
                return Markup('<div class="bayes-{}">{}</div>').format(style, self.html(blocks))
            case Story(text):
                return self.story(text)
            case Form():
                return self.form(block)
            case FigureView():
                return self.figure(block)
            case Markup():
                return block
        assert_never(block)


def _sentences(tag: str, paragraph: Paragraph) -> Markup:
    style = paragraph.style and f' class="bayes-{paragraph.style}"'
    text = " ".join(sentence.html for sentence in paragraph.sentences)
    return Markup(text and f"<{tag}{style}>{text}</{tag}>")


def _table(table: Table) -> Markup:
    head = "".join(f'<th scope="col">{html_of(x)}</th>' if x else "<td></td>" for x in table.head)
    rows = "\n".join(map(_row, table.rows))
    foot = f"<tfoot>{_row(table.foot)}</tfoot>" if table.foot else ""
    return Markup(
        f'<div class="bayes-table bayes-{table.style}" role="group" '
        f'aria-label="{escape(table.caption.text)}" tabindex="0"><table>\n'
        f"<caption>{table.caption.html}</caption>\n<thead><tr>{head}</tr></thead>\n"
        f"<tbody>{rows}</tbody>{foot}\n</table></div>"
    )


def _row(cells: Sequence[Inline]) -> str:
    name, *others = map(html_of, cells)
    data = "".join(f"<td>{cell}</td>" for cell in others)
    return f'<tr><th scope="row">{name}</th>{data}</tr>'
