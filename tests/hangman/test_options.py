"""Hangman's options are checked in one way, which the classic game doesn't wait for."""

import pytest

from tests.support import assert_refused, run
from wilywords import Hangman, InputError, OptionError, analyse, hint


def test_a_classic_game_loads_no_slow_module():
    done = run("hangman", "-n", 4, "-g", 1, "-v", stdin="q", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert done.stdout.endswith("Game over.\n")
    assert "wilywords.hangman.game" in loaded
    assert not loaded & {"click", "numpy", "dataclasses"}


@pytest.mark.parametrize("job", [Hangman, analyse, lambda **words: hint("c-t", **words)])
def test_a_files_name_is_not_taken_for_a_dictionary(job):
    with pytest.raises(InputError, match="looks like a file's name") as caught:
        job(dictionary="words.txt")
    assert caught.value.field == "dictionary"


@pytest.mark.parametrize(
    ("job", "name", "value"),
    [
        (Hangman, "seed", "7"),
        (Hangman, "guesses", True),
        (Hangman, "encoding", 8),
        (Hangman, "host", ["greedy"]),
        (analyse, "length", 30),
        *((analyse, "effort", effort) for effort in (0, "2", float("nan"), float("inf"))),
    ],
)
def test_the_library_names_the_keyword(job, name, value):
    with pytest.raises(OptionError, match=f"`{name}` must be") as caught:
        job(**{name: value})
    assert caught.value.field == name


@pytest.mark.parametrize(
    "line", ["hangman --seed x", "hangman --vocabulary big", "analyse --length 1"]
)
def test_the_command_names_the_flag(line):
    _, flag, value = args = line.split()
    assert_refused(run(*args), 2, f"{flag} must be", f'"{value}"')
