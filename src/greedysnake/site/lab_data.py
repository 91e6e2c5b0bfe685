"""What the Lab's editor is told at build time: the names to complete, and the templates."""

import inspect
import json
import re
from functools import cache
from pathlib import Path

import greedysnake

from ..engine.board import Board
from ..engine.sketch import Sketch
from ..engine.snake import Snake
from ..engine.thing import Thing
from ..engine.twist import Twist

_PACKAGE = Path(greedysnake.__file__).parent
_EXAMPLES = (_PACKAGE / "examples", _PACKAGE.parents[1] / "examples")  # a wheel's, a checkout's


@cache
def lab_data() -> str:
    """JSON that can stand inside a `<script>`."""
    files = [file for folder in _EXAMPLES for file in sorted(folder.glob("[!._]*.py"))]
    templates = {file.stem: file.read_text(encoding="utf-8") for file in files}
    data = {"api": completions(), "templates": templates}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def completions() -> dict[str, list[dict[str, str]]]:
    """CodeMirror's options: for after a dot, for after `def`, and for anywhere else."""
    public = {name: getattr(greedysnake, name) for name in greedysnake.__all__}
    classes = [it for it in public.values() if isinstance(it, type)]
    members: dict[str, list[str]] = {}
    methods = {}
    for kind in [*(it for it in classes if not issubclass(it, Exception)), Board, Sketch]:
        for name in _members(kind):
            members.setdefault(name, []).append(kind.__name__)
            method = inspect.getattr_static(kind, name, None)
            if inspect.isfunction(method) and issubclass(kind, Snake | Thing | Twist):
                head = f"{name}({', '.join(inspect.signature(method).parameters)}):"
                methods[head] = {"label": head, "detail": kind.__name__}
    return {
        "names": [{"label": name} for name in ["greedysnake", *public]],
        "members": [{"label": name, "detail": ", ".join(members[name])} for name in members],
        "methods": list(methods.values()),
    }


def _members(kind: type) -> list[str]:
    """Those of the class, and those that its methods give an instance."""
    source = "".join(inspect.getsource(it) for it in kind.__mro__ if it.__module__ != "builtins")
    names = {*dir(kind), *re.findall(r"\bself\.(\w+)", source)}
    return sorted(name for name in names if not name.startswith("_"))
