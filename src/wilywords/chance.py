"""Seeded randomness that is the same on every machine and every Python version.

Python promises a stable sequence only for `Random.random`, so all else is built on that.
"""

import os
from collections.abc import MutableSequence, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def fresh_seed() -> int:
    """A seed short enough to copy by hand."""
    return int.from_bytes(os.urandom(4)) % 1_000_000


class Chance:
    """A stream of random choices. Equal arguments, such as (seed, "filler"), give equal streams."""

    def __init__(self, *seed: int | str) -> None:
        self.fraction = Random("\0".join(map(str, seed)).encode(errors="replace")).random

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        return int(self.fraction() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
