"""A game as the library gives it, its dictionaries, and the built-in vocabulary."""

import pytest

from wilywords import Hangman, InputError, OptionError, analyse, hint
from wilywords.lexicon.vocabulary import all_words

WORDS = ["bowed", "boxed", "foxed", "jowed", "joyed", "moved", "mowed", "vowed", "wowed", "yowed"]


def at_o_ed(**settings):
    game = Hangman(dictionary=WORDS, **settings)
    game.replay("oed")
    return game


def test_families_come_in_the_order_of_the_words():
    turn = at_o_ed().guess("W")
    assert turn.families == (("-owed", 5, 1), ("-o-ed", 4, 0), ("wowed", 1, 2))
    assert (turn.pattern, turn.hit, turn.words_left) == ("-owed", True, 5)


def test_a_whole_word_is_denied_while_another_is_left():
    game = Hangman(length=3, dictionary=["cat", "cot"], guesses=2)
    assert (game.guess("cat").hit, game.remaining, game.word) == (False, 1, None)
    assert (game.guess("COT").pattern, game.status, game.word) == ("cot", "won", "cot")


@pytest.mark.parametrize("guess", ["", "7", "o", "ab", "é", "?", None])
def test_a_refused_guess_costs_nothing(guess):
    game = at_o_ed()
    with pytest.raises(InputError):
        game.guess(guess)
    assert (len(game.turns), game.remaining) == (3, 26)


def test_undo_and_the_confession():
    game = at_o_ed()
    game.guess("w")
    assert game.confession()[-1][:4] == ("w", "-owed", 10, 5)
    assert set(game.confession()[-1].examples) < {"boxed", "foxed", "joyed", "moved", "wowed"}
    assert (game.undo().guess, game.pattern, game.words) == ("w", "-o-ed", WORDS)


def test_given_patterns_outrank_the_host_but_must_be_possible():
    game = at_o_ed()
    with pytest.raises(InputError, match="no word that is left"):
        game.replay("wb", ["-o-ed", "wowed"])
    assert len(game.turns) == 3
    game.replay("w", ["wowed"])
    assert game.status == "won"


def test_a_dictionary_keeps_its_order_and_says_what_it_skips():
    game = Hangman(length=3, dictionary="Dog\r\ncat\r\nDOG\r\nit's\r\nr2d\r\n\r\nété\r\n")
    assert game.words == ["dog", "cat", "été"]
    assert "skipped 2 entries" in game.notes[0]
    assert ("é-é", 1, 2) in game.guess("e\u0301").families


def test_a_letter_of_several_code_points_is_one_letter():
    game = Hangman(length=3, dictionary=["किताब"])
    assert game.guess("कि").pattern == "कि--"


@pytest.mark.parametrize(
    "settings",
    [{"length": 1}, {"length": "5"}, {"guesses": 0}, {"host": "kind"}, {"vocabulary": "big"}],
)
def test_a_bad_setting_is_refused_by_name(settings):
    with pytest.raises(OptionError) as caught:
        Hangman(**settings)
    assert caught.value.field == next(iter(settings))


def test_a_length_without_words_names_some_that_work():
    with pytest.raises(InputError, match="no words of 9 letters; try 5"):
        Hangman(length=9, dictionary=WORDS)


@pytest.mark.parametrize("pattern", ["-o-ed", "_O_ED", ".o?ed", "_ o _ e d"])
def test_a_hint_keeps_only_the_words_that_would_show_the_board(pattern):
    advice = hint(pattern, missed="w, j", dictionary=[*WORDS, "dosed", "oozed"])
    assert advice.words == ("boxed", "foxed", "moved")


def test_a_hint_for_an_impossible_board_is_refused():
    with pytest.raises(OptionError, match="both on the board and missed"):
        hint("-o-ed", missed="o")
    with pytest.raises(InputError, match="no word"):
        hint("qq-qq")


def test_rhymes_are_worth_a_miss_for_each_but_one():
    assert analyse(dictionary=["bat", "cat", "hat", "mat", "on"]) == [(2, 1, 0, 0), (3, 4, 3, 3)]


def test_the_vocabulary_is_real_and_clean():
    common, full = set(all_words("common")), set(all_words("full"))
    assert {"class", "house", "butterfly"} < common < full
    assert 35_000 < len(common) < 45_000 < 230_000 < len(full)
    assert not full & {"shit", "bullshitted", "fucking", "bitches", "wop", "asshole", "retarded"}
    assert {"assess", "cocktail", "mishit", "retardant"} < full
