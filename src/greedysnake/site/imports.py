"""Which modules a module imports. Each is named as a folder: `greedysnake/engine/game/`."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.util import resolve_name

from .bytecode import is_for_types, statements


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__") + "/"


@cache
def imported(path: str, source: str, *, at_once: bool = False) -> set[str]:
    """But for those that only annotations use. `at_once` leaves out those that functions import."""
    package, modules = path.rpartition("/")[0].replace("/", "."), set()
    used = [statement for statement in statements(source) if not is_for_types(statement)]
    for node in _imports(used, at_once=at_once):
        module = resolve_name("." * node.level + (node.module or ""), package)
        modules |= {module, *(f"{module}.{alias.name}" for alias in node.names)}
    return {module.replace(".", "/") + "/" for module in modules}


def used_by(first: Iterable[str], sources: Mapping[str, str], *, at_once: bool = False) -> set[str]:
    """Some files, and all among `sources` that they import, directly or not."""
    paths = {module_of(path): path for path in sources}
    used = list(first)
    for path in used:  # which grows as it is read
        modules = imported(path, sources[path], at_once=at_once) & paths.keys()
        used += {paths[module] for module in modules}.difference(used)
    return set(used)


def _imports(nodes: Iterable[ast.AST], *, at_once: bool) -> Iterator[ast.ImportFrom]:
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            yield node
        elif not isinstance(node, (ast.expr, ast.FunctionDef) if at_once else ast.expr):
            yield from _imports(ast.iter_child_nodes(node), at_once=at_once)
