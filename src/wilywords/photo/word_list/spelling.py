"""Spelling one phrase: as it was read, or as the stretch of the grid that it fits best."""

import re
from functools import cache
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from wilywords.lexicon.vocabulary import words_of_length
from wilywords.photo.word_list.grid_lines import Fit, GridLines
from wilywords.photo.word_list.phrases import Phrase, roughness
from wilywords.photo.word_list.text_network import DIGIT, ORNAMENT, SIGNS

# The O of each script, which a tick circle looks just like.
LIKE_A_CIRCLE = "OΟО"
# Each letter that agrees with the grid is this much evidence that the stretch is meant, less a
# fixed amount because a grid has so many stretches. Like the costs, these are natural logarithms.
_EVIDENCE_OF_A_LETTER, _MANY_STRETCHES = 2.6, 5.0
# The grid's spelling replaces a clear reading only up to this cost, so that a listed TIGERS is
# not turned into a TIGERX that the grid has. The limit rises with the reading's roughness.
_MOST_COST, _COST_OF_ROUGHNESS = 6.0, 8.0
# If only one of the two spellings is English, the limit is this many times more in its favour.
_FOR_ENGLISH = 4.0
# A reading that is no rougher than this, and is in the grid, needs no fitting.
_CLEAR = 0.1


class Spelling(NamedTuple):
    text: str
    # Whether the grid has it, perhaps but for one misread cell.
    in_grid: bool


def spelled(phrase: Phrase, grid: GridLines) -> Spelling:
    """The phrase's likeliest spelling."""
    best = _read_or_fitted(phrase, grid)
    # The dot of a small i is easily taken for an accent.
    plain = re.sub("[ÌÍÎÏİ]", "I", best.text)
    # A first letter may be lost in a ligature, as in "ﬁreworks", or be taken for a digit.
    is_joined = phrase.words[0].before.endswith((DIGIT, ORNAMENT))
    starts = [""]
    if best.in_grid and len(plain.split()[0]) > 3 and (is_joined or roughness(phrase) > _CLEAR):
        starts += [each for each in ascii_uppercase if each + only_letters(plain) in grid]
    if plain == best.text and len(starts) == 1:
        return best
    english = (start + plain for start in starts if _is_english(start + plain))
    return best._replace(text=next(english, best.text))


def _read_or_fitted(phrase: Phrase, grid: GridLines) -> Spelling:
    letters, rough = only_letters(phrase.text), roughness(phrase)
    as_read = Spelling(phrase.text, letters in grid)
    if (as_read.in_grid and rough < _CLEAR) or not 1 < len(letters) <= grid.longest_side + 2:
        return as_read
    fit = _fit(phrase, grid)
    if len(fit.letters) < 3:
        return as_read
    text = _spaced(fit, phrase)
    english = _is_english(text) - _is_english(phrase.text) if text != phrase.text else 0
    # Few of a grid's stretches are words, so one that is counts for another letter.
    if fit.cost > _EVIDENCE_OF_A_LETTER * (len(fit.letters) + max(english, 0)) - _MANY_STRETCHES:
        return as_read
    limit = (_MOST_COST + _COST_OF_ROUGHNESS * rough) * _FOR_ENGLISH**english
    return Spelling(text if fit.cost < limit else phrase.text, in_grid=True)


def only_letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def _fit(phrase: Phrase, grid: GridLines) -> Fit:
    """The stretch of the grid that fits best, given that a first O may be a tick circle."""
    chances = phrase.chances[phrase.frames].copy()
    if phrase.text[0] in LIKE_A_CIRCLE:
        is_first = chances.argmax(axis=1) == phrase.signs.index(phrase.text[0])
        start = int(is_first.argmax())
        chances[start : start + int(is_first[start:].argmin()), 0] += 0.2
    return grid.best_fit(chances)


def _spaced(fit: Fit, phrase: Phrase) -> str:
    """The fitted letters, with the spaces, hyphens and apostrophes that were read between them."""
    best = phrase.chances[phrase.frames].argmax(axis=1).tolist()
    text = fit.letters[0]
    for letter, (start, stop) in zip(fit.letters[1:], pairwise(fit.frames), strict=True):
        between = best[start + 1 : stop]
        text += next((sign for sign in "-' " if SIGNS.index(sign) in between), "") + letter
    return text


def _is_english(text: str) -> bool:
    """Whether it is an English word, or a phrase of them. Most printed puzzles are English."""
    words = text.lower().replace("-", " ").split()
    return text.isascii() and all(f" {word} " in _english_words(len(word)) for word in words)


@cache
def _english_words(length: int) -> str:
    return f" {' '.join(words_of_length('full', length))} "
