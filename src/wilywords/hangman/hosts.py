"""A host chooses which family to keep. Its choice depends on the position and the seed alone."""

from collections.abc import Callable

from wilywords.chance import Chance
from wilywords.hangman.rules import Family, Position
from wilywords.hangman.word_index import WordSet

Host = Callable[[Position, list[Family], int], Family]


def greedy(position: Position, families: list[Family], seed: int) -> Family:
    """The largest family. Ties go to the fewest letters revealed, then to the leftmost ones."""
    return min(families, key=lambda family: (-family.size, len(family.places), family.places))


def ruthless(position: Position, families: list[Family], seed: int) -> Family:
    """The family that is proven to cost the player most."""
    from wilywords.hangman.ruthless_host import choose

    return choose(position, families, seed)


def honest(position: Position, families: list[Family], seed: int) -> Family:
    """The family of the word that the seed picked."""
    word = secret(position, seed)
    return next(family for family in families if family.words & word)


def secret(position: Position, seed: int) -> WordSet:
    """The honest host's word, drawn from the seed.

    It draws again only if the word no longer fits, as when a replay gave another host's answers.
    """
    chance = Chance(seed, "secret")
    while True:
        number = chance.below(len(position.word_index.words))
        if position.words >> number & 1:
            return 1 << number


HOSTS: dict[str, Host] = {"greedy": greedy, "ruthless": ruthless, "honest": honest}
