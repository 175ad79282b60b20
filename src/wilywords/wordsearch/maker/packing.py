"""Fitting words into a tight grid, by annealing. docs/packing.md explains the method."""

from collections.abc import Sequence
from math import log

from wilywords.chance import Chance
from wilywords.wordsearch.grid import HOLE, Direction
from wilywords.wordsearch.maker.bitboard import Bitboard, Snapshot
from wilywords.wordsearch.maker.budget import Budget
from wilywords.wordsearch.maker.fault_checker import FaultChecker

MOST_CELLS = 40_000  # beyond this a step is too slow for annealing to get anywhere

# A move may raise the cost by about this many letters and still be kept.
_TEMPERATURE = 0.95
_MOST_REMOVED = 4
# This share of removals starts from an empty cell, where there is space to gain.
_AT_A_GAP = 0.8
_FORCED = 0.2  # the share of moves that force a missing word in
# Work on a larger bitboard takes longer, so a step costs one more for every so many bits.
_BITS_A_STEP = 6_000


class Annealer:
    """Simulated annealing: remove a few words, place words again, and keep that if not much worse.

    Moves are tried on the bitboard, which is fast. A move that is kept is then copied to the board,
    where the fault checker may still refuse it. Subclasses define the move, cost and goal.
    """

    def __init__(
        self,
        checker: FaultChecker,
        words: Sequence[str],
        directions: Sequence[Direction],
        message_length: int,
        chance: Chance,
    ) -> None:
        """The search leaves `message_length` cells empty."""
        self.checker, self.board, self.chance = checker, checker.board, chance
        self.words, self.directions, self.message_length = words, directions, message_length
        self.bitboard = Bitboard(self.board, directions, sorted(set("".join(words))))
        self._all_steps = list(self.board.steps.values())
        self._step_cost = 1 + self.bitboard.bit_count / _BITS_A_STEP
        self.steps = 0
        self._closest = float("inf")

    def run(self, budget: Budget) -> bool:
        """Search from the board's present state. Returns whether the goal was reached in time."""
        bitboard = self.bitboard
        for word in list(bitboard.starts):
            bitboard.remove(word)
        for word, place in self.board.places.items():
            bitboard.put(word, bitboard.start_of(place))
        self.board_changed()
        while shortfall := self.shortfall():
            if shortfall < self._closest:
                self._closest = shortfall
                self.remember_best()
                budget.expect(shortfall / self.board.area)
            before, spent = bitboard.snapshot(), self.steps
            # This is the Metropolis rule: a move that costs d more is kept with the probability
            # exp(-d / temperature). Keeping some bad moves gets the search out of dead ends.
            allowed = self.cost() - self.temperature() * log(1 - self.chance.fraction())
            self.move()
            self.steps += 3
            if self.cost() <= allowed and self._copy_to_board(before):
                self.board_changed()
            else:
                bitboard.restore(before)
            if not budget.spend(int((self.steps - spent) * self._step_cost)):
                return not self.shortfall()
        return True

    def move(self) -> None:
        raise NotImplementedError

    def cost(self) -> float:
        raise NotImplementedError

    def temperature(self) -> float:
        raise NotImplementedError

    def shortfall(self) -> int:
        """How many letters or cells the state is from its goal."""
        raise NotImplementedError

    def board_changed(self) -> None:
        """Called whenever the board has changed."""

    def remember_best(self) -> None:
        """Called on the best state so far."""

    def try_put(self, word: str, place: range) -> bool:
        self.steps += 6
        return self.checker.try_put(word, place)

    def remove_some(self) -> list[str]:
        """Remove a few words along a random line, which opens a slot for a long one."""
        bitboard, chance = self.bitboard, self.chance
        cell = chance.choice(bitboard.cells)
        if chance.fraction() < _AT_A_GAP:
            for _ in range(40):
                if not bitboard.words_at[cell]:
                    break
                cell = chance.choice(bitboard.cells)
        step, wanted = chance.choice(self._all_steps), 1 + chance.below(_MOST_REMOVED)
        removed: list[str] = []
        while len(removed) < wanted and self.board.cells[cell] != HOLE:
            removed += self.clear(cell)
            cell += step
        return removed

    def clear(self, cell: int) -> tuple[str, ...]:
        """Remove the words that use a cell, and return them."""
        words = self.bitboard.words_at[cell]
        for word in words:
            self.bitboard.remove(word)
        self.steps += len(words)
        return words

    def try_to_place(self, word: str, crossing_weight: float, among: int = -1) -> bool:
        """Put the word on the bitboard if it fits. `among` masks the starts; -1 allows them all."""
        bitboard = self.bitboard
        self.steps += 1
        if starts := bitboard.starts_for(word) & among:
            self.steps += 2
            start = bitboard.best(word, starts, crossing_weight, self.chance)
            if start is not None:
                bitboard.put(word, start)
                return True
        return False

    def _copy_to_board(self, before: Snapshot) -> bool:
        """Repeat the last move on the board. If it causes a fault, undo it and return False."""
        bitboard, board = self.bitboard, self.board
        if bitboard.starts == before.starts:
            return True
        to_remove = [
            word for word, start in before.starts.items() if bitboard.starts.get(word) != start
        ]
        to_add = [
            word for word, start in bitboard.starts.items() if before.starts.get(word) != start
        ]
        places = [board.remove(word) for word in to_remove]
        for number, word in enumerate(to_add):
            if not self.try_put(word, bitboard.place_of(word, bitboard.starts[word])):
                for added in to_add[:number]:
                    board.remove(added)
                for removed, place in zip(to_remove, places, strict=True):
                    board.put(removed, place)
                return False
        return True


class Packer(Annealer):
    """Fits every word in. The cost is the filled cells plus the letters of the unplaced words.

    So a new crossing lowers the cost, even before it makes space for another word.
    """

    _unplaced: list[str]
    missing: Sequence[str] | None = None  # the words left out of the best state

    def board_changed(self) -> None:
        self._unplaced = [word for word in self.words if word not in self.bitboard.starts]
        self._waiting = self._unplaced

    def remember_best(self) -> None:
        self.missing = self._unplaced

    def shortfall(self) -> int:
        return sum(map(len, self._unplaced)) + max(0, self.message_length - self.bitboard.free)

    def cost(self) -> float:
        bitboard = self.bitboard
        out = sum([len(word) for word in self._waiting if word not in bitboard.starts])
        if not self.board.crossing:
            out *= 2  # Placing a word then fills as many cells as it has letters, and must pay.
        return out - bitboard.free + max(0, self.message_length - bitboard.free) / 2

    def temperature(self) -> float:
        return _TEMPERATURE

    def move(self) -> None:
        chance = self.chance
        forcing = self._unplaced and chance.fraction() < _FORCED
        removed = self._force(chance.choice(self._unplaced)) if forcing else self.remove_some()
        self._waiting = [*removed, *self._unplaced]
        fraction = chance.fraction
        # Long words go first, with some randomness so that the order differs between moves.
        for word in sorted(self._waiting, key=lambda word: -len(word) - 4 * fraction()):
            if word not in self.bitboard.starts:
                self.try_to_place(word, 1)

    def _force(self, word: str) -> list[str]:
        """Place a word where at most one letter clashes, and remove the words in its way."""
        bitboard = self.bitboard
        self.steps += 6
        start = bitboard.best(word, bitboard.near_misses(word), 0, self.chance)
        if start is None:
            return []
        removed: list[str] = []
        for cell, letter in zip(bitboard.place_of(word, start), word, strict=True):
            there = bitboard.words_at[cell]
            may_cross = self.board.crossing and self.board.cells[cell] == letter
            if there and (not may_cross or 1 in (len(word), len(there[0]))):
                removed += self.clear(cell)
        bitboard.put(word, start)
        return removed
