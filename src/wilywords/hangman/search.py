"""Can the host force so many misses with these words? docs/perfect-play.md has the method."""

from collections import defaultdict, deque

from wilywords.hangman.pool import Pool, WordSet, numbers_in, split, word_set

# A letter that may still tell words apart: the words that lack it, and `Pool.places` of it.
_Letter = tuple[WordSet, list[WordSet]]

# A set this much smaller than its pool gets a pool of its own, since long integers are slow.
_SHRINK_RATIO = 16
_SMALL_POOL = 1_500
_RECENT_CORES = 16
# About 1 GB of results. A longer search forgets them and goes on.
_MOST_REMEMBERED = 2_000_000
# Only an alphabet of hundreds gets this deep, and Python's stack would not hold much more.
_MOST_MISSES = 150


class OutOfStepsError(Exception):
    """The search was stopped. What it had proven stays proven."""


class Budget:
    """The steps that a search may still take, and how many letters its guesser may try.

    With a `width`, the guesser is weaker than perfect: "no" is still a proof, but "yes" is not.
    """

    def __init__(self, steps: int, width: int | None = None) -> None:
        self.steps = steps
        self.width = width

    def spend(self, steps: int) -> None:
        if steps > self.steps:
            raise OutOfStepsError
        self.steps -= steps


class Search:
    """Minimax over one pool's words. It remembers its results, so each thread needs its own."""

    def __init__(self, pool: Pool, root: "Search | None" = None) -> None:
        self.pool = pool
        self._root = root
        self._letters = [
            (pool.everything ^ pool.holding(letter), list(filter(None, pool.places(letter))))
            for letter in pool.alphabet
        ]
        # A step takes about the same time in any pool: a position among many words costs several.
        self._steps = 1 + len(self._letters) * (len(pool.words) + 500) // 40_000
        self._remembered = 0
        # For each width, and each set of words: the most misses forced, and by which core.
        self._forced: dict[int | None, dict[WordSet, tuple[int, WordSet]]] = defaultdict(dict)
        self._unforceable: dict[WordSet, int] = {}
        # For each width and number of misses, the cores found last: they often serve again.
        self._recent: dict[tuple[int | None, int], deque[WordSet]]
        self._recent = defaultdict(lambda: deque(maxlen=_RECENT_CORES))
        self._parts: dict[WordSet, tuple[Search, list[int]]] = {}

    def core(self, words: WordSet, misses: int, budget: Budget) -> WordSet:
        """Some of the words that force this many misses on any guesser; none if they can't."""
        return self._core(words, misses, self._letters, budget)

    def _core(self, words: WordSet, misses: int, letters: list[_Letter], budget: Budget) -> WordSet:
        if misses <= 0:
            return words & -words
        count = words.bit_count()
        if misses >= self._unforceable.get(words, count):
            return 0
        if core := self._known_core(words, misses, budget.width):
            return core
        size = len(self.pool.words)
        if misses > _MOST_MISSES:
            raise OutOfStepsError
        if size > _SMALL_POOL and count * _SHRINK_RATIO < size:
            core = self._core_of_part(words, misses, budget)
        else:
            budget.spend(self._steps)
            core = self._try_letters(words, misses, letters, budget)
        self._remember(words, misses, budget.width, core)
        return core

    def _known_core(self, words: WordSet, misses: int, width: int | None) -> WordSet:
        if (known := self._forced[width].get(words)) and known[0] >= misses:
            return known[1]
        for size, rhyme in self.pool.rhymes:
            if size <= misses:
                break
            if (core := words & rhyme) and (spare := core.bit_count() - misses - 1) >= 0:
                for _ in range(spare):
                    core &= core - 1
                return core
        for core in self._recent[width, misses]:
            if core & words == core:
                return core
        return 0

    def _try_letters(
        self, words: WordSet, misses: int, letters: list[_Letter], budget: Budget
    ) -> WordSet:
        useful: list[_Letter] = []
        tries = []
        for letter in letters:
            without = words & letter[0]
            if not without:
                # Every word has it, so it is free, and can only help the guesser.
                families = split(words, letter[1])
                if len(families) > 1:
                    return self._core_of_any(families, misses, letters, budget)
            elif without != words:
                tries.append((without.bit_count(), len(useful), without))
                useful.append(letter)
        if len(useful) <= misses:
            return 0
        tries.sort()
        cores: list[WordSet] = []
        union = 0
        for _, index, without in tries[: budget.width]:
            for core in cores:
                if core & without == core:
                    break
            else:
                core = self._core(without, misses - 1, useful, budget)
                if not core:
                    # No other letter needs a try: a family that forces as many misses would
                    # do so against every letter, and without one this letter holds.
                    families = split(words ^ without, useful[index][1])
                    return self._core_of_any(families, misses, useful, budget)
                cores.append(core)
                union |= core
        return words if budget.width else union

    def _core_of_any(
        self, families: list[WordSet], misses: int, letters: list[_Letter], budget: Budget
    ) -> WordSet:
        for family in sorted(families, key=int.bit_count, reverse=True):
            if core := self._core(family, misses, letters, budget):
                return core
        return 0

    def _core_of_part(self, words: WordSet, misses: int, budget: Budget) -> WordSet:
        if words not in self._parts:
            length = self.pool.length
            budget.spend(self._steps + (words.bit_count() + 32) * length // 32)
            numbers = numbers_in(words)
            part = Pool([self.pool.words[number] for number in numbers], length)
            self._parts[words] = Search(part, self._root or self), numbers
        # The part in use goes last, where `_forget` keeps it.
        search, numbers = self._parts[words] = self._parts.pop(words)
        core = search.core(search.pool.everything, misses, budget)
        return word_set(numbers[number] for number in numbers_in(core))

    def _remember(self, words: WordSet, misses: int, width: int | None, core: WordSet) -> None:
        root = self._root or self
        root._remembered += self._steps
        if root._remembered > _MOST_REMEMBERED:
            root._forget()
        if core:
            self._forced[width][words] = misses, core
            self._recent[width, misses].appendleft(core)
        else:
            self._unforceable[words] = misses

    def _forget(self) -> None:
        self._remembered = 0
        self._forced.clear()
        self._unforceable.clear()
        self._parts = dict(list(self._parts.items())[-1:])
        for part, _ in self._parts.values():
            part._forget()
