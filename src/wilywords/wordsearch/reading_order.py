"""Which side of a grid its first column is drawn on. player/reading-order.js has the same rule."""

import re
from collections.abc import Iterable

from wilywords.wordsearch.grid import Direction, Match

# Hebrew, Arabic, Syriac, Thaana, N'Ko and Adlam, among others.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U0001e900-\U0001e95f]")


def runs_right_to_left(grid: Iterable[Iterable[str]]) -> bool:
    """Whether column 1 is at the right, as it is when most letters are Arabic or Hebrew.

    The stored grid is the same either way: "E" goes from column 1 to column 2.
    """
    cells = "".join(map("".join, grid))
    if not _RIGHT_TO_LEFT.search(cells):
        return False
    letters = "".join(filter(str.isalpha, cells))
    return 2 * len(_RIGHT_TO_LEFT.findall(letters)) > len(letters)


def mirrored_direction(direction: Direction) -> Direction:
    """The way that a direction points on the page when column 1 is at the right."""
    return Direction(direction.translate(str.maketrans("EW", "WE")))


def mirrored_match(match: Match, cols: int) -> Match:
    return match._replace(col=cols + 1 - match.col, direction=mirrored_direction(match.direction))
