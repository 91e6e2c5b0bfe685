"""The draft that is being worked on, with its history, kept in the store."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..storage.store import Kind
from .draft import Draft

if TYPE_CHECKING:
    from ..storage.store import Item, Store

MOST_UNDOS = 200
MOST_REPLACED = 5
_BETWEEN_DRAFTS = "\f"
_DRAFT, _REPLACED = "draft", "replaced"
DRAFTS = Kind("draft", {"value": str}, lambda _name, item: _drafts_in(item))


class DraftHistory:
    """`draft` may run ahead of the history while a stroke is drawn; `commit` makes that a step."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.draft = self._committed = (self._read(_DRAFT) or [Draft.first()])[0]
        self._past = [draft for draft in self._read(_REPLACED) if draft != self.draft]
        self._future: list[Draft] = []
        self._topic = ""

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def commit(self, topic: str = "") -> None:
        """Changes in a row on one topic, such as the letters of a name, are a single step."""
        if self.draft == self._committed:
            return
        if not topic or topic != self._topic:
            self._remember()
        self._future = []
        self._settle(self.draft)
        self._topic = topic

    def cancel(self) -> None:
        self.draft = self._committed

    def replace(self, draft: Draft) -> None:
        """Put another draft in this one's place. That can be undone even after a reload."""
        if draft != self.draft:
            earlier = [old for old in self._read(_REPLACED) if old != self.draft]
            self._write(_REPLACED, earlier[1 - MOST_REPLACED :] + [self.draft])
            self.draft = draft
            self.commit()

    def catch_up(self) -> None:
        """Take over what another tab has drawn. Nothing is written, or tabs would echo."""
        stored = self._read(_DRAFT)
        if stored and stored[0] != self._committed:
            self._remember()
            self.draft = self._committed = stored[0]
            self._future, self._topic = [], ""

    def undo(self) -> None:
        if self._past:
            self._future.append(self._committed)
            self._settle(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self._committed)
            self._settle(self._future.pop())

    def _remember(self) -> None:
        self._past = self._past[1 - MOST_UNDOS :] + [self._committed]

    def _settle(self, draft: Draft) -> None:
        self.draft = self._committed = draft
        self._topic = ""
        self._write(_DRAFT, [draft])

    def _read(self, name: str) -> list[Draft]:
        item = self._store.read(DRAFTS, name)
        return _drafts_in(item) if item else []

    def _write(self, name: str, drafts: list[Draft]) -> None:
        text = _BETWEEN_DRAFTS.join([draft.as_text() for draft in drafts])
        self._store.write(DRAFTS, name, {"value": text})


def _drafts_in(item: Item) -> list[Draft]:
    return [Draft.from_text(text) for text in item["value"].split(_BETWEEN_DRAFTS)]
