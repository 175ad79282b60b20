"""The static site, built and served from a subfolder, for the tests and the benchmark."""

import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager

from tests.support import ROOT

SUBFOLDER = "school/word games"


def build(top):
    """Build the site in a subfolder of `top`, and give that subfolder."""
    folder = top / SUBFOLDER
    command = [sys.executable, "-m", "scripts.build_site", folder]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return folder


class Host:
    """`python -m http.server`, which can be stopped and started again at the same address."""

    def __init__(self, top, log):
        self.top, self._log, self._port = top, log, "0"
        self.start()
        self.url = f"http://127.0.0.1:{self._port}/{SUBFOLDER.replace(' ', '%20')}/"

    def start(self):
        command = [sys.executable, "-u", "-m", "http.server", self._port, "--bind", "127.0.0.1"]
        self._process = subprocess.Popen(
            command, cwd=self.top, stdout=subprocess.PIPE, stderr=self._log, text=True
        )
        self._port = re.search(r"port (\d+)", self._process.stdout.readline())[1]

    def stop(self):
        with self._process:
            self._process.kill()

    def requests(self):
        """The address and the status of each request so far, whichever worker made it."""
        self._log.seek(0)
        return re.findall(r'"(\w+ \S+) HTTP/1.1" (\d+)', self._log.read().decode())

    def sent(self, since=0):
        """The files that it has sent whole, leaving out the first `since` requests."""
        start = "GET /" + SUBFOLDER.replace(" ", "%20") + "/"
        names = [
            line.removeprefix(start) for line, code in self.requests()[since:] if code == "200"
        ]
        return [self.top / SUBFOLDER / (name or "index.html") for name in names]


@contextmanager
def hosted(top):
    with tempfile.TemporaryFile("a+b") as log:
        host = Host(top, log)
        try:
            yield host
        finally:
            host.stop()
