"""What a job tells, and asks of, whoever called it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from wilywords.storage.write_files import Overwrite, check_outputs, same_file, write_files
from wilywords.wordsearch.puzzle import Puzzle, all_answers

# Told how much of a job is done, and how much there is in all.
Progress = Callable[[int, int], None]


class FrontEnd:
    """A caller that collects the notes, and neither shows nor limits anything.

    The command overrides what is shown, and the web app what is allowed.
    """

    def __init__(self, progress: Progress | None = None) -> None:
        self.progress: Progress = progress or (lambda done, total: None)
        self._notes: dict[str, None] = {}

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(self._notes)

    def note(self, *notes: str, warning: bool = False) -> None:
        """Take each note once. A `warning` says that the result may not be fit for its use."""
        for note in notes:
            if note not in self._notes:
                self._notes[note] = None
                self.show(note, "Warning: " if warning else "Note: ")

    def show(self, message: str, prefix: str = "") -> None:
        """Show a line while the job is running, if there is someone to see it."""

    def check_size(self, rows: int, cols: int, field: str) -> None:
        """Refuse a grid that is too large for this front end."""

    def check_count(self, count: int, noun: str, field: str, *, pool: bool = False) -> None:
        """Refuse too many of a "word" or a "puzzle". Only some words of a `pool` will be used."""

    def check_puzzle(self, puzzle: Puzzle, field: str) -> None:
        """Refuse a finished puzzle whose grid or list is too large."""
        self.check_size(puzzle.grid.rows, puzzle.grid.cols, field)
        self.check_count(len(all_answers(puzzle)), "word", field)

    def check_matches(self, running_counts: Iterable[int]) -> None:
        """Refuse too many occurrences. They are only counted if `running_counts` is read."""

    def is_input(self, name: str, inputs: Sequence[Path]) -> bool:
        """Whether a result of this name would land on one of the job's inputs."""
        return False

    def will_write(self, names: Sequence[str], inputs: Sequence[Path]) -> None:
        """Refuse, before the work begins, results that could not be saved under these names."""

    def saved_earlier(self) -> list[str]:
        """The names of the files that are already where the results will go."""
        return []

    def earlier_file(self, name: str) -> Path | None:
        """The file of this name, if there is one already where the results will go."""
        return None


class FolderFrontEnd(FrontEnd):
    """A caller that saves the job's files in a folder."""

    def __init__(
        self, folder: Path, overwrite: Overwrite, progress: Progress | None = None
    ) -> None:
        super().__init__(progress)
        self._folder, self._overwrite = folder, overwrite
        self._only_new: list[Path] = []

    def is_input(self, name: str, inputs: Sequence[Path]) -> bool:
        return any(same_file(self._folder / name, each) for each in inputs)

    def will_write(self, names: Sequence[str], inputs: Sequence[Path]) -> None:
        paths = [self._folder / name for name in names]
        self._only_new += check_outputs(paths, inputs, self._overwrite)

    def saved_earlier(self) -> list[str]:
        try:
            return sorted(path.name for path in self._folder.iterdir())
        except OSError:
            return []

    def earlier_file(self, name: str) -> Path | None:
        return self._folder / name if name in self.saved_earlier() else None

    def save(self, contents: Mapping[str, bytes]) -> tuple[Path, ...]:
        files = {self._folder / name: content for name, content in contents.items()}
        write_files(files, self._only_new)
        return tuple(files)


def half_of(progress: Progress, half: int) -> Progress:
    """Reports one stage of a job as the first (0) or the second (1) half of the whole."""
    return lambda done, total: progress(500 * half + 500 * done // total, 1000)


def files_among(*arguments: object) -> list[Path]:
    """The arguments that name files to read, which must not be written over."""
    return [argument for argument in arguments if isinstance(argument, Path)]
