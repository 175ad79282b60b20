"""The order of mixed left-to-right and right-to-left text, by Unicode's algorithm (UAX #9).

The rules keep their names from there. Explicit embeddings and isolates are ignored, but the marks
LRM and RLM count. The libraries that do this have no build for the browser, or lack rule N0.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_CLOSERS = dict(zip("([{⟨〈《「『【（", ")]}⟩〉》」』】）", strict=True))
_IGNORED = ("BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
# Next to a neutral character, a number counts as right-to-left.
_SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}

_Item = TypeVar("_Item")


def is_right_to_left(text: str, *, otherwise: bool = False) -> bool:
    """Whether the first letter is a right-to-left one. Text without letters gives `otherwise`."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next((kind != "L" for kind in strong), otherwise)


def mostly_right_to_left(texts: Sequence[str], *, otherwise: bool) -> bool:
    """Whether a list of texts starts at the right. One without letters goes by `otherwise`."""
    return 2 * sum(is_right_to_left(text, otherwise=otherwise) for text in texts) > len(texts)


def without_marks(text: str) -> str:
    return text.replace(LEFT_TO_RIGHT_MARK, "").replace(RIGHT_TO_LEFT_MARK, "")


def levels_of(text: str) -> list[int]:
    """Each character's level in a line. An odd level runs from right to left."""
    kinds = [unicodedata.bidirectional(char) or "L" for char in text]
    if {"R", "AL", "AN"}.isdisjoint(kinds):
        return [0] * len(text)
    base = "R" if is_right_to_left(text) else "L"
    _resolve_weak(kinds, base)
    _resolve_brackets(text, kinds, base)
    for start, end in _stretches([kind not in _SIDES for kind in kinds]):  # N1, N2
        before = _SIDES[kinds[start - 1]] if start else base
        after = _SIDES[kinds[end]] if end < len(kinds) else base
        kinds[start:end] = [before if before == after else base] * (end - start)
    levels = {"L": 0 if base == "L" else 2, "R": 1, "EN": 2, "AN": 2}  # I1, I2
    return [levels[kind] for kind in kinds]


def in_visual_order(items: Sequence[_Item], levels: Sequence[int]) -> list[_Item]:
    """Items in reading order, each with its level, rearranged from left to right (L2)."""
    ordered = list(items)
    for least in range(max(levels, default=0), 0, -1):
        for start, end in _stretches([level >= least for level in levels]):
            ordered[start:end] = reversed(ordered[start:end])
    return ordered


def _resolve_weak(kinds: list[str], base: str) -> None:
    """Give marks, digits and their separators a direction (W1 to W7)."""
    strong = base
    for at, kind in enumerate(kinds):
        if kind == "NSM" or kind in _IGNORED:
            kinds[at] = kinds[at - 1] if at else base
        elif kind in ("L", "R", "AL"):
            strong, kinds[at] = kind, kind.replace("AL", "R")
        elif kind == "EN" and strong == "AL":
            kinds[at] = "AN"
    for at in range(1, len(kinds) - 1):
        if kinds[at - 1 : at + 2] in (["EN", "ES", "EN"], ["EN", "CS", "EN"], ["AN", "CS", "AN"]):
            kinds[at] = kinds[at - 1]
    for start, end in _stretches([kind == "ET" for kind in kinds]):
        if "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    strong = base
    for at, kind in enumerate(kinds):
        if kind in ("L", "R"):
            strong = kind
        elif kind == "EN" and strong == "L":
            kinds[at] = "L"


def _resolve_brackets(text: str, kinds: list[str], base: str) -> None:
    """Give both brackets of a pair the same direction (N0)."""
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    for at, char in enumerate(text):
        if char in _CLOSERS:
            opened.append(at)
        elif char in _CLOSERS.values():
            for depth in reversed(range(len(opened))):
                if _CLOSERS[text[opened[depth]]] == char:
                    pairs.append((opened[depth], at))
                    del opened[depth:]
                    break
    for start, end in sorted(pairs):
        inside = {_SIDES[kind] for kind in kinds[start:end] if kind in _SIDES}
        if inside:
            before = (_SIDES[kind] for kind in reversed(kinds[:start]) if kind in _SIDES)
            kinds[start] = kinds[end] = base if base in inside else next(before, base)


def _stretches(chosen: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """The start and end of each run of true values."""
    start = 0
    for is_chosen, run in groupby(chosen):
        end = start + len(list(run))
        if is_chosen:
            yield start, end
        start = end
