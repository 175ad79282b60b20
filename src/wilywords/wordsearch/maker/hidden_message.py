"""The hidden message, which fills the first cells that no word uses.

Its letters can't be redrawn, so the only way to fix a fault in it is to move a word. The same
goes for a *run*: five of its letters with no word between them, which would give it away.
"""

from collections.abc import Iterator, Sequence

from wilywords.chance import Chance
from wilywords.wordsearch.grid import Direction
from wilywords.wordsearch.maker.board import EMPTY, Board
from wilywords.wordsearch.maker.fault_checker import FaultChecker

READABLE = 5  # this many letters together give the message away
_TRIES = 300
_PROBES = 30
_CELLS_A_LOOK = 20  # a look around one cell takes as long as a scan of this many
# How bad each flaw is, beside a run that goes over the end of a row.
_RUN_IN_A_ROW, _REPEAT, _RUDE = 3, 15, 45


def write_message(checker: FaultChecker, message: str) -> list[int]:
    """Put the message on the board, and return its cells."""
    cells = checker.board.first_free(len(message))
    for cell, letter in zip(cells, message, strict=True):
        checker.board.cells[cell] = letter
    return cells


def _runs_of(board: Board, cells: Sequence[int]) -> list[range]:
    """Each stretch of the board in which five of the message's cells have no word between them."""
    ends = zip(cells, cells[READABLE - 1 :], strict=False)
    stretches = (range(first, last + 1) for first, last in ends)
    return [stretch for stretch in stretches if board.uses.keys().isdisjoint(stretch)]


def runs_in_a_row(board: Board, cells: Sequence[int]) -> list[range]:
    """The runs that don't go over the end of a row, which are the easiest to read."""
    return [run for run in _runs_of(board, cells) if len(run) == READABLE]


def fix_message_faults(
    checker: FaultChecker, message: str, directions: Sequence[Direction], chance: Chance
) -> int:
    """Move words to break up runs, and what the message spells by accident (ASS in FIRST CLASS).

    A move is kept if it makes nothing worse and leaves enough cells for the message. Returns the
    steps taken.
    """
    board = checker.board
    words = list(board.places)
    flaws = _flaws(checker, message)
    for tries in range(_TRIES):
        if not flaws:
            return tries * _steps_a_try(message)
        worst = max(flaws.values())
        flaw = chance.choice([flaw for flaw in flaws if flaws[flaw] == worst])
        involved = [word for cell in flaw for word in board.words_at(cell)]
        word = chance.choice(involved if involved and chance.below(2) else words)
        old = board.remove(word)
        if any(
            checker.try_put(word, at) for at in _places_near(flaw, word, board, directions, chance)
        ):
            if board.free >= len(message):
                after = _flaws(checker, message)
                if sum(after.values()) <= sum(flaws.values()):
                    flaws = after
                    continue
            board.remove(word)
        board.put(word, old)
    return _TRIES * _steps_a_try(message)


def _steps_a_try(message: str) -> int:
    return 4 * _PROBES + 3 * len(message)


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


def _flaws(checker: FaultChecker, message: str) -> dict[range, int]:
    """The runs and faults that the message would cause, and how bad each is."""
    cells = write_message(checker, message)
    runs = _runs_of(checker.board, cells)
    flaws = {run: _RUN_IN_A_ROW if len(run) == READABLE else 1 for run in runs}
    if checker.board.area < _CELLS_A_LOOK * len(cells):
        faults = checker.faults()
    else:
        faults = [fault for cell in cells for fault in checker.faults_at(cell)]
    flaws.update((fault, _RUDE if checker.is_rude(fault) else _REPEAT) for fault in faults)
    for cell in cells:
        checker.board.cells[cell] = EMPTY
    return flaws
