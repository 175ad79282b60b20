"""What a page says about its puzzle: the words in order, the directions, the hidden message.

player/puzzle-text.js has the same rules, and tests/web/test_player_rules.py compares the two.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from wilywords.letters import graphemes, is_letter, letters_of, normalised, plain_form, semitic_cell
from wilywords.messages.catalogue import ENGLISH, Catalogue
from wilywords.printing.style import Style
from wilywords.wordsearch.grid import ALL_DIRECTIONS, HOLE, Direction
from wilywords.wordsearch.puzzle import Answer, Puzzle
from wilywords.wordsearch.reading_order import mirrored_direction

# Letters that have a place of their own in a language's alphabet: "NÑ" says that Ñ comes after N.
# The Cyrillic groups under "" apply to every language.
OWN_LETTERS = {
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
# What each of those letters sorts as. Ñ becomes N plus the last character in Unicode, which puts
# it after NZ and before O.
_PLACES = {
    language: {
        letter: group[0] + "\U0010ffff" * place
        for group in f"{OWN_LETTERS['']} {groups}".split()
        for place, letter in enumerate(group)
    }
    | {"Ё": "Е"}
    for language, groups in OWN_LETTERS.items()
}
# A joiner or an emoji selector, after a character for which it matters.
_SHAPING_SIGN = re.compile("((?<=[^\x00-\u058f])[\u200c\u200d\ufe0f]|\ufe0f(?=\u20e3))")
_STRAIGHT = ("E", "S", "W", "N")
_DIAGONAL = ("SE", "SW", "NW", "NE")


class Item(NamedTuple):
    """An entry in the list under a grid: a word, or a clue and its number."""

    text: str
    number: str = ""


class Blank(NamedTuple):
    """One place in the hidden message: a letter and its cell, or a digit or mark with no cell."""

    text: str
    cell: tuple[int, int] | None = None


def tidy(text: str) -> str:
    """A user's text as one line, without the controls that no font can draw."""
    visible = (
        " " if unicodedata.category(char) in ("Cc", "Cs") or char in "\ufffe\uffff" else char
        for char in _composed(text)
    )
    return " ".join((text if text.isascii() and text.isprintable() else "".join(visible)).split())


def _composed(text: str) -> str:
    """Like `normalised`, but it keeps what joins 👩‍🚀, colours ❤️ and shapes Persian."""
    parts = _SHAPING_SIGN.split(text)
    return "".join(part if place % 2 else normalised(part) for place, part in enumerate(parts))


def title_of(puzzle: Puzzle, catalogue: Catalogue) -> str:
    return title_or_default(puzzle.title, catalogue)


def title_or_default(title: str, catalogue: Catalogue) -> str:
    return tidy(title) or catalogue.say("puzzle.default_title")


def has_clues(puzzle: Puzzle) -> bool:
    return any(answer.clue.strip() for answer in puzzle.answers)


def list_items(puzzle: Puzzle, style: Style, *, solved: bool) -> list[Item]:
    """The words in alphabetical order; or the clues in the author's order, or their answers."""
    words = [tidy(word) for word in puzzle.words]
    words = [style.cased(word, puzzle.language) if word.isupper() else word for word in words]
    if not has_clues(puzzle):
        words.sort(key=lambda word: _alphabetical(word, puzzle.language))
        return [Item(word) for word in words]
    texts = [
        word if solved or not tidy(answer.clue) else _clue_with_length(answer, style.catalogue)
        for word, answer in zip(words, puzzle.answers, strict=True)
    ]
    return [Item(text, f"{number}.") for number, text in enumerate(texts, 1)]


def _clue_with_length(answer: Answer, catalogue: Catalogue) -> str:
    """A clue with its answer's length, as in a crossword: (3,5) for "ice cream"."""
    counts = [count for word in answer.word.split() if (count := len(letters_of(word)))]
    # The counts can differ from the grid: with its accents dropped, "cœur" takes five cells.
    if sum(counts) != answer.match.length:
        counts = [answer.match.length]
    return catalogue.say("puzzle.clue", clue=tidy(answer.clue), lengths=",".join(map(str, counts)))


def _alphabetical(word: str, language: str) -> tuple[str, str]:
    """A sort key that ignores case, punctuation, and accents that the alphabet doesn't count."""
    places = _PLACES.get(language, _PLACES[""])
    return "".join(places.get(each) or plain_form(each) for each in letters_of(word)), word


def directions_of(puzzles: Iterable[Puzzle]) -> tuple[Direction, ...]:
    """Every direction that the puzzles allow or use, in the standard order."""
    used: set[Direction] = set()
    for puzzle in puzzles:
        used.update(puzzle.directions, (answer.match.direction for answer in puzzle.answers))
    return tuple(direction for direction in ALL_DIRECTIONS if direction in used)


def directions_sentence(
    directions: tuple[Direction, ...], catalogue: Catalogue = ENGLISH, *, mirrored: bool = False
) -> str:
    """The sentence that says which ways the words run, e.g. across and down.

    In a `mirrored` grid, "across" still means forwards, but the diagonals swap left and right.
    """
    if len(directions) == len(ALL_DIRECTIONS):
        return catalogue.say("directions.all")
    keys = [f"way.{way}" for way in _STRAIGHT if way in directions]
    diagonals = [way for way in _DIAGONAL if way in directions]
    # "Diagonally" alone means all four diagonals, or the two that read forwards.
    if diagonals == ["SE", "NE"] or len(diagonals) == len(_DIAGONAL):
        keys.append("way.diagonal")
    elif diagonals:
        if mirrored:
            diagonals = [
                way for way in _DIAGONAL if mirrored_direction(Direction(way)) in directions
            ]
        keys += [f"way.{diagonals[0]}", *(f"way.after_a_diagonal.{way}" for way in diagonals[1:])]
    ways = catalogue.listed([catalogue.say(key) for key in keys])
    return catalogue.say("directions.some", ways=ways)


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
                # If the message has Œ and the cell doesn't, accents were dropped, and the
                # letter was written in two cells as O, E.
                if blanks[-1].text != letter and len(letters_of(plain_form(letter))) > 1:
                    blanks.append(next(spare, Blank(letter)))
                elif blanks[-1].text == semitic_cell(letter):
                    # The message is spelled properly, though its cell lacks a final form.
                    blanks[-1] = blanks[-1]._replace(text=letter)
        words.append(blanks)
    return words


def message_cells(words: list[list[Blank]]) -> list[tuple[int, int]]:
    return [blank.cell for word in words for blank in word if blank.cell]
