"""Keeps a game going when a mod's code fails: the error is told, and the usual thing is done."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import quoted
from .direction import Direction
from .food import Food
from .piece import Piece
from .snake import Snake
from .twist import Twist

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .game import Game
    from .mod import Mod, ModError

_MUST_ANSWER = ("restock", "goals", "sight", "sketch", "leads_to", "copy")


class StopGameError(Exception):
    """No guard stops this. A mod's `on_fault` raises it, to have the game go no further."""


def stop_game(fault: ModError, _error: BaseException) -> None:
    raise StopGameError(str(fault))


def guard_classes(mod: Mod) -> None:
    """Wrap each method that overrides one of the engine's."""
    for kind in mod.classes:
        for base in [it for it in (Twist, Food, Piece, Snake) if issubclass(kind, it)]:
            for name in [it for it in dir(base) if it[0] != "_" and it != "name"] + ["__init__"]:
                own, usual = getattr(kind, name, None), getattr(base, name, None)
                if callable(own) and own is not usual and not isinstance(own, type):
                    setattr(kind, name, _guarded(mod, kind, name, own, usual))


def _guarded(mod: Mod, kind: type, name: str, own: Any, usual: Any) -> Callable[..., Any]:
    def method(*arguments: Any, **keywords: Any) -> Any:
        try:
            answer = own(*arguments, **keywords)
            if answer is None and name in _MUST_ANSWER:
                raise TypeError(f"{name}() must return its answer")
        except StopGameError:
            raise
        except (Exception, SystemExit) as error:  # noqa: BLE001
            mod.tell(error, kind, name)
            return usual(*arguments, **keywords) if usual else None
        return answer

    return method


class SeatedBot:
    """A mod's bot in a match. It is shown a view, and when it fails its snake keeps its course."""

    def __init__(self, mod: Mod, kind: type) -> None:
        self._bot = _guarded(mod, kind, "__init__", kind, None)()
        self._ask = _guarded(mod, kind, "move", self._checked_move, None)

    def move(self, game: Game, snake: Snake) -> Direction | None:
        return None if self._bot is None else self._ask(game.view(snake.seat), snake.seat)

    def _checked_move(self, view: Game, seat: int) -> Direction | None:
        move = self._bot.move(view, view.snakes[seat])
        if move is None or isinstance(move, Direction):
            return move
        raise TypeError(f"move() returned {quoted(move)}, not UP, DOWN, LEFT, RIGHT or None")
