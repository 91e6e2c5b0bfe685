"""Starts real WebKit and Firefox, which Playwright cannot drive, and carries WebDriver's commands.

Each yields `send(command, **parameters)`, which returns the command's value.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx2

from server.guests import eventually

PATIENCE = 180
INSTALL = "sudo apt-get install firefox-esr webkit2gtk-driver xvfb"

# By Firefox's name for a command, WebKit's method and path.
_ROUTES = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "TakeScreenshot": ("GET", "screenshot"),
}
_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,  # left alone, Firefox calls home
    "network.proxy.type": 0,
    "focusmanager.testmode": True,  # or the page has no focus, and the game pauses
}


class DriverError(Exception):
    pass


@contextmanager
def webkit(folder):
    """WebKit has no headless mode, so it gets a virtual screen."""
    screen = [
        _program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x960x24",
    ]
    with _running(screen, folder, stdout=subprocess.PIPE) as xvfb, socket.socket() as reserved:
        # The driver cannot choose a port. While this one is bound, nothing else is given it.
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        settings = {
            "DISPLAY": f":{int(xvfb.stdout.readline())}",
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",  # with no GPU, it draws ten times slower
        }
        command = [_program("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}"]
        with (
            _running(command, folder, settings),
            httpx2.Client(timeout=PATIENCE, trust_env=False) as client,
        ):
            assert eventually(lambda: _is_listening(port))

            def request(method, path, parameters):
                body = parameters if method == "POST" else None
                answer = client.request(method, f"http://127.0.0.1:{port}/{path}", json=body)
                if answer.is_error:
                    raise DriverError(answer.text)
                return answer.json()["value"]

            def send(command, **parameters):
                method, path = _ROUTES[command]
                return request(method, f"session/{session['sessionId']}/{path}", parameters)

            session = request("POST", "session", {"capabilities": {}})
            yield send


@contextmanager
def firefox(folder):
    """Over Marionette, which is built in: each message is its length, a colon and JSON."""
    lines = [f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in _FIREFOX_PREFERENCES.items()]
    (folder / "user.js").write_text("".join(lines))
    program = _program("firefox-esr", "firefox")
    with _running([program, "--headless", "--marionette", "--profile", folder], folder):
        port = folder / "MarionetteActivePort"
        assert eventually(lambda: port.exists() and port.read_text())
        with (
            socket.create_connection(("127.0.0.1", int(port.read_text())), PATIENCE) as connection,
            connection.makefile("rb") as incoming,
        ):

            def receive():
                length = b"".join(iter(lambda: incoming.read(1) or b":", b":"))
                return json.loads(incoming.read(int(length)))

            def send(command, **parameters):
                message = json.dumps([0, 0, f"WebDriver:{command}", parameters])
                connection.sendall(f"{len(message)}:{message}".encode())
                *_, error, result = receive()
                if error:
                    raise DriverError(error)
                return result.get("value")

            receive()  # its greeting
            send("NewSession")
            yield send


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is missing. Install it: `{INSTALL}`"
    return found


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def _running(command, folder, settings=(), **options):
    """With `folder` as its home, and in a process group, so that its children end with it."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    environment = {**inherited, "HOME": str(folder), "LANGUAGE": "en", **dict(settings)}
    with subprocess.Popen(command, env=environment, process_group=0, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
