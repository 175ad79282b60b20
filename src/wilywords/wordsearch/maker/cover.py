"""Choosing words from a pool until only the message's cells are left."""

from functools import cached_property

from wilywords.wordsearch.maker.packing import Annealer

_TEMPERATURE = 0.45  # in cells
_SAMPLE = 50  # unused words tried in each move
_AMPLE = 3  # letters in the pool for each cell, from which words can afford to cross


class Coverer(Annealer):
    """A state costs the difference between its empty cells and the message's length."""

    @cached_property
    def _ample(self) -> bool:
        """A crossing wastes a letter: an ample pool seeks them, and a scant one shuns them."""
        return sum(map(len, self.words)) >= _AMPLE * self.board.area

    @cached_property
    def _diagonal_share(self) -> float:
        diagonals = [direction for direction in self.directions if all(direction.step)]
        return len(diagonals) / len(self.directions) if self._ample else 0

    def shortfall(self) -> int:
        return abs(self.lanes.free - self.spare) if self.lanes.starts else self.board.area

    def cost(self) -> float:
        return self.shortfall()

    def _lacks_diagonals(self) -> bool:
        """Straight words tile more easily, and left to themselves crowd the others out."""
        starts, diagonal = self.lanes.starts.values(), self.lanes.diagonal
        return sum([diagonal >> at & 1 for at in starts]) < self._diagonal_share * len(starts)

    def temperature(self) -> float:
        return _TEMPERATURE

    def move(self) -> None:
        lanes, chance = self.lanes, self.chance
        self.rip()
        pool = self.words
        if len(pool) > 2 * _SAMPLE:
            pool = [chance.choice(pool) for _ in range(_SAMPLE)]
        worth = 0.5 if self._ample else -0.5
        among = lanes.diagonal if self._lacks_diagonals() and chance.below(2) else -1
        for word in sorted(pool, key=lambda word: -len(word) - 4 * chance.fraction()):
            free = lanes.free
            if free <= self.spare:
                break
            if word not in lanes.starts and self.try_to_place(word, worth, among):
                if not self.spare <= lanes.free < free or self._echoes(word):
                    lanes.lift(word)
                elif free - self.spare > _SAMPLE:
                    break  # small moves while the grid is open, since one fault undoes a move

    def _echoes(self, word: str) -> bool:
        """Whether another word is this one backwards or, in an ample pool, holds it or is in it."""
        backwards, placed = word[::-1], self.lanes.starts
        if backwards != word and backwards in placed:
            return True
        return self._ample and any(
            other != word and (word in other or other in word) for other in placed
        )

    def take_stock(self) -> None:
        self.watch.watch_only(self.board.places)
