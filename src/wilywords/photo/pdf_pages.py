"""A PDF's pages: the grid in a page's own text, and the page as a picture."""

import ctypes
import io
import math
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium

from wilywords.letters import graphemes, is_letter
from wilywords.photo.filters import Bytes
from wilywords.photo.grid_bounds import grid_window
from wilywords.photo.lattice import Lattice, Mark
from wilywords.photo.lattice_search import find_lattices
from wilywords.photo.scan_result import GridReading
from wilywords.storage.document import Document
from wilywords.storage.pdfium_lock import PDFIUM_LOCK
from wilywords.wordsearch.grid import HOLE, Grid
from wilywords.wordsearch.reading_order import runs_right_to_left

# A capital's height, as a share of the type size.
_CAPITAL = 0.7
# Letters may be stored as drawn paths. A page with no more paths than this can't hold such a grid.
_FEW_PATHS = 25
_PLACEHOLDERS = ".·•-_*"
# Characters are placed on a page that is scaled to this width.
_WIDTH = 1000


class _Character(NamedTuple):
    text: str
    mark: Mark
    forward: complex  # the direction in which its text runs


@contextmanager
def opened(document: Document) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with PDFIUM_LOCK, pypdfium2.PdfDocument(document.content) as pdf:
            yield pdf
    except pypdfium2.PdfiumError as error:
        if error.err_code == pdfium.FPDF_ERR_PASSWORD:
            raise document.error("this PDF needs a password; save a copy without one.") from None
        raise document.error("this PDF is damaged or cut short; save or fetch it again.") from None


def page_count(document: Document) -> int:
    with opened(document) as pdf:
        return len(pdf)


def rendered(document: Document, number: int, side: int) -> Bytes:
    """A page as an RGB picture whose longer side has so many pixels."""
    with opened(document) as pdf, closing(pdf[number]) as page:
        with closing(page.render(scale=side / max(page.get_size()), rev_byteorder=True)) as bitmap:
            picture: Bytes = bitmap.to_numpy()[..., :3].copy()
        return picture


def pdf_of_picture(picture: Bytes, dots_per_inch: float) -> bytes:
    """A PDF of one page, which this RGB picture fills."""
    height, width = picture.shape[:2]
    size = width * 72 / dots_per_inch, height * 72 / dots_per_inch
    output = io.BytesIO()
    with (
        PDFIUM_LOCK,
        pypdfium2.PdfDocument.new() as pdf,
        closing(pdf.new_page(*size)) as page,
        closing(pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGR)) as bitmap,
    ):
        bitmap.to_numpy()[:] = picture[..., ::-1]
        image = pypdfium2.PdfImage.new(pdf)
        image.set_bitmap(bitmap)
        image.set_matrix(pypdfium2.PdfMatrix().scale(*size))
        page.insert_obj(image)
        page.gen_content()
        pdf.save(output)
    return output.getvalue()


def read_page(document: Document, number: int) -> tuple[list[GridReading], bool]:
    """The grids in a page's text, the largest first, and whether the page has artwork too."""
    with opened(document) as pdf, closing(pdf[number]) as page:
        kinds = [part.type for part in page.get_objects()]
        characters = _characters(page)
    # A grid has one type size, so grouping by size separates it from a list or a title next to it.
    sizes = defaultdict(list)
    for character in characters:
        sizes[round(character.mark.size, 1)].append(character)
    readings = [
        reading
        for group in sizes.values()
        for lattice in find_lattices([character.mark for character in group])
        if (reading := _read_lattice(lattice, group))
    ]
    drawn = pdfium.FPDF_PAGEOBJ_IMAGE in kinds or kinds.count(pdfium.FPDF_PAGEOBJ_PATH) > _FEW_PATHS
    return sorted(readings, key=lambda reading: -reading.grid.rows * reading.grid.cols), drawn


def _characters(page: pypdfium2.PdfPage) -> list[_Character]:
    left, bottom, right, top = page.get_bbox()
    scale = _WIDTH / page.get_width()
    quarters = page.get_rotation() // 90
    corner = [
        complex(left, top),
        complex(left, bottom),
        complex(right, bottom),
        complex(right, top),
    ]

    def shown(step: complex) -> complex:
        """A PDF offset, with y upwards, as an offset on the displayed page, with y downwards."""
        return complex(step.conjugate() * 1j**quarters * scale)

    characters: list[_Character] = []
    matrix, box = pdfium.FS_MATRIX(), (0.0, 0.0, 0.0, 0.0)
    with closing(page.get_textpage()) as text:
        for index in range(text.count_chars()):
            char = chr(min(pdfium.FPDFText_GetUnicode(text, index), 0x10FFFF))
            part = pdfium.FPDFText_GetTextObject(text, index)
            if char.isspace() or char in _PLACEHOLDERS or not part:
                continue
            # Invisible text is another program's OCR of a scanned page, and may be wrong.
            if pdfium.FPDFTextObj_GetTextRenderMode(part) == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE:
                continue
            x0, y0, x1, y1 = text.get_charbox(index, loose=True)
            if characters and len(graphemes(characters[-1].text + char)) == 1:
                # An accent, or more of a Hindi cluster: the letter spans all its parts.
                char = characters.pop().text + char
                x0, y0 = min(x0, box[0]), min(y0, box[1])
                x1, y1 = max(x1, box[2]), max(y1, box[3])
            box = x0, y0, x1, y1
            pdfium.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            size = abs(pdfium.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
            forward = complex(matrix.a, matrix.b)
            centre = shown(complex(x0 + x1, y0 + y1) / 2 - corner[quarters])
            if forward and 0 < size < math.inf and math.isfinite(abs(centre)):
                mark = Mark(centre, size * scale * _CAPITAL)
                characters.append(_Character(char, mark, shown(forward)))
    return characters


def _read_lattice(lattice: Lattice, characters: list[_Character]) -> GridReading | None:
    """The grid in a lattice of characters, turned upright and in reading order, or None."""
    members = [characters[index] for index in lattice.marks[lattice.members]]
    forward = sum(character.forward for character in members)
    lattice = max(
        map(lattice.turned, range(4)),
        key=lambda each: (np.sign(each.across.mean()) * np.conj(forward)).real,
    )
    cells = np.array([*(each.text for each in characters), HOLE], object)[lattice.marks]
    legible = np.vectorize(lambda cell: is_letter(cell) and len(graphemes(cell)) == 1)(cells)
    across, down = abs(lattice.across.mean()), abs(lattice.down.mean())
    inked = lattice.members | lattice.crowded
    window = grid_window(lattice, inked, legible, across / members[0].mark.size)
    if window is None or (inked & ~legible)[window].mean() > 0.1:
        return None
    letters = np.where(legible, cells, HOLE)[window]
    columns = np.s_[:, ::-1] if runs_right_to_left(letters) else np.s_[:, :]
    unclear = (inked & ~legible)[window][columns]
    return GridReading(
        Grid.from_rows(letters[columns].tolist()),
        (lattice.centres[window][columns] / _WIDTH).tolist(),
        min(across, down) / _WIDTH,
        {(row + 1, col + 1): {} for row, col in np.argwhere(unclear).tolist()},
    )
