"""A user's input, from a file, a pipe, an upload or a string: its bytes, and then its text."""

import codecs
import io
import re
import sys
from pathlib import Path
from typing import BinaryIO, NamedTuple

from wilywords.messages import InputError, Message, OptionError, Phrase, Setting, placed, quoted

ZIP_SIGNATURE = b"PK\x03\x04"
COMPOUND_SIGNATURE = b"\xd0\xcf\x11\xe0"  # Office files before 2007

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL_CHARACTER = re.compile("[\\x00-\\x08\\x0e-\\x19\\x1b-\\x1f]")
_FILE_NAME = re.compile(
    r".*\.(txt|text|md|[ct]sv|json|xlsx?|ods|docx?|odt|rtf|html?|zip|pdf|svg"
    r"|png|jpe?g|gif|bmp|tiff?|webp|hei[cf]|avif)",
    re.IGNORECASE,
)
_ENCODING = Setting("encoding")
_SAMPLE_LENGTH = 4096
# Ten times a spaced grid of 10,000×10,000. A film that is chosen by mistake must not fill memory.
_LARGEST_FILE = 2 * 10**9
_PIECE = 1 << 20
_ABOVE_JSON = re.compile(r"(?:\s*(?:```|//).*\n)+")


class Document(NamedTuple):
    """Content, and what to call it in a message. A `str` is text that is decoded already."""

    content: bytes | str
    name: str

    def error(self, message: str | Exception, line: int | None = None) -> InputError:
        return InputError(self.note(message, line))

    def note(self, message: str | Exception, line: int | None = None) -> str:
        return placed(self.name if line is None else f"{self.name}, line {line}", message)


Source = str | Path | Document


def open_source(source: Source, name: str) -> Document:
    """A string is content, which messages call `name`; a `Path` is a file."""
    if isinstance(source, Document):
        return source
    return Document(source, name) if isinstance(source, str) else open_file(source)


def refuse_file_name(source: object, field: str) -> None:
    """Refuse a string like "words.txt", which would otherwise be hidden as the word WORDSTXT."""
    if isinstance(source, str) and _FILE_NAME.fullmatch(source.strip()):
        raise InputError(
            f"{quoted(source.strip())} looks like a file's name, but a string is taken as content; "
            "pass a pathlib.Path.",
            field=field,
        )


def open_file(path: Path) -> Document:
    try:
        if path.is_dir():
            raise InputError(f"{path}: this is a folder; name a file in it.")
        with path.open("rb") as file:
            return _read_whole(file, str(path), path.stat().st_size)
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(f"{path}: there is no such file; check its name and folder.") from None
    except OSError as error:
        raise InputError(
            f"{path}: can't be read ({error.strerror}); check its name and permissions."
        ) from None


def open_standard_input() -> Document:
    return _read_whole(sys.stdin.buffer if sys.stdin else io.BytesIO(), "standard input")


def _read_whole(file: BinaryIO, name: str, size: int = 0) -> Document:
    """The content of a file of this `size`, or of a pipe, whose size is given as 0."""
    if 0 < size <= _LARGEST_FILE:
        return Document(file.read(), name)
    content = io.BytesIO()
    while size <= _LARGEST_FILE and (piece := file.read(_PIECE)):
        size += content.write(piece)
        if len(piece) < _PIECE:  # Asking a terminal again would wait for a second Ctrl-D.
            break
    if size > _LARGEST_FILE:
        raise InputError(
            f"{name}: it is over {_LARGEST_FILE // 10**9} GB; check that it is the right one."
        )
    return Document(content.getvalue(), name)


def decode(document: Document, encoding: str | None, notes: list[str]) -> str:
    """The document's text, with every line end as "\\n". A guess is added to `notes`."""
    content = document.content
    text = content if isinstance(content, str) else _decoded(document, content, encoding, notes)
    if control := _CONTROL_CHARACTER.search(text, 0, max(_SAMPLE_LENGTH, text.find("\0") + 1)):
        cause = f"it has the control character U+{ord(control[0]):04X}"
        raise _not_text(document, cause, text.count("\n", 0, control.start()) + 1)
    if not text.isascii():
        text = text.encode(errors="replace").decode().replace("\ufeff", "")
    for line_end in ("\r\r\n", "\r\n", "\r", "\f", "\v", "\x85", "\u2028", "\u2029", "\x1a"):
        if line_end[0] in text:
            text = text.replace(line_end, "\n")
    return text


def bare_json(text: str) -> str:
    """JSON without the ``` fence or // comments it was pasted with. Lines keep their numbers."""
    if above := _ABOVE_JSON.match(text):
        return "\n" * above[0].count("\n") + text[above.end() :].rstrip().removesuffix("```")
    return text


def is_json(text: str) -> bool:
    """Whether the text starts as JSON does. A grid with rows such as ["A", "B"] is not JSON."""
    start = "".join(bare_json(text[:1000])[:200].split())
    return start.startswith(('{"', "{}", '[["', '[{"')) or (
        start.startswith('["') and text.count("]") == 1
    )


def _decoded(document: Document, data: bytes, encoding: str | None, notes: list[str]) -> str:
    # A byte order mark outranks `encoding`, which may be meant for another of the user's files.
    marked = (name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark))
    declared = next(marked, None) or encoding or _unmarked_utf16(data)
    try:
        return data.decode(declared or "utf-8")
    except UnicodeError as error:
        if declared:
            line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
            remedy = Phrase(
                "name the right encoding with {}", _ENCODING, otherwise="save it as UTF-8 text"
            )
            raise document.error(Message(f"this is not {declared} text", remedy), line) from None
    except (LookupError, ValueError):
        raise OptionError(
            f"{quoted(str(encoding))} is not a text encoding; try utf-8, cp1252 or cp1251.",
            field="encoding",
        ) from None
    try:
        text = data.decode("cp1252")
    except UnicodeError:
        raise _not_text(document, "it is neither UTF-8 nor Windows-1252") from None
    remedy = Phrase(
        "{} overrules this",
        _ENCODING,
        otherwise="if letters look wrong, save the file as UTF-8 text",
    )
    notes.append(document.note(Message("not UTF-8, so read as Windows-1252", remedy)))
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    """The kind of UTF-16 that the data is in, if it is UTF-16 without a byte order mark.

    In any script, its spaces and line ends have a zero byte, always at even or always at odd
    offsets.
    """
    even, odd = data[:_SAMPLE_LENGTH:2].count(0), data[1:_SAMPLE_LENGTH:2].count(0)
    if (
        len(data) % 2 == 0
        and (even == 0) != (odd == 0)
        and even + odd >= len(data[:_SAMPLE_LENGTH]) / 40
    ):
        return "utf-16-le" if odd else "utf-16-be"
    return None


def _not_text(document: Document, cause: str, line: int | None = None) -> InputError:
    remedies = "save it as plain UTF-8", Phrase("name its {}", _ENCODING)
    return document.error(Message(f"this is not text ({cause})", *remedies), line)
