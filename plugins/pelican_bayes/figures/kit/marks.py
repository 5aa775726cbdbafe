"""A figure as a value: geometry and finished strings, with y running down the page."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from .lettering import measure
from .palette import Colour

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
Dashes = tuple[float, ...]

# Around and between the panels of a file.
MARGIN, GUTTER = 12, 28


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
    def middle(self) -> float:
        return self.y + self.height / 2

    def meets(self, other: "Box") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom


class Boxes(NamedTuple):
    """Filled rectangles."""

    boxes: tuple[Box, ...]
    colour: Colour
    radius: float = 0


class Shape(NamedTuple):
    """Filled polygons, or lines if there is a `weight`."""

    paths: tuple[tuple[Point, ...], ...]
    colour: Colour
    weight: float = 0
    dashes: Dashes = ()


class Dots(NamedTuple):
    """Rows of dots, each row a first centre and a count."""

    rows: tuple[tuple[Point, int], ...]
    colour: Colour
    pitch: float
    diameter: float


class Stamps(NamedTuple):
    """One outline, in SVG path notation on a square of 100, repeated at some top left corners."""

    outline: str
    colour: Colour
    corners: tuple[Point, ...]
    size: float


class Label(NamedTuple):
    """One line of text; `y` is its baseline."""

    text: str
    colour: Colour
    x: float
    y: float
    anchor: Anchor
    size: float
    bold: bool

    @property
    def box(self) -> Box:
        width = measure(self.text, self.size, self.bold)
        left = self.x - width * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        return Box(left, self.y - self.size * 0.92, width, self.size * 1.16)


Mark = Boxes | Shape | Dots | Stamps | Label


@dataclass(frozen=True)
class Panel:
    """As much as fits across a phone."""

    width: int
    height: int
    marks: tuple[Mark, ...]

    @property
    def labels(self) -> list[Label]:
        return [mark for mark in self.marks if isinstance(mark, Label)]


class Sheet(NamedTuple):
    """The size of a file, and the top left corner of each panel on it."""

    width: int
    height: int
    corners: list[Point]


class Slide(NamedTuple):
    """A filled rectangle on the move: where it is at even intervals."""

    colour: Colour
    boxes: tuple[Box, ...]


@dataclass(frozen=True, kw_only=True)
class Motion:
    """How the last panel comes from an earlier one, which fades but for the parts that slide."""

    button: str
    source: int
    # So many of the last panel's marks stand above the picture, and are in view while it moves.
    heading: int
    slides: tuple[Slide, ...]


@dataclass(frozen=True)
class Figure:
    panels: tuple[Panel, ...]
    motion: Motion | None = None

    @property
    def labels(self) -> list[Label]:
        return [label for panel in self.panels for label in panel.labels]

    def sheet(self, stacked: bool = False) -> Sheet:
        corners: list[Point] = []
        x = y = right = bottom = MARGIN
        for panel in self.panels:
            corners.append((x, y))
            right, bottom = max(right, x + panel.width), max(bottom, y + panel.height)
            x, y = (x, bottom + GUTTER) if stacked else (right + GUTTER, y)
        return Sheet(right + MARGIN, bottom + MARGIN, corners)
