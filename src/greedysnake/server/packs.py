"""Gathers the page's Python into packs, so that one request fetches many modules."""

import ast
import io
import tokenize
from collections.abc import Iterator
from pathlib import Path

CORE_PREFIXES = (
    "greedysnake/__init__.py",
    "greedysnake/engine/",
    "greedysnake/play/",
    "greedysnake/web/",
)

# Packs that the page fetches when it first needs them. These prefixes win over the core's.
ON_DEMAND_PREFIXES = {
    "bots": ("greedysnake/bots/",),
}

# MicroPython lacks `__future__` and `typing`. It never evaluates annotations, so this much is
# enough. Its `binascii` hides the built-in Base64 decoder behind a slow one.
STAND_INS = {
    "binascii.py": "from ubinascii import *\n",
    "__future__.py": "annotations = None\n",
    "typing.py": "TYPE_CHECKING = False\nProtocol = object\n",
}


def build_packs(package: Path) -> dict[str, dict[str, str]]:
    """Each pack by name, as a mapping from a module's path to its source."""
    packs = {"core": dict(STAND_INS)}
    for file in sorted(package.rglob("[!.]*.py")):
        path = f"greedysnake/{file.relative_to(package).as_posix()}"
        if name := _pack_for(path):
            packs.setdefault(name, {})[path] = strip_prose(file.read_text(encoding="utf-8"))
    return packs


def strip_prose(source: str) -> str:
    """The source without comments and docstrings. Lines stay put, so tracebacks stay true.

    The text is edited in place because `ast.unparse` writes f-strings that MicroPython rejects.
    """
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    for docstring, is_whole_body in _docstrings(ast.parse(source, "<page source>")):
        first, last = docstring.lineno - 1, docstring.end_lineno or docstring.lineno
        before = lines[first].encode()[: docstring.col_offset].decode()  # ast counts bytes
        lines[first:last] = [""] * (last - first)
        if is_whole_body:
            lines[first] = f"{before}pass"
    return "\n".join(lines)


def _pack_for(path: str) -> str | None:
    for name, prefixes in ON_DEMAND_PREFIXES.items():
        if path.startswith(prefixes):
            return name
    return "core" if path.startswith(CORE_PREFIXES) else None


def _docstrings(tree: ast.Module) -> Iterator[tuple[ast.stmt, bool]]:
    """Each docstring that shares no line with the next statement, and whether it stands alone."""
    for node in ast.walk(tree):
        if (
            isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef)
            and ast.get_docstring(node) is not None
        ):
            docstring, *rest = node.body
            if not rest or rest[0].lineno != docstring.end_lineno:
                yield docstring, not rest
