"""The hidden message, which fills the first cells that no word uses.

Its letters can't be redrawn, so the only way to fix a fault in it is to move a word.
"""

from collections.abc import Iterator, Sequence

from wilywords.chance import Chance
from wilywords.wordsearch.grid import Direction
from wilywords.wordsearch.maker.board import EMPTY, Board
from wilywords.wordsearch.maker.fault_checker import FaultChecker

_TRIES = 300
_PROBES = 30


def write_message(checker: FaultChecker, message: str) -> list[int]:
    """Put the message on the board, and return its cells."""
    cells = checker.board.first_free(len(message))
    for cell, letter in zip(cells, message, strict=True):
        checker.board.cells[cell] = letter
    return cells


def fix_message_faults(
    checker: FaultChecker, message: str, directions: Sequence[Direction], chance: Chance
) -> int:
    """Move words to break up what the message spells by accident, such as ASS in FIRST CLASS.

    A move is kept if it adds no faults and leaves enough cells for the message. Returns the steps
    taken.
    """
    board = checker.board
    words = list(board.places)
    faults = _faults(checker, message)
    for tries in range(_TRIES):
        if not faults:
            return tries * _steps_a_try(message)
        fault = chance.choice(faults)
        involved = [word for cell in fault for word in board.words_at(cell)]
        word = chance.choice(involved if involved and chance.below(2) else words)
        old = board.remove(word)
        if any(
            checker.try_put(word, at) for at in _places_near(fault, word, board, directions, chance)
        ):
            if board.free >= len(message) and len(after := _faults(checker, message)) <= len(
                faults
            ):
                faults = after
                continue
            board.remove(word)
        board.put(word, old)
    return _TRIES * _steps_a_try(message)


def _steps_a_try(message: str) -> int:
    return _PROBES + 3 * len(message)


def _places_near(
    fault: range, word: str, board: Board, directions: Sequence[Direction], chance: Chance
) -> Iterator[range]:
    """Random places for the word, most of which cross the fault."""
    for _ in range(_PROBES):
        # Covering a cell before the fault shifts the message along, which may do as well.
        cell = chance.choice(fault) if chance.below(3) else chance.below(fault[-1] + 1)
        step = board.steps[chance.choice(directions)]
        if place := board.place_through(cell, chance.below(len(word)), step, len(word)):
            yield place


def _faults(checker: FaultChecker, message: str) -> list[range]:
    """The faults that the message would cause. A rude one is listed three times, to count more."""
    cells = write_message(checker, message)
    faults = list(dict.fromkeys(fault for cell in cells for fault in checker.faults_at(cell)))
    faults += 2 * [fault for fault in faults if checker.is_rude(fault)]
    for cell in cells:
        checker.board.cells[cell] = EMPTY
    return faults
