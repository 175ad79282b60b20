"""Whole games on the assignment's own dictionary, to the byte."""

import json

import pytest

from tests.support import CASES, needs_cases, run

FOLDER = CASES / "public" / "hangman"
GAMES = json.loads((FOLDER / "transcripts.json").read_bytes()) if FOLDER.is_dir() else []


@needs_cases
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["name"])
def test_transcript(game):
    done = run("hangman", *game["args"], stdin=game["stdin"], cwd=FOLDER)
    assert (done.stdout, done.returncode, done.stderr) == (game["stdout"], game["status"], "")
