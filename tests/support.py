"""What many tests share: the command, the repository's folders, and optional outside cases."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
DATA = ROOT / "tests" / "data"
CASES = Path(os.environ.get("WILYWORDS_CASES", ROOT.parent / "shared" / "cases"))
COMMAND = [sys.executable, "-m", "wilywords"]

needs_cases = pytest.mark.skipif(not CASES.is_dir(), reason="the outside cases are absent")


def run(*args, stdin="", cwd=None, env=None):
    """Run the real command. Its output is decoded without touching line ends."""
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        input=stdin if isinstance(stdin, bytes) else stdin.encode(),
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        timeout=240,
        check=False,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def assert_refused(done, status, *phrases):
    """The command failed with this status and one line that holds every phrase."""
    errors = [line for line in done.stderr.splitlines() if line.startswith("wilywords: ")]
    assert done.returncode == status, done.stderr
    assert errors == done.stderr.splitlines()[-1:], done.stderr
    assert "Traceback" not in done.stderr
    for phrase in phrases:
        assert phrase in errors[0]
