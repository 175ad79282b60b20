"""A page as a list of marks (text, paths and links) that each writer draws in its own format.

Lengths are in points, from the top left. A grey runs from 0, black, to 1, white.
Add lengths with `fsum`: `sum` rounds differently from Python 3.12 on, and would change the bytes.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

INCH = 72
# The smallest type and the thinnest line that print-on-demand services accept.
SMALLEST_TEXT = 7.0
THINNEST_LINE = 0.75
LARGE_PRINT = 16.0

Anchor = Literal["start", "middle", "end"]
Point = tuple[float, float]
# A step of a path: a point to draw a line to, or a Bézier curve's two handles and its end.
Step = tuple[Point] | tuple[Point, Point, Point]

# A Bézier curve is closest to a quarter circle when its handles are this many radii long.
_HANDLE = 0.5523


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Ink(NamedTuple):
    """The weight and the shade of some text."""

    bold: bool = False
    grey: float = 0.0


PLAIN = Ink()
BOLD = Ink(bold=True)


class Text(NamedTuple):
    """One line of text on the baseline `y`."""

    x: float
    y: float
    text: str
    size: float
    ink: Ink = PLAIN
    anchor: Anchor = "start"


class LetterRow(NamedTuple):
    """A grid's row on the baseline `y`: letter n is centred on `x + n * step`."""

    x: float
    y: float
    step: float
    size: float
    letters: Sequence[str]
    inks: Sequence[Ink]


class VectorPath(NamedTuple):
    """A path, stroked if it has a `width`, and closed and filled if it has a `fill`."""

    start: Point
    steps: Sequence[Step]
    width: float = 0.0
    grey: float = 0.0
    fill: float | None = None


class Tiles(NamedTuple):
    """Black rectangles. They are filled as one shape, so that no seams show between them."""

    boxes: Sequence[Box]


class Link(NamedTuple):
    """A place to click, and the page (from 1) that it leads to."""

    box: Box
    page: int


Mark = Text | LetterRow | VectorPath | Tiles | Link


class Bookmark(NamedTuple):
    """An entry in a PDF's outline. A nested entry goes under the latest top-level one."""

    label: str
    nested: bool = False


class Page(NamedTuple):
    width: float
    height: float
    marks: Sequence[Mark]
    bookmarks: Sequence[Bookmark] = ()


def line(
    start: Point, *points: Point, width: float = THINNEST_LINE, grey: float = 0.0
) -> VectorPath:
    return VectorPath(start, [(point,) for point in points], width, grey)


def rounded(
    box: Box, radius: float, *, width: float = 0.0, fill: float | None = None
) -> VectorPath:
    """A rectangle with round corners."""
    left, top, right, bottom = box.grown(-radius)
    corners = [(right, top), (right, bottom), (left, bottom), (left, top)]
    return _around(corners, radius, 0.0)._replace(width=width, fill=fill)


def capsule(start: Point, end: Point, radius: float) -> VectorPath:
    """A pill shape around the line from `start` to `end`, as drawn round a found word."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    return _around([end, end, start, start], radius, angle)


def _around(centres: list[Point], radius: float, angle: float) -> VectorPath:
    """A closed path of four quarter circles, one about each centre, joined by straight sides.

    It runs clockwise, and the side that leads to the first corner points along `angle`. Four
    different centres give a rounded rectangle, and two pairs of equal ones give a capsule.
    """
    along = (radius * math.cos(angle), radius * math.sin(angle))
    steps: list[Step] = []
    for x, y in centres:
        dx, dy = along
        if not steps or steps[-1][-1] != (x + dy, y - dx):
            steps.append(((x + dy, y - dx),))
        steps.append(
            (
                (x + dy + _HANDLE * dx, y - dx + _HANDLE * dy),
                (x + dx + _HANDLE * dy, y + dy - _HANDLE * dx),
                (x + dx, y + dy),
            )
        )
        along = (-dy, dx)
    return VectorPath(steps[0][0], [*steps[1:], steps[0]])
