"""Fitting words into a tight grid, by annealing. docs/packing.md explains the method."""

from collections.abc import Sequence
from math import log

from wilywords.chance import Chance
from wilywords.wordsearch.grid import HOLE, Direction
from wilywords.wordsearch.maker.bitboard import Bitboard, Snapshot
from wilywords.wordsearch.maker.budget import Budget
from wilywords.wordsearch.maker.fault_checker import FaultChecker

MOST_CELLS = 40_000  # beyond this a step is too slow for annealing to get anywhere

_TEMPERATURE = 0.95  # in letters: how much worse a state may get, on average
_MOST_RIPPED = 4
_AT_A_GAP = 0.8  # the share of rips that start from an empty cell
_FORCED = 0.2  # the share of moves that force a missing word in
_BITS_A_STEP = 6_000


class Annealer:
    """Rips out a few words and places words again, keeping the result if it is not much worse.

    Moves are tried on the lanes. Only one that is kept is copied to the board, whose watch
    may still refuse it. Subclasses say what to place, what a state costs and when it is done.
    """

    def __init__(
        self,
        watch: FaultChecker,
        words: Sequence[str],
        directions: Sequence[Direction],
        spare: int,
        chance: Chance,
    ) -> None:
        """`spare` is the number of cells that the message needs."""
        self.watch, self.board, self.chance = watch, watch.board, chance
        self.words, self.directions, self.spare = words, directions, spare
        self.lanes = Bitboard(self.board, directions, sorted(set("".join(words))))
        self._ways = list(self.board.steps.values())
        self._step_cost = 1 + self.lanes.bit_count / _BITS_A_STEP
        self.steps = 0
        self._closest = float("inf")

    def run(self, budget: Budget) -> bool:
        """Go on from the board as it is, until it is done or the steps are spent."""
        lanes = self.lanes
        for word in list(lanes.starts):
            lanes.lift(word)
        for word, place in self.board.places.items():
            lanes.put(word, lanes.start_of(place))
        self.take_stock()
        while shortfall := self.shortfall():
            if shortfall < self._closest:
                self._closest = shortfall
                self.note_closest()
                budget.expect(shortfall / self.board.area)
            before, spent = lanes.snapshot(), self.steps
            allowed = self.cost() - self.temperature() * log(1 - self.chance.fraction())
            self.move()
            self.steps += 3
            if self.cost() <= allowed and self._copy_to_board(before):
                self.take_stock()
            else:
                lanes.restore(before)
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

    def take_stock(self) -> None:
        """Called whenever the board has changed."""

    def note_closest(self) -> None:
        """Called on the best state so far."""

    def lay(self, word: str, place: range) -> bool:
        self.steps += 6
        return self.watch.lay(word, place)

    def rip(self) -> list[str]:
        """Lift a few words that lie in a line from some cell, which opens a slot for a long one."""
        lanes, chance = self.lanes, self.chance
        cell = chance.choice(lanes.cells)
        if chance.fraction() < _AT_A_GAP:
            for _ in range(40):
                if not lanes.words_at[cell]:
                    break
                cell = chance.choice(lanes.cells)
        step, wanted = chance.choice(self._ways), 1 + chance.below(_MOST_RIPPED)
        ripped: list[str] = []
        while len(ripped) < wanted and self.board.cells[cell] != HOLE:
            ripped += self.clear(cell)
            cell += step
        return ripped

    def clear(self, cell: int) -> tuple[str, ...]:
        words = self.lanes.words_at[cell]
        for word in words:
            self.lanes.lift(word)
        self.steps += len(words)
        return words

    def try_to_place(self, word: str, crossing_worth: float, among: int = -1) -> bool:
        """`among` has the bits at which the word may start."""
        lanes = self.lanes
        self.steps += 1
        if starts := lanes.starts_for(word) & among:
            self.steps += 2
            start = lanes.best(word, starts, crossing_worth, self.chance)
            if start is not None:
                lanes.put(word, start)
                return True
        return False

    def _copy_to_board(self, before: Snapshot) -> bool:
        lanes, board = self.lanes, self.board
        if lanes.starts == before.starts:
            return True
        gone = [word for word, start in before.starts.items() if lanes.starts.get(word) != start]
        come = [word for word, start in lanes.starts.items() if before.starts.get(word) != start]
        places = [board.lift(word) for word in gone]
        for number, word in enumerate(come):
            if not self.lay(word, lanes.place_of(word, lanes.starts[word])):
                for laid in come[:number]:
                    board.lift(laid)
                for lifted, place in zip(gone, places, strict=True):
                    board.put(lifted, place)
                return False
        return True


class Packer(Annealer):
    """Gets every word in. A state costs its filled cells and the letters of the words left out."""

    _out: list[str]
    missing: Sequence[str] | None = None  # the words left out of the best state

    def take_stock(self) -> None:
        self._out = [word for word in self.words if word not in self.lanes.starts]
        self._waiting = self._out

    def note_closest(self) -> None:
        self.missing = self._out

    def shortfall(self) -> int:
        return sum(map(len, self._out)) + max(0, self.spare - self.lanes.free)

    def cost(self) -> float:
        lanes = self.lanes
        out = sum([len(word) for word in self._waiting if word not in lanes.starts])
        return out - lanes.free + max(0, self.spare - lanes.free) / 2

    def temperature(self) -> float:
        return _TEMPERATURE

    def move(self) -> None:
        chance = self.chance
        forcing = self._out and chance.fraction() < _FORCED
        ripped = self._force(chance.choice(self._out)) if forcing else self.rip()
        self._waiting = [*ripped, *self._out]
        fraction = chance.fraction
        for word in sorted(self._waiting, key=lambda word: -len(word) - 4 * fraction()):
            if word not in self.lanes.starts:
                self.try_to_place(word, 1)

    def _force(self, word: str) -> list[str]:
        """Place a word where one letter is in its way, and lift whatever uses that letter."""
        lanes = self.lanes
        self.steps += 6
        start = lanes.best(word, lanes.near_misses(word), 0, self.chance)
        if start is None:
            return []
        ripped: list[str] = []
        for cell, letter in zip(lanes.place_of(word, start), word, strict=True):
            there = lanes.words_at[cell]
            if there and (self.board.cells[cell] != letter or 1 in (len(word), len(there[0]))):
                ripped += self.clear(cell)
        lanes.put(word, start)
        return ripped
