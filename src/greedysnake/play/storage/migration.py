"""Release 0.1 stored several kinds of item as settings. Each now has a key of its own kind."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...engine.values import read_number
from .store import own_key

if TYPE_CHECKING:
    from .store import Store

_PREFIXES = (
    ("setting:campaign:", "progress:"),
    ("setting:editor:", "draft:"),
    ("setting:match:", "match:"),
)


def migrate(store: Store) -> None:
    for slot in store.slots("setting:"):
        if not slot.startswith(tuple([old for old, _ in _PREFIXES])):
            continue
        if store.put_text(*upgraded(store, slot, store.text(slot) or "")):
            store.remove_text(slot)


def upgraded(store: Store, slot: str, text: str) -> tuple[str, str]:
    for old, new in _PREFIXES:
        if slot.startswith(old):
            slot = new + slot[len(old) :]
            return slot, _as_progress(store, slot, text) if new == "progress:" else text
    return slot, text


def _as_progress(store: Store, slot: str, text: str) -> str:
    try:
        item = store.parse_json(text)
        item["replay"] = item.pop("value")
    except (ValueError, KeyError, TypeError, AttributeError):
        return text  # what could not be read before is kept as it is
    item["steps"] = read_number(own_key(slot).rpartition(":")[2])
    return json.dumps(item)
