"""The search for small jobs: `str.find` along the grid's lines. It needs no numpy."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wilywords.wordsearch.grid import HOLE
from wilywords.wordsearch.solver.flat_grid import NESTED, NOWHERE, FlatGrid


class Occurrence(NamedTuple):
    """A key, by its index, found on a line. `low` and `high` are the positions of its ends."""

    key: int
    place: int
    stride: int
    low: int
    high: int


def occurrences(flat: FlatGrid, keys: Sequence[str]) -> Iterator[Occurrence]:
    """Every occurrence of every key. A palindrome or a single letter counts only once."""
    text = flat.text()
    for index, key in enumerate(keys):
        if len(key) == 1:
            for at in _starts(text, key):
                yield Occurrence(index, at * 8 + flat.first_direction, 0, at, at)
    for stride, forward, backward in flat.axes:
        # All the lines of this axis are joined into one text, each padded with holes to the same
        # length, so that an index into it gives the line and the step along it.
        steps = -(-len(text) // stride) + 1
        padded = text.ljust(steps * stride, HOLE)
        lines = "".join([padded[line::stride] for line in range(stride)])
        for index, key in enumerate(keys):
            if len(key) == 1:
                continue
            ways = {key[::-1]: backward} if backward is not None else {}
            if forward is not None:
                ways[key] = forward
            for pattern, direction in ways.items():
                if pattern not in lines:
                    continue
                for at in _starts(lines, pattern):
                    line, step = divmod(at, steps)
                    low = step * stride + line
                    high = low + (len(key) - 1) * stride
                    first = low if direction == forward else high
                    yield Occurrence(index, first * 8 + direction, stride, low, high)


def _starts(text: str, pattern: str) -> Iterator[int]:
    at = text.find(pattern)
    while at >= 0:
        yield at
        at = text.find(pattern, at + 1)


def all_places(found: list[Occurrence]) -> dict[int, list[int]]:
    places: dict[int, list[int]] = {}
    for occurrence in sorted(found):
        places.setdefault(occurrence.key, []).append(occurrence.place)
    return places


def best_ranks(found: list[Occurrence], key_count: int) -> dict[int, int]:
    """The lowest rank of each key that occurs, by the key's index."""
    ranks = [NOWHERE] * key_count
    covered: set[int] = set()
    # Occurrences are taken by where they begin, longer ones first. One is then nested if an earlier
    # one on its line reaches at least as far, so only the furthest is remembered. Single letters
    # (stride 0) come last, and are nested if any word covers their cell.
    furthest: dict[tuple[int, int], tuple[int, int]] = {}
    for key, place, stride, low, high in sorted(
        found, key=lambda each: (not each.stride, each.low, -each.high)
    ):
        if stride:
            line = (stride, low % stride)
            if line not in furthest or high > furthest[line][1]:
                furthest[line] = (low, high)
                covered.update(range(low, high + 1, stride))
            nested = furthest[line] != (low, high)
        else:
            nested = low in covered
        ranks[key] = min(ranks[key], place + NESTED * nested)
    return {key: rank for key, rank in enumerate(ranks) if rank < NOWHERE}
