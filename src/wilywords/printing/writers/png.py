"""One page as a file of any format."""

import io
import math

from wilywords.printing.fonts.shaping import Fonts
from wilywords.printing.page import INCH, Page
from wilywords.printing.pdf.pdf_file import pdf_bytes
from wilywords.printing.writers.svg import svg_bytes
from wilywords.storage.pdfium_lock import PDFIUM_LOCK

PICTURE_SUFFIXES = (".pdf", ".svg", ".png")
_DOTS_PER_INCH = 200
_MOST_PIXELS = 64_000_000


def page_bytes(page: Page, fonts: Fonts, suffix: str, *, title: str = "") -> bytes:
    if suffix == ".svg":
        return svg_bytes(page, fonts, title=title)
    pdf = pdf_bytes([page], fonts, title=title)
    return pdf if suffix == ".pdf" else _png_bytes(pdf, page)


def _png_bytes(pdf: bytes, page: Page) -> bytes:
    import pypdfium2

    scale = min(_DOTS_PER_INCH / INCH, math.sqrt(_MOST_PIXELS / (page.width * page.height)))
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        # A hair less, or rounding up would add a row of pixels.
        bitmap = document[0].render(scale=scale - 1e-9, grayscale=True)
        picture = bitmap.to_pil().copy()
        bitmap.close()
    output = io.BytesIO()
    picture.save(output, "PNG", dpi=(scale * INCH,) * 2, compress_level=3)
    return output.getvalue()
