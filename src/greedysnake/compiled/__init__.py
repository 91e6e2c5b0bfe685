"""A private copy of the engine, compiled from the same source, for the environments' inner loop.

Compiled classes cannot be subclassed, copied or given new attributes. So the copy plays only
built-in rules, and a user never gets hold of its objects: `source_game` gives an ordinary game.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from ..engine.game import Game
from ..engine.replay import Replay
from ..engine.rules import _FIELDS, Rules
from ..engine.twists import BUILT_IN
from .sources import COPY, PACKAGE, STAMP, is_switched_off, stamp


@cache
def is_built() -> bool:
    """Whether there is a copy, made from exactly this source for this interpreter."""
    spec = find_spec(PACKAGE)  # which may find that of another installation
    if is_switched_off() or spec is None or spec.origin != str(COPY / "__init__.py"):
        return False
    return STAMP.exists() and STAMP.read_text() == stamp()


def serves(rules: Rules) -> bool:
    is_built_in = type(rules) is Rules and set(rules.twist_classes) <= set(BUILT_IN)
    return is_built_in and is_built()


def module(name: str) -> Any:
    """The copy of a module, such as `engine.game`."""
    if not is_built():
        raise ImportError("the engine is not compiled: run python -m greedysnake.compiled")
    return import_module(f"{PACKAGE}.{name}")


def rules(source: Rules) -> Any:
    """Equal rules for the copy, which `serves` them."""
    fields = {name: getattr(source, name) for name in _FIELDS}
    return module("engine.rules").Rules(**fields)


def source_game(game: Any) -> Game:
    """An ordinary game in the same state as one of the copy's, by playing its turns again."""
    if isinstance(game, Game):
        return game
    return Replay.parse(str(game.replay())).run()
