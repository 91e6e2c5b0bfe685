"""Versioned items on top of a store of text, such as the browser's local storage."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .items import VERSION, is_readable

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    Item = dict[str, Any]

    class Shelf(Protocol):
        """Text by key. Other tabs change it at any time."""

        def get(self, key: str) -> str | None: ...
        def put(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...
        def keys(self) -> list[str]: ...


_NEXT_SLOT = "~"


class Archive:
    """Each item has a key of its own, so tabs that write at the same time lose nothing.

    An item that is damaged or from a newer version is never written over: its key moves on to the
    next slot. What the shelf refuses is kept in memory, where an export still finds it.
    """

    def __init__(self, shelf: Shelf, parse_json: Callable[[str], Any]) -> None:
        self.parse_json = parse_json
        self._shelf = shelf
        self._unsaved: dict[str, tuple[str, str | None]] = {}  # text, and what it should replace
        self._checks: dict[str, Callable[[Item], object]] = {}
        self.problems: list[str] = []  # each at most once, for the page to tell

    def save_the_rest(self) -> bool:
        """Offer the shelf what it refused before. True if nothing is left in memory alone."""
        for slot in list(self._unsaved):
            text = self.text(slot)
            if text is not None and slot in self._unsaved:
                self.put_text(slot, text)
        return not self._unsaved

    def expect(self, key: str, check: Callable[[Item], object]) -> None:
        """From now on, an item that makes `check` raise ValueError counts as unreadable."""
        self._checks[key] = check

    def read(self, key: str) -> Item | None:
        return self._find(key)[1]

    def write(self, key: str, fields: Item) -> bool:
        item = {"version": VERSION}
        item.update(fields)
        return self.put_text(self._find(key)[0], json.dumps(item))

    def remove(self, key: str) -> None:
        slot = self._find(key)[0]
        self._unsaved.pop(slot, None)
        self._shelf.remove(slot)

    def names(self, kind: str) -> list[str]:
        """The keys of one kind, in order."""
        return sorted({own_key(slot) for slot in self.slots() if slot.startswith(kind + ":")})

    def slots(self) -> list[str]:
        return list(set(self._shelf.keys()) | set(self._unsaved))

    def text(self, slot: str) -> str | None:
        stored = self._shelf.get(slot)
        if slot in self._unsaved:
            text, replaces = self._unsaved[slot]
            if stored in (None, replaces):
                return text
            del self._unsaved[slot]  # another tab has written here since, and that must stand
        return stored

    def put_text(self, slot: str, text: str) -> bool:
        if self._shelf.put(slot, text):
            self._unsaved.pop(slot, None)
            return True
        self._unsaved[slot] = (text, self._shelf.get(slot))
        self.report("unsaved")
        return False

    def keep_unreadable(self, slot: str, text: str) -> None:
        """Store text that this version cannot read, behind whatever has its key already."""
        while self.text(slot) not in (None, text):
            slot += _NEXT_SLOT
        self.put_text(slot, text)

    def decode(self, key: str, text: str) -> Item | None:
        """The item in some text, or None if this version cannot read it."""
        try:
            item: Item = self.parse_json(text)
            if not is_readable(own_key(key), item):
                return None
            if own_key(key) in self._checks:
                self._checks[own_key(key)](item)
        except ValueError:
            return None
        return item

    def report(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)

    def _find(self, slot: str) -> tuple[str, Item | None]:
        """The first slot of a key that is empty or readable, and what is in it."""
        while True:
            text = self.text(slot)
            item = None if text is None else self.decode(slot, text)
            if text is None or item is not None:
                return slot, item
            self.report("unreadable")
            slot += _NEXT_SLOT


def own_key(slot: str) -> str:
    return slot.rstrip(_NEXT_SLOT)
