"""The options of `worksheet`."""

from dataclasses import dataclass

from wilywords.jobs.options.default_level import EverydayOptions
from wilywords.options import option
from wilywords.printing.options import SheetOptions


@dataclass(frozen=True, kw_only=True)
class WorksheetOptions(EverydayOptions, SheetOptions):
    versions: int = option(
        1, int, "Make N different, numbered grids.", label="Versions", least=1, most=10_000
    )
