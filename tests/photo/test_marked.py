"""Screenshots of puzzle apps, and pages that someone has begun to solve."""

import numpy as np
import pytest

from benchmarks.scanning_pages import Design, photographed, printed, saved
from tests.photo.marks import PASTELS, STRONG, penned, screenshot
from tests.photo.pages import VERA, rows_of, some_rows
from wilywords import scan

ROWS = some_rows(10, 10)


@pytest.mark.parametrize(
    "look",
    [
        {"ink": "white", "paper": "#111"},
        {"ink": "white", "tiles": ["#1971c2"]},
        {"rules": "black", "cell": 24},
        {"bands": PASTELS},
        {"boxes": PASTELS},
        {"rings": STRONG},
    ],
    ids="-".join,
)
def test_screenshots(look):
    assert rows_of(scan(saved(screenshot(ROWS, VERA, **look), "PNG")).grid) == ROWS


@pytest.mark.parametrize(("style", "colour"), [("ring", "#2233aa"), ("highlight", "#ffee44")])
def test_words_marked_by_hand(style, colour):
    photo = photographed(printed(ROWS, Design(VERA)), 1, side=1400)
    centres = np.array(scan(saved(photo))._origin.reading.centres) * photo.width
    assert rows_of(scan(saved(penned(photo, centres, colour, 5, style=style))).grid) == ROWS
