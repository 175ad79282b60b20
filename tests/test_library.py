"""What makes the library comfortable: paths as strings, files in memory, and full signatures."""

import inspect
import os
from pathlib import Path

import pytest

import wilywords
from tests.support import DATA
from wilywords import InputError, OptionError, book, load, make, solve, worksheet

WORDS = ["owl", "heron", "wren"]


class OtherPath(os.PathLike):
    def __init__(self, path):
        self.path = path

    def __fspath__(self):
        return str(self.path)


@pytest.mark.parametrize("kind", [str, Path, OtherPath])
def test_out_is_a_string_or_any_path(tmp_path, kind):
    printed = worksheet(WORDS, kind(tmp_path / "w.svg"))
    assert printed.files == (tmp_path / "w.svg", tmp_path / "w-key.svg")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == printed.contents


def test_without_out_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sheet = worksheet(WORDS, title="Birds", seed=1)
    assert sheet.files == ()
    assert list(worksheet(WORDS, format=".PNG").contents) == [
        "word-search.png",
        "word-search-key.png",
    ]
    assert list(book({"Birds": WORDS}, title="Nature").contents) == [
        "nature-book.pdf",
        "nature-book.json",
    ]
    assert list(tmp_path.iterdir()) == []
    worksheet(WORDS, "same.pdf", title="Birds", seed=1)
    assert sheet.contents == {"birds.pdf": Path("same.pdf").read_bytes()}


def test_a_format_that_contradicts_the_name_is_refused(tmp_path):
    with pytest.raises(OptionError, match='not the name of a "png" file'):
        worksheet(WORDS, tmp_path / "w.pdf", format="png")


@pytest.mark.parametrize(
    "call",
    [
        lambda: make("words.txt"),
        lambda: make(" my lists/Week 2.XLSX\n"),
        lambda: worksheet("puzzle.json"),
        lambda: book("themes.csv"),
        lambda: book({"Birds": "birds.txt"}),
        lambda: solve("photo.jpg", ["cat"]),
        lambda: solve(["CAT"], "words.txt"),
        lambda: load("puzzle.json"),
        lambda: wilywords.Hangman(dictionary="dictionary.txt"),
    ],
)
def test_a_files_name_is_not_taken_for_content(call):
    with pytest.raises(InputError, match=r"pass a pathlib\.Path"):
        call()


def test_a_full_stop_alone_makes_no_files_name():
    assert make("St. Louis, Node.js").words == ("St. Louis", "Node.js")


@pytest.mark.parametrize(("function", "level"), [(make, "hard"), (worksheet, "medium")])
def test_help_and_the_signature_show_every_option(function, level):
    parameters = inspect.signature(function).parameters
    assert parameters["level"].default == level
    assert not any(each.kind is each.VAR_KEYWORD for each in parameters.values())
    assert "strip_accents: Put É in the grid as E." in function.__doc__


def test_a_misspelt_option_gets_a_suggestion():
    with pytest.raises(OptionError, match='"sise" is not an option; try size'):
        make(WORDS, sise=9)


def test_a_finished_puzzle_given_as_words_gets_a_note():
    (note,) = worksheet(DATA / "puzzle-v1.json").notes
    assert "its words get a new grid" in note
    assert "wilywords.load" in note


def test_progress_only_goes_up_and_ends_complete():
    reports = []
    worksheet(WORDS, versions=3, progress=lambda done, total: reports.append(done / total))
    assert reports == sorted(reports)
    assert reports[-1] == 1
