"""The Solve page, in Chromium."""

import base64
import io
import random
import string

import pytest
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import expect

from tests.support import EXAMPLES
from tests.web.pages import button, field, file_of, forgive_refusals, shown_grid

GRID = (EXAMPLES / "puzzle.txt").read_text("utf-8")


def test_a_pasted_puzzle(page):
    page.goto("/solve")
    field(page, "Grid").fill("C A T X\nO Y O Z\nW E T Q")
    field(page, "Words").fill("cat, cow, emu")
    button(page, "Solve").click()
    expect(page.get_by_role("status")).to_have_text("Found 2 of 3 words")
    expect(page.locator(".places li")).to_have_text(
        ["CAT row 1, column 1, E", "COW row 1, column 1, S", "EMU not found"]
    )
    expect(page.locator(".outlines rect")).to_have_count(2)
    expect(page.locator(".leftover")).to_have_text("XYOZETQ")


def test_uploaded_files(page):
    page.goto("/solve")
    page.set_input_files("#grid-file", EXAMPLES / "puzzle.txt")
    expect(page.get_by_role("status")).to_have_text("10 rows of 10 letters")
    page.set_input_files("#words-file", EXAMPLES / "words.txt")
    expect(page.get_by_role("status")).to_have_text("Found 3 of 4 words")
    assert shown_grid(page) == GRID.splitlines()


def test_an_error_stands_beside_its_field_and_nothing_typed_is_lost(page, console):
    ragged = "CATX\nOYOZ\nWET\nABCD\nEFGH"
    page.goto("/solve")
    field(page, "Grid").fill(ragged)
    field(page, "Words").fill("cat")
    button(page, "Solve").click()
    expect(page.locator(".field:has(#grid) + [role=alert]")).to_contain_text("line 3")
    page.reload()
    button(page, "Try an example").click()
    expect(page.get_by_role("status")).to_have_text("Found 12 of 12 words")
    button(page, "Put it back").click()
    expect(field(page, "Grid")).to_have_value(ragged)
    expect(field(page, "Words")).to_have_value("cat")
    forgive_refusals(console)


def large_photo(rows):
    photo = Image.new("L", (3000, 4000), 235)
    pen, font = ImageDraw.Draw(photo), ImageFont.load_default(140)
    for row, letters in enumerate(rows):
        for col, letter in enumerate(letters):
            pen.text((420 + 240 * col, 900 + 240 * row), letter, 20, font, "mm")
    saved = io.BytesIO()
    photo.save(saved, "JPEG")
    return saved.getvalue()


def test_a_photo_is_scaled_down_and_its_letters_can_be_corrected(page):
    pytest.importorskip("cv2")
    rows = ["".join(random.Random(row).sample(string.ascii_uppercase, 10)) for row in range(10)]
    rows[1] = "RQBINSEATH"
    sent = []

    def with_a_doubt(route):
        """What is doubted depends on the recogniser, which has tests of its own."""
        sent.append(route.request.post_data_json["content"])
        route.fulfill(json=route.fetch(timeout=0).json() | {"doubtful": [[2, 2]]})

    page.route("**/api/read/grid", with_a_doubt)
    page.goto("/solve")
    page.set_input_files("#grid-file", file_of("page.jpg", large_photo(rows), "image/jpeg"))
    expect(page.get_by_role("status")).to_have_text("10 rows of 10 letters")
    assert Image.open(io.BytesIO(base64.b64decode(sent[0]))).size == (1950, 2600)
    assert field(page, "Grid").input_value().replace(" ", "").split() == rows

    expect(page.locator(".doubtful")).to_have_count(1)
    field(page, "row 2, column 2, doubtful").press("o")
    expect(page.locator(".doubtful")).to_have_count(0)
    page.get_by_text("Compare with the picture").click()
    expect(page.get_by_alt_text("page.jpg")).to_be_visible()
    field(page, "Words").fill("robin")
    button(page, "Solve these letters").click()
    expect(page.locator(".places li")).to_have_text(["ROBIN row 2, column 1, E"])


def test_a_file_that_is_too_large_is_refused_before_it_is_sent(page):
    page.goto("/solve")
    page.locator("#grid").evaluate(
        """grid => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(8e6)], "film.mov"));
            grid.dispatchEvent(new DragEvent("drop", {dataTransfer}));
        }"""
    )
    expect(page.get_by_role("alert")).to_have_text("film.mov is over 7 MB; use a smaller file.")
