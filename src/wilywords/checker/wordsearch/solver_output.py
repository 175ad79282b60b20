"""Reads a solver's answers, forgivingly: one check alone is about their wording."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_COMPASS = {"NORTH": "N", "SOUTH": "S", "EAST": "E", "WEST": "W"}
_NOT_FOUND = re.compile(r"(not|n't|never)[\w ]{0,12}(found|find)|missing|absent", re.I)
_FOUND = re.compile(r"\D{0,40}?(-?\d{1,9})\D{1,40}?(-?\d{1,9})\b(.*)")
_IN_FORM = re.compile(r"Word\s+(?=(\w+)\s+(?:found at|not found))")
_NEARBY = 200


class Claim(NamedTuple):
    """A line about a word. `numbers` are its row and column as printed, unless it is not found."""

    line: str
    numbers: tuple[int, int] | None = None
    direction: str = ""


def claims_about(word: str, output: str) -> list[Claim]:
    """What the output says about a word, such as `cat: row 2 col 3 south-east`.

    Other output is allowed. So where some lines have the assignment's form, only those count.
    """
    claims = []
    for start in _mentions(word, output):
        end = start + len(word)
        before = output[max(start - _NEARBY, 0) : start].rpartition("\n")[2]
        after = output[end : end + _NEARBY].partition("\n")[0].rstrip("\r")
        line = before + output[start:end] + after
        if found := _FOUND.match(after):
            claims.append(Claim(line, (int(found[1]), int(found[2])), _direction_in(found[3])))
        elif _NOT_FOUND.search(line):
            claims.append(Claim(line))
    in_form = [claim for claim in claims if word in map(str.upper, _IN_FORM.findall(claim.line))]
    return in_form or claims


def _mentions(word: str, output: str) -> Iterator[int]:
    """Where the word stands alone, in any case. A pattern for each word would be slow to make."""
    # Each character that is not ASCII becomes one "?", so that the positions stay the same.
    text = f" {output} ".encode("ascii", "replace").upper()
    at = 0
    while (at := text.find(word.encode(), at + 1)) > 0:
        if not (text[at - 1 : at].isalpha() or text[at + len(word) : at + len(word) + 1].isalpha()):
            yield at - 1


def is_worded_right(claim: Claim, word: str) -> bool:
    answer = r"found at Row \d+, Column \d+, Orientation [NSEW]{1,2}|not found"
    return bool(re.search(rf"(?<!\w)Word (?i:{word}) ({answer})\s*$", claim.line))


def _direction_in(text: str) -> str:
    text = re.sub(r"(NORTH|SOUTH)[ -]", r"\1", text.upper())
    for name, letter in _COMPASS.items():
        text = text.replace(name, letter)
    found = re.search(r"\b([NS][EW]|[NSEW])\b", text)
    return found[0] if found else ""
