"""The search behind perfect play: can the host force k misses with this set of words?

The answer is yes if the host has a reply to every letter that the player might guess:

- say "no", and force k - 1 more misses with the words that lack the letter; or
- reveal the letter, and force all k misses with one of the families that have it.

With bill, fill and hill the host can force 2. I and L are in every word and change nothing. To B it
says "no", and the two words that are left force 1 more. F and H go the same way.

Extra words never hurt the host, so whatever a subset forces, the whole set forces. A "yes" is
therefore given as a *core*: the few words that the proof used. Any later set that contains a known
core needs no search. A "no" is the empty set, 0. docs/perfect-play.md has more.
"""

from collections import defaultdict, deque

from wilywords.hangman.word_index import WordIndex, WordSet, numbers_in, split, word_set

# A letter, as the set of words that lack it and the sets that have it in each place.
_Letter = tuple[WordSet, list[WordSet]]

# A set this much smaller than its index gets an index of its own, since long integers are slow.
_SHRINK_RATIO = 16
_SMALL_INDEX = 1_500
_RECENT_CORES = 16
# About 1 GB of results. A longer search forgets them and goes on.
_MOST_REMEMBERED = 2_000_000
# Only an alphabet of hundreds gets this deep, and Python's stack would not hold much more.
_MOST_MISSES = 150


class OutOfStepsError(Exception):
    """The search was stopped. What it had proven stays proven."""


class StepBudget:
    """The steps that a search may still take, and how many letters its guesser may try.

    With a `width`, the guesser tries only that many of the likeliest letters at each move. If the
    host can't force k misses on this guesser, it can't on a perfect one, so "no" is still a proof.
    But "yes" is not, since a letter that was left out might have done better.
    """

    def __init__(self, steps: int, width: int | None = None) -> None:
        self.steps = steps
        self.width = width

    def spend(self, steps: int) -> None:
        if steps > self.steps:
            raise OutOfStepsError
        self.steps -= steps


class Search:
    """Minimax over one index's words. It remembers its results, so each thread needs its own."""

    def __init__(self, index: WordIndex, root: "Search | None" = None) -> None:
        self.index = index
        self._root = root
        self._letters = [
            (index.everything ^ index.holding(letter), list(filter(None, index.places(letter))))
            for letter in index.alphabet
        ]
        # A step takes about the same time in any index: a position among many words costs several.
        self._steps = 1 + len(self._letters) * (len(index.words) + 500) // 40_000
        self._remembered = 0
        # For each width, and each set of words: the most misses forced, and by which core.
        self._forced: dict[int | None, dict[WordSet, tuple[int, WordSet]]] = defaultdict(dict)
        # For each set of words, the fewest misses that it is known not to force.
        self._unforceable: dict[WordSet, int] = {}
        # For each width and number of misses, the cores found last: they often serve again.
        self._recent: dict[tuple[int | None, int], deque[WordSet]]
        self._recent = defaultdict(lambda: deque(maxlen=_RECENT_CORES))
        # For each small set that has its own index: its search, and its words' numbers here.
        self._parts: dict[WordSet, tuple[Search, list[int]]] = {}

    def core(self, words: WordSet, misses: int, budget: StepBudget) -> WordSet:
        """A subset of `words` that forces this many misses, or 0 if `words` can't force them.

        Raises OutOfStepsError if the budget ends before the answer is known.
        """
        return self._core(words, misses, self._letters, budget)

    def _core(
        self, words: WordSet, misses: int, letters: list[_Letter], budget: StepBudget
    ) -> WordSet:
        if misses <= 0:
            return words & -words  # Any one word will do, and this is the first.
        count = words.bit_count()
        # Each miss rules out a word, so n words can never force n misses.
        if misses >= self._unforceable.get(words, count):
            return 0
        if core := self._known_core(words, misses, budget.width):
            return core
        size = len(self.index.words)
        if misses > _MOST_MISSES:
            raise OutOfStepsError
        if size > _SMALL_INDEX and count * _SHRINK_RATIO < size:
            core = self._core_of_part(words, misses, budget)
        else:
            budget.spend(self._steps)
            core = self._try_letters(words, misses, letters, budget)
        self._remember(words, misses, budget.width, core)
        return core

    def _known_core(self, words: WordSet, misses: int, width: int | None) -> WordSet:
        """A core that needs no search: one found for this set, a rhyme, or a recent core."""
        if (known := self._forced[width].get(words)) and known[0] >= misses:
            return known[1]
        for size, rhyme in self.index.rhymes:
            if size <= misses:
                break
            if (core := words & rhyme) and (spare := core.bit_count() - misses - 1) >= 0:
                # A smaller core fits more sets, so drop the words that are not needed.
                for _ in range(spare):
                    core &= core - 1
                return core
        for core in self._recent[width, misses]:
            if core & words == core:
                return core
        return 0

    def _try_letters(
        self, words: WordSet, misses: int, letters: list[_Letter], budget: StepBudget
    ) -> WordSet:
        """One level of the search: check that the host has a reply to each letter."""
        # A letter is useful if some of the words have it and some don't.
        useful: list[_Letter] = []
        tries = []
        for letter in letters:
            without = words & letter[0]
            if not without:
                # Every word has it, so guessing it risks nothing. If it also splits the words, as
                # O splits DOG from OWL, a perfect guesser plays it at once.
                families = split(words, letter[1])
                if len(families) > 1:
                    return self._core_of_any(families, misses, letters, budget)
            elif without != words:
                tries.append((without.bit_count(), len(useful), without))
                useful.append(letter)
        # Every word has at least one useful letter, so k misses need k + 1 of them.
        if len(useful) <= misses:
            return 0
        # The letter that the fewest words lack goes first, as the likeliest to defeat the host.
        tries.sort()
        cores: list[WordSet] = []
        union = 0
        for _, number, without in tries[: budget.width]:
            # If no word of an earlier letter's core has this letter, that core answers it too.
            for core in cores:
                if core & without == core:
                    break
            else:
                core = self._core(without, misses - 1, useful, budget)
                if not core:
                    # Saying "no" fails, so the host must reveal this letter, and that settles the
                    # question. If one of its families forces all the misses, so does the whole
                    # set, whatever is guessed. If none does, this letter defeats the host.
                    families = split(words ^ without, useful[number][1])
                    return self._core_of_any(families, misses, useful, budget)
                cores.append(core)
                union |= core
        # With a width some letters went untried, so the union is not known to be a core.
        return words if budget.width else union

    def _core_of_any(
        self, families: list[WordSet], misses: int, letters: list[_Letter], budget: StepBudget
    ) -> WordSet:
        """The core of a family that forces the misses, trying the largest first, or 0."""
        for family in sorted(families, key=int.bit_count, reverse=True):
            if core := self._core(family, misses, letters, budget):
                return core
        return 0

    def _core_of_part(self, words: WordSet, misses: int, budget: StepBudget) -> WordSet:
        """Search a small set in an index of its own, and translate the core back."""
        if words not in self._parts:
            length = self.index.length
            budget.spend(self._steps + (words.bit_count() + 32) * length // 32)
            numbers = numbers_in(words)
            part = WordIndex([self.index.words[number] for number in numbers], length)
            self._parts[words] = Search(part, self._root or self), numbers
        # The part in use goes last, where `_forget` keeps it.
        search, numbers = self._parts[words] = self._parts.pop(words)
        core = search.core(search.index.everything, misses, budget)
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
        """Free the cached results, keeping only the part that is being searched."""
        self._remembered = 0
        self._forced.clear()
        self._unforceable.clear()
        self._parts = dict(list(self._parts.items())[-1:])
        for part, _ in self._parts.values():
            part._forget()
