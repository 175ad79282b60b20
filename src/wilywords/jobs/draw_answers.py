"""A solved grid as a picture."""

from itertools import chain
from pathlib import Path, PurePath

from wilywords.jobs.scan import Scan, outline
from wilywords.messages import OptionError, listed
from wilywords.messages.catalogue import ENGLISH
from wilywords.photo.file_kinds import OUTLINE_FORMATS
from wilywords.printing.fonts.shaping import Fonts
from wilywords.printing.layout.answer_picture import answer_page
from wilywords.printing.writer import PictureWriter
from wilywords.printing.writers import suffixes, writer_for
from wilywords.storage.document import Document, open_source
from wilywords.wordsearch.solution import Solution


def check_picture_name(name: str, *, scanned: bool) -> None:
    """Refuse a type of file that can't be drawn. Only a `scanned` grid can be saved as a JPEG."""
    drawable = list(_picture_writers())
    if PurePath(name).suffix.lower() not in (*drawable, *(OUTLINE_FORMATS if scanned else ())):
        raise OptionError(
            f"{name}: that is no kind of picture that can be drawn; "
            f"end it in {listed(drawable, last='or')}.",
            field="out",
        )


def draw_answers(
    solution: Solution, scan: Scan | None, name: str, font: Path | Document | None
) -> bytes:
    """The words outlined: on the photo itself if the puzzle came from one, else on a clean grid."""
    suffix = PurePath(name).suffix.lower()
    if scan and suffix in OUTLINE_FORMATS:
        return outline(scan, chain.from_iterable(solution.matches.values()), suffix)
    fonts = Fonts(open_source(font, "the font") if font else None)
    page = answer_page(solution.grid, solution.matches, fonts)
    return _picture_writers()[suffix].draw(page, fonts, ENGLISH.say("puzzle.answers_title"))


def _picture_writers() -> dict[str, PictureWriter]:
    writers = {suffix: writer_for(suffix) for suffix in suffixes()}
    return {suffix: each for suffix, each in writers.items() if isinstance(each, PictureWriter)}
