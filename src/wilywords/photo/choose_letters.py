"""From the network's scores to letters. A page has one alphabet, one case and one font."""

from functools import cache
from typing import NamedTuple

import numpy as np

from wilywords.photo.known_letters import (
    ALPHABETS,
    BLANK,
    FOREIGN,
    LETTERS,
    TURNED,
    Alphabet,
    outputs_of,
)
from wilywords.photo.lattice import Flags, Numbers
from wilywords.photo.letter_network import Floats

# How likely a rare letter is beside a usual one, before the page has been seen.
_RARE = 0.02
# The same, when asking only whether a cell holds a letter: some pages are full of accents.
_RARE_BUT_LEGIBLE = 0.4
# How likely a cell of a grid is to hold something from outside its alphabet.
_ALIEN = 0.01
# Cells whose features differ by this much count for a third of a vote.
_LIKENESS = 0.05
_MOST_VOTERS = 1500
# A look weighs its clarity to this power, and the first weighs this much even if it shows nothing.
_PLAINNESS = 8
_FIRST_LOOK = 0.01


class Reading(NamedTuple):
    """For each cell: each letter's chance if it holds one, and the chances that it doesn't."""

    letters: Numbers
    blank: Numbers
    alien: Numbers

    @property
    def clarity(self) -> Numbers:
        """The chance of each cell's likeliest letter."""
        return np.asarray(self.letters.max(axis=1) * (1 - self.blank - self.alien))


def best_alphabet(scores: Floats) -> tuple[float, Alphabet]:
    """The alphabet that explains the cells best, and how well, from 0 to 1.

    Around a half or less, the cells are likelier to be turned, or in another script.
    """
    likelihoods = _likelihoods(scores)
    other = likelihoods[:, [BLANK, TURNED, FOREIGN]].mean(axis=1)
    anything = likelihoods.mean(axis=1)

    def evidence(alphabet: Alphabet) -> float:
        return float(np.log(_as_a_letter(likelihoods, alphabet) + _ALIEN * anything).sum())

    best = max(ALPHABETS, key=evidence)
    explained = _as_a_letter(likelihoods, best)
    return float(np.mean(explained / (explained + other + 0.1 * anything))), best


def first_impression(scores: Floats, alphabet: Alphabet, marked: Flags) -> Reading:
    """Read each cell by itself. One that is `marked` is hardly blank."""
    likelihoods = _likelihoods(scores)
    letters = likelihoods[:, outputs_of(alphabet)] * _prior(alphabet)
    blank = likelihoods[:, BLANK] * np.where(marked, 0.001, 0.3)
    alien = _ALIEN * (likelihoods[:, FOREIGN] + likelihoods[:, : len(LETTERS)].mean(axis=1))
    total = _as_a_letter(likelihoods, alphabet) + blank + alien
    return Reading(_shares(letters), blank / total, alien / total)


def merged(first: Reading, others: list[Reading]) -> Reading:
    """One reading from several looks at the same cells. The plainer a look, the more it counts.

    Two looks that plainly show different letters leave the cell in doubt.
    """
    looks = [first, *others]
    weights = np.array([look.clarity for look in looks]) ** _PLAINNESS
    weights[0] += _FIRST_LOOK
    weights /= weights.sum(axis=0)
    letters, blank, alien = map(np.array, zip(*looks, strict=True))
    letters *= (weights * np.maximum(1 - blank - alien, 1e-9))[..., None]
    blank, alien = ((weights * part).sum(axis=0) for part in (blank, alien))
    return Reading(_shares(letters.sum(axis=0)), blank, alien)


def voted(reading: Reading, features: Floats, alphabet: Alphabet, voters: Flags) -> Reading:
    """The reading with each cell leaning to what the `voters` that look like it are."""
    chosen = np.flatnonzero(voters)[:_MOST_VOTERS]
    looks = features / (np.linalg.norm(features, axis=1, keepdims=True) + 1e-9)
    weights = np.exp((looks @ looks[chosen].T - 1) / _LIKENESS)
    weights[chosen, np.arange(len(chosen))] = 0
    chances = reading.letters
    for _ in range(2):
        chances = _shares(reading.letters * (1 + weights @ chances[chosen] / _prior(alphabet)))
    return reading._replace(letters=chances)


def _as_a_letter(likelihoods: Numbers, alphabet: Alphabet) -> Numbers:
    return likelihoods[:, outputs_of(alphabet)] @ _prior(alphabet, _RARE_BUT_LEGIBLE)


@cache
def _prior(alphabet: Alphabet, rare: float = _RARE) -> Numbers:
    return _shares(np.array([1.0] * len(alphabet.usual) + [rare] * len(alphabet.rare)))


def _likelihoods(scores: Floats) -> Numbers:
    return np.asarray(np.exp(scores - scores.max(axis=1, keepdims=True), dtype=np.float64) + 1e-30)


def _shares(weights: Numbers) -> Numbers:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
