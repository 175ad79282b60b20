"""The C programs in programs/, compiled for the tests and the benchmark."""

import shutil
import subprocess
from pathlib import Path

SOURCES = Path(__file__).parent / "programs"
COMPILER = shutil.which("cc")


def compiled(name, folder):
    program = folder / name
    subprocess.run([COMPILER, "-O1", "-o", program, SOURCES / f"{name}.c"], check=True)
    return program
