"""Shapes."""

from dataclasses import dataclass

SHAPE_NAMES = tuple(
    "apple arrow bell butterfly cat circle cloud cross crown diamond egg fish flower heart "
    "hexagon house moon octagon pumpkin ring rocket shield star tree triangle".split()
)


@dataclass(frozen=True)
class Shape:
    name: str


def named_shape(name: str) -> Shape:
    return Shape(name)
