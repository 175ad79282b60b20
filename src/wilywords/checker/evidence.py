"""Quotes a program's input and output in a report, short and unable to drive a terminal."""

from collections.abc import Mapping, Sequence
from shlex import join

_MOST_COLUMNS = 200
_MOST_LINES = 24
_ESCAPES = {"\t": "\\t", "\r": "\\r", "\n": "\\n"}


def harmless(text: str) -> str:
    """One line with each unprintable character spelled out: ESC becomes `\\x1b`."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else _ESCAPES.get(c, ascii(c)[1:-1]) for c in text)


def clipped(line: str) -> str:
    """A line made harmless, and cut if it is very long."""
    return harmless(line[:_MOST_COLUMNS]) + ("…" if len(line) > _MOST_COLUMNS else "")


def visible(line: str) -> str:
    """A line with its spaces as `·` and its tabs as `→`."""
    return clipped(line.replace(" ", "·").replace("\t", "→"))


def block(title: str, text: str, most_lines: int = _MOST_LINES) -> str:
    """A title, with the text indented below it."""
    if not text:
        return f"{title}: nothing"
    lines = text.removesuffix("\n").split("\n")
    shown = [clipped(line) for line in lines[:most_lines]]
    if len(lines) > most_lines:
        shown.append(f"… ({len(lines):,} lines in all)")
    return "\n".join([f"{title}:", *(f"  {line}" for line in shown)])


def given(files: Mapping[str, str], args: Sequence[str] = (), keys: str = "") -> str:
    """All that a program was given."""
    parts = [block(name, text) for name, text in files.items()]
    if args:
        parts.append(f"Flags: {clipped(join(args))}")
    if keys:
        parts.append(block("Typed", keys))
    return "\n".join(parts)
