"""A grid or a list that was pasted from a program, such as `grid = [['C', 'A'], ['T', 'S']]`."""

import json
import re
from typing import Any

# A text in either kind of quotes, a comment or a quote that is never closed, or a bracket.
_TOKEN = re.compile(r""""((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|(?:[#"']|//).*|([\[\]{}()])""")
_DEEPEST = 8


def arrays_as_json(code: str) -> str | None:
    """The code's arrays of texts, as the JSON of a grid, of a list, or of both."""
    arrays = _arrays(code)
    if len(arrays) == 1:
        return json.dumps(arrays[0])
    if len(arrays) != 2:
        return None
    grid, words = arrays
    if "word" in code.partition("=")[0].lower() or _likeness(words) > _likeness(grid):
        grid, words = words, grid
    return json.dumps({"grid": grid, "words": words})


def _arrays(code: str) -> list[list[Any]]:
    """The outermost brackets of any shape that hold texts."""
    open_arrays: list[list[Any]] = [[]]
    for token in _TOKEN.finditer(code):
        if token.lastindex in (1, 2):
            open_arrays[-1].append(re.sub(r"\\(['\"])", r"\1", token[token.lastindex]))
        elif token[3] in ("[", "{", "("):
            open_arrays.append([])
            if len(open_arrays) > _DEEPEST:
                return []
        elif token[3] and len(open_arrays) > 1 and (array := open_arrays.pop()):
            # The round brackets of `np.array([...])` or `list("CAT")` add no level.
            is_call = token[3] == ")" and len(array) == 1
            open_arrays[-1].append(array[0] if is_call else array)
    if len(open_arrays) > 1:
        return []
    return [array for array in open_arrays[0] if isinstance(array, list)]


def _likeness(array: list[Any]) -> tuple[bool, bool]:
    """How like a grid the array is: whether it holds arrays, and whether they are as long."""
    return isinstance(array[0], list), len(set(map(len, array))) == 1
