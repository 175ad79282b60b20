"""Writing files: never over an input, over others only when allowed, and whole or not at all."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from wilywords.messages import Message, OutputError, Phrase, Setting, listed

# True replaces existing files and False refuses to; a function is asked about them.
Overwrite = bool | Callable[[list[Path]], bool]

_ANOTHER_PLACE = Phrase("choose another {}", Setting("out"), otherwise="choose another name")


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def check_outputs(paths: Iterable[Path], inputs: Iterable[Path], overwrite: Overwrite) -> None:
    """Check, before any work is done, that these files may and can be written."""
    inputs = list(inputs)
    existing = []
    for path in paths:
        try:
            _check_place(path)
            if path.exists():
                existing.append(path)
        except OSError as error:
            raise _unwritable(path, error.strerror) from None
        if any(same_file(path, source) for source in inputs):
            cause = "this is an input, and inputs are never changed"
            raise OutputError(Message(cause, _ANOTHER_PLACE, place=str(path)))
    if existing and not (overwrite(existing) if callable(overwrite) else overwrite):
        exist, them = ("exists", "it") if len(existing) == 1 else ("exist", "them")
        names = listed([str(path) for path in existing], 4)
        replace = Phrase(
            "replace {} with {}", them, Setting("force", True), otherwise=f"delete {them} first"
        )
        raise OutputError(Message(f"{names} already {exist}", replace, _ANOTHER_PLACE))


def _check_place(path: Path) -> None:
    if path.is_dir():
        raise _unwritable(path, "a folder has that name")
    if path.exists() and not path.is_file():
        raise _unwritable(path, "it is not an ordinary file")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise _unwritable(path, f"{folder} is a file, not a folder")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise _unwritable(path, "its folder is read-only")


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write all the files or none. Each is written as a temporary draft, and then renamed."""
    drafts: dict[Path, Path] = {}
    new_folders: list[Path] = []
    path = Path()
    try:
        for number, (path, content) in enumerate(files.items()):
            target = path.resolve()
            new_folders[:0] = takewhile(lambda folder: not folder.exists(), target.parents)
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[target] = target.with_name(f".wilywords-{os.urandom(4).hex()}-{number}.tmp")
            drafts[target].write_bytes(content)
        _move_in(drafts)
    except BaseException as error:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        for folder in new_folders:
            with suppress(OSError):
                folder.rmdir()
        if isinstance(error, OSError):
            raise _unwritable(Path(error.filename2 or path), error.strerror) from None
        raise


def _move_in(drafts: dict[Path, Path]) -> None:
    """Rename each draft to its target. If one fails, as an open file may, undo the others."""
    set_aside: dict[Path, Path] = {}
    try:
        for target, draft in drafts.items():
            if len(drafts) > 1 and target.exists():
                set_aside[target] = draft.with_suffix(".old")
                target.replace(set_aside[target])
            draft.replace(target)
    except BaseException:
        for target, draft in drafts.items():
            with suppress(OSError):
                if target in set_aside:
                    set_aside[target].replace(target)
                elif len(drafts) > 1 and not draft.exists():
                    target.unlink()
        raise
    for old in set_aside.values():
        old.unlink()


def _unwritable(path: Path, reason: str | None) -> OutputError:
    cause = f"can't be written ({reason})"
    return OutputError(Message(cause, "fix that", _ANOTHER_PLACE, place=str(path)))
