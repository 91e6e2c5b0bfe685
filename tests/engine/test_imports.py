"""What a plain game imports."""

import subprocess
import sys


def test_a_plain_game_imports_neither_replays_nor_twists():
    program = "import sys, greedysnake as g; g.Game(g.Rules()).step(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "greedysnake.engine.game" in loaded
    assert {"greedysnake.engine.replay", "greedysnake.engine.twists"}.isdisjoint(loaded)
