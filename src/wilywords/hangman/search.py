"""Can the host force so many misses with these words? docs/perfect-play.md has the method."""

from collections import defaultdict

from wilywords.hangman.pool import Pool, WordSet, numbers_in, split, word_set

# A letter that may still tell words apart: the words that lack it, and `Pool.places` of it.
_Letter = tuple[WordSet, list[WordSet]]

# A set this much smaller than its pool gets a pool of its own, since long integers are slow.
_SHRINK_RATIO = 6
_SMALL_POOL = 400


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

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self._letters = [
            (pool.everything ^ pool.holding(letter), list(filter(None, pool.places(letter))))
            for letter in pool.alphabet
        ]
        # For each width, and each set of words: the most misses forced, and by which core.
        self._forced: dict[int | None, dict[WordSet, tuple[int, WordSet]]] = defaultdict(dict)
        self._unforceable: dict[WordSet, int] = {}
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
        forced = self._forced[budget.width]
        if (known := forced.get(words)) and known[0] >= misses:
            return known[1]
        size = len(self.pool.words)
        if size > _SMALL_POOL and count * _SHRINK_RATIO < size:
            core = self._core_of_part(words, misses, budget)
        else:
            budget.spend(1 + size // 1500)
            core = self._rhyme(words, misses) or self._try_letters(words, misses, letters, budget)
        if core:
            forced[words] = misses, core
        else:
            self._unforceable[words] = misses
        return core

    def _rhyme(self, words: WordSet, misses: int) -> WordSet:
        for rhyme in self.pool.rhymes:
            core = words & rhyme
            if (spare := core.bit_count() - misses - 1) >= 0:
                for _ in range(spare):
                    core &= core - 1
                return core
            if rhyme.bit_count() <= misses:
                break
        return 0

    def _try_letters(
        self, words: WordSet, misses: int, letters: list[_Letter], budget: Budget
    ) -> WordSet:
        useful, tries = [], []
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
            budget.spend(8 + words.bit_count() // 8)
            numbers = numbers_in(words)
            part = Pool([self.pool.words[number] for number in numbers], self.pool.length)
            self._parts[words] = Search(part), numbers
        search, numbers = self._parts[words]
        core = search.core(search.pool.everything, misses, budget)
        return word_set(numbers[number] for number in numbers_in(core))
