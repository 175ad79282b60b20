"""Each puzzle as a web page that plays offline."""

from collections.abc import Sequence

from wilywords.player import playable_page
from wilywords.printing.options import SheetOptions
from wilywords.printing.writer import Writer
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.puzzle import Puzzle


class HtmlWriter(Writer):
    media_type = "text/html"
    called = "an .html page"
    on_paper = False
    ignored_options = ("large_print", "font", "key", "qr")

    def write(
        self, puzzles: Sequence[Puzzle], options: SheetOptions, progress: Progress
    ) -> list[bytes]:
        return [
            playable_page(puzzle, lowercase=options.lowercase, catalogue=options.catalogue)
            for puzzle in puzzles
        ]


WRITER = HtmlWriter()
