"""Fitting all the words into a tight grid. docs/packing.md explains the method."""

from collections.abc import Sequence
from math import sqrt
from typing import TYPE_CHECKING

from wilywords.wordsearch.maker.annealing import Annealer

if TYPE_CHECKING:
    from wilywords.wordsearch.maker.squeezing import Squeezer

# A move may raise the cost by about this many letters and still be kept.
_TEMPERATURE = 0.95
_FORCED = 0.2  # the share of moves that force a missing word in
# Most tight grids are made, and most hopeless ones refused, within these steps. Only the rest are
# worth the time that numpy takes to load, which in a browser is also a download.
_STEPS_TO_ANNEAL = 80_000
# The squeezer's table grows with the cells times the longest word, and is kept below this.
_MOST_TO_SQUEEZE = 1_000_000
# A list of more words than this is slower to settle, so its shortfall is judged more kindly.
_LONG_LIST = 100


class Packer(Annealer):
    """Fits every word in: by annealing at first, and then with a `Squeezer`.

    The cost is the filled cells plus the letters of the unplaced words. So a new crossing lowers
    the cost, even before it makes space for another word.
    """

    _unplaced: list[str]
    missing: Sequence[str] | None = None  # the words left out of the best state
    _squeezer: "Squeezer | None" = None
    _charged = 0

    def start(self) -> None:
        super().start()
        if self._squeezer:
            self._squeezer.start()

    def advance(self) -> int:
        if self._squeezer:
            steps = self._squeezer.advance()
            self.board_changed()
            return steps
        steps = super().advance()
        self._charged += steps
        if self._charged > _STEPS_TO_ANNEAL and self._can_squeeze():
            self._start_squeezing()
        return steps

    def _can_squeeze(self) -> bool:
        return self.board.area * max(map(len, self.words)) <= _MOST_TO_SQUEEZE

    def _start_squeezing(self) -> None:
        from wilywords.wordsearch.maker.squeezing import Squeezer

        self._squeezer = Squeezer(
            self.checker, self.words, self.directions, self.message_length, self.chance
        )
        self._squeezer.start()

    def outlook(self, shortfall: float) -> float:
        return shortfall * max(0.5, min(1, sqrt(_LONG_LIST / len(self.words))))

    def board_changed(self) -> None:
        self._unplaced = [word for word in self.words if word not in self.board.places]
        self._waiting = self._unplaced

    def remember_best(self) -> None:
        self.missing = self._unplaced

    def shortfall(self) -> int:
        return sum(map(len, self._unplaced)) + max(0, self.message_length - self.board.free)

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
