"""Correcting doubtful cells with the help of the word list."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wilywords.letters import capitals, key_of, letters_of, plain_form
from wilywords.photo.scan_result import Scan
from wilywords.wordsearch.grid import ALL_DIRECTIONS, Grid, Match
from wilywords.wordsearch.solver import find_words

# A shorter word would match by chance in too many places if one letter could be changed.
_SHORTEST = 3
# For a word shorter than this, the network must have given the new letter a _PLAUSIBLE chance.
_SHORTEST_FOR_ANY_LETTER = 5
_PLAUSIBLE = 1e-4

Place = tuple[int, int]


def corrected(scan: Scan, words: Sequence[str]) -> Scan:
    """The scan with a doubtful cell changed wherever that alone keeps a word from being found.

    If HORSE is listed and the grid has HQRSE with a doubtful Q, the Q becomes an O.
    """
    if not scan.doubtful:
        return scan
    listed = {key: word for word in words if (key := key_of(word))}
    found, _ = find_words(scan.grid, listed)
    rows = [list(row) for row in scan.grid]
    present = {letter for row in rows for letter in row}
    # A cell that is part of a found word is confirmed, and is never changed.
    confirmed = {place for matches in found.values() for place in matches[0].cells}
    doubts = scan._origin.reading.doubts
    changed, notes = set(), []
    for key, word in listed.items():
        letters = letters_of(word)
        if key in found or len(letters) < _SHORTEST:
            continue
        spelling = [each if each in present else plain_form(each) for each in letters]
        options = [
            (doubts[place].get(letter, 0.0), place, letter, match)
            for place in scan.doubtful
            for letter, match in _completions(rows, place, spelling)
        ]
        if any(rows[row - 1][col - 1] == letter for _, (row, col), letter, _ in options):
            continue  # The correction for an earlier word has completed this one too.
        least = 0.0 if len(letters) >= _SHORTEST_FOR_ANY_LETTER else _PLAUSIBLE
        options = [each for each in options if each[0] >= least and each[1] not in confirmed]
        if options:
            _, (row, col), letter, match = max(options)
            notes.append(
                f"{capitals(word)} is there only if the doubtful {rows[row - 1][col - 1]} at "
                f"row {row}, column {col} is {letter}, so it was read that way."
            )
            rows[row - 1][col - 1] = letter
            confirmed.update(match.cells)
            changed.add((row, col))
    return replace(
        scan,
        grid=Grid.from_rows(rows),
        doubtful=tuple(place for place in scan.doubtful if place not in changed),
        notes=(*scan.notes, *map(scan._origin.document.note, notes)),
    )


def _completions(
    rows: list[list[str]], place: Place, spelling: list[str]
) -> Iterator[tuple[str, Match]]:
    """Each letter that would spell the word if it stood at `place`, and where the word would be."""

    def holds(cell: Place, letter: str) -> bool:
        row, col = cell
        return 0 < row <= len(rows) and 0 < col <= len(rows[0]) and rows[row - 1][col - 1] == letter

    for direction in ALL_DIRECTIONS:
        down, right = direction.step
        for at, letter in enumerate(spelling):
            match = Match(place[0] - at * down, place[1] - at * right, direction, len(spelling))
            pairs = zip(match.cells, spelling, strict=True)
            if len(letter) == 1 and all(cell == place or holds(cell, each) for cell, each in pairs):
                yield letter, match
