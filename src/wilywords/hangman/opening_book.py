"""The few words that force the most misses from an empty board.

Finding them would be half of the ruthless host's first move, so opening_book.json holds them for
the built-in vocabularies. `python -m scripts.write_opening_book` renews it.
"""

import json
import zlib
from functools import cache
from importlib.resources import files
from weakref import WeakKeyDictionary

from wilywords.hangman.perfect_play import lower_bound
from wilywords.hangman.search import Search, StepBudget
from wilywords.hangman.word_index import WordIndex, WordSet, word_set

_STEPS = 11_000

_cores: WeakKeyDictionary[WordIndex, WordSet] = WeakKeyDictionary()


def opening_core(index: WordIndex) -> WordSet:
    """The index's core, from the book or by a search, cached for all games."""
    if index not in _cores:
        numbers = book().get(key_of(index))
        _cores[index] = searched_core(index) if numbers is None else word_set(numbers)
    return _cores[index]


def searched_core(index: WordIndex) -> WordSet:
    return lower_bound(Search(index), StepBudget(_STEPS)).core


def key_of(index: WordIndex) -> str:
    """A name that changes with the words, so that a changed vocabulary gets a fresh search."""
    checksum = zlib.crc32(" ".join(index.words).encode(errors="replace"))
    return f"{len(index.words)} words of {index.length} letters, {checksum:08x}"


@cache
def book() -> dict[str, list[int]]:
    """For each key, the numbers of the core's words."""
    cores: dict[str, list[int]] = json.loads(
        (files(__package__) / "opening_book.json").read_bytes()
    )
    return cores
