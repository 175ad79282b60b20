"""Scanning: whole pages in fonts that the network never met, real photos, and the wait."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import CASES, WILYWORDS, Figure, duration, print_table, run_command
from benchmarks.scanning_fonts import HELD_OUT, TUNING, fonts_in
from benchmarks.scanning_pages import Design, photographed, printed, random_page, saved
from benchmarks.scanning_peers import cells_of, installed_peers
from wilywords.jobs.scan import Scan, scan
from wilywords.messages import InputError
from wilywords.printing.fonts.bundled import SANS

# Like the fonts, these seeds are for the published figures alone. Tune with others.
SEEDS = range(5000, 5100)
PEER_PAGES = 10

Page = tuple[list[str], bytes, Scan]


def rows_in(path: Path) -> list[str]:
    return path.read_text("utf-8").replace(" ", "").split()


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


def beside_peers(pages: list[Page]) -> str:
    total = sum(len("".join(rows)) for rows, _, _ in pages)
    hits = {
        name: sum(peer(cells_of(picture, seen), rows) for rows, picture, seen in pages)
        for name, peer in installed_peers().items()
    }
    if not hits:
        return ""
    hits["ours"] = total - sum(len(misread(seen, rows)) for rows, _, seen in pages)
    shares = ", ".join(f"{name} {count / total:.2%}" for name, count in hits.items())
    return f"On {total:,} of the cells, as we found them: {shares}"


def accuracy(what: str, cases: list[tuple[list[str], bytes]], least: int) -> Iterator[Figure]:
    pages = [(rows, picture, seen) for rows, picture in cases if (seen := scanned(picture, rows))]
    result = f"{len(pages)} of {len(cases)}"
    yield Figure(f"Right size, on {what}", result, "", str(least), len(pages) >= least)
    if not pages:
        return
    total = sum(len("".join(rows)) for rows, _, _ in pages)
    wrong = [place in seen.doubtful for rows, _, seen in pages for place in misread(seen, rows)]
    doubtful = sum(len(seen.doubtful) for _, _, seen in pages)
    share = 1 - len(wrong) / total
    result = (
        f"{share:.2%} of {total:,}; {doubtful} called doubtful, "
        f"among them {sum(wrong)} of the {len(wrong)} wrong"
    )
    peers = beside_peers(pages[:PEER_PAGES])
    yield Figure(
        "Letters right, on those of the right size", result, peers, "99.5%", share >= 0.995
    )


def phone_photo() -> Figure:
    rows = [("ABCDEFGHIJKLMNOPQRSTUVWXYZ" * 8)[7 * row :][:20] for row in range(20)]
    font = SANS.file(bold=False)
    photo = photographed(printed(rows, Design(font)), 1, side=4032, quarters=1).convert("RGB")
    with tempfile.TemporaryDirectory() as folder:
        path, output = Path(folder, "photo.jpg"), Path(folder, "puzzle.txt")
        path.write_bytes(saved(photo, quality=92))
        runs = sorted(run_command([*WILYWORDS, "scan", path], output) for _ in range(5))
        seconds, megabytes = runs[2]
        if rows_in(output) != rows:
            raise AssertionError("the phone photo was misread")
    what = "A 12-megapixel JPEG of a 20x20 grid, from command to answer"
    return Figure(what, f"{duration(seconds)}, {megabytes:.0f} MB", "", "5 s", seconds < 5)


def measure() -> Iterator[Figure]:
    try:
        fonts = fonts_in(HELD_OUT)
    except (OSError, subprocess.CalledProcessError):
        print("The rendered pages need Debian's fonts; run apt-get update.", file=sys.stderr)
    else:
        cases = [random_page(fonts, seed) for seed in SEEDS]
        yield from accuracy(f"rendered pages in {len(fonts)} unseen fonts", cases, 97)
    if photos := sorted((CASES / "public" / "photos").glob("*.jpg")):
        cases = [(rows_in(path.with_suffix(".txt")), path.read_bytes()) for path in photos]
        yield from accuracy("phone photos of a book (used in tuning)", cases, len(cases))
    yield phone_photo()


def while_tuning() -> Iterator[Figure]:
    fonts = fonts_in(TUNING)
    return accuracy("pages for tuning", [random_page(fonts, seed) for seed in range(100)], 97)


if __name__ == "__main__":
    # `python -m benchmarks.scanning tuning` is the one to run while changing the scanner.
    print_table(while_tuning() if sys.argv[1:] == ["tuning"] else measure())
