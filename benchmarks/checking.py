"""How long `check` takes, beside a bare run of the same processes on the same inputs."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from benchmarks.harness import (
    WILYWORDS,
    Figure,
    duration,
    median_seconds,
    print_table,
    run_command,
)
from tests.checker.compiled import SOURCES, compiled
from wilywords.checker.checks import Check, run_checks
from wilywords.checker.hangman import hangman_checks
from wilywords.checker.program import Program
from wilywords.checker.wordsearch.maker_checks import maker_checks
from wilywords.checker.wordsearch.solver_checks import solver_checks
from wilywords.checker.workers import cores

STUDENTS = 200
BUILD = "cc -o solver solver.c"


@dataclass(frozen=True)
class RecordedProgram(Program):
    """Keeps each run's input in a folder under `home`, so that it can be repeated bare."""

    home: Path = Path()
    runs: list = field(default_factory=list, compare=False)

    def run(self, files, args=(), keys="", **settings):
        folder = Path(tempfile.mkdtemp(dir=self.home))
        for name, text in files.items():
            (folder / name).write_bytes(text.encode())
        self.runs.append((folder, args, keys.encode()))
        return super().run(files, args, keys, **settings)


def recorded(checks: Sequence[Check], program: Path) -> list:
    recorder = RecordedProgram((str(program),), home=program.parent)
    assert all(result.passed for result in run_checks(checks, recorder))
    return recorder.runs


def run_bare(program: Path, runs: list) -> None:
    for folder, args, keys in runs:
        subprocess.run([program, *args], cwd=folder, input=keys, capture_output=True, check=False)


def one_program(assignment: str, program: Path, runs: list) -> Figure:
    command = [*WILYWORDS, "check", assignment, "--", program]
    ours, bare = median_seconds(partial(run_command, command), partial(run_bare, program, runs))
    beside = f"its {len(runs)} runs alone, {duration(bare)}"
    return Figure(f"`check {assignment}`, a C program", duration(ours), beside, "1 s", ours < 1)


def whole_class(home: Path, runs: list) -> Figure:
    folders = [home / f"student{number}" for number in range(STUDENTS)]
    for folder in folders:
        folder.mkdir(parents=True)
        shutil.copy(SOURCES / "solver.c", folder)

    def build_and_run(folder: Path) -> None:
        subprocess.run(BUILD, shell=True, cwd=folder, check=True)
        run_bare(folder / "solver", runs)

    def bare_class() -> None:
        with ThreadPoolExecutor(cores()) as threads:
            list(threads.map(build_and_run, folders))

    flags = ["--each", home, "--build", BUILD, "--out", home / "scores.csv"]
    command = [*WILYWORDS, "check", "solve", *flags, "--", f".{os.sep}solver"]
    ours, bare = median_seconds(partial(run_command, command), bare_class, rounds=1)
    what = f"`check solve --each`, building and checking {STUDENTS} C programs"
    beside = f"the builds and runs alone, {duration(bare)}"
    return Figure(what, duration(ours), beside, "120 s", ours < 120)


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        solver, maker = compiled("solver", home), compiled("maker", home)
        hangman = compiled("hangman", home)
        yield one_program("hangman", hangman, recorded(hangman_checks(), hangman))
        solver_runs = recorded(solver_checks("D"), solver)
        yield one_program("solve", solver, solver_runs)
        yield one_program("make", maker, recorded(maker_checks("D"), maker))
        yield whole_class(home / "class", solver_runs)


if __name__ == "__main__":
    print_table(measure())
