"""Runs the `greedysnake` command as a user would: in a process of its own."""

import re
import subprocess
import sys
from contextlib import contextmanager

GREEDYSNAKE = (sys.executable, "-m", "greedysnake")


def run(*arguments):
    return subprocess.run(
        [*GREEDYSNAKE, *arguments], capture_output=True, text=True, timeout=120, check=False
    )


@contextmanager
def playing(*arguments, command=GREEDYSNAKE, subcommand="play", **options):
    """Yields the server's process and the address that it printed."""
    with subprocess.Popen(
        [*command, subcommand, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **options,
    ) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, process.communicate(timeout=60)
            yield process, address[0]
        finally:
            process.kill()


def hosting(*arguments):
    return playing("--bind", "127.0.0.1", "--port", "0", *arguments, subcommand="host")
