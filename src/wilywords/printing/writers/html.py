"""Each puzzle as a web page that plays offline."""

from collections.abc import Sequence

from wilywords.player import playable_page
from wilywords.printing.options import SheetOptions
from wilywords.printing.writer import Writer
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.puzzle import Puzzle


def page_for(puzzle: Puzzle, options: SheetOptions, *, scorm: bool = False) -> bytes:
    return playable_page(
        puzzle,
        lowercase=options.lowercase,
        instructions=options.instructions,
        list_as=options.list_as,
        catalogue=options.catalogue,
        scorm=scorm,
    )


class HtmlWriter(Writer):
    media_type = "text/html"
    called = "an .html page"
    on_paper = False
    ignored_options = ("large_print", "font", "key", "qr", "answer_lines", "colour")

    def write(
        self, puzzles: Sequence[Puzzle], options: SheetOptions, progress: Progress
    ) -> list[bytes]:
        return [page_for(puzzle, options) for puzzle in puzzles]


WRITER = HtmlWriter()
