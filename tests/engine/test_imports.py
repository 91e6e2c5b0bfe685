"""What the engine's modules import, type annotations aside."""

import subprocess
import sys
from graphlib import TopologicalSorter

import grimp


def test_there_is_no_import_circle_even_inside_a_function():
    graph = grimp.build_graph("greedysnake", exclude_type_checking_imports=True, cache_dir=None)
    modules = graph.find_descendants("greedysnake.engine")
    imports = {module: graph.find_modules_directly_imported_by(module) for module in modules}
    order = list(TopologicalSorter(imports).static_order())  # which raises for a circle
    assert order.index("greedysnake.engine.replay") < order.index("greedysnake.engine.game")


def test_a_plain_game_imports_neither_replays_nor_twists():
    program = "import sys, greedysnake as g; g.Game(g.Rules()).step(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "greedysnake.engine.game" in loaded
    assert {"greedysnake.engine.replay", "greedysnake.engine.twists"}.isdisjoint(loaded)
