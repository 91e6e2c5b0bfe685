"""Runs real nginx on loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from server.guests import eventually

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder, configure):
    """`configure(port)` gives the inside of the `http` block. Yields the port."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "Install nginx: `sudo apt-get install nginx` or `brew install nginx`"
    temporary = "".join(f"{name}_temp_path {name};" for name in TEMPORARY)
    user = "user root;" if os.geteuid() == 0 else ""  # `nobody` could not read the folder
    # nginx inherits the socket, as it does in an upgrade, so nothing else can take its port first.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        port = listener.getsockname()[1]
        (folder / "main.conf").write_text(
            f"{user} daemon off; pid nginx.pid; events {{}}\n"
            f"http {{ access_log access.log; {temporary} {configure(port)} }}"
        )
        command = [program, "-p", folder, "-c", folder / "main.conf", "-e", "error.log"]
        environment = {**os.environ, "NGINX": f"{listener.fileno()};"}
        with subprocess.Popen(command, env=environment, pass_fds=[listener.fileno()]) as process:
            try:
                assert eventually(lambda: process.poll() or (folder / "nginx.pid").exists())
                assert process.poll() is None
                yield port
            finally:
                process.terminate()  # which ends its worker too
