"""Turns a part of a page that was laid out from left to right into one that reads the other way."""

from collections.abc import Iterable, Iterator

from wilywords.printing.fonts.bidi import RIGHT_TO_LEFT_MARK, is_right_to_left
from wilywords.printing.page import Anchor, Box, Link, Mark, Point, Text, VectorPath

OPPOSITE_ANCHOR: dict[Anchor, Anchor] = {"start": "end", "middle": "middle", "end": "start"}


def mirrored(marks: Iterable[Mark], middle: float, *, when: bool = True) -> Iterator[Mark]:
    """Text, paths and links, moved to the other side of the vertical line at `middle`."""
    return (_mirror_image(mark, 2 * middle) if when else mark for mark in marks)


def _mirror_image(mark: Mark, span: float) -> Mark:
    def across(point: Point) -> Point:
        return span - point[0], point[1]

    if isinstance(mark, Text):
        # A number such as "1." has no direction of its own, and must get its dot on the left.
        is_neutral = is_right_to_left(mark.text, otherwise=True) != is_right_to_left(mark.text)
        text = RIGHT_TO_LEFT_MARK * is_neutral + mark.text
        return mark._replace(x=span - mark.x, text=text, anchor=OPPOSITE_ANCHOR[mark.anchor])
    if isinstance(mark, VectorPath):
        steps = [
            (across(step[0]),)
            if len(step) == 1
            else (across(step[0]), across(step[1]), across(step[2]))
            for step in mark.steps
        ]
        return mark._replace(start=across(mark.start), steps=steps)
    if isinstance(mark, Link):
        left, top, right, bottom = mark.box
        return mark._replace(box=Box(span - right, top, span - left, bottom))
    raise TypeError(f"a {type(mark).__name__} has no mirror image")
