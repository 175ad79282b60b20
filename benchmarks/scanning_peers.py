"""Other recognisers, given the cells that we found, upright, and told the alphabet and the case.
For the word list, Tesseract gets the page upright, with the grid that we found painted out.

Tesseract comes from Debian's tesseract-ocr. PP-OCRv4 comes from
`pip install onnxruntime && pip install --no-deps rapidocr-onnxruntime`.
"""

import io
import os
import re
import shutil
import subprocess
from difflib import SequenceMatcher
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from benchmarks.scanning_pages import saved
from benchmarks.scanning_puzzles import letters_in

SIDE = 48


def installed_peers():
    """Each peer's name, and a function of (cells, rows) that counts the letters it gets right."""
    peers = {"Tesseract": tesseract_hits} if shutil.which("tesseract") else {}
    if find_spec("onnxruntime") and find_spec("rapidocr_onnxruntime"):
        peers["PP-OCRv4"] = pp_ocr_hits
    return peers


def cells_of(picture, scan):
    """Each row's cells as small pictures, without their rules."""
    grey = Image.open(io.BytesIO(picture)).convert("L")
    centres = np.array(scan._origin.reading.centres) * grey.width

    def cell(centre, down, across):
        warp = np.array([across / SIDE, down / SIDE, centre - (across + down) / 2])
        terms = [*warp.real, *warp.imag]
        upright = grey.transform((SIDE, SIDE), Image.AFFINE, terms, Image.BICUBIC)
        return ImageOps.autocontrast(upright, (0, 50))

    downs, acrosses = (0.82 * steps for steps in np.gradient(centres))
    return [list(map(cell, *row)) for row in zip(centres, downs, acrosses, strict=True)]


def tesseract_hits(cells, rows):
    """One cell at a time."""
    first, *rest = (ImageOps.expand(cell, 8, 255) for row in cells for cell in row)
    done = subprocess.run(
        ["tesseract", "-", "-", "--psm", "10", "-c", f"tessedit_char_whitelist={_alphabet(rows)}"],
        input=saved(first, "TIFF", quality=None, save_all=True, append_images=rest),
        env={**os.environ, "OMP_THREAD_LIMIT": "1"},
        capture_output=True,
        check=True,
    )
    answers = done.stdout.decode().split("\f")
    pairs = zip(answers, "".join(rows), strict=False)
    return sum(said.strip()[:1] == letter for said, letter in pairs)


def tesseract_entries(picture, scan):
    """The stretches of the grid that Tesseract's lines of text spell, give or take a letter."""
    done = subprocess.run(
        ["tesseract", "-", "-", "--psm", "11"],
        input=saved(_page_without_grid(picture, scan), "PPM"),
        env={**os.environ, "OMP_THREAD_LIMIT": "1"},
        capture_output=True,
        check=True,
    )
    lines = _lines_of(scan.grid)
    entries = []
    for text in done.stdout.decode().splitlines():
        # A line of more than four words is an instruction, unless commas part them.
        for part in (part.split() for part in text.split(",") if len(part.split()) <= 4):
            while part:
                # The longest phrase that matches wins, so ICE CREAM is not ICE and CREAM.
                for count in range(len(part), 0, -1):
                    if entry := _nearest(letters_in("".join(part[:count])), lines):
                        entries.append(entry)
                        break
                del part[:count]
    return entries


def _page_without_grid(picture, scan):
    """The page with even light, turned so that the grid's rows are level."""
    grey = Image.open(io.BytesIO(picture)).convert("L")
    paper = grey.reduce(8).filter(ImageFilter.MaxFilter(7)).resize(grey.size, Image.BILINEAR)
    even = 255.0 * np.asarray(grey) / np.maximum(paper, 1)
    page = Image.fromarray(even.clip(0, 255).astype(np.uint8))
    centres = np.array(scan._origin.reading.centres) * grey.width
    down, across = (0.7 * steps.mean() for steps in np.gradient(centres))
    corners = centres[[0, 0, -1, -1], [0, -1, -1, 0]]
    corners += np.array([-1, -1, 1, 1]) * down + np.array([-1, 1, 1, -1]) * across
    ImageDraw.Draw(page).polygon([(point.real, point.imag) for point in corners], 255)
    return page.rotate(np.angle(across, deg=True), Image.BICUBIC, True, fillcolor=255)


def _lines_of(grid):
    """Every row, column and diagonal, both ways, with a space between them."""
    cells = np.array([list(row) for row in grid])
    offsets = range(-grid.rows, grid.cols)
    diagonals = [side.diagonal(at) for side in (cells, cells[::-1]) for at in offsets]
    text = " ".join(map("".join, [*cells, *cells.T, *diagonals]))
    return f"{text} {text[::-1]}"


def _nearest(word, lines):
    """The word if the grid has it, or from five letters up, what one edit makes of it."""
    if len(word) >= 3 and word in lines:
        return word
    if len(word) < 5:
        return None
    for gap, skipped in ((r"\w", 1), ("", 1), (r"\w", 0)):
        pattern = "|".join(word[:at] + gap + word[at + skipped :] for at in range(len(word)))
        if match := re.search(pattern, lines):
            return match[0]
    return None


def pp_ocr_hits(cells, rows):
    """A row at a time, pasted into a tight strip. A dropped letter costs only itself."""
    session = _pp_ocr()
    signs = ["", *session.get_modelmeta().custom_metadata_map["character"].splitlines()]
    allowed = [0, *map(signs.index, _alphabet(rows) + _alphabet(rows).swapcase())]
    hits = 0
    for row, letters in zip(cells, rows, strict=True):
        strip = np.hstack([_trimmed(np.asarray(cell)) for cell in row]) / np.float32(127.5) - 1
        [[scores]] = session.run(None, {"x": np.tile(strip, (1, 3, 1, 1))})
        best = scores[:, allowed].argmax(axis=1)
        said = "".join(signs[allowed[index]] for index, _ in groupby(best))
        blocks = SequenceMatcher(None, said.upper(), letters.upper()).get_matching_blocks()
        hits += sum(block.size for block in blocks)
    return hits


def _alphabet(rows):
    return ascii_lowercase if rows[0].islower() else ascii_uppercase


def _trimmed(cell):
    inked = np.flatnonzero((cell[6:-6] < 128).any(axis=0))
    return cell[:, max(0, inked[0] - 3) : inked[-1] + 4] if len(inked) else cell


@cache
def _pp_ocr():
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    [model] = Path(find_spec("rapidocr_onnxruntime").origin).parent.rglob("*v4_rec*.onnx")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
