"""How long a search may go on, counted in steps so that every machine stops at the same point."""

from collections.abc import Callable

Progress = Callable[[int, int], None]

# The steps at effort 1. A step is about the work of finding the places for one word.
FULL_SEARCH = 4_000_000
_REPORT_EVERY = 5_000
# A shortfall is the letters still unplaced, as a share of the grid's cells. A search gets all its
# steps once its shortfall is this small, and never less than the least share of them.
_CLOSE = 0.05
_LEAST_SHARE = 0.02
# A search that improves to a shortfall below this may go on to five times its steps so far.
_HOPEFUL = 0.14
_PERSISTENCE = 5


class Budget:
    """The steps that a search may spend.

    They decide only when it stops, so a larger budget gives the same grid as a smaller one that
    succeeds.
    """

    def __init__(self, steps: float, progress: Progress | None = None) -> None:
        self._steps = self._limit = max(1, int(steps))
        self._progress = progress
        self._spent = self._reported = 0

    def spend(self, steps: int) -> bool:
        """Count these steps, and return whether the search may go on."""
        self._spent += steps
        if self._progress and self._spent - self._reported >= _REPORT_EVERY:
            self._reported = self._spent
            self._progress(min(self._spent, self._limit), self._limit)
        return self._spent < self._limit

    def expect(self, shortfall: float) -> None:
        """Set the limit from the best shortfall so far, so that a hopeless search ends early.

        A search that is 5% short gets all its steps, and one that is 10% short an eighth of them.
        """
        closeness = _CLOSE / max(shortfall, _CLOSE)
        deserved = int(self._steps * max(closeness * closeness * closeness, _LEAST_SHARE)) + 1
        earned = _PERSISTENCE * self._spent if shortfall < _HOPEFUL else 0
        self._limit = min(self._steps, max(deserved, earned))
