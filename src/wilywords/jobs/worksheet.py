"""Writing a worksheet or a class set."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack, cast

from wilywords.jobs.class_set import check_versions, class_set
from wilywords.jobs.fit_to_page import Printed, check_kinds, files_among, unused_options
from wilywords.jobs.load_words import Words, load_words
from wilywords.jobs.make import MakeKeywords, check_progress, make_options
from wilywords.jobs.sheet_files import (
    SheetOptions,
    sheet_count,
    sheet_files,
    sheet_names,
    sheet_notes,
    sheet_options,
)
from wilywords.messages import OptionError
from wilywords.storage.write_files import check_outputs, write_files
from wilywords.wordsearch.maker.budget import Progress
from wilywords.wordsearch.puzzle import Puzzle


def worksheet(
    source: Puzzle | Iterable[Puzzle] | Words,
    /,
    out: Path,
    *,
    versions: int = 1,
    paper: str = "letter",
    key: bool = True,
    large_print: bool = False,
    lowercase: bool = False,
    font: Path | None = None,
    encoding: str | None = None,
    clues: bool | None = None,
    force: bool = False,
    progress: Progress | None = None,
    **options: Unpack[MakeKeywords],
) -> Printed:
    """Write a puzzle and its answer key, or several as a numbered class set.

    `source` is a puzzle, a list of puzzles, or words as `make` takes them; of those it makes so
    many `versions`, with `make`'s options and "medium" as the default level. `out` ends in .pdf
    (one file), .svg or .png (a file for each page) or .html (a page that plays offline). `paper`
    is "letter" or "a4". `font` is a font file for characters beyond Latin, Greek and Cyrillic. A
    file that exists is replaced only with `force`.
    """
    check_kinds(Path, out=out)
    check_kinds(bool, force=force)
    check_progress(progress)
    check_versions(versions)
    making = make_options("medium", **options)
    sheet = sheet_options(
        out.name, paper=paper, key=key, large_print=large_print, lowercase=lowercase, font=font
    )
    if isinstance(source, Puzzle | Iterator):
        source = [source] if isinstance(source, Puzzle) else list(source)
    given = _puzzles_in(source)
    if given and versions != 1:
        raise OptionError("a finished puzzle has one grid; give its words.", field="versions")
    paths = sheet_paths(out, len(given) or versions, sheet)
    check_outputs(paths, files_among(source, font, options.get("shape")), force)
    if given:
        puzzles, notes = retitled(given, making.title), unused_options(options)
    else:
        words = load_words(cast("Words", source), encoding=encoding, clues=clues)
        puzzles = class_set(words, making, versions, sheet, progress)
        notes = notes_of(puzzles)
    write_files(dict(zip(paths, sheet_files(puzzles, sheet).values(), strict=True)))
    return Printed(
        files=tuple(paths),
        puzzles=tuple(puzzles),
        pages=sheet_count(len(puzzles), sheet),
        seed=None if given else making.seed,
        notes=(*notes, *sheet_notes(sheet)),
    )


def _puzzles_in(source: object) -> list[Puzzle]:
    """All the items if all are puzzles; otherwise they are taken for words."""
    items = list(source) if isinstance(source, Iterable) else []
    return items if all(isinstance(item, Puzzle) for item in items) else []


def sheet_paths(out: Path, puzzles: int, options: SheetOptions) -> list[Path]:
    return [out.with_name(name) for name in sheet_names(puzzles, options)]


def retitled(puzzles: Sequence[Puzzle], title: str) -> list[Puzzle]:
    return [replace(puzzle, title=title or puzzle.title) for puzzle in puzzles]


def notes_of(puzzles: Sequence[Puzzle]) -> tuple[str, ...]:
    """Each note once, since versions of one list say the same."""
    return tuple(dict.fromkeys(note for puzzle in puzzles for note in puzzle.notes))
