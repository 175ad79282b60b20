"""The Make page, in Chromium."""

import io
import json
import zipfile

import pypdf
from playwright.sync_api import expect

import wilywords
from tests.support import EXAMPLES
from tests.web import rigged
from tests.web.pages import (
    button,
    download,
    field,
    file_of,
    forgive_refusals,
    open_make,
    settle,
    shown_grid,
)


def pages_of(pdf):
    return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages]


def test_the_preview_follows_the_form_and_is_the_librarys_puzzle(page):
    open_make(page)
    expect(page.locator("#puzzle h2")).to_have_text("Woodland Walk")
    expect(button(page, "Copy link")).to_be_hidden()

    field(page, "Words").fill("apple, pear, New York")
    expect(field(page, "Title")).to_have_value("")  # the example's goes with the example's words
    field(page, "Title").fill("Week 2")
    field(page, "Size").fill("9x11")
    field(page, "Hard").check()
    field(page, "Hidden message").fill("well done")
    settle(page)
    same = wilywords.make("apple, pear, New York", size="9x11", message="well done", seed=1)
    assert shown_grid(page) == str(same.grid).split("\n")
    expect(page.locator("#puzzle h2")).to_have_text("Week 2")

    field(page, "Show answers").check()
    expect(page.locator(".outlines rect")).to_have_count(3)
    assert "".join(page.locator(".secret").all_text_contents()) == "WELLDONE"

    button(page, "Shuffle").click()
    settle(page)
    assert shown_grid(page) != str(same.grid).split("\n")
    field(page, "Size").fill("15")
    field(page, "Shape").select_option("heart")
    expect(page.locator(".hole").first).to_be_attached()


def test_every_kind_of_download(page):
    open_make(page)
    grid = shown_grid(page)

    name, pdf = download(page, "Sheet")
    sheet, _key = pages_of(pdf)
    assert name == "woodland-walk.pdf"
    assert "Woodland Walk" in sheet
    assert "".join("".join(grid).split()) in "".join(sheet.split())

    field(page, "Class set").check()
    field(page, "Versions").fill("3")
    assert len(pages_of(download(page, "Class set")[1])) == 6

    files = zipfile.ZipFile(io.BytesIO(download(page, "Files")[1]))
    assert files.namelist() == ["puzzle.txt", "words.txt", "puzzle.json"]
    assert files.read("puzzle.txt").decode().splitlines() == grid

    field(page, "Book").check()
    page.set_input_files("#themes-file", EXAMPLES / "themes.csv")
    expect(page.locator("#themes-help")).to_contain_text("themes.csv: 8 puzzles")
    field(page, "Book title").fill("Days Out")
    page.get_by_label("Keep the grids").check()
    book = zipfile.ZipFile(io.BytesIO(download(page, "Book")[1]))
    assert "At the Seaside" in "".join(pages_of(book.read("days-out-book.pdf")))
    assert len(json.loads(book.read("days-out-book.json"))["puzzles"]) == 8


def test_a_list_that_does_not_fit_offers_a_size_that_does(page, console):
    open_make(page)
    field(page, "Size").fill("5")
    alert = page.locator(".pair:has(#size) + [role=alert]")
    expect(alert).to_contain_text("TOADSTOOL")
    expect(field(page, "Size")).to_have_attribute("aria-invalid", "true")
    expect(button(page, "Download…")).to_be_disabled()

    side = alert.get_by_role("button").inner_text().split()[-1]
    alert.get_by_role("button").click()
    expect(page.locator("#summary")).to_contain_text(f"12 words in {side} × {side}")
    expect(alert).to_be_hidden()
    forgive_refusals(console)


def test_a_books_bad_themes_are_listed_beside_their_field(page, console):
    open_make(page)
    field(page, "Size").fill("13")
    button(page, "Download…").click()
    field(page, "Book").check()
    field(page, "Themes").fill("Pets, cat, dog\nLong, cat, incomprehensibilities")
    button(page, "Save").click()
    problems = page.locator(".field:has(#themes) + [role=alert] li")
    expect(problems).to_contain_text(["INCOMPREHENSIBILITIES"])
    forgive_refusals(console)


def test_nothing_typed_is_lost(page, console):
    open_make(page)
    field(page, "Words").fill("my\nown\nwords")
    field(page, "Size").fill("huge")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text('"huge" is not a size')
    expect(field(page, "Words")).to_have_value("my\nown\nwords")
    field(page, "Size").fill("")
    settle(page)

    page.set_input_files("#words-file", file_of("empty.txt", "..."))
    expect(page.get_by_role("alert")).to_contain_text("empty.txt")
    page.set_input_files("#words-file", EXAMPLES / "clues.csv")
    expect(page.locator(".clues")).to_contain_text("Fine, light rain (7)")
    button(page, "Put it back").click()
    expect(field(page, "Words")).to_have_value("my\nown\nwords")
    expect(page.locator("#summary")).to_contain_text("3 words")
    forgive_refusals(console)


def test_a_server_that_has_stopped_is_named(page, console):
    open_make(page)
    page.route("**/api/*", lambda route: route.abort())
    field(page, "Words").fill("kept")
    expect(page.get_by_role("alert")).to_contain_text("The server doesn't answer")
    console.clear()


def test_an_empty_list_is_no_error(page):
    open_make(page)
    field(page, "Words").fill("")
    expect(page.locator("#summary")).to_contain_text("Type or paste some words")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_play_takes_the_last_keystroke_with_it(page):
    open_make(page)
    field(page, "Title").evaluate(
        """title => {
            title.value = "Just typed";
            title.dispatchEvent(new Event("input", {bubbles: true}));
            document.getElementById("play").click();
        }"""
    )
    expect(page.get_by_role("heading", level=1)).to_have_text("Just typed")


def test_a_shared_server_gives_a_link_that_any_server_opens(page, new_page, shared_server):
    open_make(page, shared_server.url)
    button(page, "Copy link").click()
    expect(page.locator("#share-status")).to_have_text("The link is copied.")
    link = field(page, "Link to this puzzle").input_value()
    assert link.startswith(f"{rigged.SHARED_AT}play#1.")

    pupil = new_page()
    pupil.goto(link.removeprefix(rigged.SHARED_AT))
    expect(pupil.get_by_role("grid")).to_be_visible()
    assert shown_grid(pupil) == shown_grid(page)
