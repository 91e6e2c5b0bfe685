"""Tells mypyc what the source cannot, since MicroPython has to run it too. No logic changes."""

import ast
from collections.abc import Callable

from .sources import PACKAGE

# They take any attribute, and a subclass may make one a property, so they stay Python classes.
_THINGS = {"Thing", "Food", "Piece"}
_CLASS_VARIABLES = {
    *("title", "help", "emoji", "group", "pieces", "snake_class", "food_class", "mod"),
    *("parameters", "order", "spares_lives", "leaves_dead_ends", "rule_fields"),
    "game_class",
}
# Never part of a cycle, so the garbage collector need not track them.
_ACYCLIC = {
    *("BitWriter", "Board", "Body", "CellIndex", "Random", "Snake", "Stride", "TickLog", "Trace"),
}
_GUARDS = {"__setattr__", "__delattr__"}  # against users, who never see the copy
_IMPORTS = f"""
import typing
from {PACKAGE} import python_class
if typing.TYPE_CHECKING:
    from mypy_extensions import mypyc_attr, u64
"""
# The copy's `__init__.py`. With any decorator that it does not know, mypyc makes a Python class.
TOP_MODULE = """
from typing import TypeVar
T = TypeVar("T")
def python_class(kind: T) -> T:
    return kind
"""


def with_hints(source: str, questions: str) -> str:
    module = ast.parse(source)
    module.body = [_annotated(node, "typing.Final", str.isupper) for node in module.body]
    for node in module.body:
        if isinstance(node, ast.ClassDef):
            _hint_class(node, ast.parse(questions))
    is_import = [isinstance(node, ast.Import | ast.ImportFrom) for node in module.body]
    at = is_import.index(True) + 1
    module.body[at:at] = ast.parse(_IMPORTS).body
    return ast.unparse(ast.fix_missing_locations(module))


def _hint_class(node: ast.ClassDef, questions: ast.Module) -> None:
    names = {node.name, *map(ast.unparse, node.bases)}
    if names & _THINGS:
        node.decorator_list.append(_expression("python_class"))
        return
    if node.name in _ACYCLIC:
        node.decorator_list.append(_expression("mypyc_attr(acyclic=True)"))
    if node.name == "Random":  # whose sums are all cut to 64 bits, as a machine's are
        node.body += ast.parse("state: u64").body
    if names & {"Twist", "Start"}:
        kind = "typing.ClassVar[typing.Any]"
        node.body = [_annotated(line, kind, _CLASS_VARIABLES.__contains__) for line in node.body]
    lines = [line for line in node.body if getattr(line, "name", "") not in _GUARDS]
    node.body = [_as_method(line, questions) for line in lines]


def _annotated(line: ast.stmt, annotation: str, is_wanted: Callable[[str], bool]) -> ast.stmt:
    match line:
        case ast.Assign([ast.Name(name) as target], value) if is_wanted(name):
            return ast.AnnAssign(target, _expression(annotation), value, simple=1)
        case ast.AnnAssign(ast.Name(name)) if name in _CLASS_VARIABLES and is_wanted(name):
            line.annotation = _expression(annotation)
    return line


def _as_method(line: ast.stmt, questions: ast.Module) -> ast.stmt:
    """`goals = questions.goals` would not be bound to its game, so a method calls it."""
    match line:
        case ast.Assign(value=ast.Attribute(ast.Name("questions"), name)):
            (method,) = (
                f for f in questions.body if isinstance(f, ast.FunctionDef) and f.name == name
            )
            arguments = ", ".join(argument.arg for argument in method.args.args)
            method.body = ast.parse(f"return questions.{name}({arguments})").body
            return method
    return line


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body
