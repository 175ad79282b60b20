"""Where a game's words come from: a list of the user's, or a built-in vocabulary."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property

from wilywords.hangman.word_index import WordIndex
from wilywords.letters import graphemes
from wilywords.lexicon import vocabulary

LENGTHS = range(2, 30)
A_TO_Z = frozenset("abcdefghijklmnopqrstuvwxyz")


class Dictionary:
    """Distinct lower-case words, in the order given. `name` is what messages call them."""

    def __init__(self, words: Sequence[str], name: str, notes: Sequence[str] = ()) -> None:
        self.name = name
        self.notes = tuple(notes)
        self._words = words
        self._indexes: dict[int, WordIndex] = {}
        text = "\n".join(words)
        letters = A_TO_Z if text.isascii() else frozenset(graphemes(text)) - {"\n"}
        # The letters that a player may guess.
        self.alphabet = A_TO_Z | letters
        # `len` is much faster, but is wrong where a letter takes several code points.
        self._size = len if max(map(len, self.alphabet)) == 1 else _letter_count

    @cached_property
    def counts(self) -> dict[int, int]:
        """How many words there are of each length that has any, shortest first."""
        return dict(sorted(Counter(map(self._size, self._words)).items()))

    def index(self, length: int) -> WordIndex:
        if length not in self._indexes:
            self._indexes[length] = WordIndex(self._words_of_length(length), length)
        return self._indexes[length]

    def _words_of_length(self, length: int) -> list[str]:
        size = self._size
        return [word for word in self._words if size(word) == length]


class _Vocabulary(Dictionary):
    """A built-in vocabulary, which reads only the word lengths that are asked for."""

    def __init__(self, which: str) -> None:
        super().__init__((), f"the {which} vocabulary")
        self._which = which

    @cached_property
    def counts(self) -> dict[int, int]:
        return vocabulary.word_counts(self._which)

    def _words_of_length(self, length: int) -> list[str]:
        return vocabulary.words_of_length(self._which, length)


@cache
def built_in(which: str) -> Dictionary:
    return _Vocabulary(which)


def _letter_count(word: str) -> int:
    return len(graphemes(word))
