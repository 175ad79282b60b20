"""Driving the system's Firefox and WebKit, which Playwright can't: it needs its own builds."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

# Only a failing test waits this long. On a busy machine WebKit takes 40 s to start the engine.
PATIENCE_SECONDS = 240
# Each WebDriver command that is used: its name in Firefox's Marionette, and its route over HTTP.
COMMANDS = {
    "Navigate": ("POST", "url"),
    "Back": ("POST", "back"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "TakeScreenshot": ("GET", "screenshot"),
}
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    # With these, its background services reach nobody.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}


class Driver:
    """One tab. Elements are given as CSS selectors, and are waited for."""

    def __init__(self, send):
        self._send = send

    def goto(self, url):
        self._send("Navigate", url=url)

    def reload(self):
        """An ordinary reload. Firefox's "Refresh" is a forced one, which skips service workers."""

        def is_new():
            # A script fails if its page goes away meanwhile.
            with suppress(AssertionError):
                return self.evaluate("!self.isOld && document.readyState === 'complete'")

        self.evaluate("void (self.isOld = true, setTimeout(() => location.reload(), 50))")
        _until(is_new, "the reload")

    def back(self):
        self._send("Back")

    def evaluate(self, expression, *arguments):
        """A JavaScript expression's value. It may use `arguments`, and may be a promise."""
        return self._send("ExecuteScript", script=f"return {expression}", args=arguments)

    def wait_for(self, expression, *arguments):
        return _until(lambda: self.evaluate(expression, *arguments), f"{expression} {arguments}")

    def wait_for_text(self, selector, text):
        found = "document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        self.wait_for(found, selector, text)

    def texts(self, selector):
        found = "[...document.querySelectorAll(arguments[0])].map(each => each.textContent)"
        return self.evaluate(found, selector)

    def click(self, selector):
        self._mouse(self._move_to(selector), _DOWN, _UP)

    def drag(self, start, end):
        self._mouse(self._move_to(start), _DOWN, self._move_to(end), _UP)

    def type(self, text):
        keys = [{"type": way, "value": key} for key in text for way in ("keyDown", "keyUp")]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": keys}])

    def screenshot(self):
        return base64.b64decode(self._send("TakeScreenshot"))

    def _move_to(self, selector):
        x, y = self.wait_for(_MIDDLE, selector)
        return {"type": "pointerMove", "x": round(x), "y": round(y)}

    def _mouse(self, *actions):
        self._send("PerformActions", actions=[{"type": "pointer", "id": "m", "actions": actions}])


_DOWN = {"type": "pointerDown", "button": 0}
_UP = {"type": "pointerUp", "button": 0}
_MIDDLE = """(node => {
  if (!node?.getClientRects().length) return null;
  node.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})(document.querySelector(arguments[0]))"""


@contextmanager
def firefox():
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder)
        preferences = FIREFOX_PREFERENCES.items()
        (profile / "user.js").write_text(
            "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences)
        )
        program = shutil.which("firefox-esr") or "firefox"
        with _running(program, "--headless", "--marionette", "--profile", folder, HOME=folder):
            port = _until((profile / "MarionetteActivePort").read_text, "Firefox")
            with (
                socket.create_connection(("127.0.0.1", int(port)), PATIENCE_SECONDS) as connection,
                connection.makefile("rb") as answers,
            ):
                yield Driver(_marionette_session(connection, answers))


def _marionette_session(connection, answers):
    """Marionette sends each message as its length, a colon, and JSON."""

    def receive():
        length = b"".join(iter(lambda: answers.read(1) or b":", b":"))
        return json.loads(answers.read(int(length)))

    def send(command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        connection.sendall(b"%d:%b" % (len(message), message))
        _, _, error, result = receive()
        assert not error, error
        return (result or {}).get("value")

    receive()  # its greeting
    send("NewSession")
    return send


@contextmanager
def webkit():
    port = _free_port()
    with (
        tempfile.TemporaryDirectory() as home,
        _running("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24") as screen,
        _running(
            "WebKitWebDriver",
            f"--port={port}",
            DISPLAY=f":{screen.stdout.readline().decode().strip()}",
            HOME=home,
        ),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False
        ) as client,
    ):

        def call(method, path, body=None):
            answer = client.request(method, path, json=body)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        def send(command, **parameters):
            method, route = COMMANDS[command]
            return call(method, f"/session/{session}/{route}", parameters)

        _until(lambda: call("GET", "/status"), "WebKitWebDriver")
        session = call("POST", "/session", {"capabilities": {}})["sessionId"]
        yield Driver(send)


OTHER_BROWSERS = {"firefox": firefox, "webkit": webkit}


@contextmanager
def _running(*command, **environment):
    """A program, which is ended afterwards with all that it has started."""
    assert shutil.which(command[0]), f"{command[0]} is missing; run scripts/install-slow-test-tools"
    with subprocess.Popen(
        command,
        env=os.environ | environment,
        stdout=subprocess.PIPE if "-displayfd" in command else subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _until(attempt, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(FileNotFoundError, httpx.ConnectError):
            if result := attempt():
                return result
        time.sleep(0.1)
    raise TimeoutError(f"still waiting for {what}")
