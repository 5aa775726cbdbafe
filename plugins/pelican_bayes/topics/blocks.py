"""What a section is made of. `article/blocks.py` sets each as HTML."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup

from pelican_bayes.report.wording import Inline, Message

from .figure import FigureView


class Paragraph:
    """Whole sentences. None stands for one that does not apply."""

    def __init__(self, *sentences: Message | None, style: str = "") -> None:
        self.sentences = [sentence for sentence in sentences if sentence]
        self.style = style


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Paragraph]
    numbered: bool = False


@dataclass(frozen=True, kw_only=True)
class Table:
    """The first cell of each row names it."""

    caption: Message
    head: Sequence[Inline]
    rows: Sequence[Sequence[Inline]]
    foot: Sequence[Inline] = ()
    # "numbers", "facts" for long headings, or "words" for long names. See bayes.css.
    style: str = "numbers"


@dataclass(frozen=True)
class Branch:
    name: Inline
    count: Inline
    branches: Sequence["Branch"] = ()


@dataclass(frozen=True, kw_only=True)
class Tree(Table):
    """Head counts, which a worksheet draws as a tree. Everywhere else it is a table."""

    root: Branch


@dataclass(frozen=True)
class Story:
    """The author's own prose, if there is any."""

    text: str | None


@dataclass(frozen=True)
class Fold:
    summary: Message
    blocks: Sequence["Block"]
    # "solution" for an exercise's answer, whose summary is not printed.
    style: str = ""


@dataclass(frozen=True)
class Box:
    """Blocks that belong together, such as one what-if."""

    style: str
    blocks: Sequence["Block"]


@dataclass(frozen=True)
class Form:
    """Markup that no other block gives: a template of article/templates, and its variables."""

    template: str
    variables: Mapping[str, object] = field(default_factory=dict)


# `Markup` is a displayed formula. A figure that does not apply is left out.
Block = Paragraph | Bullets | Table | Story | Fold | Box | Form | FigureView[Any] | Markup
