"""Everything stored, as one file."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...engine.envelope import UnreadableError
from .archive import own_key
from .records import rank

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .archive import Archive, Item

FORMAT = "greedysnake-records"
VERSION = 1
MOST_BYTES = 20_000_000
MOST_ITEMS = 20_000
_LONGEST_KEY = 250
# Of two items with one key, the one with more of this is kept.
_MEASURES: dict[str, Callable[[Item], Any]] = {
    "best": rank,
    "unfinished": lambda item: item["steps"],
}


def export_text(archive: Archive) -> str:
    """Items go out as the text that they are, so those that we cannot read go out too."""
    items = [(slot, archive.text(slot)) for slot in sorted(archive.slots())]
    lines = ",\n".join([json.dumps(slot) + ": " + json.dumps(text) for slot, text in items if text])
    heading = f'"format": "{FORMAT}", "version": {VERSION}'
    return "{" + heading + ', "items": {\n' + lines + "\n}}\n"


def import_text(archive: Archive, text: str) -> tuple[int, bool]:
    """Merge a backup in. Returns how many items were news, and whether all found room."""
    news = sum([_merge(archive, slot, item) for slot, item in _read_backup(archive, text)])
    return news, archive.save_the_rest()


def _read_backup(archive: Archive, text: str) -> list[tuple[str, str]]:
    """The items in a backup, checked whole before any is merged."""
    try:
        backup = archive.parse_json(text)
    except ValueError:
        raise UnreadableError("damaged", "this file is cut short, or is not JSON")
    if not isinstance(backup, dict) or backup.get("format") != FORMAT:
        raise UnreadableError("missing", "this file does not hold greedysnake records")
    version, items = backup.get("version"), backup.get("items")
    if type(version) is int and version > VERSION:
        raise UnreadableError("newer", "this file needs a newer greedysnake")
    if version != VERSION or not isinstance(items, dict):
        raise UnreadableError("damaged", "this file's version or items are missing")
    if not all(_is_key(slot) and isinstance(item, str) for slot, item in items.items()):
        raise UnreadableError("damaged", "this file's items are damaged")
    if len(items) > MOST_ITEMS:
        raise UnreadableError("too-big", f"this file has over {MOST_ITEMS:,} items")
    return sorted(items.items())


def _is_key(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_KEY and min(text) >= " "


def _merge(archive: Archive, slot: str, text: str) -> bool:
    """Add one item, and say whether it was news. What is here stays, unless it is outdone."""
    key = own_key(slot)
    theirs = archive.decode(key, text)
    if theirs is None:
        archive.keep_unreadable(key, text)
        archive.report("unreadable")
        return False
    ours = archive.read(key)
    measure = _MEASURES.get(key.partition(":")[0])
    if ours and not (measure and measure(theirs) > measure(ours)):
        return False
    archive.write(key, theirs)
    return True
