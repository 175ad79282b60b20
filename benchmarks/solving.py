"""The solver beside ahocorasick-rs: the search alone, the whole command, and how both scale."""

import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from benchmarks import peer_solver
from benchmarks.harness import (
    ROOT,
    WILYWORDS,
    Figure,
    duration,
    median_seconds,
    print_table,
    run_command,
)
from wilywords import Direction, Grid, solve
from wilywords.lexicon.vocabulary import all_words
from wilywords.wordsearch.solver import all_places, best_ranks
from wilywords.wordsearch.solver.flat_grid import FlatGrid

VOCABULARY = [word.upper() for word in all_words("full") if len(word) > 2]
ALPHABETS = {"uniform": "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "English-like": "".join(VOCABULARY)}
PEER = [sys.executable, peer_solver.__file__]


def some_words(count: int, shortest: int, longest: int = 99) -> list[str]:
    fitting = [word for word in VOCABULARY if shortest <= len(word) <= longest]
    return Random(1).sample(fitting, count)


def random_rows(size: int, alphabet: str) -> list[bytes]:
    letters, random = np.frombuffer(alphabet.encode(), np.uint8), np.random.default_rng(1)
    return [random.choice(letters, size).tobytes() for _ in range(size)]


def save(folder: Path, rows: list[bytes], words: list[str]) -> list[Path]:
    with (folder / "puzzle.txt").open("w") as file:
        file.writelines(" ".join(row.decode()) + "\n" for row in rows)
    (folder / "words.txt").write_text("\n".join(words) + "\n")
    return [folder / "puzzle.txt", folder / "words.txt"]


def search_alone(size: int, letters: str, kind: str, words: list[str], factor: int) -> Figure:
    """Ours picks each word's reading to report; the peer only lists its raw matches."""
    rows, patterns = random_rows(size, ALPHABETS[letters]), [word.encode() for word in words]
    board = FlatGrid(Grid.from_rows(row.decode() for row in rows), Direction)
    ours, theirs = all_places(board, words), peer_solver.places(rows, patterns)
    assert best_ranks(board, words).keys() == ours.keys() == theirs.keys()
    for index, places in ours.items():
        if words[index] == words[index][::-1]:  # the peer has both readings of a palindrome
            assert set(places) < set(theirs[index])
            assert 2 * len(places) == len(theirs[index])
        else:
            assert places == sorted(theirs[index])
    seconds, peer = median_seconds(
        partial(best_ranks, board, words),
        lambda: sum(len(found) for *_, found in peer_solver.raw_matches(rows, patterns)),
        rounds=3,
    )
    return Figure(
        f"Search {size}×{size}, {letters}, {len(words):,} {kind}",
        f"{duration(seconds)}, {peer / seconds:.1f} times as fast",
        f"ahocorasick-rs {duration(peer)}",
        f"{factor} times" if factor > 1 else "no slower",
        peer >= factor * seconds,
    )


def whole_command(
    folder: Path, size: int, letters: str, words: list[str], target: float | None = 0.6
) -> Figure:
    files = save(folder, random_rows(size, ALPHABETS[letters]), words)
    outputs = folder / "ours.txt", folder / "theirs.txt"
    seconds, peer = median_seconds(
        partial(run_command, [*WILYWORDS, "solve", *files], outputs[0]),
        partial(run_command, [*PEER, *files], outputs[1]),
        rounds=3 if size > 1000 else 9,
    )
    # The peer may report another occurrence; `search_alone` compares all of them.
    ours, theirs = ([n.split(" at ")[0] for n in o.read_text().splitlines()] for o in outputs)
    assert ours == theirs
    return Figure(
        f"`solve` on {size}×{size}, {letters}, {len(words):,} words",
        f"{duration(seconds)}, {seconds / peer:.2f} of the peer",
        f"lean script {duration(peer)}",
        str(target or ""),
        seconds <= target * peer if target else None,
    )


def start_up() -> Figure:
    command = [*WILYWORDS, "solve", ROOT / "examples" / "puzzle.txt"]
    runs = [(run_command(command), run_command([sys.executable, "-c", "pass"])) for _ in range(21)]
    seconds, bare = (sorted(run.seconds for run in each)[10] for each in zip(*runs, strict=True))
    result = f"{duration(seconds)}, {seconds / bare:.1f} times"
    peer = f"`python -c pass` {duration(bare)}"
    return Figure("`solve` on the example", result, peer, "20 times", seconds <= 20 * bare)


def scale(folder: Path, words: list[str]) -> Iterator[Figure]:
    grids = [
        Grid.from_rows(map(bytes.decode, random_rows(n, ALPHABETS["uniform"])))
        for n in (3162, 10_000)
    ]
    small, large = median_seconds(*(partial(solve, grid, words) for grid in grids), rounds=3)
    yield Figure(
        "Search 10,000×10,000, uniform, 10,000 words",
        f"{duration(large)}, {large / small:.1f} times",
        f"a tenth of the cells {duration(small)}",
        "12 times",
        large <= 12 * small,
    )
    del grids
    files = save(folder, random_rows(10_000, ALPHABETS["uniform"]), words)
    run = run_command([*WILYWORDS, "solve", *files])
    result = f"{duration(run.seconds)}, {run.megabytes:.0f} MB"
    yield Figure("`solve` on 10,000×10,000", result, "", "1 GB", run.megabytes <= 1000)
    files = save(folder, [b"A" * 4000] * 4000, ["A" * n for n in range(1, 101)])
    run = run_command([*WILYWORDS, "solve", *files], folder / "ours.txt")
    assert (folder / "ours.txt").read_text().count("found at") == 100
    what = "`solve` on 4000×4000 A's, words of 1 to 100 A's"
    yield Figure(what, duration(run.seconds), "", "under 10 s", run.seconds < 10)


def measure() -> Iterator[Figure]:
    yield start_up()
    mixed = some_words(10_000, 4)
    for letters in ALPHABETS:
        yield search_alone(4000, letters, "words of 4 letters or more", mixed, 3)
        yield search_alone(4000, letters, "words of 10 or more", some_words(10_000, 10), 3)
        yield search_alone(1000, letters, "words of 3 to 5", some_words(10_000, 3, 5), 1)
        yield search_alone(1000, letters, "words (a whole dictionary)", VOCABULARY, 1)
    yield search_alone(100, "English-like", "words (a whole dictionary)", VOCABULARY, 1)
    with tempfile.TemporaryDirectory() as name:
        for letters in ALPHABETS:
            yield whole_command(Path(name), 4000, letters, mixed)
            yield whole_command(Path(name), 1000, letters, some_words(110_000, 3))
        # This is nearly all start-up, of which the script has next to none.
        yield whole_command(Path(name), 100, "uniform", some_words(100, 4), target=None)
        yield from scale(Path(name), mixed)


if __name__ == "__main__":
    print_table(measure())
