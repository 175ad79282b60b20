"""From the network's scores to letters. A page has one alphabet, one case and one font."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wilywords.photo.alphabets import (
    ALPHABETS,
    BLANK,
    FOREIGN,
    LETTERS,
    TURNED,
    Alphabet,
    outputs_of,
)
from wilywords.photo.lattice import Flags
from wilywords.photo.network import Floats

Odds = NDArray[np.float64]

# How likely a rare letter is beside a usual one, before the page has been seen.
_RARE = 0.02
# How likely a cell of a grid is to hold something from outside its alphabet.
_ALIEN = 0.01
# Cells whose features differ by this much count for a third of a vote.
_LIKENESS = 0.05
_MOST_VOTERS = 1500


class Reading(NamedTuple):
    """For each cell: each letter's chance if it holds one, and the chances that it doesn't."""

    letters: Odds
    blank: Odds
    alien: Odds


def best_alphabet(scores: Floats) -> tuple[float, Alphabet]:
    """The alphabet that explains the cells best, and how well, from 0 to 1.

    Around a half or less, the cells are likelier to be turned, or in another script.
    """
    likelihoods = _likelihoods(scores)
    other = likelihoods[:, [BLANK, TURNED, FOREIGN]].mean(axis=1)
    anything = likelihoods.mean(axis=1)

    def explained(alphabet: Alphabet) -> Odds:
        return likelihoods[:, outputs_of(alphabet)] @ _prior(alphabet)

    best = max(ALPHABETS, key=lambda each: np.log(explained(each) + _ALIEN * anything).sum())
    return float(np.mean(explained(best) / (explained(best) + other + 0.1 * anything))), best


def read_cells(scores: Floats, features: Floats, alphabet: Alphabet, voters: Flags) -> Reading:
    """Read each cell, leaning to what the `voters` that look like it are."""
    likelihoods = _likelihoods(scores)
    own, prior = likelihoods[:, outputs_of(alphabet)], _prior(alphabet)
    letter = own @ prior
    blank = likelihoods[:, BLANK] * np.where(voters, 0.001, 0.3)
    alien = _ALIEN * (likelihoods[:, FOREIGN] + likelihoods[:, : len(LETTERS)].mean(axis=1))
    total = letter + blank + alien

    chances = _shares(own * prior)
    chosen = np.flatnonzero(voters)[:_MOST_VOTERS]
    looks = features / (np.linalg.norm(features, axis=1, keepdims=True) + 1e-9)
    weights = np.exp((looks @ looks[chosen].T - 1) / _LIKENESS)
    weights[chosen, np.arange(len(chosen))] = 0
    for _ in range(2):
        chances = _shares(own * (prior + weights @ chances[chosen]))
    return Reading(chances, blank / total, alien / total)


@cache
def _prior(alphabet: Alphabet) -> Odds:
    return _shares(np.array([1.0] * len(alphabet.usual) + [_RARE] * len(alphabet.rare)))


def _likelihoods(scores: Floats) -> Odds:
    return np.asarray(np.exp(scores - scores.max(axis=1, keepdims=True), dtype=np.float64) + 1e-30)


def _shares(weights: Odds) -> Odds:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
