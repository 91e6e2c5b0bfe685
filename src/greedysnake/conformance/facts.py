"""A game's state by name, read without the code that copies it, so that the two can be compared."""

from math import isfinite
from typing import Any

from ..engine.checks import quoted
from ..engine.direction import Direction
from ..engine.game import Game
from ..engine.state import is_own_object, owners
from .twist_code import TwistError

_SINGLE = {int, str, bool, bytes, type(None), Direction}
_ADVICE = "keep numbers, text, tuples, lists, sets, dicts, snakes, things and your own objects"


class Facts:
    """Raises TwistError at state that a copy or an online player would not get whole."""

    def __init__(self, game: Game) -> None:
        self._places = {id(one): place for place, one in enumerate(owners(game))}
        lists = ("snakes", "living", "food", "pieces")
        self._names = {id(getattr(game, name)): f"game.{name}" for name in lists}
        self._facts: list[tuple[str, Any]] = [("game.tick", game.tick), ("game.over", game.over)]
        for name in lists:
            self._facts.append((f"the length of game.{name}", len(getattr(game, name))))
        for owner in [*game.twists, *game.pieces, *game.food, *game.snakes]:
            self._facts += self._attributes(owner)
        self._facts.append(("a snake's body", [list(snake.body) for snake in game.snakes]))
        self._facts.append(("game.seats", [vars(seat) for seat in game.seats]))
        self._facts.append(("game.board", game.board.load[:]))

    def difference(self, other: "Facts") -> str:
        """The name of the first fact that differs, or nothing."""
        for ours, theirs in zip(self._facts, other._facts, strict=False):
            if ours != theirs:  # attributes are in order, so of two names the first is the extra
                return min(ours[0], theirs[0])
        return ""

    def _attributes(self, owner: object) -> list[tuple[str, Any]]:
        kind, facts = type(owner), []
        for name, value in sorted(vars(owner).items()):
            if name not in ("body", "stride") or not hasattr(owner, "steer"):
                path = f"{kind.__name__}.{name}"
                facts.append((path, self._read(value, path, kind.__module__)))
        return [*facts, (f"{kind.__name__}.~", None)]  # which comes after any attribute

    def _read(self, value: Any, path: str, home: str) -> Any:
        kind = type(value)
        if kind in _SINGLE or (kind is float and isfinite(value)):
            return value
        if kind is tuple:
            for item in value:
                if type(item) not in _SINGLE and not isinstance(item, (tuple, float)):
                    fault = f"{path} holds a {type(item).__name__} inside a tuple"
                    raise TwistError(f"{fault}, which copies would share: use a list for the tuple")
            return tuple([self._read(item, path, home) for item in value])
        if id(value) in self._places:
            return ("owner", self._places[id(value)])
        if kind in (list, set, dict, bytearray):
            return self._read_collection(value, path, home)
        if is_own_object(value, home):
            self._places[id(value)] = len(self._places)
            return self._attributes(value)
        fault = f"{path} holds {quoted(value)}, a {kind.__name__}"
        raise TwistError(f"{fault}, which cannot be copied or sent to other players: {_ADVICE}")

    def _read_collection(self, value: Any, path: str, home: str) -> Any:
        if id(value) in self._names:
            fault = f"{path} holds the same {type(value).__name__} as {self._names[id(value)]}"
            raise TwistError(f"{fault}, but in a copy they would be two: give it one of its own")
        self._names[id(value)] = path
        if isinstance(value, (list, bytearray)):
            return [self._read(item, path, home) for item in value]
        keys = sorted([(repr(self._read(key, path, home)), key) for key in value], key=_first)
        is_set = isinstance(value, set)
        return [(text, is_set or self._read(value[key], path, home)) for text, key in keys]


def _first(pair: tuple[str, Any]) -> str:
    return pair[0]
