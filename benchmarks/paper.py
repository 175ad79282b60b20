"""Worksheets and books, from command to file."""

import csv
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pypdf import PdfReader

from benchmarks.harness import WILYWORDS, Figure, duration, median_seconds, print_table, run_command
from benchmarks.making import PEER
from tests.support import DATA

ANIMALS, THEMES = DATA / "lists" / "animals.txt", DATA / "lists" / "book100.csv"
# The peer has neither class sets nor books, so it saves each puzzle and its key as one PDF.
PEER_SCRIPT = """
import csv, sys, tempfile
from word_search_generator import WordSearch
with open(sys.argv[1]) as themes, tempfile.TemporaryDirectory() as folder:
    for number, (title, *words) in enumerate(csv.reader(themes)):
        WordSearch(",".join(words), 2).save(f"{folder}/{number}.pdf", solution=True)
"""


def table(path: Path, rows: list[list[str]]) -> Path:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def beside_peer(what: str, command: list[str | Path], themes: Path, limit: int) -> Figure:
    seconds, peer = median_seconds(
        partial(run_command, command),
        partial(run_command, [sys.executable, "-c", PEER_SCRIPT, themes]),
        rounds=3,
    )
    return Figure(
        what, duration(seconds), f"{PEER}: {duration(peer)}", f"{limit} s", seconds < limit
    )


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        out = Path(name, "out.pdf")
        flags = ["--out", out, "--seed=1", "--force"]
        same = table(Path(name, "same.csv"), [["Animals", *ANIMALS.read_text().split()]] * 30)
        class_set = [*WILYWORDS, "worksheet", ANIMALS, "--versions=30", *flags]
        yield beside_peer("A class set of 30, with keys", class_set, same, 3)
        assert len(PdfReader(out).pages) == 60

        book = [*WILYWORDS, "book", THEMES, *flags]
        yield beside_peer("A book of 100 puzzles", book, THEMES, 10)
        jobs = (partial(run_command, command) for command in (book, [*book, "--kdp"]))
        plain, with_cover = median_seconds(*jobs, rounds=3)
        assert len(PdfReader(Path(name, "out-cover.pdf")).pages) == 1
        yield Figure(
            "That book for KDP, checked and with its cover",
            duration(with_cover),
            f"without, {duration(plain)}",
            "at most twice the time",
            with_cover <= 2 * plain,
        )
        rows = list(csv.reader(THEMES.read_text().splitlines()))
        many = [[f"{title} {copy}", *words] for copy in "ABCDEF" for title, *words in rows]
        long_book = [*WILYWORDS, "book", table(Path(name, "many.csv"), many), *flags]
        jobs = (partial(run_command, command) for command in (book, long_book))
        short, long = median_seconds(*jobs, rounds=3)
        assert len(PdfReader(out).pages) > len(many) == 600
        yield Figure(
            "A book of 600 puzzles",
            f"{duration(long)}, {duration(long / 600)} a puzzle",
            f"in the book of 100, {duration(short / 100)}",
            "no more a puzzle",
            long / 600 <= short / 100,
        )


if __name__ == "__main__":
    print_table(measure())
