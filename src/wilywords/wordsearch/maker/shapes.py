"""Shapes: which of a grid's cells hold letters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, cos, pi, sin

from wilywords.messages import OptionError, quoted
from wilywords.wordsearch.grid import HOLE
from wilywords.wordsearch.maker.board import EMPTY
from wilywords.wordsearch.maker.built_in_shapes import DRAWINGS, STROKES

SHAPE_NAMES = tuple(sorted(DRAWINGS))
INK, PAPER = 1, 0

_CANVAS = 400  # pixels on each side, for drawings whose coordinates run from 0 to 100
_PEN_WIDTH, _PEN_HEIGHT = 13.4, 10  # half of each, for the strokes of letters
_SQUARE_NIB = [(-1.0, -1.0), (1, -1), (1, 1), (-1, 1)]
_ROUND_NIB = [
    (-1, -0.4),
    (-0.4, -1),
    (0.4, -1),
    (1, -0.4),
    (1, 0.4),
    (0.4, 1),
    (-0.4, 1),
    (-1, 0.4),
]

Polygon = list[tuple[float, float]]


@dataclass(frozen=True, repr=False)
class Shape:
    """A picture in rows of INK and PAPER. Drawings stretch to the grid, and images don't."""

    name: str
    pixels: tuple[bytes, ...]
    stretches: bool = True

    def outline(self, rows: int, cols: int) -> list[str]:
        """The grid's rows as EMPTY and HOLE. A cell is in the shape if at least half is ink."""
        height, width = len(self.pixels), len(self.pixels[0])
        down, across = rows, cols
        if not self.stretches:
            down = max(1, min(rows, round(cols * height / width)))
            across = max(1, min(cols, round(rows * width / height)))
        columns = _bands(width, across)
        lines = {
            band: self._line(band, columns).center(cols, HOLE) for band in set(_bands(height, down))
        }
        margin = [HOLE * cols] * (rows - down)
        middle = [lines[band] for band in _bands(height, down)]
        return margin[: len(margin) // 2] + middle + margin[len(margin) // 2 :]

    def _line(self, rows: tuple[int, int], columns: list[tuple[int, int]]) -> str:
        cells = {cols: self._cell(rows, cols) for cols in set(columns)}
        return "".join(map(cells.__getitem__, columns))

    def _cell(self, rows: tuple[int, int], cols: tuple[int, int]) -> str:
        ink = sum([row.count(INK, *cols) for row in self.pixels[rows[0] : rows[1]]])
        return EMPTY if 2 * ink >= (rows[1] - rows[0]) * (cols[1] - cols[0]) else HOLE


def _bands(pixels: int, cells: int) -> list[tuple[int, int]]:
    """The pixels that each cell touches. Rounding outwards keeps a symmetric shape symmetric."""
    return [(n * pixels // cells, -(-(n + 1) * pixels // cells)) for n in range(cells)]


def named_shape(name: str) -> Shape:
    """One of `SHAPE_NAMES`, a letter from A to Z, or a digit."""
    name = name.strip()
    canvas = [bytearray(_CANVAS) for _ in range(_CANVAS)]
    if name.lower() in DRAWINGS:
        for part in DRAWINGS[name.lower()].split(";"):
            colour = PAPER if part.strip().startswith("cut") else INK
            _paint(canvas, _polygon(*part.replace("cut", "").split()), colour)
        return Shape(name.lower(), tuple(map(bytes, canvas)))
    if name.upper() in STROKES:
        for polygon in _strokes(STROKES[name.upper()]):
            _paint(canvas, polygon, INK)
        return Shape(f"shape {name.upper()}", tuple(map(bytes, canvas)))
    raise OptionError(
        f"{quoted(name)} is not a shape; give one letter or digit, an image file, "
        f"or one of {', '.join(SHAPE_NAMES)}.",
        field="shape",
    )


def _polygon(kind: str, *texts: str) -> Polygon:
    numbers = [float(number) for text in texts for number in text.split(",")]
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    if kind == "oval":
        return _oval(*numbers)
    return points + [(100 - x, y) for x, y in reversed(points)] if kind == "mirror" else points


def _oval(x: float, y: float, across: float, down: float) -> Polygon:
    # Rounded, because the last digits of a sine differ between machines.
    turns = (n * pi / 32 for n in range(64))
    return [(round(x + across * cos(t), 2), round(y + down * sin(t), 2)) for t in turns]


def _strokes(paths: str) -> Iterator[Polygon]:
    """The polygons that draw a letter. "00 08 88" is an L: each point is x and y, from 0 to 8."""
    across, down = (100 - 2 * _PEN_WIDTH) / 8, (100 - 2 * _PEN_HEIGHT) / 8
    for path in paths.split(";"):
        points = [
            (_PEN_WIDTH + int(x) * across, _PEN_HEIGHT + int(y) * down)
            for x, y in map(tuple, path.split())
        ]
        for start, end in pairwise(points):
            # A square nib gives crisp corners, but would make a slanting stroke too thick.
            nib = _SQUARE_NIB if start[0] == end[0] or start[1] == end[1] else _ROUND_NIB
            one, other = (
                [(x + dx * _PEN_WIDTH, y + dy * _PEN_HEIGHT) for dx, dy in nib]
                for x, y in (start, end)
            )
            yield one
            yield other
            for n in range(len(nib)):
                yield [one[n - 1], one[n], other[n], other[n - 1]]


def _paint(canvas: Sequence[bytearray], polygon: Polygon, colour: int) -> None:
    """Fill a polygon: on each row of pixels, paint between each pair of edges that cross it."""
    points = [(x * _CANVAS / 100, y * _CANVAS / 100) for x, y in polygon]
    crossings: dict[int, list[float]] = {}
    for edge in pairwise([*points, points[0]]):
        (x0, y0), (x1, y1) = sorted(edge, key=lambda point: point[1])
        for row in range(max(0, ceil(y0 - 0.5)), min(_CANVAS, ceil(y1 - 0.5))):
            crossings.setdefault(row, []).append(x0 + (row + 0.5 - y0) * (x1 - x0) / (y1 - y0))
    for row, found in crossings.items():
        edges = sorted(min(max(round(x), 0), _CANVAS) for x in found)
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            canvas[row][left:right] = bytes([colour]) * (right - left)
