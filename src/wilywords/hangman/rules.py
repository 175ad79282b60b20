"""A position, and the families into which a guess splits its words."""

from typing import NamedTuple

from wilywords.hangman.pool import Pool, WordSet
from wilywords.letters import graphemes

BLANK = "-"


class Family(NamedTuple):
    """The words that would all answer a guess alike."""

    words: WordSet
    pattern: str
    # Where the guess shows on the board; nowhere for a miss.
    places: tuple[int, ...]

    @property
    def size(self) -> int:
        return self.words.bit_count()

    @property
    def cost(self) -> int:
        """The misses that this answer charges."""
        return 0 if self.places else 1


class Position(NamedTuple):
    """All that a host's next answer may depend on, apart from the seed."""

    pool: Pool
    words: WordSet
    pattern: str
    guessed: frozenset[str]
    remaining: int

    def families(self, letter: str) -> list[Family]:
        """In the order in which their patterns first appear among the words."""
        board = graphemes(self.pattern) if len(self.pattern) > self.pool.length else self.pattern
        holders = self.pool.places(letter)
        families = []
        for words in sorted(self.pool.split(self.words, letter), key=lambda each: each & -each):
            places = tuple(place for place, holder in enumerate(holders) if words & holder)
            shown = (letter if place in places else each for place, each in enumerate(board))
            families.append(Family(words, "".join(shown), places))
        return families

    def word_families(self, word: str) -> list[Family]:
        """The answers to a whole word: no, if another is left, and yes, if it is left itself."""
        itself = self.words & self.pool.only(word)
        hidden = (place for place, each in enumerate(graphemes(word)) if each not in self.guessed)
        both = Family(self.words ^ itself, self.pattern, ()), Family(itself, word, tuple(hidden))
        return [family for family in both if family.words]

    def after(self, guess: str, family: Family) -> "Position":
        guessed = self.guessed | {guess}
        return Position(
            self.pool, family.words, family.pattern, guessed, self.remaining - family.cost
        )


def opening(pool: Pool, guesses: int) -> Position:
    return Position(pool, pool.everything, BLANK * pool.length, frozenset(), guesses)
