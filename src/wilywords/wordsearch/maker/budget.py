"""How long a search may go on, counted in steps so that every machine stops at the same point."""

from collections.abc import Callable

Progress = Callable[[int, int], None]

FULL_SEARCH = 4_000_000  # steps at effort 1; a step is about one look for one word's places
_REPORT_EVERY = 5_000
# A search that has come this close (the share of its letters still out) gets all its steps.
_CLOSE = 0.05
_LEAST_SHARE = 0.02
# One that has just got closer, and has hope, goes on to this many times its steps so far.
_HOPEFUL = 0.14
_PERSISTENCE = 5


class Budget:
    """Steps to spend. They decide when a search stops, never which way it goes.

    So what succeeds on a small budget gives the very same grid on a larger one.
    """

    def __init__(self, steps: float, progress: Progress | None = None) -> None:
        self._steps = self._limit = max(1, int(steps))
        self._progress = progress
        self._spent = self._reported = 0

    def spend(self, steps: int) -> bool:
        """Whether the search may go on after these steps."""
        self._spent += steps
        if self._progress and self._spent - self._reported >= _REPORT_EVERY:
            self._reported = self._spent
            self._progress(min(self._spent, self._limit), self._limit)
        return self._spent < self._limit

    def expect(self, shortfall: float) -> None:
        """Give up the sooner, the further the best result so far is from the goal."""
        closeness = _CLOSE / max(shortfall, _CLOSE)
        deserved = int(self._steps * max(closeness * closeness * closeness, _LEAST_SHARE)) + 1
        earned = _PERSISTENCE * self._spent if shortfall < _HOPEFUL else 0
        self._limit = min(self._steps, max(deserved, earned))
