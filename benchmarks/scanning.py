"""Scanning: whole pages in fonts that the network never met, real photos, and the wait.

The fonts come from the Debian packages below, and the peer from tesseract-ocr.
"""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import font_source_sans_pro
import numpy as np
from PIL import Image, ImageOps

from benchmarks.harness import CASES, WILYWORDS, Figure, duration, print_table, run_command
from benchmarks.scanning_pages import Design, photographed, printed, random_page, saved
from wilywords.api.scanning import Scan, scan
from wilywords.errors import InputError

PAGES = 100
PEER_PAGES = 10
PEER_CELLS = 100
# Nothing is trained or tuned on these families. Keep it so: mend a fault with other fonts.
HELD_OUT = {
    "fonts-b612": ["B612-Regular", "B612Mono-Regular"],
    "fonts-cabin": ["Cabin-Regular", "Cabin-Bold"],
    "fonts-clear-sans": ["ClearSans-Regular", "ClearSans-Bold"],
    "fonts-go": ["Go-Regular", "Go-Mono"],
    "fonts-karla": ["Karla-Regular"],
    "fonts-manrope": ["Manrope-Medium"],
    "fonts-mononoki": ["mononoki-Regular"],
    "fonts-paratype": ["PTS55F", "PTF55F", "PTM55F"],
    "fonts-quattrocento": ["Quattrocento-Regular"],
    "fonts-sil-charis": ["CharisSIL-Regular", "CharisSIL-Bold"],
    "fonts-sora": ["Sora-Regular"],
}


def held_out_fonts() -> list[Path]:
    """All of the fonts, or none."""
    installed = {path.stem: path for path in sorted(Path("/usr/share/fonts").rglob("*.[ot]tf"))}
    names = [name for names in HELD_OUT.values() for name in names]
    if not set(names) <= set(installed):
        print(f"For the rendered pages: apt-get install {' '.join(HELD_OUT)}", file=sys.stderr)
        return []
    return [installed[name] for name in names]


def scanned(picture: bytes, rows: list[str]) -> Scan | None:
    """The scan, if it has the right size."""
    try:
        result = scan(picture)
    except InputError:
        return None
    return result if (result.grid.rows, result.grid.cols) == (len(rows), len(rows[0])) else None


def misread(result: Scan, rows: list[str]) -> list[tuple[int, int]]:
    return [
        (row, col)
        for row, letters in enumerate(rows, 1)
        for col, letter in enumerate(letters, 1)
        if result.grid.letter(row, col) != letter.upper()
    ]


def tesseract_hits(picture: bytes, result: Scan, rows: list[str], most: int) -> list[bool]:
    """Whether Tesseract reads each cell, given it cut out and upright, and told the case."""
    grey = Image.open(io.BytesIO(picture)).convert("L")
    centres = np.array(result._origin.sighting.centres) * grey.width
    downs, acrosses = (0.86 * steps.ravel() for steps in np.gradient(centres))
    cells = []
    for centre, across, down in list(zip(centres.ravel(), acrosses, downs, strict=True))[:most]:
        corner = centre - (across + down) / 2
        warp = np.array([across / 64, down / 64, corner])
        cell = grey.transform((64, 64), Image.AFFINE, [*warp.real, *warp.imag], Image.BICUBIC)
        cells.append(ImageOps.expand(ImageOps.autocontrast(cell, (0, 50)), 8, 255))
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    allowed = f"tessedit_char_whitelist={alphabet if rows[0].islower() else alphabet.upper()}"
    done = subprocess.run(
        ["tesseract", "-", "-", "--psm", "10", "-c", allowed],
        input=saved(cells[0], "TIFF", quality=None, save_all=True, append_images=cells[1:]),
        env={**os.environ, "OMP_THREAD_LIMIT": "1"},
        capture_output=True,
        check=True,
    )
    answers = done.stdout.decode().split("\f")[: len(cells)]
    letters = "".join(rows)[: len(cells)]
    return [said.strip()[:1] == letter for said, letter in zip(answers, letters, strict=True)]


def letter_figure(what: str, pages: list[tuple[list[str], bytes, Scan]], most: int) -> Figure:
    total = sum(len("".join(rows)) for rows, _, _ in pages)
    wrong = [place in seen.doubtful for rows, _, seen in pages for place in misread(seen, rows)]
    doubtful = sum(len(seen.doubtful) for _, _, seen in pages)
    share = 1 - len(wrong) / total if total else 0
    peer = ""
    if pages and shutil.which("tesseract"):
        hits = [
            hit
            for rows, picture, seen in pages[:PEER_PAGES]
            for hit in tesseract_hits(picture, seen, rows, most)
        ]
        peer = f"Tesseract, on {len(hits):,} of the cells as we cut them out: {np.mean(hits):.1%}"
    result = (
        f"{share:.2%} of {total:,}; {doubtful} called doubtful, "
        f"among them {sum(wrong)} of the {len(wrong)} wrong"
    )
    return Figure(f"Scan: letters right on {what}", result, peer, "99.5%", share >= 0.995)


def accuracy(
    what: str, cases: list[tuple[list[str], bytes]], least: int, peer_cells: int
) -> Iterator[Figure]:
    pages = [(rows, picture, seen) for rows, picture in cases if (seen := scanned(picture, rows))]
    result = f"{len(pages)} of {len(cases)}"
    yield Figure(f"Scan: right size on {what}", result, "", str(least), len(pages) >= least)
    yield letter_figure(what, pages, peer_cells)


def phone_photo() -> Figure:
    rows = [("ABCDEFGHIJKLMNOPQRSTUVWXYZ" * 8)[7 * row :][:20] for row in range(20)]
    font = Path(font_source_sans_pro.__file__).parent / "files" / "SourceSansPro-Regular.ttf"
    photo = photographed(printed(rows, Design(font)), 1, side=4032, quarters=1).convert("RGB")
    with tempfile.TemporaryDirectory() as folder:
        path, output = Path(folder, "photo.jpg"), Path(folder, "puzzle.txt")
        path.write_bytes(saved(photo, quality=92))
        seconds, megabytes = sorted(run_command([*WILYWORDS, "scan", path], output) for _ in range(5))[2]
        if output.read_text().replace(" ", "").split() != rows:
            raise AssertionError("the phone photo was misread")
    what = "Scan: a 12-megapixel JPEG of a 20x20 grid, from command to answer"
    return Figure(what, f"{duration(seconds)}, {megabytes:.0f} MB", "", "5 s", seconds < 5)


def measure() -> Iterator[Figure]:
    if fonts := held_out_fonts():
        cases = [random_page(fonts, seed) for seed in range(PAGES)]
        yield from accuracy(f"rendered pages in {len(fonts)} unseen fonts", cases, 97, PEER_CELLS)
    if photos := sorted((CASES / "public" / "photos").glob("*.jpg")):
        cases = [
            (path.with_suffix(".txt").read_text("utf-8").replace(" ", "").split(), path.read_bytes())
            for path in photos
        ]
        yield from accuracy("phone photos of a puzzle book", cases, len(cases), 1000)
    yield phone_photo()


if __name__ == "__main__":
    print_table(measure())
