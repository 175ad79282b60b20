"""One try at a puzzle of one size: place, pack if need be, fill, and check the finished grid."""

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
from wilywords.wordsearch.maker.hidden_message import untangle, write_message
from wilywords.wordsearch.maker.options import MakeOptions
from wilywords.wordsearch.maker.packing import MOST_CELLS, Annealer, Packer
from wilywords.wordsearch.maker.scatter import Scatter
from wilywords.wordsearch.puzzle import Answer, Puzzle

# Layouts tried before a repeat that the message or the filler forces is put down in a note.
_PATIENCE = 4
_SMALL_GRID = 10_000  # cells; a larger one gets a single layout
_MOST_LAYOUTS_FOR_A_RUDE_MESSAGE = 12


class Failure(NamedTuple):
    """Why a size didn't work, as the start of a sentence."""

    cause: str


class Attempt:
    """The result depends on the words, the options and the room alone; never on the budget."""

    def __init__(self, wording: GridWords, options: MakeOptions, room: Capacity) -> None:
        self.wording, self.options, self.room = wording, options, room
        self.words = room.words
        self.chance = Chance(options.seed, "grid")
        self.board = Board(room.size, room.outline)
        watched = () if options.cover else self.words
        self.watch = FaultChecker(self.board, wording.rude, watched, self._shortest())
        self._scatter = Scatter(self.watch, options.directions, len(self.words), self.chance)
        self._annealer: Annealer | None = None

    def _shortest(self) -> int:
        return min((len(word) for word in self.words if len(word) > 1), default=3)

    def run(self, budget: Budget, progress: Progress | None = None) -> Puzzle | Failure:
        board, message = self.board, self.wording.message
        patience = _PATIENCE if board.area <= _SMALL_GRID else 1
        layouts = 0
        while self._place_words(budget):
            layouts += 1
            steps = board.area
            if message and not self.options.cover:
                steps += untangle(self.watch, message, self.options.directions, self.chance)
            filler = self._fill(write_message(self.watch, message))
            if not (faults := filler.mend(progress)):
                return self._puzzle([])
            forced = all(filler.can_change(fault) or self._in_message(fault) for fault in faults)
            if forced and layouts >= patience and (repeats := self._accept_repeats(filler)):
                return self._puzzle(repeats)
            rude = [board.read(f) for f in faults if self.watch.is_rude(f) and self._in_message(f)]
            if not budget.spend(steps) or (rude and layouts >= _MOST_LAYOUTS_FOR_A_RUDE_MESSAGE):
                return self._spelling_failure(rude)
            self._undo(faults)
        return self._fitting_failure()

    def _place_words(self, budget: Budget) -> bool:
        board, spare = self.board, len(self.wording.message)
        if not self.options.cover:
            out = [word for word in self.words if word not in board.places]
            if not self._scatter.place_all(out, budget.spend) and board.free >= spare:
                return True
        if board.area > MOST_CELLS:
            return False
        if self._annealer is None:
            kind = Coverer if self.options.cover else Packer
            directions = self.options.directions
            self._annealer = kind(self.watch, self.words, directions, spare, self.chance)
        return budget.spend(0) and self._annealer.run(budget)

    def _fill(self, message_cells: list[int]) -> Filler:
        filler = Filler(self.watch, self.wording.alphabet, message_cells, self.chance)
        filler.plant_rare_letters()
        if self.options.false_starts:
            filler.plant_false_starts(self.options.directions)
        filler.fill()
        return filler

    def _in_message(self, fault: range) -> bool:
        text, message = self.board.read(fault), self.wording.message
        return text in message or text[::-1] in message

    def _accept_repeats(self, filler: Filler) -> list[str]:
        """Settle for a grid with repeats, if it can do without rude words. Gives those repeated."""
        board, watch = self.board, self.watch
        watch.watch_only(())
        rude = filler.mend()
        watch.watch_only(board.places)
        texts = set() if rude else {board.read(fault) for fault in watch.faults()}
        return [word for word in board.places if word in texts or word[::-1] in texts]

    def _undo(self, faults: list[range]) -> None:
        """Wipe the filler and the message, and lift a word at each fault, to be placed anew."""
        board, chance = self.board, self.chance
        for cell, letter in enumerate(board.cells):
            if letter != HOLE and cell not in board.uses:
                board.cells[cell] = EMPTY
        for fault in faults:
            there = [word for cell in fault for word in board.words_at(cell)]
            if board.places:
                board.lift(chance.choice(there or list(board.places)))

    def _spelling_failure(self, rude_in_message: list[str]) -> Failure:
        if not rude_in_message:
            return Failure(f"the words spell a repeat or a rude word in {self.room}")
        text = rude_in_message[0]
        letters = self.wording.spelled_out(text if text in self.wording.message else text[::-1])
        return Failure(f"the message's letters {letters} read as a rude word in {self.room}")

    def _fitting_failure(self) -> Failure:
        if self.options.cover:
            return Failure(f"no choice of these words was found that covers {self.room}")
        missing: Sequence[str] = [word for word in self.words if word not in self.board.places]
        if isinstance(self._annealer, Packer) and self._annealer.missing is not None:
            missing = self._annealer.missing
        if not missing:
            return Failure(self.room.no_room_for_message())
        names = listed([self.wording.name(word) for word in missing], 4)
        verb = "doesn't" if len(missing) == 1 else "don't"
        return Failure(f"{names} {verb} fit in {self.room} with the other words")

    def _puzzle(self, repeats: list[str]) -> Puzzle:
        board, wording, options = self.board, self.wording, self.options
        placed = [word for word in wording.entries if word in board.places]
        if any(board.read(board.places[word]) != word for word in placed) or not (
            options.cover or len(placed) == len(self.words)
        ):
            raise AssertionError("a word was lost or damaged; this is a bug in wilywords")
        unavoidable = {*repeats, *(w for w in placed if self._cannot_be_unique(w))}
        notes = list(wording.notes)
        if unavoidable:
            names = listed([wording.name(word) for word in placed if word in unavoidable], 30)
            notes.append(f"{names} may be found more than once, which can't be avoided.")
        return Puzzle(
            grid=wording.grid(board.rows, board.cols, board.flat()),
            answers=tuple(
                Answer(wording.spelling(word), board.match(word), wording.entries[word].clue)
                for word in placed
            ),
            title=options.title or wording.title,
            directions=options.directions,
            message=options.message,
            language=wording.language,
            seed=options.seed,
            notes=tuple(notes),
        )

    def _cannot_be_unique(self, word: str) -> bool:
        return len(word) == 1 or (word[::-1] != word and word[::-1] in self.board.places)
