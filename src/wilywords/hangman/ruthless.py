"""The host that thinks ahead. docs/perfect-play.md has the method."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from wilywords.hangman.pool import Pool, WordSet
from wilywords.hangman.rules import Family, Position
from wilywords.hangman.search import Budget, OutOfStepsError, Search
from wilywords.hangman.value import rhyme_floor, search_floor

_OPENING_STEPS = 12_000
_MOVE_STEPS = 4_000
# Steps cost less among few words, and are far likelier to settle the matter.
_FEW_WORDS = 300
_ENDGAME_STEPS = 25_000

_opening_cores: WeakKeyDictionary[Pool, WordSet] = WeakKeyDictionary()


def choose(position: Position, families: list[Family]) -> Family:
    """The family with the most proven misses; of equals the largest, to keep the options open."""
    if position.remaining == 1 and (miss := next((f for f in families if f.cost), None)):
        return miss
    proven = _proven_misses(position, families)

    def promise(family: Family) -> tuple[int, bool, int, int]:
        misses = min(proven[family], position.remaining)
        hastens_a_win = misses == position.remaining and family.cost == 1
        return misses, hastens_a_win, family.size, -len(family.places)

    return max(families, key=promise)


def _proven_misses(position: Position, families: list[Family]) -> dict[Family, int]:
    """For each family, misses that are sure from now on. It is searched only while it can lead."""
    search = Search(position.pool)
    proven = {family: family.cost + _sure_misses(search, family.words) for family in families}
    steps = _ENDGAME_STEPS if position.words.bit_count() <= _FEW_WORDS else _MOVE_STEPS
    # Small families first: they are settled soonest, and raise the bar for the large ones.
    by_size = sorted(families, key=lambda family: family.size)
    for family in by_size:
        share = steps if family is by_size[-1] else steps // 2
        budget = Budget(share)
        goal = max(min(max(proven.values()), position.remaining), proven[family] + 1)
        with suppress(OutOfStepsError):
            while goal <= position.remaining and search.core(
                family.words, goal - family.cost, budget
            ):
                proven[family] = goal
                goal += 1
        steps -= share - budget.steps
    return proven


def _sure_misses(search: Search, words: WordSet) -> int:
    """What the rhymes and the opening's core force, however little else can be searched."""
    misses = rhyme_floor(search.pool, words).misses
    core = words & _opening_core(search.pool)
    if core.bit_count() > misses + 1:
        misses = max(misses, search_floor(search, core, Budget(_OPENING_STEPS)).misses)
    return misses


def _opening_core(pool: Pool) -> WordSet:
    """The hardest few words that a search of the whole pool finds. Every game shares them."""
    if pool not in _opening_cores:
        floor = search_floor(Search(pool), pool.everything, Budget(_OPENING_STEPS))
        _opening_cores[pool] = floor.core
    return _opening_cores[pool]
