import subprocess
import sys
from pathlib import Path

SOURCES = Path(__file__).parents[2] / "src"


def test_the_engine_needs_only_the_standard_library():
    program = "from greedysnake import Game, Rules; print(Game(Rules.preset('classic')).tick)"
    # -S hides every installed package.
    result = subprocess.run(
        [sys.executable, "-S", "-c", program],
        cwd=SOURCES,
        capture_output=True,
        text=True,
        check=False,
    )
    assert (result.stdout, result.stderr) == ("0\n", "")
