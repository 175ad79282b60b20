"""Writing a book: its interior, and beside that its puzzles."""

from pathlib import Path
from typing import Unpack

from wilywords.jobs.book_interior import Interior, book_options, make_interior
from wilywords.jobs.fit_to_page import Printed, check_kinds, files_among, unused_options
from wilywords.jobs.load_themes import BookSource, Manuscript, read_manuscript
from wilywords.jobs.make import MakeKeywords, check_progress
from wilywords.messages import OptionError
from wilywords.storage.write_files import check_outputs, same_file, write_files
from wilywords.wordsearch.maker.budget import Progress


def book(
    themes: BookSource,
    out: Path,
    *,
    trim: str = "8.5x11",
    author: str = "",
    copyright: str = "",
    by: str = "rows",
    large_print: bool = False,
    lowercase: bool = False,
    font: Path | None = None,
    encoding: str | None = None,
    clues: bool | None = None,
    force: bool = False,
    progress: Progress | None = None,
    **options: Unpack[MakeKeywords],
) -> Printed:
    """Write a book's interior to the PDF `out`, and its puzzles to a .json file beside it.

    `themes` is a dict of each title's words, a list of finished puzzles, a table's text, or the
    `Path` of a table, a folder of lists or a book's .json file. `trim` is "6x9", "a5", "170x240mm"
    or the like. `copyright` replaces the usual notice, with a paragraph for each of its lines. The
    other options are `make`'s, with `title` for the whole book and "medium" as the default level.
    Files that exist are replaced only with `force`.
    """
    check_kinds(Path, out=out)
    check_kinds(bool, force=force)
    check_book_name(out)
    check_progress(progress)
    checked = book_options(
        trim=trim,
        author=author,
        copyright=copyright,
        large_print=large_print,
        lowercase=lowercase,
        font=font,
        **options,
    )
    manuscript = read_manuscript(themes, by=by, encoding=encoding, clues=clues)
    paths = book_paths(out, manuscript)
    check_outputs(paths, files_among(*manuscript.files, font, options.get("shape")), force)
    interior = make_interior(manuscript, checked, progress)
    write_book(interior, paths)
    return Printed(
        files=tuple(paths),
        puzzles=interior.book.puzzles,
        pages=interior.pages,
        seed=None if manuscript.finished else checked.making.seed,
        notes=(
            *reading_notes(manuscript, options),
            *interior.notes,
            *filter(None, [interior.warning]),
        ),
    )


def check_book_name(out: Path) -> None:
    if out.suffix.lower() != ".pdf":
        raise OptionError(f"{out}: a book is a PDF; end its name in .pdf.", field="out")


def book_paths(out: Path, manuscript: Manuscript) -> list[Path]:
    """The PDF and the JSON; only the PDF, if that JSON is what is being printed."""
    kept = out.with_suffix(".json")
    is_source = manuscript.finished and any(same_file(kept, file) for file in manuscript.files)
    return [out] if is_source else [out, kept]


def write_book(interior: Interior, paths: list[Path]) -> None:
    write_files(dict(zip(paths, (interior.pdf, interior.json), strict=False)))


def reading_notes(manuscript: Manuscript, options: MakeKeywords) -> tuple[str, ...]:
    return manuscript.notes + (unused_options(options) if manuscript.finished else ())
