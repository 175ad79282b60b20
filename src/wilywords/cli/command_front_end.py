"""How a command runs a job: notes and progress on standard error, and files in a folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wilywords.cli.terminal import overwrite_policy, progress_bar, tell
from wilywords.jobs.front_end import FolderFrontEnd
from wilywords.options import Options


class CommandFrontEnd(FolderFrontEnd):
    def __init__(self, folder: Path, force: bool) -> None:
        super().__init__(folder, overwrite_policy(force))

    def show(self, message: str, prefix: str = "") -> None:
        tell(message, prefix)

    @contextmanager
    def working(self, label: str) -> Iterator[None]:
        """Shows a progress bar with this label, if the job proves slow."""
        with progress_bar(label) as self.progress:
            yield


def report_seed(options: Options, seed: int | None) -> None:
    """Say which seed was drawn, unless the user chose it."""
    if "seed" not in options.given and seed is not None:
        tell(f"Seed: {seed} (--seed {seed} makes the same again)")
