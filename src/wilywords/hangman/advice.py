"""The letter to try next."""

from contextlib import suppress
from typing import NamedTuple

from wilywords.hangman.pool import Pool, WordSet
from wilywords.hangman.rules import BLANK, Position
from wilywords.hangman.search import Budget, OutOfStepsError, Search
from wilywords.hangman.value import value_of
from wilywords.letters import graphemes

_STEPS = 15_000
# The search has met the best letter's families already, so checking a letter needs few more.
_STEPS_FOR_A_LETTER = 300


class Hint(NamedTuple):
    """The best `letter` to try (None if none is hidden) and the `words` that still fit.

    Perfect play from here, starting with that letter, comes to between `at_least` and `at_most`
    more misses. Where they are equal, no letter is better.
    """

    letter: str | None
    words: tuple[str, ...]
    at_least: int
    at_most: int
    notes: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, object]:
        return {"letter": self.letter, "words": list(self.words)}


def advise(position: Position) -> Hint:
    """Of the letters that do best against a perfect host, the one that most words have."""
    words = tuple(position.pool.members(position.words))
    if BLANK not in position.pattern:
        return Hint(None, words, 0, 0)
    pool = Pool(words, position.pool.length)
    search = Search(pool)
    value = value_of(search, Budget(_STEPS))
    letters = [letter for letter in pool.alphabet if letter not in position.guessed]
    letters.sort(key=lambda letter: pool.holding(letter).bit_count(), reverse=True)
    safe = (letter for letter in letters if _holds_to(value.at_most, letter, search))
    return Hint(next(safe, letters[0]), words, value.at_least, value.at_most)


def _holds_to(misses: int, letter: str, search: Search) -> bool:
    """Whether it is proven that this letter lets the host force no more than so many misses."""
    pool, budget = search.pool, Budget(_STEPS_FOR_A_LETTER)
    holding = pool.holding(letter)
    with suppress(OutOfStepsError):
        return not any(
            search.core(family, misses + 1 if family & holding else misses, budget)
            for family in pool.split(pool.everything, letter)
        )
    return False


def fitting(pool: Pool, pattern: str, missed: frozenset[str]) -> WordSet:
    """The words that would show this board. A letter on it shows everywhere that it occurs."""
    board = graphemes(pattern)
    words = pool.everything
    for letter in missed.union(board) - {BLANK}:
        for shown, holders in zip(board, pool.places(letter), strict=True):
            words &= holders if shown == letter else ~holders
    return words
