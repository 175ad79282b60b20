"""PDFs, and our own worksheets in particular."""

import io

import pypdf
import pytest
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from tests.photo.pages import rows_of, some_rows, typed
from tests.support import DATA
from wilywords import make, worksheet
from wilywords.jobs.scan import scan
from wilywords.messages import InputError

ROWS = some_rows(7, 9)


def pdf_of(*pages, **options):
    file = io.BytesIO()
    canvas = Canvas(file, (600, 800), **options)
    for draw in pages:
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def grid_page(canvas):
    canvas.setFont("Helvetica", 14)
    canvas.drawString(95, 724, "A title in the same type, right above")
    canvas.drawString(95, 700 - 24 * len(ROWS), "AND WORDS RIGHT BELOW")
    for row, letters in enumerate(ROWS):
        for col, letter in enumerate(letters):
            canvas.drawCentredString(100 + 24 * col, 700 - 24 * row, letter)


def prose_page(canvas):
    canvas.setFont("Courier", 12)
    for line in range(20):
        canvas.drawString(50, 700 - 14 * line, ("it is no word search at all " * 3)[line:][:50])


def scanned_page(canvas):
    canvas.drawImage(ImageReader(typed(ROWS, advance=36)), 50, 300, 440, 360)


def assert_scans_back(path, puzzle):
    result = scan(path)
    assert (rows_of(result.grid), result.doubtful) == (rows_of(puzzle.grid), ())


@pytest.mark.parametrize("suffix", [".pdf", ".png"])
@pytest.mark.parametrize("lowercase", [False, True])
@pytest.mark.parametrize("name", ["animals", "spanish", "german", "greek", "russian"])
def test_our_worksheets_scan_back(tmp_path, name, lowercase, suffix):
    puzzle = make(DATA / "lists" / f"{name}.txt", seed=1)
    worksheet(puzzle, tmp_path / f"sheet{suffix}", lowercase=lowercase, key=False)
    assert_scans_back(tmp_path / f"sheet{suffix}", puzzle)


@pytest.mark.parametrize("suffix", [".pdf", ".png"])
def test_our_shaped_worksheets_scan_back(tmp_path, suffix):
    puzzle = make(DATA / "lists" / "three-letters.txt", shape="heart", size=15, seed=1)
    worksheet(puzzle, tmp_path / f"sheet{suffix}", key=False)
    assert_scans_back(tmp_path / f"sheet{suffix}", puzzle)


def test_our_answer_keys_scan_back(tmp_path):
    puzzle = make(DATA / "lists" / "animals.txt", seed=1)
    worksheet(puzzle, tmp_path / "sheet.png")
    assert scan(tmp_path / "sheet-key.png").grid == puzzle.grid


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
def test_text_is_read_on_a_page_at_any_turn(degrees):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf_of(grid_page)))
    writer.pages[0].rotate(degrees)
    writer.write(file := io.BytesIO())
    result = scan(file.getvalue())
    assert (rows_of(result.grid), result.notes) == (ROWS, ())


def test_rows_typed_with_spaces():
    def page(canvas):
        canvas.setFont("Courier", 12)
        for number, line in enumerate([*map(" ".join, ROWS), "", "APPLE", "BANANA", "CHERRY"]):
            canvas.drawString(50, 700 - 14 * number, line)

    assert rows_of(scan(pdf_of(page)).grid) == ROWS


@pytest.mark.parametrize("page", [grid_page, scanned_page])
def test_the_first_page_with_a_grid_is_read_and_named(page):
    result = scan(pdf_of(prose_page, page, grid_page))
    assert rows_of(result.grid) == ROWS
    assert result.notes == ("the picture: page 2 of 3 was read, the first with a grid.",)


def test_a_pdf_of_prose_is_refused():
    with pytest.raises(InputError, match="no grid of letters was found in this PDF's 2 pages"):
        scan(pdf_of(prose_page, prose_page))


def test_a_locked_pdf_is_refused():
    with pytest.raises(InputError, match="needs a password"):
        scan(pdf_of(grid_page, encrypt="secret"))


def test_a_letter_of_several_code_points_keeps_to_its_cell(tmp_path):
    puzzle = make(["aq\u0301ua", "x\u0323enon", "badger"], seed=1)
    worksheet(puzzle, tmp_path / "sheet.pdf", key=False)
    assert_scans_back(tmp_path / "sheet.pdf", puzzle)
