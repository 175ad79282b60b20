"""How far the ink of a mark reaches."""

import math
from collections.abc import Iterable, Iterator

from wilywords.printing.fonts.shaping import Fonts
from wilywords.printing.page import LEFT_OF_ANCHOR, Box, LetterRow, Mark, Point, Text, Turned


def rise_and_drop(text: str, fonts: Fonts, bold: bool) -> tuple[float, float]:
    """How far a line's ink goes above and below its baseline, in ems."""
    heights = [
        edge + glyph.dy
        for run in fonts.set(text, bold).runs
        for glyph in run.glyphs
        for edge in run.face.bounds(glyph.number)[1::2]
    ]
    return max([0.0, *heights]), -min([0.0, *heights])


class TextBoxes:
    """Finds the box around each text and each row of letters."""

    def __init__(self, fonts: Fonts) -> None:
        self._fonts = fonts
        self._heights: dict[tuple[str, bool], tuple[float, float]] = {}

    def of(self, marks: Iterable[Mark]) -> Iterator[tuple[str, Box]]:
        for mark in marks:
            if isinstance(mark, Text):
                yield mark.text, self._line(mark)
            elif isinstance(mark, LetterRow):
                # No letter leaves its cell, and a cell's middle is a third of an em up.
                middle, last = mark.y - mark.size / 3, len(mark.letters) - 1
                box = Box(mark.x, middle, mark.x + last * mark.step, middle)
                yield "".join(mark.letters), box.grown(mark.step / 2)
            elif isinstance(mark, Turned):
                for text, (left, top, right, bottom) in self.of(mark.marks):
                    corners = [(x, y) for x in (left, right) for y in (top, bottom)]
                    yield text, box_around(_on_page(corner, mark) for corner in corners)

    def _line(self, mark: Text) -> Box:
        key = mark.text, mark.ink.bold
        if key not in self._heights:
            self._heights[key] = rise_and_drop(mark.text, self._fonts, mark.ink.bold)
        rise, drop = (ems * mark.size for ems in self._heights[key])
        width = self._fonts.width(mark.text, mark.size, mark.ink.bold)
        left = mark.x - LEFT_OF_ANCHOR[mark.anchor] * width
        return Box(left, mark.y - rise, left + width, mark.y + drop).grown(mark.stroke / 2)


def box_around(points: Iterable[Point]) -> Box:
    across, down = zip(*points, strict=True)
    return Box(min(across), min(down), max(across), max(down))


def _on_page(point: Point, group: Turned) -> Point:
    (x, y), angle = point, math.radians(group.degrees)
    cos, sin = math.cos(angle), math.sin(angle)
    return group.origin[0] + x * cos - y * sin, group.origin[1] + x * sin + y * cos
