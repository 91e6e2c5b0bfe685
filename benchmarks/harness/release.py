"""The last release, to compare with in the same run."""

import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

COMMIT = "3878bca"

_REPOSITORY = Path(__file__).parents[2]
_SERVE = """
import socket, sys, uvicorn
from greedysnake.server.app import create_app
from greedysnake.server.site import build_site
server = uvicorn.Server(uvicorn.Config(create_app(build_site()), log_level="warning"))
server.run([socket.socket(fileno=int(sys.argv[1]))])
"""


def released_file(path: str) -> str:
    command = ["git", "-C", _REPOSITORY, "show", f"{COMMIT}:{path}"]
    return subprocess.check_output(command, text=True)


@contextmanager
def installed_release() -> Iterator[Path]:
    """The Python of a temporary environment that has the release and its own dependencies."""
    with tempfile.TemporaryDirectory() as folder:
        uv = [sys.executable, "-m", "uv", "--quiet"]
        python = Path(folder, "bin/python")
        subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
        source = f"git+{_REPOSITORY.as_uri()}@{COMMIT}"
        subprocess.run([*uv, "pip", "install", "--python", python, source], check=True)
        yield python


@contextmanager
def serving_release(python: Path) -> Iterator[str]:
    """The address of its page, which its own server serves."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [python, "-I", "-c", _SERVE, str(listener.fileno())]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as server:
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
            finally:
                server.terminate()
