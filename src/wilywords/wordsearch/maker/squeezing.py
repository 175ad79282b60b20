"""Squeezing the last words into a very tight grid. docs/packing.md explains the method."""

from collections.abc import Sequence

import numpy as np

from wilywords.chance import Chance
from wilywords.wordsearch.grid import Direction
from wilywords.wordsearch.maker.fault_checker import FaultChecker
from wilywords.wordsearch.maker.priced_board import IMPOSSIBLE, PricedBoard

# Prices and worths are in thousandths of a cell. A word is worth its cells and a little more. Long
# words are the hardest to put back, so each letter beyond the list's mean adds a premium.
_CELL, _MARGIN, _PREMIUM = 1000, 600, 400
_PUSHING = 600  # A word gains this each time that it has to push another out.
_CROWDING = 250  # At each repricing, a filled cell gains this on an empty one.
# At each repricing, a worth and a price keep this many hundredths of what they have gained.
_WORTH_KEPT, _PRICE_KEPT = 55, 82
_MOVES_A_REPRICING = 20
_NOISE = 200  # Each place's cost is raised at random by less than this.
_NOISE_CHOICES = 4_000
# Most words soon move again, so faults are looked for only after many moves, if they are rare.
_MOST_UNCHECKED_MOVES = 60
_MOST_BARRED = 40  # A word keeps away from this many spots at which it last caused a fault.
# A move is charged these steps, and one more for so many entries in its table of costs.
_STEPS_A_MOVE, _ENTRIES_A_STEP = 45, 1_000
_STEPS_A_CHECK = 30


class Squeezer:
    """Puts each missing word in its cheapest place, even if that pushes other words out."""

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
        self.message_length = message_length
        self._priced = priced = PricedBoard(self.board, directions, words)
        self._numbers = {word: number for number, word in enumerate(priced.words)}
        lengths = np.array([len(word) for word in priced.words], np.int32)
        mean_premium = _PREMIUM * sum(map(len, words)) // len(words)
        self._plain_worths = (_CELL + _PREMIUM) * lengths + _MARGIN - mean_premium
        priced.worths[:], priced.prices[:] = self._plain_worths, _CELL
        noise = [chance.below(_NOISE) for _ in range(2 * priced.slots + _NOISE_CHOICES)]
        self._noise = np.array(noise, np.int32)
        self._barred: list[list[int]] = [[] for _ in priced.words]
        self._missing: list[int] = []
        self._on_the_board: dict[int, int] = {}  # each word's spot when the board was last updated
        self._moves, self._moves_a_check, self._closest = 0, 1, 0

    def start(self) -> None:
        """Take up the board's present state."""
        priced = self._priced
        for number in list(priced.spots):
            priced.remove(number)
        places = self.board.places
        self._on_the_board = {self._numbers[word]: priced.spot_of(places[word]) for word in places}
        for number, spot in self._on_the_board.items():
            priced.put(number, spot)
        self._missing = [n for n in range(priced.FIRST, len(priced.words)) if n not in priced.spots]
        self._closest = self._shortfall()

    def advance(self) -> int:
        """Make some moves, and copy the result to the board. Returns the steps taken."""
        steps = 0
        for _ in range(self._moves_a_check):
            steps += self._move()
            if self._shortfall() < self._closest:
                break
        steps += self._copy_to_board()
        self._closest = min(self._closest, self._shortfall())
        return steps

    def _shortfall(self) -> int:
        priced = self._priced
        letters = sum([len(priced.words[number]) for number in self._missing])
        return letters + max(0, self.message_length - priced.free)

    def _move(self) -> int:
        priced, chance, missing = self._priced, self.chance, self._missing
        self._moves += 1
        if self._moves % _MOVES_A_REPRICING == 0:
            self._reprice()
        if not missing:  # Only the message lacks room, so some word must cross more.
            self._take_out(chance.choice(list(priced.spots)))
        number = chance.choice(missing)
        costs, offset = priced.costs(number), chance.below(_NOISE_CHOICES)
        costs += self._noise[offset : offset + len(costs)]
        costs[self._barred[number]] = IMPOSSIBLE
        spot = int(costs.argmin())
        if costs[spot] < IMPOSSIBLE // 2:
            missing.remove(number)
            if pushed_out := priced.put(number, spot):
                missing += pushed_out
                priced.worths[number] += _PUSHING
        else:  # Every spot is barred, though the letters around them have changed since.
            self._barred[number].clear()
        return _STEPS_A_MOVE + len(priced.words[number]) * priced.slots // _ENTRIES_A_STEP

    def _take_out(self, number: int) -> None:
        self._priced.remove(number)
        self._missing.append(number)

    def _reprice(self) -> None:
        """Make cells that stay empty cheaper, which draws words into gaps and corners."""
        priced, plain, area = self._priced, self._plain_worths, self.board.area
        priced.worths[:] = plain + (priced.worths - plain) * _WORTH_KEPT // 100
        gains = (priced.prices - _CELL) * _PRICE_KEPT // 100 + _CROWDING * priced.filled()
        priced.prices[:] = _CELL + gains - _CROWDING * (area - priced.free) // area

    def _copy_to_board(self) -> int:
        """Move the board's words, and take out any that causes a fault. Returns the steps taken."""
        priced, on_the_board = self._priced, self._on_the_board
        for number in [n for n, spot in on_the_board.items() if priced.spots.get(n) != spot]:
            self.board.remove(priced.words[number])
            del on_the_board[number]
        moved = [(n, spot) for n, spot in priced.spots.items() if n not in on_the_board]
        faults = 0
        for number, spot in moved:
            if self.checker.try_put(priced.words[number], priced.place_of(number, spot)):
                on_the_board[number] = spot
            else:
                faults += 1
                self._take_out(number)
                self._barred[number] = [spot, *self._barred[number]][:_MOST_BARRED]
        moves = self._moves_a_check // 2 if faults > 1 else self._moves_a_check + 2
        self._moves_a_check = max(1, min(moves, _MOST_UNCHECKED_MOVES))
        return _STEPS_A_CHECK * len(moved)
