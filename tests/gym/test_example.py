import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from greedysnake import Replay

EXAMPLE = Path(__file__).parents[2] / "examples/learning/q_learning.py"


def test_the_example_learns_plots_and_links_to_a_game(tmp_path):
    printed = subprocess.check_output(
        [sys.executable, EXAMPLE, "--steps", "8000", "--games", "1"],
        cwd=tmp_path,
        env=os.environ | {"GREEDYSNAKE_REPLAYS": str(tmp_path)},
        text=True,
    )
    (link, *_) = re.findall(r"http\S+#replay=\S+", printed)
    assert Replay.parse(link).run().snakes[0].score >= 5
    assert ElementTree.parse(tmp_path / "progress.svg").find("{*}polyline") is not None
