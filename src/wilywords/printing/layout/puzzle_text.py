"""What a page says about its puzzle: the words in order, the directions, the hidden message."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from wilywords.letters import graphemes, is_letter, letters_of, normalised, plain_form
from wilywords.messages import listed
from wilywords.printing.fonts.shaping import GLUE
from wilywords.printing.style import Style
from wilywords.wordsearch.grid import ALL_DIRECTIONS, HOLE, Direction
from wilywords.wordsearch.puzzle import Answer, Puzzle

DEFAULT_TITLE = "Word Search"

# Letters that an alphabet counts as its own. Each group follows the first letter in it.
_OWN_LETTERS = {
    "": "ГҐ ЕЄ ИІЇЙЈ ДЂ ЛЉ НЊ ТЋ УЎ ЧЏ",
    "cs": "CČ RŘ SŠ ZŽ",
    "da": "ZÆØÅ",
    "es": "NÑ",
    "fi": "ZÅÄÖ",
    "no": "ZÆØÅ",
    "pl": "AĄ CĆ EĘ LŁ NŃ OÓ SŚ ZŹŻ",
    "sv": "ZÅÄÖ",
    "tr": "CÇ GĞ Iİ OÖ SŞ UÜ",
}
_PLACES = {
    language: {
        letter: group[0] + "\U0010ffff" * place
        for group in f"{_OWN_LETTERS['']} {groups}".split()
        for place, letter in enumerate(group)
    }
    | {"Ё": "Е"}
    for language, groups in _OWN_LETTERS.items()
}
_STRAIGHT = {"E": "across", "S": "down", "W": "backwards", "N": "up"}
_DIAGONAL = {"SE": "down-right", "SW": "down-left", "NW": "up-left", "NE": "up-right"}


class Item(NamedTuple):
    """An entry in the list under a grid: a word, or a clue and its number."""

    text: str
    number: str = ""


class Blank(NamedTuple):
    """A character of the hidden message: a letter and its cell, or a sign that is given."""

    text: str
    cell: tuple[int, int] | None = None


def tidy(text: str) -> str:
    """A user's text as one line, without the controls that no font can draw."""
    visible = (
        " " if unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff" else char
        for char in normalised(text)
    )
    return " ".join((text if text.isascii() and text.isprintable() else "".join(visible)).split())


def title_of(puzzle: Puzzle) -> str:
    return tidy(puzzle.title) or DEFAULT_TITLE


def has_clues(puzzle: Puzzle) -> bool:
    return any(answer.clue.strip() for answer in puzzle.answers)


def list_items(puzzle: Puzzle, style: Style, *, solved: bool) -> list[Item]:
    """The words in alphabetical order; or the clues in the author's order, or their answers."""
    words = [tidy(word) for word in puzzle.words]
    words = [style.cased(word, puzzle.language) if word.isupper() else word for word in words]
    if not has_clues(puzzle):
        words.sort(key=lambda word: _alphabetical(word, puzzle.language))
        return [Item(word) for word in words]
    return [
        Item(word if solved or not tidy(answer.clue) else _clue(answer), f"{number}.")
        for number, (word, answer) in enumerate(zip(words, puzzle.answers, strict=True), 1)
    ]


def _clue(answer: Answer) -> str:
    """With its count of letters: (3,5) for "ice cream", as a crossword has it."""
    counts = [count for word in answer.word.split() if (count := len(letters_of(word)))]
    if sum(counts) != answer.match.length:
        counts = [answer.match.length]
    return f"{tidy(answer.clue)}{GLUE}({','.join(map(str, counts))})"


def _alphabetical(word: str, language: str) -> tuple[str, str]:
    places = _PLACES.get(language, _PLACES[""])
    return "".join(places.get(each) or plain_form(each) for each in letters_of(word)), word


def directions_of(puzzles: Iterable[Puzzle]) -> tuple[Direction, ...]:
    used: set[Direction] = set()
    for puzzle in puzzles:
        used.update(puzzle.directions, (answer.match.direction for answer in puzzle.answers))
    return tuple(direction for direction in ALL_DIRECTIONS if direction in used)


def directions_sentence(directions: tuple[Direction, ...]) -> str:
    if len(directions) == len(ALL_DIRECTIONS):
        return "Words run in all eight directions."
    ways = [name for direction, name in _STRAIGHT.items() if direction in directions]
    slants = [name for direction, name in _DIAGONAL.items() if direction in directions]
    if slants == ["down-right", "up-right"] or len(slants) == len(_DIAGONAL):
        ways.append("diagonally")
    elif slants:
        ways += [f"diagonally {slants[0]}", *slants[1:]]
    return f"Words run {listed(ways, 8)}."


def message_words(puzzle: Puzzle) -> list[list[Blank]]:
    """The hidden message, word by word. Its letters are read off the first unused cells."""
    if not puzzle.message:
        return []
    used = {cell for answer in puzzle.answers for cell in answer.match.cells}
    spare = (
        Blank(letter, (row, col))
        for row, letters in enumerate(puzzle.grid, 1)
        for col, letter in enumerate(letters, 1)
        if letter != HOLE and (row, col) not in used
    )
    words = []
    for word in tidy(puzzle.message).split():
        blanks = []
        for sign in graphemes(word):
            if not is_letter(sign):
                blanks.append(Blank(sign))
            for letter in letters_of(sign):
                blanks.append(next(spare, Blank(letter)))
                # Without accents, Œ takes two cells.
                if blanks[-1].text != letter and len(letters_of(plain_form(letter))) > 1:
                    blanks.append(next(spare, Blank(letter)))
        words.append(blanks)
    return words


def message_cells(words: list[list[Blank]]) -> list[tuple[int, int]]:
    return [blank.cell for word in words for blank in word if blank.cell]
