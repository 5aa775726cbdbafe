"""A figure as a value: geometry and finished strings, with y running down the page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, NamedTuple

from .lettering import LEADING, MOST_LINES, SIZE, measure, wrap

# Drawn for a phone, and enlarged on wider screens.
WIDTH = 336
LINE = SIZE * LEADING

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
Dashes = tuple[float, ...]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return (x, y), (right, y), (right, bottom), (x, bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Shape(NamedTuple):
    """Polygons or lines that share one style. Colours are roles of the palette."""

    paths: tuple[tuple[Point, ...], ...]
    closed: bool
    fill: str | None = None
    stroke: str | None = None
    weight: float = 1
    dashes: Dashes = ()


class Dots(NamedTuple):
    """Rows of dots, each row a first centre and a count."""

    rows: tuple[tuple[Point, int], ...]
    pitch: float
    diameter: float
    colour: str


class Stamps(NamedTuple):
    """One outline, in SVG path notation on a square of 100, repeated at some top left corners."""

    outline: str
    corners: tuple[Point, ...]
    size: float
    colour: str


class Label(NamedTuple):
    """One line of text; `y` is its baseline."""

    x: float
    y: float
    text: str
    colour: str
    anchor: Anchor
    size: float
    bold: bool

    @property
    def box(self) -> Box:
        width = measure(self.text, self.size, self.bold)
        left = self.x - width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return Box(left, self.y - self.size * 0.92, width, self.size * 1.16)


Mark = Shape | Dots | Stamps | Label


@dataclass(frozen=True)
class Figure:
    width: int
    height: int
    marks: tuple[Mark, ...]

    @property
    def labels(self) -> list[Label]:
        return [mark for mark in self.marks if isinstance(mark, Label)]


class Canvas:
    def __init__(self, width: int = WIDTH) -> None:
        self.width = width
        self.marks: list[Mark] = []
        # The room for drawing, inside a margin for outlines.
        self.left, self.right, self.room = 3, width - 3, width - 6

    def boxes(
        self,
        boxes: Iterable[Box],
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = 1,
        dashes: Dashes = (),
    ) -> None:
        if paths := tuple(box.corners for box in boxes if box.width > 0 and box.height > 0):
            self.marks.append(Shape(paths, True, fill, stroke, weight, dashes))

    def lines(
        self, lines: Iterable[Sequence[Point]], colour: str, weight: float = 1, dashes: Dashes = ()
    ) -> None:
        if paths := tuple(tuple(line) for line in lines if len(line) > 1):
            self.marks.append(Shape(paths, False, None, colour, weight, dashes))

    def dots(
        self,
        rows: Sequence[tuple[Point, int]],
        pitch: float,
        diameter: float,
        colour: str,
        hollow: bool = False,
    ) -> None:
        if rows:
            self.marks.append(Dots(tuple(rows), pitch, diameter, colour))
            if hollow:
                self.marks.append(Dots(tuple(rows), pitch, diameter * 0.62, "paper"))

    def dot(self, centre: Point, colour: str, hollow: bool = False) -> None:
        self.dots([(centre, 1)], 12, 10, colour, hollow)

    def text(
        self,
        text: str,
        x: float,
        top: float,
        width: float,
        colour: str = "ink",
        anchor: Anchor = "start",
        bold: bool = False,
        size: float = SIZE,
        most: int = MOST_LINES,
    ) -> float:
        """Wraps the text to `width`, and returns where it ends."""
        for line in wrap(text, width, size, bold, most):
            self.marks.append(Label(x, top + size, line, colour, anchor, size, bold))
            top += size * LEADING
        return top

    def heading(self, text: str, top: float) -> float:
        return self.text(text, self.left, top, self.room, bold=True) + 5

    def note(self, text: str, top: float) -> float:
        return self.text(text, self.width / 2, top, self.room, "soft", "middle")

    def figure(self, bottom: float) -> Figure:
        return Figure(self.width, ceil(bottom + 3), tuple(self.marks))


def height_of(text: str, width: float, bold: bool = False) -> float:
    return LINE * len(wrap(text, width, SIZE, bold))
