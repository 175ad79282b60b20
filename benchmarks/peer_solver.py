"""The rival: a lean solver on ahocorasick-rs. As a script: peer_solver.py PUZZLE WORDS.

It trusts its input, and reports whichever occurrence of a word it meets first.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from ahocorasick_rs import BytesAhoCorasick

DIRECTIONS = ("E", "W", "S", "N", "SE", "SW", "NW", "NE")
BACKWARD = (1, 3, 6, 7)


def raw_matches(
    rows: list[bytes], words: list[bytes]
) -> Iterator[tuple[int, int, int, list[tuple[int, int, int]]]]:
    """For each direction: its number, its lines' stride and length, and the library's matches."""
    automaton = BytesAhoCorasick(words)
    width = len(rows[0]) + 1
    board = b".".join(rows) + b"."
    for stride, forward, backward in (
        (1, 0, 1),
        (width, 2, 3),
        (width + 1, 4, 6),
        (width - 1, 5, 7),
    ):
        steps = -(-len(board) // stride) + 1
        padded = board.ljust(steps * stride, b".")
        text = b"".join([padded[line::stride] for line in range(stride)])
        for direction, lines in ((forward, text), (backward, text[::-1])):
            yield (
                direction,
                stride,
                steps,
                automaton.find_matches_as_indexes(lines, overlapping=True),
            )


def places(rows: list[bytes], words: list[bytes]) -> dict[int, list[int]]:
    """The places of each word that occurs, as `position * 8 + direction`."""
    found: dict[int, list[int]] = {}
    for direction, stride, steps, matches in raw_matches(rows, words):
        last = steps * stride - 1 if direction in BACKWARD else 0
        for word, start, _ in matches:
            line, step = divmod(last - start if last else start, steps)
            found.setdefault(word, []).append((step * stride + line) * 8 + direction)
    return found


def main() -> None:
    rows = Path(sys.argv[1]).read_bytes().upper().translate(None, b" ").split()
    words = Path(sys.argv[2]).read_bytes().upper().split()
    found = {}
    for direction, stride, steps, matches in raw_matches(rows, words):
        for word, start, _ in matches:
            if word not in found:
                found[word] = direction, stride, steps, start
    lines = []
    for index, word in enumerate(words):
        if index in found:
            direction, stride, steps, start = found[index]
            line, step = divmod(
                steps * stride - 1 - start if direction in BACKWARD else start, steps
            )
            row, col = divmod(step * stride + line, len(rows[0]) + 1)
            where = f"Row {row + 1}, Column {col + 1}, Orientation {DIRECTIONS[direction]}"
            lines.append(f"Word {word.decode()} found at {where}\n")
        else:
            lines.append(f"Word {word.decode()} not found\n")
    sys.stdout.write("".join(lines))


if __name__ == "__main__":
    main()
