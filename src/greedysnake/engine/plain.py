"""Attributes as data that JSON can carry, and back."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from .checks import quoted
from .direction import DIRECTIONS, Direction
from .food import Food
from .piece import Piece, Warp
from .snake import Snake
from .state import is_own_object
from .thing import Thing

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .twist import Twist

# By name: each class that has been written, and any that a reader adds.
CLASSES: dict[str, type] = {kind.__name__: kind for kind in (Snake, Food, Piece, Warp)}
_AS_THEY_ARE = {int, str, bool, float, type(None)}
_WAYS = {way.name: way for way in DIRECTIONS}


class PlainWriter:
    """A tuple becomes an array. All else but numbers and text becomes `{its kind: its parts}`.

    Each of `known` is written as its place among them.
    """

    def __init__(self, known: Sequence[object] = ()) -> None:
        self._places = {id(one): place for place, one in enumerate(known)}

    def attributes(self, owner: object, but: tuple[str, ...] = ()) -> dict[str, Any]:
        facts = {}
        for name, value in sorted(owner.__dict__.items(), key=lambda pair: pair[0]):
            try:
                if name not in but:
                    facts[name] = self._write(value, type(owner).__module__)
            except ValueError as error:
                raise ValueError(f"{type(owner).__name__}.{name} {error}")
        return facts

    def whole(self, owner: object, but: tuple[str, ...] = ()) -> list[Any]:
        CLASSES[type(owner).__name__] = type(owner)
        return [type(owner).__name__, self.attributes(owner, but)]

    def _write(self, value: Any, home: str) -> Any:
        if type(value) in _AS_THEY_ARE:
            return value
        if isinstance(value, (tuple, list, set, bytes, bytearray)):
            items = [self._write(item, home) for item in self._in_order(value)]
            return items if isinstance(value, tuple) else _tagged(value, items)
        if isinstance(value, dict):
            pairs = [(key, value[key]) for key in self._in_order(value)]
            return _tagged(value, [self._write(pair, home) for pair in pairs])
        if isinstance(value, Direction):
            return {"way": value.name}
        if id(value) in self._places:
            return {"place": self._places[id(value)]}
        if is_own_object(value, home):
            self._places[id(value)] = len(self._places)
            return {"object": self.whole(value), "at": self._places[id(value)]}
        raise ValueError(f"holds {quoted(value)}, which is not plain state")

    def _in_order(self, items: Any) -> Any:
        """Sets and dicts are sorted, since their order differs between the interpreters."""
        if not isinstance(items, (set, dict)):
            return items
        return sorted(items, key=self._rank)

    def _rank(self, item: object) -> str:
        return f"#{self._places[id(item)]}" if id(item) in self._places else repr(item)


class PlainReader:
    """A class is looked for beside the twists, and then in CLASSES."""

    def __init__(self, twists: Sequence[type[Twist]]) -> None:
        self._modules = [sys.modules.get(twist.__module__) for twist in twists]
        self.known: dict[int, Any] = {}  # by place

    def blank(self, name: str) -> Any:
        """An object of the class of that name, with no attributes yet."""
        for module in self._modules:
            kind = getattr(module, name, None)
            if isinstance(kind, type) and (
                issubclass(kind, (Thing, Snake)) or sys.modules.get(kind.__module__) is module
            ):
                return object.__new__(kind)
        if name not in CLASSES:
            raise ValueError(f"the class {quoted(name)} is not known here")
        return object.__new__(CLASSES[name])

    def fill(self, owner: object, facts: dict[str, Any]) -> None:
        for name in sorted(facts):  # as they were written, so an object comes before its place
            if name.startswith("__"):
                raise ValueError(f"{quoted(name)} is not state")
            setattr(owner, name, self.read(facts[name]))

    def read(self, data: Any) -> Any:
        if isinstance(data, list):
            return tuple([self.read(item) for item in data])
        if not isinstance(data, dict):
            return data
        if "object" in data:
            self.known[data["at"]] = self.blank(data["object"][0])
            self.fill(self.known[data["at"]], data["object"][1])
            return self.known[data["at"]]
        ((tag, parts),) = data.items()
        if tag in ("way", "place"):
            return _WAYS[parts] if tag == "way" else self.known[parts]
        items = [self.read(part) for part in parts]
        return tuple(items) if tag == "tuple" else _COLLECTIONS[tag](items)


_COLLECTIONS: dict[str, Any] = {
    "list": list,
    "set": set,
    "dict": dict,
    "bytes": bytes,
    "bytearray": bytearray,
}


def _tagged(collection: object, items: list[Any]) -> dict[str, Any]:
    return {tag: items for tag, kind in _COLLECTIONS.items() if isinstance(collection, kind)}
