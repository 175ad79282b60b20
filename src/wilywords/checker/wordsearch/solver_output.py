"""Reads a solver's answers, forgivingly: one check alone is about their wording."""

import re
from typing import NamedTuple

_COMPASS = {"NORTH": "N", "SOUTH": "S", "EAST": "E", "WEST": "W"}
_NOT_FOUND = re.compile(r"(not|n't|never)[\w ]{0,12}(found|find)|missing|absent", re.I)
_FOUND = re.compile(r"\D{0,40}?(-?\d{1,9})\D{1,40}?(-?\d{1,9})\b(.*)")


class Claim(NamedTuple):
    """A line about a word. `numbers` are its row and column as printed, unless it is not found."""

    line: str
    numbers: tuple[int, int] | None = None
    direction: str = ""


def claims_about(word: str, output: str) -> list[Claim]:
    """What the output says about a word, such as `cat: row 2 col 3 south-east`.

    Other output is allowed. So where some lines have the assignment's form, only those count.
    """
    mentions = re.finditer(rf"(?i)(?<![A-Z]){word}(?![A-Z])(?=(.{{0,200}}))", output)
    claims = []
    for mention in mentions:
        before = output[max(mention.start() - 200, 0) : mention.start()].rpartition("\n")[2]
        after = mention[1].rstrip("\r")
        line = before + mention[0] + after
        if found := _FOUND.match(after):
            claims.append(Claim(line, (int(found[1]), int(found[2])), _direction_in(found[3])))
        elif _NOT_FOUND.search(line):
            claims.append(Claim(line))
    in_form = re.compile(rf"Word\s+(?i:{word})\s+(found at|not found)")
    return [claim for claim in claims if in_form.search(claim.line)] or claims


def is_worded_right(claim: Claim, word: str) -> bool:
    answer = r"found at Row \d+, Column \d+, Orientation [NSEW]{1,2}|not found"
    return bool(re.search(rf"(?<!\w)Word (?i:{word}) ({answer})\s*$", claim.line))


def _direction_in(text: str) -> str:
    text = re.sub(r"(NORTH|SOUTH)[ -]", r"\1", text.upper())
    for name, letter in _COMPASS.items():
        text = text.replace(name, letter)
    found = re.search(r"\b([NS][EW]|[NSEW])\b", text)
    return found[0] if found else ""
