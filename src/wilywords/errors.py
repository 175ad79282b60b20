"""What can go wrong. Every message is one line: the place, the cause, the way out."""


class WilywordsError(Exception):
    """The base of every error that this package raises on purpose.

    `field` names the argument at fault ("words", "size", ...), where there is one.
    """

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class InputError(WilywordsError):
    """A file or a text can't be used as it is."""


class OptionError(WilywordsError):
    """An option has a value that makes no sense, or contradicts another."""


class DoesNotFitError(WilywordsError):
    """The words don't fit the grid. `size` is a (rows, cols) that works, if one was found."""

    def __init__(self, message: str, *, size: tuple[int, int] | None = None) -> None:
        super().__init__(message, field="size")
        self.size = size


class OutputError(WilywordsError):
    """A result can't be laid out or written."""


def counted(number: int, noun: str) -> str:
    """'1 letter', '2,000 letters'."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str, limit: int = 40) -> str:
    """A user's text, made short and safe enough to stand in a one-line message."""
    if len(text) > limit:
        text = text[: limit - 3] + "..."
    return '"' + "".join(char if char.isprintable() else " " for char in text) + '"'


def listed(items: list[str], limit: int = 6) -> str:
    """'A, B and C', or the first few of many and how many more there are."""
    if len(items) > limit:
        items = [*items[: limit - 1], f"{len(items) - limit + 1:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
