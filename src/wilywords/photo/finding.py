"""The grids in a picture: ink, marks, a lattice, the way up, and then the letters."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from wilywords.letters import cell_letter
from wilywords.photo.alphabets import Alphabet
from wilywords.photo.extent import TEXT_SPACING, grid_window
from wilywords.photo.ink import Marks, ink_of, letter_sizes, marks_in
from wilywords.photo.lattice import Flags, Lattice, Points, find_lattices
from wilywords.photo.network import Floats, recognise
from wilywords.photo.patches import cut_out, softened
from wilywords.photo.reading import Odds, best_alphabet, read_cells
from wilywords.photo.scan import Sighting, UnreadableError
from wilywords.wordsearch.grid import HOLE, Grid

# A picture is searched with its longer side between these, and then at its own size if larger.
_SIDES = 1400, 2200
# Shares of the darkest ink nearby at which marks are cut out. A higher one parts letters from
# the rules that they touch, and a lower one keeps thin strokes whole.
_LEVELS = 0.45, 0.65, 0.28
_MOST_TRIES = 4
_SAMPLE = 48
_LEAST_FIT = 0.7
_SURE = 0.9
# At the edge, where numbers and titles stand, a small chance of being no letter is enough.
_ALIEN = 0.03
_MOST_DOUBTFUL = 0.25
_MOST_ALIKE = 0.6
_SMALL_GRID = 36
_AT_THE_EDGE = "the grid reaches the picture's edge; check that no row or column is cut off."


class _Attempt(NamedTuple):
    """What became of one lattice. Without a sighting, its letters couldn't be read."""

    sighting: Sighting | None
    cells: int
    # Whether nearly every letter was a mark of its own, so that no other try can do better.
    clean: bool = False


def find_grids(picture: Image.Image) -> list[Sighting]:
    """The grids in a grey picture, the largest first."""
    best: list[_Attempt] = []
    unread = 0
    for ink, found in _views(picture):
        attempts = list(_attempts(ink, found, best[0].cells if best else 0))
        unread = max([unread, *(each.cells for each in attempts if not each.sighting)])
        read = sorted((each for each in attempts if each.sighting), key=lambda each: -each.cells)
        if read and (not best or read[0].cells > best[0].cells):
            best = read
        if read and read[0].clean and read[0].cells >= max(_SMALL_GRID, 0.9 * best[0].cells):
            break
    # A scrap that happens to be legible must not stand in for the grid that isn't.
    if unread >= _SMALL_GRID and (not best or best[0].cells < min(_SMALL_GRID, unread / 2)):
        raise UnreadableError(
            "there seems to be a grid, but its letters can't be read; only printed Latin, Greek "
            "and Cyrillic can, so try a sharper picture, or type the grid into a text file."
        )
    return [attempt.sighting for attempt in best if attempt.sighting]


def _views(picture: Image.Image) -> Iterator[tuple[Floats, Marks]]:
    """Ways to see the picture's ink and marks, the likeliest first."""
    longest = max(picture.size)
    usual = min(max(longest, _SIDES[0]), _SIDES[1])
    for side, levels in [(usual, _LEVELS), (longest, _LEVELS[:1] * (longest > 1.3 * usual))]:
        size = [max(1, round(length * side / longest)) for length in picture.size]
        inks: dict[bool, Floats] = {}
        for level in levels:
            for light_on_dark in (False, True):
                if light_on_dark not in inks:
                    grey = np.asarray(picture.resize(size))
                    inks[light_on_dark] = ink_of(~grey if light_on_dark else grey)
                yield inks[light_on_dark], marks_in(inks[light_on_dark], level)


def _attempts(ink: Floats, found: Marks, to_beat: int) -> Iterator[_Attempt]:
    """Read the larger lattices among the marks."""
    tries = 0
    for lattice in find_lattices(found.marks):
        members = lattice.members
        if 3 * members.sum() < to_beat or tries == _MOST_TRIES:
            break
        sizes = letter_sizes(lattice, found)
        steps = np.minimum(np.abs(lattice.across), np.abs(lattice.down))
        spacing = float(np.median((steps / sizes)[members]))
        window = grid_window(lattice, members | lattice.crowded, members, spacing)
        if window is None and spacing < TEXT_SPACING:
            continue
        tries += 1
        soft = softened(ink, float(np.median(sizes[members])))
        fit, quarters = _way_up(soft, lattice, sizes)
        if fit < _LEAST_FIT:
            if window:
                yield _Attempt(None, int(members[window].sum()))
        elif attempt := _read(soft, lattice.turned(quarters), np.rot90(sizes, quarters), spacing):
            to_beat = max(to_beat, attempt.cells if attempt.sighting else 0)
            yield attempt


def _read(ink: Floats, lattice: Lattice, sizes: Odds, spacing: float) -> _Attempt | None:
    members = lattice.members
    scores, features = recognise(cut_out(ink, lattice, sizes, np.ones_like(members)))
    _, alphabet = best_alphabet(scores[members.ravel()])
    reading = read_cells(scores, features, alphabet, members.ravel())
    blank, alien = reading.blank.reshape(members.shape), reading.alien.reshape(members.shape)
    inked = blank < 0.5
    window = grid_window(lattice, inked, alien < _ALIEN, spacing)
    if window is None:
        return None

    letters, chances = _by_capital(alphabet, reading.letters)
    chances = chances.reshape(*members.shape, -1)[window]
    inked, blank, alien = inked[window], blank[window], alien[window]
    certainty = np.where(inked, chances.max(axis=2) * (1 - blank - alien), blank)
    cells = int(inked.sum())
    if not _is_shape(inked):
        certainty[~inked] = 0
    cut_off = _beyond(ink, lattice.centres, 0.3 * sizes)[window]
    certainty[cut_off] = 0
    if (certainty < _SURE).sum() > _MOST_DOUBTFUL * cells:
        return _Attempt(None, cells)
    # Dots, boxes and tiles all read as one letter.
    if np.bincount(chances.argmax(axis=2)[inked]).max() > _MOST_ALIKE * cells:
        return None
    doubts = {
        (row + 1, col + 1): dict(zip(letters, chances[row, col].tolist(), strict=True))
        for row, col in np.argwhere(certainty < _SURE).tolist()
    }
    rows = np.where(inked, np.array(letters)[chances.argmax(axis=2)], HOLE).tolist()
    pitch = min(np.median(np.abs(steps[window])) for steps in (lattice.across, lattice.down))
    centres = (lattice.centres[window] + 0.5 + 0.5j) / ink.shape[1]
    around = tuple(slice(max(0, lines.start - 1), lines.stop + 1) for lines in window)
    remarks = (_AT_THE_EDGE,) * bool(_beyond(ink, lattice.centres[around], 0).sum() > 2)
    grid = Grid.from_rows(rows)
    sighting = Sighting(grid, centres.tolist(), float(pitch / ink.shape[1]), doubts, remarks)
    return _Attempt(sighting, cells, bool(members[window].sum() > 0.9 * cells))


def _is_shape(inked: Flags) -> bool:
    """Whether the holes look meant. A few lopsided ones are the work of a glare or a thumb."""
    symmetric = any(np.array_equal(inked, np.flip(inked, axis)) for axis in (0, 1))
    return symmetric or bool(inked.mean() < 0.85)


def _beyond(ink: Floats, points: Points, margin: Odds | float) -> Flags:
    """Which points lie outside the picture, or within `margin` of its edge."""
    height, width = ink.shape
    room = np.min([points.real, points.imag, width - points.real, height - points.imag], axis=0)
    return np.asarray(room < margin)


def _way_up(ink: Floats, lattice: Lattice, sizes: Odds) -> tuple[float, int]:
    """How well a sample of cells reads at best, and after how many quarter turns."""
    places = np.argwhere(lattice.members)
    sample = np.zeros_like(lattice.members)
    sample[tuple(places[np.linspace(0, len(places) - 1, _SAMPLE).astype(int)].T)] = True
    patches = cut_out(ink, lattice, sizes, sample)
    fits = [best_alphabet(recognise(np.rot90(patches, n, (1, 2)))[0]) for n in range(4)]
    return max((fit, quarters) for quarters, (fit, _) in enumerate(fits))


def _by_capital(alphabet: Alphabet, chances: Odds) -> tuple[list[str], Odds]:
    """The chances of the letters as a grid holds them: σ and ς are both Σ."""
    capitals = [cell_letter(letter) for letter in alphabet.letters]
    distinct = list(dict.fromkeys(capitals))
    return distinct, chances @ np.equal.outer(capitals, distinct)
