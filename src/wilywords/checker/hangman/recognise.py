"""Reads a program's output as lines of the classic game, however they are spaced or punctuated."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import Formatter

from wilywords.checker.hangman.trial import Line
from wilywords.hangman import classic_lines as lines

KINDS = tuple(line for name, line in vars(lines).items() if name.isupper())
# Spaces and punctuation, but not what may stand for a hidden letter.
_GAP = r"[^\w*-]*+"
_FIELDS = {
    "number": r"-?\d+",
    "count": r"-?\d+",
    "letter": "[a-z]",
    "word": "[a-z]*+",
    "mode": r"\w+",
    "letters": ".*",
    "pattern": ".*?",
}
_LONGEST_LINE = 200


def _loose_pattern(kind: str) -> re.Pattern[str]:
    """For "Word Size = {number}", a pattern that also takes "word size: 5"."""
    parts = []
    for fixed, field, _, _ in Formatter().parse(kind):
        parts += re.findall(r"[\w-]+", fixed)
        if field:
            parts.append(f"(?P<{field}>{_FIELDS[field]})")
    return re.compile(_GAP.join(["", *parts, ""]), re.IGNORECASE)


def _opening(kind: str) -> str:
    return " ".join(kind.partition("{")[0].split()[:3])


_PATTERNS = {kind: _loose_pattern(kind) for kind in KINDS if kind != lines.WORD}
_OPENINGS = re.compile("|".join(re.escape(_opening(kind)) for kind in KINDS if _opening(kind)))
_LINE_AND_BLANKS = re.compile(r"(?:[^\n]+\n?|\n)(?:[ \t]*+\n)*")


def recognised_lines(output: str, *, has_word_lists: bool) -> Iterator[Line]:
    """The output's lines. Joined again, their texts are the whole output."""
    for match in _LINE_AND_BLANKS.finditer(output):
        for text in _unglued(match[0]):
            if has_word_lists and re.fullmatch("[a-z]+", word := text.strip()):
                yield Line(text, lines.WORD, {"word": word})
            else:
                yield Line(text, *_kind_and_facts(text.strip()[:_LONGEST_LINE]))


def _unglued(text: str) -> Iterator[str]:
    """Split where a newline was forgotten, as in "Guess a letter (# to end game): Good guess!"."""
    start = 0
    for opening in _OPENINGS.finditer(text):
        if (before := text[start : opening.start()]).strip():
            yield before
            start = opening.start()
    yield text[start:]


@lru_cache(maxsize=4096)
def _kind_and_facts(text: str) -> tuple[str, dict[str, str]]:
    for kind, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(text):
            return kind, match.groupdict()
    return "", {}
