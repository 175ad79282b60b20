"""The letter to try next."""

from contextlib import suppress
from typing import NamedTuple

from wilywords.hangman.perfect_play import value_of
from wilywords.hangman.rules import BLANK, Position
from wilywords.hangman.search import OutOfStepsError, Search, StepBudget
from wilywords.hangman.word_index import WordIndex, WordSet
from wilywords.letters import graphemes
from wilywords.messages import listed

_STEPS = 12_000
# Checking one letter needs few steps, since the main search has already cached most answers.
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

    def __repr__(self) -> str:
        """Thousands of words can fit a board, so only the first few are shown."""
        words = listed(list(self.words))
        misses = f"at_least={self.at_least}, at_most={self.at_most}"
        return f"<Hint: letter={self.letter!r}, {misses}, words: {words}>"

    def to_dict(self) -> dict[str, object]:
        return {"letter": self.letter, "words": list(self.words)}


def advise(position: Position) -> Hint:
    """A hint: the commonest of the letters that do best against a perfect host."""
    words = tuple(position.word_index.members(position.words))
    if BLANK not in position.pattern:
        return Hint(None, words, 0, 0)
    index = WordIndex(words, position.word_index.length)
    search = Search(index)
    value = value_of(search, StepBudget(_STEPS))
    letters = [letter for letter in index.alphabet if letter not in position.guessed]
    letters.sort(key=lambda letter: index.holding(letter).bit_count(), reverse=True)
    safe = (letter for letter in letters if _limits_misses_to(value.at_most, letter, search))
    return Hint(next(safe, letters[0]), words, value.at_least, value.at_most)


def _limits_misses_to(misses: int, letter: str, search: Search) -> bool:
    """True if, after guessing `letter`, the player is proven to suffer at most `misses` misses.

    So no family may force one more. For the family without the letter, the guess is itself a miss.
    """
    index, budget = search.index, StepBudget(_STEPS_FOR_A_LETTER)
    holding = index.holding(letter)
    with suppress(OutOfStepsError):
        return not any(
            search.forces(family, misses + 1 if family & holding else misses, budget)
            for family in index.split(index.everything, letter)
        )
    return False


def fitting(index: WordIndex, pattern: str, missed: frozenset[str]) -> WordSet:
    """The words that would show this board. A letter on it shows everywhere that it occurs."""
    board = graphemes(pattern)
    words = index.everything
    for letter in missed.union(board) - {BLANK}:
        for shown, holders in zip(board, index.places(letter), strict=True):
            words &= holders if shown == letter else ~holders
    return words
