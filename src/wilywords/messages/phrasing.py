"""Numbers, lists and users' text, as they stand in a message."""

from collections.abc import Iterable

_LONGEST_LIST = 200
_EXAMPLES = 20


def counted(number: int, noun: str) -> str:
    """A number with its noun: '1 letter', '2,000 letters'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str, limit: int = 40) -> str:
    """A user's text in quotes, made short and safe enough to stand in a one-line message."""
    if len(text) > limit:
        text = text[: limit - 3] + "..."
    return '"' + "".join(char if char.isprintable() else " " for char in text) + '"'


def listed(items: list[str], limit: int = 6, *, last: str = "and") -> str:
    """'A, B and C', or the first few of many and how many more there are."""
    if len(items) > limit:
        items = [*items[: limit - 1], f"{len(items) - limit + 1:,} more"]
    return f" {last} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def named_in_full(entries: Iterable[str]) -> str:
    """The user's entries that a message is about, all of them, so that each can be put right.

    Of more than any class's list has, as with a dictionary, only some examples are given.
    """
    names = list(entries)
    return listed(names, _LONGEST_LIST if len(names) <= _LONGEST_LIST else _EXAMPLES)
