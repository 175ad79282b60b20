"""The host that thinks ahead. docs/perfect-play.md has the method."""

from weakref import WeakKeyDictionary

from wilywords.chance import Chance
from wilywords.hangman.pool import Pool, WordSet
from wilywords.hangman.rules import Family, Position
from wilywords.hangman.search import Budget, OutOfStepsError, Search
from wilywords.hangman.value import search_floor

_OPENING_STEPS = 14_000
_CORE_STEPS = 6_000
_FAMILY_STEPS = 10_000
_CHOICE_STEPS = 3_000

_opening_cores: WeakKeyDictionary[Pool, WordSet] = WeakKeyDictionary()


def choose(position: Position, families: list[Family], seed: int) -> Family:
    """A family with the most proven misses. Among equals, the seed draws one of the larger."""
    if position.remaining == 1 and (miss := next((f for f in families if f.cost), None)):
        return miss
    by_size = sorted(families, key=lambda family: -family.size)
    proof = _Proof(position, by_size[0])
    proof.improve(by_size, position.words, steps=0)
    if not proof.wins:
        proof.improve(by_size, _opening_core(position.pool), _CORE_STEPS)
        proof.improve(by_size, position.words, _FAMILY_STEPS)
    chance = Chance(seed, "family", position.pattern, *sorted(position.guessed))
    # Once a win is sure, a small family will do; until then, words are chances to profit by.
    least_share = 0 if proof.wins else 0.75
    weights = {f: f.size * (least_share + (1 - least_share) * chance.fraction()) for f in families}
    return proof.first_as_good(sorted(families, key=lambda family: -weights[family]))


class _Proof:
    """The most `misses` proven so far, this answer included, and a family that forces them."""

    def __init__(self, position: Position, family: Family) -> None:
        self.misses = family.cost
        self._family = family
        self._remaining = position.remaining
        self._search = Search(position.pool)
        self._steps = 0

    @property
    def wins(self) -> bool:
        return self.misses >= self._remaining

    def improve(self, families: list[Family], among: WordSet, steps: int) -> None:
        """Look for more misses, with only these words of each family."""
        self._steps = steps
        # The second round spends what is left on the families that the first did not settle.
        for family in families * 2:
            while not self.wins and self._forces(family, among, self.misses + 1):
                self.misses += 1
                self._family = family

    def first_as_good(self, families: list[Family]) -> Family:
        self._steps = _CHOICE_STEPS
        return next(
            family
            for family in families
            if family is self._family or self._forces(family, family.words, self.misses)
        )

    def _forces(self, family: Family, among: WordSet, misses: int) -> bool:
        """False if it is not proven with two thirds of the steps that are left."""
        budget = Budget(self._steps * 2 // 3)
        self._steps -= budget.steps
        try:
            return bool(self._search.core(family.words & among, misses - family.cost, budget))
        except OutOfStepsError:
            return False
        finally:
            self._steps += budget.steps


def _opening_core(pool: Pool) -> WordSet:
    """The hardest few words that a search of the whole pool finds. Every game shares them."""
    if pool not in _opening_cores:
        _opening_cores[pool] = search_floor(Search(pool), Budget(_OPENING_STEPS)).core
    return _opening_cores[pool]
