"""The last release, to compare with in the same run."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

COMMIT = "3878bca"

_REPOSITORY = Path(__file__).parents[2]
_NPM_PACKAGE = "node_modules/@micropython/micropython-webassembly-pyscript"
_RUNTIME = "src/greedysnake/web/static/runtime"
_SERVE = """
import socket, sys, uvicorn
from greedysnake.server.app import create_app
from greedysnake.server.site import build_site
server = uvicorn.Server(uvicorn.Config(create_app(build_site()), log_level="warning"))
server.run([socket.socket(fileno=int(sys.argv[1]))])
"""


@contextmanager
def unpacked_release() -> Iterator[Path]:
    """A temporary checkout, with the runtime that its own lock file names."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        archive = root / "release.tar"
        subprocess.run(["git", "archive", "-o", archive, COMMIT], cwd=_REPOSITORY, check=True)
        subprocess.run(["tar", "xf", archive], cwd=root, check=True)
        npm = ["npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
        subprocess.run(npm, cwd=root, check=True)
        (root / _RUNTIME).mkdir()
        for name in ("micropython.mjs", "micropython.wasm"):
            shutil.copy(root / _NPM_PACKAGE / name, root / _RUNTIME)
        shutil.copy(root / "licenses/micropython.txt", root / _RUNTIME / "LICENSE.txt")
        yield root


def environment_of(release: Path) -> dict[str, str]:
    """For a process in which `import greedysnake` finds the release."""
    return {**os.environ, "PYTHONPATH": str(release / "src")}


@contextmanager
def serving_release(release: Path) -> Iterator[str]:
    """The address of its page, which its own server serves."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-c", _SERVE, str(listener.fileno())]
        environment = environment_of(release)
        with subprocess.Popen(command, env=environment, pass_fds=[listener.fileno()]) as server:
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
            finally:
                server.terminate()
