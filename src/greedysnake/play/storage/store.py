"""Versioned items of declared kinds, on top of text storage such as the browser's."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    Item = dict[str, Any]

    class TextStorage(Protocol):
        """Text by key. Other tabs change it at any time."""

        def get(self, key: str) -> str | None: ...
        def put(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...
        def keys_from(self, prefix: str) -> list[str]:
            """In order."""


VERSION = 1
_NEXT_SLOT = "~"
_SPARE_ROOM = 100_000  # characters, so that a full store need not make room at every save


class Kind:
    """Items whose keys are `KIND:NAME`. `check(name, item)` raises ValueError for a bad one."""

    def __init__(
        self, word: str, fields: dict[str, type], check: Callable[[str, Item], object] | None = None
    ) -> None:
        self.prefix = word + ":"
        self.fields = fields
        self.check = check


class Store:
    """Each item has a key of its own, so tabs that write at the same time lose nothing.

    An item that is damaged or from a newer version is never written over: its key moves on to the
    next slot. What the storage refuses is kept in memory, where an export still finds it.
    """

    def __init__(self, storage: TextStorage, parse_json: Callable[[str], Any]) -> None:
        self.parse_json = parse_json
        self.storage = storage
        self.expendable: Kind | None = None  # its first items make room when there is none
        self.problems: list[str] = []  # each at most once, for the page to tell
        self.writes = 0  # so far, by this tab
        self._unsaved: dict[str, tuple[str, str | None]] = {}  # text, and what it should replace

    def read(self, kind: Kind, name: str) -> Item | None:
        return self._find(kind, name)[1]

    def write(self, kind: Kind, name: str, fields: Item) -> bool:
        return self.put_text(self._find(kind, name)[0], json.dumps(dict(fields, version=VERSION)))

    def remove(self, kind: Kind, name: str) -> None:
        self.remove_text(self._find(kind, name)[0])

    def names(self, kind: Kind) -> list[str]:
        """In order."""
        names: list[str] = []
        for slot in self.slots(kind.prefix):
            name = own_key(slot)[len(kind.prefix) :]
            if name not in names[-1:]:
                names.append(name)
        return names

    def decode(self, kind: Kind, name: str, text: str) -> Item | None:
        """The item in some text, or None if this version cannot read it."""
        try:
            item = self.parse_json(text)
            if not isinstance(item, dict) or item.get("version") != VERSION:
                return None
            if not all(type(item.get(field)) is wanted for field, wanted in kind.fields.items()):
                return None
            if kind.check:
                kind.check(name, item)
        except ValueError:
            return None
        return item

    # Text as it is stored, for exports, imports and migrations.

    def slots(self, prefix: str = "") -> list[str]:
        stored = self.storage.keys_from(prefix)
        unsaved = [slot for slot in self._unsaved if slot.startswith(prefix)]
        return sorted(set(stored + unsaved)) if unsaved else stored

    def text(self, slot: str) -> str | None:
        stored = self.storage.get(slot)
        if slot in self._unsaved:
            text, replaces = self._unsaved[slot]
            if stored in (None, replaces):
                return text
            del self._unsaved[slot]  # another tab has written here since, and that must stand
        return stored

    def put_text(self, slot: str, text: str) -> bool:
        if self.offer(slot, text):
            return True
        self._unsaved[slot] = (text, self.storage.get(slot))
        self._report("unsaved")
        return False

    def offer(self, slot: str, text: str) -> bool:
        """Store text if there is room, or if room can be made."""
        self.writes += 1
        is_stored = self.storage.put(slot, text) or self._make_room_for(slot, text)
        if is_stored:
            self._unsaved.pop(slot, None)
        return is_stored

    def remove_text(self, slot: str) -> None:
        self._unsaved.pop(slot, None)
        self.storage.remove(slot)

    def keep_unreadable(self, slot: str, text: str) -> None:
        """Store text that this version cannot read, behind whatever has its key already."""
        while self.text(slot) not in (None, text):
            slot += _NEXT_SLOT
        self.put_text(slot, text)
        self._report("unreadable")

    def save_the_rest(self) -> bool:
        """Offer the storage what it refused before. True if nothing is left in memory alone."""
        for slot in list(self._unsaved):
            text = self.text(slot)
            if text is not None and slot in self._unsaved:
                self.offer(slot, text)
        return not self._unsaved

    def _make_room_for(self, slot: str, text: str) -> bool:
        """An item never pushes a later one of its own kind out. If it is no use, nothing goes."""
        kind, removed, freed = self.expendable, [], 0
        if kind is None:
            return False
        for old_slot in self.storage.keys_from(kind.prefix):
            if freed > len(text) + _SPARE_ROOM or kind.prefix <= slot <= old_slot:
                break
            old_text = self.storage.get(old_slot) or ""
            if self.decode(kind, "", old_text):
                self.storage.remove(old_slot)
                removed.append((old_slot, old_text))
                freed += len(old_slot) + len(old_text)
        is_stored = bool(removed) and self.storage.put(slot, text)
        while removed and (not is_stored or freed < _SPARE_ROOM):  # so few are all wanted
            if not self.storage.put(*removed.pop()):
                break
        return is_stored

    def _find(self, kind: Kind, name: str) -> tuple[str, Item | None]:
        """The first slot of a key that is empty or readable, and what is in it."""
        slot = kind.prefix + name
        while True:
            text = self.text(slot)
            item = None if text is None else self.decode(kind, name, text)
            if text is None or item is not None:
                return slot, item
            self._report("unreadable")
            slot += _NEXT_SLOT

    def _report(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)


def own_key(slot: str) -> str:
    return slot.rstrip(_NEXT_SLOT)
