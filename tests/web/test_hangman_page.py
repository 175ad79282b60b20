"""The Hangman page, in Chromium."""

import pytest
from playwright.sync_api import expect

import wilywords
from tests.web.pages import button, field, forgive_refusals, settle


def start(page, host="Greedy", misses=8):
    page.goto("/hangman")
    expect(page.locator("#status")).to_contain_text("A word of")
    field(page, host).check()
    field(page, "Word length").fill("5")
    field(page, "Misses").fill(str(misses))
    button(page, "New game").click()
    expect(button(page, "A")).to_be_focused()
    return wilywords.Hangman(length=5, guesses=misses, vocabulary="common")


def expect_board(page, game):
    expect(page.locator("#remaining")).to_contain_text(f"{game.remaining} miss")
    shown = [letter.strip("-") for letter in game.word or game.pattern]
    expect(page.locator("#pattern span")).to_have_text(shown)


def test_losing_at_the_real_keyboard_brings_the_confession(page):
    game = start(page, misses=4)
    game.replay("eaoz")
    page.keyboard.type("eEaoz")  # faster than the answers come, and one letter twice
    expect(page.locator("#status")).to_have_text(f"You lost. The word was {game.word.upper()}.")
    expect_board(page, game)
    expect(page.locator("#parts > :not(.drawn)")).to_have_count(0)
    expect(page.locator("#confession li")).to_contain_text(
        [f"{slip.before:,} words, then {slip.after:,}" for slip in game.confession()]
    )
    button(page, "Play again").click()
    expect(page.locator("#confession")).to_be_hidden()
    expect(page.locator("#parts > .drawn")).to_have_count(0)


def test_winning_on_screen_with_hints_and_a_whole_word(page):
    game = start(page, misses=26)
    while len(game.words) > 1:
        button(page, "Hint").click()
        letter = game.hint().letter
        expect(page.locator(".advised")).to_have_text(letter.upper())
        page.locator(".advised").click()
        game.guess(letter)
        expect(page.locator(".advised")).to_have_count(0)
    if game.status == "won":
        button(page, "Undo").click()
    field(page, "Guess the whole word").fill(game.words[0])
    button(page, "Guess").click()
    expect(page.locator("#status")).to_have_text(f"You won! The word is {game.words[0].upper()}.")


def test_undo_families_and_a_reload(page):
    game = start(page)
    page.keyboard.type("eat")
    expect(button(page, "T, miss")).to_be_visible()
    button(page, "Undo").click()
    game.replay("ea")
    expect(button(page, "T")).to_be_visible()
    expect(page.locator("#families")).to_be_hidden()
    page.get_by_role("switch").check()

    page.reload()
    expect_board(page, game)
    expect(page.locator(".family.kept")).to_contain_text(
        [f"{turn.words_left:,} words, kept" for turn in reversed(game.turns)]
    )
    expect(page.locator("#families")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("blank, blank, blank, blank, blank. 6 misses")


@pytest.mark.parametrize("host", ["Honest", "Ruthless"])
def test_the_other_hosts(page, host):
    start(page, host, misses=2)
    with page.expect_request("**/api/hangman") as move:
        page.keyboard.type("qzxjvkwfb")
    assert move.value.post_data_json["host"] == host.lower()
    expect(page.locator("#status")).to_contain_text("You lost")
    opening = "Nothing to confess" if host == "Honest" else "I never chose a word"
    expect(page.locator("#confession")).to_contain_text(opening)


def test_a_refused_guess_or_setting_costs_nothing(page, console):
    game = start(page)
    page.keyboard.type("e")
    game.guess("e")
    field(page, "Guess the whole word").fill("four")
    page.keyboard.press("Enter")
    expect(page.locator("#whole-word [role=alert]")).to_contain_text('"four" has 4 letters')
    expect(field(page, "Guess the whole word")).to_have_value("four")

    field(page, "Word length").fill("29")
    button(page, "New game").click()
    expect(page.locator("#settings [role=alert]")).to_contain_text("no words of 29 letters")
    settle(page)
    expect_board(page, game)
    forgive_refusals(console)
