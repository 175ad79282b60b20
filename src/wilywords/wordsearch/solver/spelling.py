"""How a listed word may be spelled in a given grid: CAFÉ is CAFE in a grid that has no É."""

from functools import cache
from itertools import islice, product

from wilywords.letters import letters_of, plain_form, semitic_cell, unpointed, with_final_letters
from wilywords.wordsearch.grid import Grid, cluster_codes, flat_cells

_MOST_SPELLINGS = 64
_VIRAMAS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d"


class Speller:
    """Spells words in the characters of `flat_cells`, and remembers which lost an accent."""

    def __init__(self, grid: Grid, digits: bool) -> None:
        self._digits = digits
        self.codes = cluster_codes(grid)
        cells = flat_cells(grid)
        self.has = cache(
            lambda letter: letter in self.codes or (len(letter) == 1 and letter in cells)
        )
        self.unaccented: set[str] = set()

    @property
    def keeps_ascii(self) -> bool:
        """Whether a word of the letters A to Z has no spelling but its own."""
        return not (self.has("ß") or self.has("İ"))

    def spellings(self, word: str) -> list[str]:
        forms = [word]
        if self.has("İ") and "i" in word:  # Turkish, where the capital of i keeps its dot
            forms.append(word.replace("i", "İ"))
        if not word.isascii():
            # A Hebrew or Arabic grid may have points and final letters, or leave them out.
            bare = semitic_cell(word)
            forms = list(dict.fromkeys([*forms, unpointed(word), bare, with_final_letters(bare)]))
        spelled = [
            "".join(self._cells(letter, word) for letter in letters_of(f, self._digits))
            for f in forms
        ]
        if self.has("ß"):
            spelled = [variant for each in spelled for variant in _with_sharp_s(each)]
        return list(dict.fromkeys(spelled))

    def _cells(self, letter: str, word: str) -> str:
        """The characters that stand for a letter in this grid; "?" matches no cell."""
        if self.has(letter):
            return self.codes.get(letter, letter)
        if (plain := plain_form(letter)) != letter:
            if plain != semitic_cell(letter):
                self.unaccented.add(word)
            return plain
        # Some setters give each consonant of a conjunct (क्ष) a cell of its own.
        for at, char in enumerate(letter[:-1], 1):
            if char in _VIRAMAS:
                return self._cells(letter[:at], word) + self._cells(letter[at:], word)
        return letter if len(letter) == 1 else "?"


def _with_sharp_s(spelling: str) -> list[str]:
    """The spelling with each SS as it is, or as ß."""
    first, *rest = spelling.split("SS")
    choices = product(*(("SS" + piece, "ß" + piece) for piece in rest))
    return [first + "".join(pieces) for pieces in islice(choices, _MOST_SPELLINGS)]
