"""Everything that decides a puzzle, apart from its words."""

import re
from dataclasses import dataclass, field
from typing import Literal

from wilywords.chance import fresh_seed
from wilywords.messages import OptionError, quoted
from wilywords.wordsearch.grid import ALL_DIRECTIONS, MAX_CELLS, Direction
from wilywords.wordsearch.maker.shapes import Shape

Size = tuple[int, int]

LEVELS = {
    "easy": (Direction.E, Direction.S),
    "medium": (Direction.E, Direction.S, Direction.SE, Direction.NE),
    "hard": ALL_DIRECTIONS,
    "expert": ALL_DIRECTIONS,
}

_SIZE = re.compile(r"([0-9]{1,18})(?:\s*[x×*]\s*([0-9]{1,18}))?")


@dataclass(frozen=True, kw_only=True)
class MakeOptions:
    """Checked options; `api.making.make_options` builds them from what a user gives."""

    size: Size | Literal["smallest"] | None = None  # None is a comfortable square
    directions: tuple[Direction, ...] = ALL_DIRECTIONS
    false_starts: bool = False
    shape: Shape | None = None
    message: str = ""
    cover: bool = False
    pick: int | None = None
    language: str = ""  # "" is inferred from the list's letters
    strip_accents: bool = False
    effort: float = 1.0
    title: str = ""
    seed: int = field(default_factory=fresh_seed)
    max_cells: int = MAX_CELLS


def parse_size(size: object) -> Size | Literal["smallest"] | None:
    """15, (15, 20), "15", "15x20" or "smallest" as a size."""
    if size is None:
        return None
    sides: tuple[object, ...] = ()
    if isinstance(size, str):
        text = size.strip().lower()
        if text == "smallest":
            return "smallest"
        if found := _SIZE.fullmatch(text):
            sides = int(found[1]), int(found[2] or found[1])
    else:
        sides = tuple(size) if isinstance(size, tuple | list) else (size, size)
    match sides:
        case (int(rows), int(cols)) if min(rows, cols) > 0 and bool not in map(type, sides):
            return rows, cols
    raise OptionError(
        f"{quoted(str(size))} is not a size; give a number above 0 such as 15, "
        'rows and columns such as 15x20, or "smallest".',
        field="size",
    )
