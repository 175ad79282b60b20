"""One try at a puzzle of one size: place the words, fill the gaps, and check the result.

A *fault* is a rude word, or a second copy of a listed word; see fault_checker.py.
"""

from collections.abc import Sequence
from typing import NamedTuple

from wilywords.chance import Chance
from wilywords.messages import listed
from wilywords.wordsearch.grid import HOLE
from wilywords.wordsearch.maker.board import EMPTY, Board
from wilywords.wordsearch.maker.budget import Budget, Progress
from wilywords.wordsearch.maker.capacity import Capacity
from wilywords.wordsearch.maker.cover import Coverer
from wilywords.wordsearch.maker.fault_checker import FaultChecker
from wilywords.wordsearch.maker.filler import Filler
from wilywords.wordsearch.maker.grid_words import GridWords
from wilywords.wordsearch.maker.hidden_message import fix_message_faults, write_message
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.maker.packing import MOST_CELLS, Annealer, Packer
from wilywords.wordsearch.maker.scatter import Scatter
from wilywords.wordsearch.puzzle import Answer, Puzzle

# After this many layouts, a repeat caused by the message or the filler is accepted with a note.
_LAYOUTS_BEFORE_ACCEPTING_REPEATS = 4
# A grid with more cells is slow to fill, so it accepts such repeats after one layout.
_SMALL_GRID = 10_000
_MOST_LAYOUTS_FOR_A_RUDE_MESSAGE = 12


class Failure(NamedTuple):
    """Why a size didn't work, as the start of a sentence."""

    cause: str


class Attempt:
    """Makes a puzzle of one size. The budget decides when it gives up, not which grid it makes."""

    def __init__(self, grid_words: GridWords, options: MakeOptions, capacity: Capacity) -> None:
        self.grid_words, self.options, self.capacity = grid_words, options, capacity
        self.words = capacity.words
        self.chance = Chance(options.seed, "grid")
        self.board = Board(capacity.size, capacity.outline)
        # With `cover`, the words are chosen during the search, which tells the checker of them.
        must_be_unique = () if options.cover else self.words
        self.checker = FaultChecker(self.board, grid_words.rude, must_be_unique, self._shortest())
        self._scatter = Scatter(self.checker, options.directions, len(self.words), self.chance)
        self._annealer: Annealer | None = None

    def _shortest(self) -> int:
        return min((len(word) for word in self.words if len(word) > 1), default=3)

    def run(self, budget: Budget, progress: Progress | None = None) -> Puzzle | Failure:
        """A puzzle of this size, or the reason why none was found.

        Each pass of the loop tries one *layout*, which is a place for every word:

        1. Place the words that aren't on the board yet.
        2. Write the message into the first empty cells, and fill the rest with random letters.
        3. Redraw filler letters until there is no fault. Most puzzles are finished here.
        4. If faults remain, settle for repeated words where they seem unavoidable, or give up.
        5. Otherwise take a word away from each fault, so that the next layout is different.
        """
        layouts = 0
        while self._place_words(budget):
            layouts += 1
            steps = self.board.area + self._make_way_for_message()
            filler = self._fill(write_message(self.checker, self.grid_words.message))
            faults = filler.redraw_faults(progress)
            if not faults:
                return self._puzzle(repeats=[])
            unavoidable = self._should_accept_repeats(faults, filler, layouts)
            if unavoidable and (repeats := self._accept_repeats(filler)):
                return self._puzzle(repeats)
            rude = self._rude_parts_of_message(faults)
            if not budget.spend(steps) or (rude and layouts >= _MOST_LAYOUTS_FOR_A_RUDE_MESSAGE):
                return self._spelling_failure(rude)
            self._undo(faults)
        return self._fitting_failure()

    def _make_way_for_message(self) -> int:
        """Move words until the message spells nothing by accident. Returns the steps taken."""
        message = self.grid_words.message
        if not message or self.options.cover:  # A covered grid has no space to move words into.
            return 0
        return fix_message_faults(self.checker, message, self.options.directions, self.chance)

    def _should_accept_repeats(self, faults: list[range], filler: Filler, layouts: int) -> bool:
        """Whether several layouts have failed, and the faults aren't the words' own doing.

        With the word CAT and the message THE CAT SAT, say, most layouts show CAT twice.
        """
        enough = _LAYOUTS_BEFORE_ACCEPTING_REPEATS if self.board.area <= _SMALL_GRID else 1
        return layouts >= enough and all(
            filler.can_change(fault) or self._in_message(fault) for fault in faults
        )

    def _rude_parts_of_message(self, faults: list[range]) -> list[str]:
        return [
            self.board.read(fault)
            for fault in faults
            if self.checker.is_rude(fault) and self._in_message(fault)
        ]

    def _place_words(self, budget: Budget) -> bool:
        """Whether all the words found places. Random placing is tried first, then annealing."""
        board, message_length = self.board, len(self.grid_words.message)
        if not self.options.cover:
            out = [word for word in self.words if word not in board.places]
            if not self._scatter.place_all(out, budget.spend) and board.free >= message_length:
                return True
        if board.area > MOST_CELLS:
            return False
        if self._annealer is None:
            kind = Coverer if self.options.cover else Packer
            directions = self.options.directions
            self._annealer = kind(self.checker, self.words, directions, message_length, self.chance)
        # Spending nothing just asks whether any steps are left.
        return budget.spend(0) and self._annealer.run(budget)

    def _fill(self, message_cells: list[int]) -> Filler:
        filler = Filler(self.checker, self.grid_words.alphabet, message_cells, self.chance)
        filler.plant_rare_letters()
        if self.options.false_starts:
            filler.plant_false_starts(self.options.directions)
        filler.fill()
        return filler

    def _in_message(self, fault: range) -> bool:
        text, message = self.board.read(fault), self.grid_words.message
        return text in message or text[::-1] in message

    def _accept_repeats(self, filler: Filler) -> list[str]:
        """Redraw only the rude words. Returns the words that repeat, or [] if a rude one stays."""
        board, checker = self.board, self.checker
        checker.set_words(())
        rude = filler.redraw_faults()
        checker.set_words(board.places)
        texts = set() if rude else {board.read(fault) for fault in checker.faults()}
        return [word for word in board.places if word in texts or word[::-1] in texts]

    def _undo(self, faults: list[range]) -> None:
        """Erase the filler and the message, and remove one word for each fault."""
        board, chance = self.board, self.chance
        for cell, letter in enumerate(board.cells):
            if letter != HOLE and cell not in board.uses:
                board.cells[cell] = EMPTY
        for fault in faults:
            there = [word for cell in fault for word in board.words_at(cell)]
            if board.places:
                board.remove(chance.choice(there or list(board.places)))

    def _spelling_failure(self, rude_in_message: list[str]) -> Failure:
        if not rude_in_message:
            return Failure(f"the words spell a repeat or a rude word in {self.capacity}")
        text = rude_in_message[0]
        letters = self.grid_words.spelled_out(
            text if text in self.grid_words.message else text[::-1]
        )
        return Failure(f"the message's letters {letters} read as a rude word in {self.capacity}")

    def _fitting_failure(self) -> Failure:
        if self.options.cover:
            return Failure(f"no choice of these words was found that covers {self.capacity}")
        missing: Sequence[str] = [word for word in self.words if word not in self.board.places]
        if isinstance(self._annealer, Packer) and self._annealer.missing is not None:
            missing = self._annealer.missing
        if not missing:
            return Failure(self.capacity.no_room_for_message())
        names = listed([self.grid_words.name(word) for word in missing], 4)
        verb = "doesn't" if len(missing) == 1 else "don't"
        return Failure(f"{names} {verb} fit in {self.capacity} with the other words")

    def _puzzle(self, repeats: list[str]) -> Puzzle:
        board, grid_words, options = self.board, self.grid_words, self.options
        placed = [word for word in grid_words.entries if word in board.places]
        if any(board.read(board.places[word]) != word for word in placed) or not (
            options.cover or len(placed) == len(self.words)
        ):
            raise AssertionError("a word was lost or damaged; this is a bug in wilywords")
        unavoidable = {*repeats, *(w for w in placed if self._cannot_be_unique(w))}
        notes = list(grid_words.notes)
        # A repeat is allowed only if the user is told of it.
        if unavoidable:
            names = listed([grid_words.name(word) for word in placed if word in unavoidable], 30)
            notes.append(f"{names} may be found more than once, which can't be avoided.")
        return Puzzle(
            grid=grid_words.grid(board.rows, board.cols, board.flat()),
            answers=tuple(
                Answer(grid_words.spelling(word), board.match(word), grid_words.entries[word].clue)
                for word in placed
            ),
            title=options.title or grid_words.title,
            directions=options.directions,
            message=options.message,
            language=grid_words.language,
            seed=options.seed,
            notes=tuple(notes),
        )

    def _cannot_be_unique(self, word: str) -> bool:
        """True of a single letter, and of STAR when RATS is also in the grid."""
        return len(word) == 1 or (word[::-1] != word and word[::-1] in self.board.places)
