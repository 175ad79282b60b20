"""The ready-made opening cores are what the search would find."""

import pytest

from scripts.write_opening_book import indexes
from wilywords.hangman.dictionary import built_in
from wilywords.hangman.opening_book import book, key_of, opening_core, searched_core
from wilywords.hangman.word_index import WordIndex

RENEW = "run: python -m scripts.write_opening_book"


def test_the_book_is_of_todays_vocabularies():
    assert list(book()) == list(map(key_of, indexes())), RENEW


def test_a_core_is_the_searched_one():
    index = built_in("common").index(6)
    assert opening_core(index) == searched_core(index), RENEW


@pytest.mark.slow
def test_every_core_is_the_searched_one():
    assert list(map(opening_core, indexes())) == list(map(searched_core, indexes())), RENEW


def test_other_words_are_searched():
    index = WordIndex(["bill", "fill", "hill"], 4)
    assert opening_core(index) == index.everything
