"""Fetching the pinned parts with pip and npm, into a cache. Both tools check the hashes."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
CACHE = Path(os.environ.get("WILYWORDS_SITE_CACHE", ROOT / ".site_cache")).resolve()
WHEEL_LOCK = ROOT / "requirements" / "site.txt"
# These two must change with the version of Pyodide in package.json.
PYTHON_VERSION = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"


class BuildError(Exception):
    """A failure whose message is fit to show."""


def digest(*contents: bytes) -> str:
    """A short name that changes whenever any of the contents does."""
    each = b"".join(hashlib.sha256(content).digest() for content in contents)
    return hashlib.sha256(each).hexdigest()[:16]


def cached_folder(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder in the cache, which `fill` makes the first time. It is never left half made."""
    folder = CACHE / name
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as temporary:
            draft = Path(temporary, name)
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # If it does, another build has just finished it.
                    raise
    return folder


def run(program: str, *arguments: str | Path, cwd: Path | None = None) -> str:
    """The output of a program that must succeed."""
    found = shutil.which(program)
    if not found:
        raise BuildError(f"{program} is missing; install Node.js from https://nodejs.org.")
    done = subprocess.run(
        [found, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", check=False
    )
    if done.returncode:
        said = done.stderr.strip()[-3000:]
        raise BuildError(f"{Path(program).name} failed; fix this cause and try again:\n{said}")
    return done.stdout


def node_modules() -> Path:
    names = ["package.json", "package-lock.json", ".npmrc"]

    def install(folder: Path) -> None:
        print("Fetching Pyodide with npm; this happens once.", file=sys.stderr)
        for name in names:
            shutil.copy(HERE / name, folder)
        run("npm", "ci", "--ignore-scripts", "--loglevel=error", cwd=folder)

    key = digest(*((HERE / name).read_bytes() for name in names))
    return cached_folder(f"npm-{key}", install) / "node_modules"


def wheels() -> list[Path]:
    def download(folder: Path) -> None:
        print("Fetching the browser's wheels with pip; this happens once.", file=sys.stderr)
        pip_download(folder, "--no-deps", "--require-hashes", "--requirement", WHEEL_LOCK)

    folder = cached_folder(f"wheels-{digest(WHEEL_LOCK.read_bytes())}", download)
    return sorted(folder.glob("*.whl"))


def pip_download(folder: Path, *arguments: str | Path) -> None:
    """Download wheels that run in Pyodide."""
    target = ["--only-binary=:all:", "--platform", PLATFORM, "--python-version", PYTHON_VERSION]
    run(_python_with_pip(), "-m", "pip", "download", "-q", "--dest", folder, *target, *arguments)


def _python_with_pip() -> str:
    # The scripts make .venv without pip where the Python that it came from has one.
    for python in (sys.executable, getattr(sys, "_base_executable", sys.executable)):
        asked = subprocess.run([python, "-m", "pip", "-V"], capture_output=True, check=False)
        if asked.returncode == 0:
            return python
    run(sys.executable, "-m", "ensurepip")
    return sys.executable
