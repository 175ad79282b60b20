"""Entries with more than letters in them, such as "cell wall" and "rock 'n' roll".

The game is played on the letters alone. All else is the entry's *shape*, shown from the start.
"""

from collections.abc import Iterable, Sequence

from wilywords.hangman.dictionary import A_TO_Z, Dictionary
from wilywords.hangman.letter_case import without_final_forms
from wilywords.letters import graphemes, is_letter

# A phrase's characters, with "" for each letter: "x-ray" is ("", "-", "", "", "").
Shape = tuple[str, ...]


def shape_of(phrase: str) -> Shape:
    return tuple("" if is_letter(each) else each for each in graphemes(phrase))


def letters_in(phrase: str) -> str:
    return "".join(filter(is_letter, graphemes(phrase)))


def letters_used(phrases: Iterable[str]) -> frozenset[str]:
    """The keys that a player needs for these lower-case phrases."""
    return frozenset(filter(is_letter, graphemes(without_final_forms("\n".join(phrases)))))


class Phrases(Dictionary):
    """Lower-case phrases of one shape, and the `keys` that a player is offered for them."""

    def __init__(self, phrases: Sequence[str], keys: frozenset[str], *, turkish: bool) -> None:
        super().__init__(list(dict.fromkeys(map(letters_in, phrases))), "the list")
        self._shape = shape_of(phrases[0])
        self.length = self._shape.count("")
        self.letters = keys
        self.alphabet = A_TO_Z | keys
        self._turkish = turkish

    def cells(self, board: str) -> list[str]:
        letters = iter(super().cells(board))
        return [mark or next(letters) for mark in self._shape]

    def shown(self, letters: str) -> str:
        rest = iter(graphemes(letters))
        return "".join(mark or next(rest) for mark in self._shape)

    def guessable(self, typed: str) -> str:
        return letters_in(typed)
