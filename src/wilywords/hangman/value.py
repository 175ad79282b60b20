"""The value of a set of words: the misses that perfect play on both sides comes to."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from wilywords.hangman.pool import Pool, WordSet
from wilywords.hangman.search import Budget, OutOfStepsError, Search

_WIDTHS = (1, 2, 3, 4)
_STEPS_BETWEEN_REPORTS = 2_000


class Value(NamedTuple):
    """Perfect play on the `words` of one `length` comes to between `at_least` and `at_most`
    misses. Both bounds are proven."""

    length: int
    words: int
    at_least: int
    at_most: int

    @property
    def exact(self) -> bool:
        return self.at_least == self.at_most

    def to_dict(self) -> dict[str, int]:
        return self._asdict()


class Floor(NamedTuple):
    """So many `misses` can be forced, even with the words of `core` alone."""

    misses: int
    core: WordSet
    is_exact: bool = False


def search_floor(search: Search, budget: Budget) -> Floor:
    """Prove one more miss after another, until one can't be forced or the steps run out."""
    floor = Floor(0, 0)
    with suppress(OutOfStepsError):
        while core := search.core(search.pool.everything, floor.misses + 1, budget):
            floor = Floor(floor.misses + 1, core)
        return floor._replace(is_exact=True)
    return floor


def value_of(search: Search, budget: Budget) -> Value:
    """Bounds for the search's whole pool. Each of the two may take the whole budget."""
    pool, steps = search.pool, budget.steps
    floor = search_floor(search, budget)
    ceiling = floor.misses if floor.is_exact else min(len(pool.words), len(pool.alphabet)) - 1
    budget.steps = steps
    with suppress(OutOfStepsError):
        for width in _WIDTHS:
            budget.width = width
            while ceiling > floor.misses and not search.core(pool.everything, ceiling, budget):
                ceiling -= 1
    return Value(pool.length, len(pool.words), floor.misses, ceiling)


def values_of(
    pools: Sequence[Pool], steps: int, progress: Callable[[int, int], None] | None
) -> list[Value]:
    if progress is None:
        return [value_of(Search(pool), Budget(steps)) for pool in pools]
    most = 2 * steps
    budgets = (
        _WatchedBudget(steps, progress, done=index * most, total=len(pools) * most)
        for index in range(len(pools))
    )
    return [value_of(Search(pool), budget) for pool, budget in zip(pools, budgets, strict=True)]


class _WatchedBudget(Budget):
    """Reports its steps now and then, counting on from `done`."""

    def __init__(
        self, steps: int, progress: Callable[[int, int], None], *, done: int, total: int
    ) -> None:
        super().__init__(steps)
        self._progress, self._total = progress, total
        self._done = self._next_report = done

    def spend(self, steps: int) -> None:
        super().spend(steps)
        self._done += steps
        if self._done >= self._next_report:
            self._next_report += _STEPS_BETWEEN_REPORTS
            self._progress(self._done, self._total)
