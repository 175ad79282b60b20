"""The letter to try next."""

from typing import NamedTuple

from wilywords.hangman.rules import BLANK, Position


class Hint(NamedTuple):
    """The best `letter` to try (None if none is hidden) and the `words` that still fit.

    Perfect play from here, starting with that letter, comes to between `at_least` and `at_most`
    more misses. Where they are equal, no letter is better.
    """

    letter: str | None
    words: tuple[str, ...]
    at_least: int
    at_most: int

    def to_dict(self) -> dict[str, object]:
        return {"letter": self.letter, "words": list(self.words)}


def advise(position: Position) -> Hint:
    pool = position.pool
    words = tuple(pool.members(position.words))
    if BLANK not in position.pattern:
        return Hint(None, words, 0, 0)
    letters = [letter for letter in pool.alphabet if letter not in position.guessed]
    best = max(letters, key=lambda letter: (position.words & pool.holding(letter)).bit_count())
    return Hint(best, words, 0, len(letters))
