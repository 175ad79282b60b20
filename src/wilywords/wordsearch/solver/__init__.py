"""Finding words in a grid. docs/search.md explains the method.

A key is a word in the characters of `flat_cells`; keys are distinct and never empty.
"""

import sys
from collections.abc import Iterable, Sequence
from itertools import islice

from wilywords.wordsearch.grid import ALL_DIRECTIONS, Direction, Grid, Match
from wilywords.wordsearch.solver import small_search
from wilywords.wordsearch.solver.flat_grid import NESTED, Board
from wilywords.wordsearch.solver.spelling import Speller

# The plain search's work is about (cells + 100) * keys. Up to these it beats the sweep.
_PLAIN_WORK = 100_000
_PLAIN_WORK_SAVING_AN_IMPORT = 5_000_000
_PLAIN_READINGS = 20_000
# Entries of the sweep's table, at worst: a long list in a script of thousands of letters.
_LARGEST_TABLE = 600_000_000


def all_places(board: Board, keys: Sequence[str]) -> dict[int, list[int]]:
    """Every place of each key that occurs, by the key's index."""
    found = _plain_readings(board, keys)
    if found is not None:
        return small_search.all_places(found)
    from wilywords.wordsearch.solver.sweep import Sweep

    return Sweep(board, keys).all_places()


def best_ranks(board: Board, keys: Sequence[str]) -> dict[int, int]:
    """The rank of the reading to report for each key that occurs, by the key's index."""
    found = _plain_readings(board, keys)
    if found is not None:
        return small_search.best_ranks(found, len(keys))
    from wilywords.wordsearch.solver.sweep import Sweep

    return Sweep(board, keys).best_ranks()


def _plain_readings(board: Board, keys: Sequence[str]) -> list[small_search.Reading] | None:
    """All the readings, unless this is a job for the sweep."""
    if not keys:
        return []
    letters = "".join(keys)
    symbols = 27 if letters.isascii() else len(set(letters)) + 1
    if 2 * len(letters) * symbols > _LARGEST_TABLE:
        return list(small_search.readings(board, keys))
    limit = _PLAIN_WORK if "numpy" in sys.modules else _PLAIN_WORK_SAVING_AN_IMPORT
    if (board.size + 100) * len(keys) > limit:
        return None
    found = list(islice(small_search.readings(board, keys), _PLAIN_READINGS))
    return found if len(found) < _PLAIN_READINGS else None


def find_words(
    grid: Grid,
    words: dict[str, str],
    directions: Iterable[Direction] = ALL_DIRECTIONS,
    *,
    every: bool = False,
) -> tuple[dict[str, tuple[Match, ...]], list[str]]:
    """Search for `words`, which maps each word's `key_of` to the word as listed.

    Gives the matches of those that occur, by that key: all of them, or the one to report.
    Also gives the words that were found only by dropping their accents.
    """
    board, speller = Board(grid, directions), Speller(grid)
    keys = list(words)
    if speller.keeps_ascii and "".join(keys).isascii():
        if every:
            return {
                keys[index]: tuple([board.match(place, len(keys[index])) for place in places])
                for index, places in all_places(board, keys).items()
            }, []
        return {
            keys[index]: (board.match(rank % NESTED, len(keys[index])),)
            for index, rank in best_ranks(board, keys).items()
        }, []

    # A word may have several spellings here (ß), and several words one (É and E).
    owners: dict[str, list[str]] = {}
    for key, word in words.items():
        for spelling in speller.spellings(word):
            owners.setdefault(spelling, []).append(key)
    spellings = list(owners)
    ranked: dict[str, list[tuple[int, int]]] = {}
    found = (
        all_places(board, spellings)
        if every
        else {index: [rank] for index, rank in best_ranks(board, spellings).items()}
    )
    for index, ranks in found.items():
        for key in owners[spellings[index]]:
            ranked.setdefault(key, []).extend((rank, len(spellings[index])) for rank in ranks)
    matches = {
        key: tuple(
            board.match(rank % NESTED, n) for rank, n in sorted(ranks)[: None if every else 1]
        )
        for key, ranks in ranked.items()
    }
    return matches, [w for key, w in words.items() if key in matches and w in speller.unaccented]
