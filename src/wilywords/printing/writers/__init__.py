"""A module for each type of file, named after its suffix. Each has a `WRITER`."""

import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING

from wilywords.messages import OptionError, listed, quoted

if TYPE_CHECKING:
    from wilywords.printing.writer import Writer

# Lists of the types begin with these.
_MOST_USED = (".pdf", ".svg", ".png")


def suffixes() -> list[str]:
    """The types that can be written, such as ".pdf"."""
    found = [f".{module.name}" for module in pkgutil.iter_modules(__path__)]
    return [*_MOST_USED, *(suffix for suffix in found if suffix not in _MOST_USED)]


def writer_for(suffix: str) -> "Writer":
    if suffix.lower() not in suffixes():
        cause = f"{quoted(suffix)} files can't be written" if suffix else "the name has no suffix"
        known = listed(suffixes(), len(suffixes()), last="or")
        raise OptionError(f"{cause}; end the name in {known}.", field="out")
    writer: Writer = import_module(__name__ + suffix.lower()).WRITER
    return writer
