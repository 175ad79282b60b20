"""The word lists on real pages, read with no help."""

import pytest

import wilywords
from tests.support import CASES
from wilywords.letters import key_of

PAGES = CASES / "public" / "pages"
pytestmark = pytest.mark.skipif(not PAGES.is_dir(), reason="the real pages aren't here")


@pytest.mark.parametrize(
    "name",
    [
        "game-screen.jpg",
        "internet.png",
        "list-at-left.png",
        "pale-and-turned.png",
        "tick-circles.png",
        "vegetables-small.png",
        "vegetables.png",
    ],
)
def test_the_whole_list_is_read_and_nothing_else(name):
    page = PAGES / name
    listed = page.with_suffix(".words.txt").read_text().splitlines()
    assert sorted(map(key_of, wilywords.scan(page).words)) == sorted(map(key_of, listed))


def test_a_page_with_only_a_grid_has_no_list():
    assert wilywords.scan(PAGES / "g-for-c.png").words == ()
