"""Regular expressions that are compiled at their first use.

The readers have dozens, and a plain file needs hardly any. Compiling them all would be a tenth of
the time that `solve` takes on a small puzzle.
"""

import re
from typing import cast


def lazy_pattern(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """As `re.compile`. Call its own methods, since the functions of `re` won't take it."""
    return cast("re.Pattern[str]", _LazyPattern(pattern, flags))


class _LazyPattern:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        method = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, method)
        return method
