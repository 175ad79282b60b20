"""The picture of a built-in shape, fitted around a grid's letters. Lengths are in cells.

A puzzle doesn't record its shape's name. The shape is recognised by its holes, so a puzzle from a
file or a link gets its picture too.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from wilywords.printing.extent import box_around
from wilywords.printing.page import THINNEST_LINE, Box, Point, VectorPath, circle
from wilywords.printing.palette import hue_named
from wilywords.printing.paths import between, mapped, points_along, svg_path
from wilywords.printing.shapes.artwork import ARTWORK
from wilywords.printing.shapes.outline import Cells
from wilywords.wordsearch.grid import HOLE
from wilywords.wordsearch.maker.shapes import named_shape

# Smaller grids all look alike, and larger ones fit no page.
_SIDES = range(7, 121)
# The body's edge keeps this far from a letter's centre, and an inset's edge a little less.
_CLEARANCE, _INSET_CLEARANCE = 0.55, 0.5
_LINE = 0.085
_SHIFTS = sorted(product((0, -0.25, 0.25, -0.5, 0.5), repeat=2), key=lambda by: math.hypot(*by))
_SCALES = (1.2, 1.1, 1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4)

_shape = cache(named_shape)


class Part(NamedTuple):
    role: str
    hue: str
    path: VectorPath


class Picture(NamedTuple):
    """A shape's parts. `reach` is how much its body is widened, and `bounds` holds it all."""

    parts: Sequence[Part]
    reach: float
    bounds: Box

    @property
    def hue(self) -> str:
        return [part.hue for part in self.parts if part.role == "body"][-1]

    def marks(
        self, place: Callable[[Point], Point], cell: float, *, in_colour: bool
    ) -> Iterator[VectorPath]:
        """The picture, with `place` giving each of its points' place on the page."""
        pen, widening = max(THINNEST_LINE, _LINE * cell), 2 * self.reach * cell
        layers: list[tuple[int, VectorPath]] = []
        for role, name, own in self.parts:
            dark, bright, pale = hue_named(name, in_colour=in_colour)
            path = mapped(own, place)
            # A very wide stroke widens a body evenly. A still wider one under it shows as its
            # edge, and since all those are painted first, no edge runs between two bodies.
            layers += {
                "line": [(0, path._replace(width=pen, colour=dark))],
                "back": [(0, path._replace(width=pen, colour=dark, fill=bright))],
                "body": [
                    (1, path._replace(width=widening + 2 * pen, colour=dark, fill=pale)),
                    (2, path._replace(width=widening, colour=pale, fill=pale)),
                ],
                "patch": [(3, path._replace(fill=pale))],
                "inset": [(4, path._replace(width=pen, colour=dark, fill=bright))],
                "pupil": [(4, path._replace(fill=dark))],
            }[role]
        return (path for _, path in sorted(layers, key=lambda layer: layer[0]))


@lru_cache(maxsize=32)
def picture_for(cells: Cells, rows: int, cols: int) -> Picture | None:
    """The picture of the one built-in shape that has just these cells, if there is one."""
    if rows not in _SIDES or cols not in _SIDES:
        return None
    names = [name for name in ARTWORK if cells_of(_shape(name).outline(rows, cols)) == cells]
    return fitted_picture(names[0], cells, rows, cols) if len(names) == 1 else None


def cells_of(rows: Sequence[Sequence[str]]) -> Cells:
    return frozenset(
        (x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != HOLE
    )


def fitted_picture(name: str, cells: Cells, rows: int, cols: int) -> Picture:
    def stretched(point: Point) -> Point:
        return point[0] * cols / 100, point[1] * rows / 100

    parts = []
    for group in _drawn(name):
        own = [part._replace(path=mapped(part.path, stretched)) for part in group]
        parts += _clear_of_letters(own, cells) if own[0].role == "inset" else own
    reach = _CLEARANCE + _furthest_outside(cells, [p.path for p in parts if p.role == "body"])
    boxes = [_bounds(p.path).grown(_LINE + reach * (p.role == "body")) for p in parts]
    left, top, right, bottom = zip(*boxes, strict=True)
    return Picture(parts, reach, Box(min(left), min(top), max(right), max(bottom)))


def _drawn(name: str) -> Iterator[list[Part]]:
    """A picture's parts one by one, but with each pupil beside its inset."""
    groups: list[list[Part]] = []
    paired = set()
    for text in ARTWORK[name].strip().splitlines():
        role, hue, *words = text.split()
        if role != "pupil":
            groups.append([])
        if words[0] == "pair":
            paired.add(len(groups) - 1)
            del words[0]
        groups[-1].append(Part(role, hue, _path(words)))
    for number, group in enumerate(groups):
        yield group
        if number in paired:
            yield [part._replace(path=mapped(part.path, _mirror)) for part in group]


def _path(words: list[str]) -> VectorPath:
    if words[0] == "half":
        return _with_its_mirror_image(_path(words[1:]))
    outer, _, hole = " ".join(words).partition(";")
    if hole:
        return _path(outer.split())._replace(holes=[_path(hole.split())])
    if words[0] == "oval":
        x, y, across, down = map(float, words[1:])
        return mapped(circle((0, 0), 1), lambda p: (x + p[0] * across, y + p[1] * down))
    return svg_path(outer)


def _mirror(point: Point) -> Point:
    return 100 - point[0], point[1]


def _with_its_mirror_image(half: VectorPath) -> VectorPath:
    other = mapped(half, _mirror)
    ends = [other.start, *(step[-1] for step in other.steps)]
    steps = [*half.steps, (ends.pop(),)]
    for step, start in zip(reversed(other.steps), reversed(ends), strict=True):
        steps.append((start,) if len(step) == 1 else (step[1], step[0], start))
    return half._replace(steps=steps)


def _bounds(path: VectorPath) -> Box:
    return box_around(points_along(path))


def _furthest_outside(cells: Cells, bodies: list[VectorPath]) -> float:
    """How far the centre of any letter lies outside all the bodies."""
    outlines = [[side for loop in (body, *body.holes) for side in _sides(loop)] for body in bodies]
    furthest = 0.0
    for x, y in cells:
        centre = x + 0.5, y + 0.5
        at_edge = not cells >= {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        if at_edge and not any(_is_inside(centre, sides) for sides in outlines):
            nearest = min(_distance(centre, *side) for sides in outlines for side in sides)
            furthest = max(furthest, nearest)
    return furthest


def _sides(loop: VectorPath) -> list[tuple[Point, Point]]:
    is_curved = any(len(step) > 1 for step in loop.steps)
    return list(pairwise([*points_along(loop, 8 if is_curved else 1), loop.start]))


def _is_inside(point: Point, sides: list[tuple[Point, Point]]) -> bool:
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in sides
    )
    return crossings % 2 == 1


def _distance(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    return math.dist(point, between(start, end, min(max(along, 0), 1)))


def _clear_of_letters(group: list[Part], cells: Cells) -> list[Part]:
    """An inset and its pupil at the largest size that touches no letter, or nothing if none."""
    box = _bounds(group[0].path)
    middle = box.middle, (box.top + box.bottom) / 2
    closed = group[0].path._replace(steps=[*group[0].path.steps, (group[0].path.start,)])
    edge = points_along(closed, 4 * math.ceil(max(box.width, box.height)))
    # The points further in catch a letter that lies wholly inside the inset.
    probes = [between(middle, point, share) for share in (1, 0.6, 0.2) for point in edge]
    for scale, (dx, dy) in product(_SCALES, _SHIFTS):

        def move(point: Point, scale: float = scale, by: Point = (dx, dy)) -> Point:
            x, y = between(middle, point, scale)
            return x + by[0], y + by[1]

        if not any(_touches_a_letter(move(point), cells) for point in probes):
            return [part._replace(path=mapped(part.path, move)) for part in group]
    return []


def _touches_a_letter(point: Point, cells: Cells) -> bool:
    x, y = math.floor(point[0]), math.floor(point[1])
    return (x, y) in cells and math.dist(point, (x + 0.5, y + 0.5)) < _INSET_CLEARANCE
