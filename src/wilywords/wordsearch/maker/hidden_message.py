"""The hidden message takes the first unused cells, so only moving a word can move its letters."""

from collections.abc import Iterator, Sequence

from wilywords.chance import Chance
from wilywords.wordsearch.grid import Direction
from wilywords.wordsearch.maker.board import EMPTY, Board
from wilywords.wordsearch.maker.fault_checker import FaultChecker

_TRIES = 300
_PROBES = 30


def write_message(watch: FaultChecker, message: str) -> list[int]:
    """Put the message on the board. Gives its cells."""
    cells = watch.board.first_free(len(message))
    for cell, letter in zip(cells, message, strict=True):
        watch.board.cells[cell] = letter
    return cells


def untangle(
    watch: FaultChecker, message: str, directions: Sequence[Direction], chance: Chance
) -> int:
    """Move words across whatever the message would spell by accident (ASS in FIRST CLASS).

    No move makes things worse, or leaves the message too few cells. Gives the steps taken.
    """
    board = watch.board
    words = list(board.places)
    faults = _faults(watch, message)
    for tries in range(_TRIES):
        if not faults:
            return tries * _steps_a_try(message)
        fault = chance.choice(faults)
        involved = [word for cell in fault for word in board.words_at(cell)]
        word = chance.choice(involved if involved and chance.below(2) else words)
        old = board.lift(word)
        if any(watch.lay(word, at) for at in _places_near(fault, word, board, directions, chance)):
            if board.free >= len(message) and len(after := _faults(watch, message)) <= len(faults):
                faults = after
                continue
            board.lift(word)
        board.put(word, old)
    return _TRIES * _steps_a_try(message)


def _steps_a_try(message: str) -> int:
    return _PROBES + 3 * len(message)


def _places_near(
    fault: range, word: str, board: Board, directions: Sequence[Direction], chance: Chance
) -> Iterator[range]:
    for _ in range(_PROBES):
        # Covering a cell before the fault shifts the message along, which may do as well.
        cell = chance.choice(fault) if chance.below(3) else chance.below(fault[-1] + 1)
        step = board.steps[chance.choice(directions)]
        if place := board.place_through(cell, chance.below(len(word)), step, len(word)):
            yield place


def _faults(watch: FaultChecker, message: str) -> list[range]:
    """The faults that the message would cause; a rude one is there three times, to weigh more."""
    cells = write_message(watch, message)
    faults = list(dict.fromkeys(fault for cell in cells for fault in watch.faults_at(cell)))
    faults += 2 * [fault for fault in faults if watch.is_rude(fault)]
    for cell in cells:
        watch.board.cells[cell] = EMPTY
    return faults
