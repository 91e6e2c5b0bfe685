"""Rules that keep the source easy to find one's way in."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import greedysnake


def nodes_of(kind):
    for file in Path(greedysnake.__file__).parent.rglob("*.py"):
        yield from (n for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, kind))


def test_there_is_no_import_circle_even_inside_a_function():
    graph = grimp.build_graph("greedysnake", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # which raises for a circle
    assert order.index("greedysnake.engine.game") < order.index("greedysnake.web.main")


def test_no_two_classes_share_a_name():
    counts = Counter(node.name for node in nodes_of(ast.ClassDef))
    assert counts["Game"] == 1
    assert [name for name, count in counts.items() if count > 1] == []


def test_no_class_runs_its_init_again():
    owners = {ast.unparse(n.value) for n in nodes_of(ast.Attribute) if n.attr == "__init__"}
    assert owners == {"super()"}
