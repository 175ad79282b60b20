"""The search for large jobs: one automaton, stepped along thousands of lines at once."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from wilywords.wordsearch.grid import flat_cells
from wilywords.wordsearch.solver import sieve
from wilywords.wordsearch.solver.automaton import Automaton, Numbers
from wilywords.wordsearch.solver.flat_grid import NESTED, NOWHERE, Axis, Board
from wilywords.wordsearch.solver.tiles import Tile, tiles

_CHUNK = 1 << 18


class Sweep:
    """One grid and one list of keys, both as small numbers: 0 for a letter that no key has."""

    def __init__(self, board: Board, keys: Sequence[str]) -> None:
        self.board = board
        self.key_count = len(keys)
        points = _code_points("".join(keys))
        alphabet = np.flatnonzero(np.bincount(points))
        self.symbols = len(alphabet) + 1
        codes = np.zeros(max(256, int(alphabet[-1]) + 2), np.min_scalar_type(self.symbols))
        codes[alphabet] = np.arange(1, self.symbols)
        letters = codes.take(points)
        lengths = np.fromiter(map(len, keys), np.intp, len(keys))
        starts = np.cumsum(lengths) - lengths

        self.singles = {int(k): letters[starts[k]] for k in np.flatnonzero(lengths == 1)}
        possible = (lengths > 1) & (lengths <= max(board.grid.rows, board.grid.cols))
        if sieve.is_worth_it(board.size, len(letters)):
            cells = codes.take(_code_points(board.text()), mode="clip")
            strides = [axis.stride for axis in board.axes]
            possible &= sieve.may_occur(cells, strides, letters, starts, lengths)
        self.words = np.flatnonzero(possible)
        self.lengths, starts = lengths[self.words], starts[self.words]
        self.letters = np.concatenate([letters, letters[::-1]])
        self.starts = {True: starts, False: len(self.letters) - starts - self.lengths}
        self.automata: dict[tuple[bool, ...], Automaton] = {}

        self.tiles = {
            axis: list(tiles(board.size, axis.stride, int(self.lengths.max())))
            for axis in (board.axes if len(self.words) else [])
        }
        every_tile = [tile for group in self.tiles.values() for tile in group]
        self.lead = -min([0, *(tile.origin for tile in every_tile)])
        end = max([board.size, *(tile.end for tile in every_tile)])
        self.cells = np.zeros(self.lead + end, codes.dtype)
        self._encode_grid(codes)

    def _encode_grid(self, codes: NDArray[np.unsignedinteger]) -> None:
        grid = self.board.grid
        text, rows = flat_cells(grid), self._on_board(self.cells).reshape(grid.rows, -1)
        together = max(1, _CHUNK // grid.cols)
        for row in range(0, grid.rows, together):
            chunk = text[row * grid.cols : (row + together) * grid.cols]
            if chunk.isascii() and codes.itemsize == 1:
                coded = np.frombuffer(chunk.encode().translate(codes[:256].tobytes()), codes.dtype)
            else:
                coded = codes.take(_code_points(chunk), mode="clip")
            rows[row : row + together, :-1] = coded.reshape(-1, grid.cols)

    def _on_board(self, cells: NDArray[np.generic]) -> NDArray[np.generic]:
        return cells[self.lead : self.lead + self.board.size]

    def _automaton(self, axis: Axis) -> tuple[Automaton, list[tuple[int, Numbers]]]:
        """An automaton for the axis, and for each allowed direction the hit of every word."""
        directions = [d for d in (axis.forward, axis.backward) if d is not None]
        ways = tuple(direction == axis.forward for direction in directions)
        if ways not in self.automata:
            starts = np.concatenate([self.starts[way] for way in ways])
            lengths = np.tile(self.lengths, len(ways))
            self.automata[ways] = Automaton(self.letters, starts, lengths, self.symbols)
        automaton = self.automata[ways]
        return automaton, list(zip(directions, np.split(automaton.hit_of, len(ways)), strict=True))

    def _hits(self, axis: Axis, automaton: Automaton) -> Iterator[tuple[Tile, Numbers, Numbers]]:
        for tile in self.tiles[axis]:
            letters = tile.view(self.cells, self.lead).reshape(tile.steps, tile.lanes)
            where, hit = automaton.hits(automaton.run(letters))
            if len(where):
                yield tile, where, hit

    def _places(self, axis: Axis, direction: int, ends: Numbers, lengths: Numbers) -> Numbers:
        """The places of readings whose furthest cells are at `ends`."""
        first = ends - (lengths - 1) * axis.stride if direction == axis.forward else ends
        return first * 8 + direction

    def best_ranks(self) -> dict[int, int]:
        """The lowest rank of each key that occurs. Memory doesn't grow with the occurrences."""
        covered = np.zeros(len(self.cells) if self.singles else 0, np.bool_)
        best = np.full(len(self.words), NOWHERE)
        for axis in self.tiles:
            automaton, ways = self._automaton(axis)
            ends = self._first_ends(axis, automaton, covered)
            for direction, hit_of in ways:
                places = self._places(axis, direction, ends.take(hit_of), self.lengths)
                np.minimum(best, places, out=best)
        found = np.flatnonzero(best < 2 * NESTED)
        ranks = dict(zip(self.words[found].tolist(), best[found].tolist(), strict=True))
        for key, code in self.singles.items():
            there = self._on_board(self.cells) == code
            free = np.greater(there, self._on_board(covered))
            if there.any():
                rank = int(free.argmax()) * 8 if free.any() else int(there.argmax()) * 8 + NESTED
                ranks[key] = rank + self.board.first_direction
        return ranks

    def _first_ends(self, axis: Axis, automaton: Automaton, covered: NDArray[np.bool_]) -> Numbers:
        """Where each pattern first ends, preferring readings that aren't inside longer ones.

        The values are an eighth of a rank, so that `_places` turns them into ranks.
        """
        ends = np.full(len(automaton.longest), NOWHERE // 8)
        anywhere = ends.copy()
        for tile, where, hit in self._hits(axis, automaton):
            step, position = tile.locate(where)
            np.minimum.at(anywhere, hit, position)
            begins = (step - automaton.length.take(hit)).astype(np.min_scalar_type(-tile.steps - 1))
            earliest = _earliest_begin_from_here_on(tile, where, begins)
            free = (begins < earliest.take(where + tile.lanes)) & tile.in_core(step)
            np.minimum.at(ends, hit[free], position[free])
            if len(covered):
                inside = earliest[:-1] < np.arange(tile.steps, dtype=begins.dtype)[:, None]
                view = tile.view(covered, self.lead)
                view[inside.reshape(view.shape)] = True
        # A pattern also ends wherever a longer one that ends with it does.
        hit = np.flatnonzero(anywhere < NOWHERE // 8)
        position = anywhere[hit] + NESTED // 8
        while len(hit):
            np.minimum.at(ends, hit, position)
            hit = automaton.shorter.take(hit)
            hit, position = hit[hit >= 0], position[hit >= 0]
        return ends

    def all_places(self) -> dict[int, list[int]]:
        """Every place of each key that occurs, in order."""
        found = [(np.zeros(0, np.intp), np.zeros(0, np.intp))]
        for key, code in self.singles.items():
            cells = np.flatnonzero(self._on_board(self.cells) == code)
            found.append((np.full(len(cells), key), cells * 8 + self.board.first_direction))
        for axis in self.tiles:
            found.extend(self._all_on(axis))
        keys, places = (np.concatenate(parts) for parts in zip(*found, strict=True))
        keys, places = np.divmod(
            np.sort(keys * (self.board.size * 8) + places), self.board.size * 8
        )
        bounds = np.flatnonzero(np.diff(keys, prepend=-1, append=-1))
        in_order = places.tolist()
        groups = (in_order[low:high] for low, high in pairwise(bounds.tolist()))
        return dict(zip(keys[bounds[:-1]].tolist(), groups, strict=True))

    def _all_on(self, axis: Axis) -> Iterator[tuple[Numbers, Numbers]]:
        automaton, ways = self._automaton(axis)
        word_at = np.full((len(ways), len(automaton.longest)), -1)
        for words, (_, hit_of) in zip(word_at, ways, strict=True):
            words[hit_of] = np.arange(len(hit_of))
        if len(ways) == 2:
            word_at[1, word_at[1] == word_at[0]] = -1  # a palindrome counts once
        for tile, where, longest in self._hits(axis, automaton):
            step, position = tile.locate(where)
            hit, position = longest[tile.in_core(step)], position[tile.in_core(step)]
            while len(hit):
                for words, (direction, _) in zip(word_at, ways, strict=True):
                    word = words.take(hit)
                    word, ends = word[word >= 0], position[word >= 0]
                    yield self.words[word], self._places(axis, direction, ends, self.lengths[word])
                hit = automaton.shorter.take(hit)
                hit, position = hit[hit >= 0], position[hit >= 0]


def _earliest_begin_from_here_on(
    tile: Tile, where: Numbers, begins: NDArray[np.signedinteger]
) -> NDArray[np.signedinteger]:
    """For each step and lane: the step before the earliest word that ends there or later."""
    earliest = np.full((tile.steps + 1, tile.lanes), tile.steps, begins.dtype)
    earliest.reshape(-1)[where] = begins
    for later, step in pairwise(earliest[::-1]):
        np.minimum(later, step, out=step)
    return earliest


def _code_points(text: str) -> NDArray[np.unsignedinteger]:
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8)
    return np.frombuffer(text.encode("utf-32-le"), "<u4")
