"""The search for small jobs: `str.find` along the grid's lines. It needs no numpy."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wilywords.wordsearch.grid import HOLE
from wilywords.wordsearch.solver.flat_grid import NESTED, NOWHERE, Board


class Reading(NamedTuple):
    """A key found on a line: `low` and `high` are the positions of its two ends."""

    key: int
    place: int
    stride: int
    low: int
    high: int


def readings(board: Board, keys: Sequence[str]) -> Iterator[Reading]:
    """Every occurrence of every key; a palindrome's or a single letter's just once."""
    text = board.text()
    for index, key in enumerate(keys):
        if len(key) == 1:
            for at in _starts(text, key):
                yield Reading(index, at * 8 + board.first_direction, 0, at, at)
    for stride, forward, backward in board.axes:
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
                    yield Reading(index, first * 8 + direction, stride, low, high)


def _starts(text: str, pattern: str) -> Iterator[int]:
    at = text.find(pattern)
    while at >= 0:
        yield at
        at = text.find(pattern, at + 1)


def all_places(found: list[Reading]) -> dict[int, list[int]]:
    places: dict[int, list[int]] = {}
    for reading in sorted(found):
        places.setdefault(reading.key, []).append(reading.place)
    return places


def best_ranks(found: list[Reading], key_count: int) -> dict[int, int]:
    ranks = [NOWHERE] * key_count
    covered: set[int] = set()
    # On each line, the span that reaches furthest so far. Single letters come last.
    furthest: dict[tuple[int, int], tuple[int, int]] = {}
    for key, place, stride, low, high in sorted(
        found, key=lambda r: (not r.stride, r.low, -r.high)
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
