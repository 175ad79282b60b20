"""The options of `book`."""

from dataclasses import dataclass

from wilywords.jobs.options.default_level import EverydayOptions
from wilywords.options import option
from wilywords.printing.options import BookLayoutOptions


@dataclass(frozen=True, kw_only=True)
class BookOptions(EverydayOptions, BookLayoutOptions):
    """The `title` is that of the whole book."""

    by: str = option(
        "rows",
        str,
        "Whether each row of the themes is a puzzle (the default), or each column.",
        label="Each puzzle is",
        choices=("rows", "columns"),
    )
