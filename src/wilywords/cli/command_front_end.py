"""How a command runs a job: notes and progress on standard error, and files in a folder."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from wilywords.cli.terminal import overwrite_policy, progress_bar, tell
from wilywords.jobs.front_end import FolderFrontEnd
from wilywords.options import Options
from wilywords.storage.write_files import is_an_input


class CommandFrontEnd(FolderFrontEnd):
    def __init__(self, folder: Path, force: bool) -> None:
        super().__init__(folder, overwrite_policy(force))

    def show(self, message: str, prefix: str = "") -> None:
        tell(message, prefix)

    def is_input(self, name: str, inputs: Sequence[Path]) -> bool:
        # A job that names no file has read standard input.
        return super().is_input(name, inputs) if inputs else _is_stdin(self._folder / name)

    def will_write(self, names: Sequence[str], inputs: Sequence[Path]) -> None:
        for name in names:
            if _is_stdin(self._folder / name):
                raise is_an_input(self._folder / name)
        super().will_write(names, inputs)

    @contextmanager
    def working(self, label: str) -> Iterator[None]:
        """Shows a progress bar with this label, if the job proves slow."""
        with progress_bar(label) as self.progress:
            yield


def _is_stdin(path: Path) -> bool:
    """Whether standard input comes from this file, as after `< words.txt`."""
    try:
        return bool(sys.stdin) and os.path.samestat(os.fstat(sys.stdin.fileno()), path.stat())
    except (OSError, ValueError):
        return False


def report_written(paths: Sequence[Path]) -> None:
    for path in paths:
        tell(f"Wrote {path}.")


def report_seed(options: Options, seed: int | None) -> None:
    """Say which seed was drawn, unless the user chose it."""
    if "seed" not in options.given and seed is not None:
        tell(f"Seed: {seed} (--seed {seed} makes the same again)")
