"""Fitting a rough reading to the grid's lines."""

import numpy as np
import pytest

from wilywords.photo.scan_result import GridReading
from wilywords.photo.word_list.grid_lines import GridLines
from wilywords.photo.word_list.text_network import SCRIPTS, SIGNS
from wilywords.wordsearch.grid import Grid

ROWS = ["BALLX", "QEZMY", "RPAVK", "WTGRN", "EFACS"]
OUTPUTS = SIGNS + SCRIPTS[0]


def lines(doubts=None):
    grid = Grid.from_rows([list(row) for row in ROWS])
    return GridLines(GridReading(grid, [[0j] * 5] * 5, 1, doubts or {}))


def frames(*letters):
    """A frame for each letter, or for each table of letters' chances, with gaps between."""
    chances = np.full((2 * len(letters) + 1, len(OUTPUTS)), 1e-6, np.float32)
    chances[::2, 0] = 1
    for at, letter in enumerate(letters):
        for sign, chance in (letter if isinstance(letter, dict) else {letter: 1}).items():
            chances[2 * at + 1, OUTPUTS.index(sign)] = chance
    return chances


@pytest.mark.parametrize("word", ["BALL", "LLAB", "BEARS", "CAFÉ", "XMAT", "SNKY"])
def test_a_word_in_any_direction_fits_at_no_cost(word):
    fit = lines().best_fit(frames(*word))
    assert word in lines()
    assert (fit.letters, fit.frames) == (word, list(range(1, 2 * len(word), 2)))
    assert fit.cost == pytest.approx(0, abs=0.01)


def test_the_grid_settles_an_unclear_letter():
    fit = lines().best_fit(frames("B", "A", {"I": 0.8, "L": 0.2}, "L"))
    assert (fit.letters, fit.cost) == ("BALL", pytest.approx(np.log(4), abs=0.01))


def test_a_word_cannot_run_from_one_row_into_the_next():
    assert "LXQE" not in lines()
    assert lines().best_fit(frames(*"LXQE")).cost > 10


def test_the_list_settles_a_doubtful_cell():
    fit = lines({(1, 3): {"L": 0.7, "I": 0.3}}).best_fit(frames(*"BAIL"))
    assert fit.letters == "BAIL"
    assert fit.cost < 1
