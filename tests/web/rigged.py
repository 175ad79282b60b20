"""The app as others would reach it, though on loopback, and with a job that never ends.

Run as `rigged.py FOLDER [LIMIT=N ...]`. Each stalled job leaves a file in FOLDER, named by its pid.
"""

import os
import sys
import threading
from pathlib import Path

from fastapi import Request

from wilywords.web import limits
from wilywords.web.server.app import create_app
from wilywords.web.server.listening import Server, listen
from wilywords.web.server.workers import in_worker

SHARED_AT = "http://classroom.invalid:8000/"


def command(folder, *settings):
    return [sys.executable, __file__, str(folder), *settings]


def stall(folder):
    Path(folder, str(os.getpid())).touch()
    threading.Event().wait(300)


def main(folder, *settings):
    for name, number in (setting.split("=") for setting in settings):
        setattr(limits, name, int(number))
    app = create_app(shared_at=SHARED_AT)

    @app.post("/api/stall")
    async def stalled(request: Request, long: bool = False):
        await in_worker(request, stall, folder, long=long)

    with listen("127.0.0.1", 0) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        Server(app, lambda: print(address, flush=True)).run([listener])


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
