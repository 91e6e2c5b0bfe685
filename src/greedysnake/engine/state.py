"""Copying what twists, snakes, food and pieces keep in their attributes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import Board
from .clone import clone
from .direction import Direction
from .snake import Snake
from .thing import Thing

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeVar

    from .game import Game

    T = TypeVar("T", bound=Thing)

# These never change, so copies share them. A tuple must hold only such values.
VALUES = {int, str, bool, float, tuple, bytes, type(None), Direction}


def owners(game: Game) -> list[Any]:
    """All in a game that has attributes of its own, and that others may refer to."""
    return [game, game.board] + game.snakes + game.twists + game.food + game.pieces


def copies(things: list[T]) -> list[T]:
    twins = [thing.copy() for thing in things]
    if twins:
        StateCopier(things, twins).separate(twins)
    return twins


class StateCopier:
    """Makes shallow copies share nothing that can change with their originals.

    An attribute that refers to a thing comes to refer to its twin. With the game that the twins
    are in, so does one that refers to a game, a board or a snake.
    """

    def __init__(self, originals: list[Any], twins: list[Any], game: Game | None = None) -> None:
        self._game = game
        self._pairs = zip(map(id, originals), twins)
        self._twins: dict[int, Any] = {}  # by the original's id

    def separate(self, twins: Sequence[object], but: tuple[str, ...] = ()) -> None:
        for twin in twins:
            for name, value in twin.__dict__.items():
                if type(value) not in VALUES and name not in but:
                    self._separate_all(twin, but)
                    break

    def _separate_all(self, owner: object, but: tuple[str, ...]) -> None:
        home = type(owner).__module__
        for name, value in list(owner.__dict__.items()):
            if type(value) not in VALUES and name not in but:
                setattr(owner, name, self._copy(value, home))

    def _copy(self, value: Any, home: str) -> Any:
        if type(value) in VALUES:
            return value
        if type(value) is list:
            return [item if type(item) in VALUES else self._copy(item, home) for item in value]
        if isinstance(value, (dict, set)):
            return self._copy_collection(value, home)
        if type(value) is bytearray:
            return value[:]
        game = self._game  # by kind, since a copy of what one player sees may refer to the whole
        if game and isinstance(value, (game.start.game_class, Board)):
            return game.board if isinstance(value, Board) else game
        if game and isinstance(value, Snake) and 0 <= value.seat < len(game.snakes):
            return game.snakes[value.seat]
        self._twins.update(self._pairs)  # only now, since most games never get here
        if id(value) not in self._twins and is_own_object(value, home):
            self._twins[id(value)] = clone(value)
            self._separate_all(self._twins[id(value)], ())
        return self._twins.get(id(value), value)

    def _copy_collection(self, value: Any, home: str) -> Any:
        twin = value.copy()  # which keeps a kind such as `defaultdict`
        twin.clear()
        for key in value:
            if isinstance(twin, set):
                twin.add(self._copy(key, home))
            else:
                twin[self._copy(key, home)] = self._copy(value[key], home)
        return twin


def is_own_object(value: object, home: str) -> bool:
    """A thing that is off the board, or an object of a class in its owner's module."""
    if isinstance(value, Thing):
        return True
    is_constant = isinstance(value, (tuple, int, str)) or hasattr(value, "_value_")  # an Enum's
    return not is_constant and hasattr(value, "__dict__") and _home(value) == home


def _home(value: object) -> str:
    return getattr(type(value), "__module__", "")
