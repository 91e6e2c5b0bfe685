import json
import subprocess
import sys
import textwrap

import pytest

COMMAND = (sys.executable, "-m", "greedysnake", "arena")


class Arena:
    """A folder of bots, and the command run in it."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, source):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(textwrap.dedent(source).lstrip("\n"), encoding="utf-8")

    def start(self, line, **options):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        return subprocess.Popen([*COMMAND, *line.split()], cwd=self.folder, text=True, **streams)

    def run(self, line):
        with self.start(line) as process:
            try:
                output, errors = process.communicate(timeout=120)
            finally:
                process.terminate()
        return subprocess.CompletedProcess(line, process.returncode, output, errors)

    def summary(self, line):
        result = self.run(f"{line} --json")
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)


@pytest.fixture
def arena(tmp_path):
    arena = Arena(tmp_path)
    arena.write("straight.py", "class Straight:\n    def move(self, game, snake): return None\n")
    return arena
