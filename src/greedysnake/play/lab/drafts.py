"""The Lab's files, kept between visits."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from ..storage.store import Kind

if TYPE_CHECKING:
    from ..storage.records import Records

CODE = Kind("code", {"name": str, "source": str, "when": str})  # named ID/CHECKSUM
LONGEST_NAME = 40
USUAL_NAME = "mine"


class CodeDraft:
    """One file. Each wording of it has a key of its own, and replaces only the one it came from.

    So neither another tab nor an import can write over it: two that differ are both kept.
    """

    def __init__(self, name: str, source: str, key: str = "", when: str = "") -> None:
        self.name = name  # without ".py"
        self.source = source
        self.when = when  # it was last changed or opened
        self.keys = [key] if key else []  # a second while the storage refuses the latest wording

    @property
    def key(self) -> str:
        return self.keys[-1] if self.keys else ""

    @property
    def id(self) -> str:
        return self.key.partition("/")[0]


class Drafts:
    def __init__(self, records: Records) -> None:
        self._records = records
        self._store = records.store

    def all(self) -> list[CodeDraft]:
        """By name."""
        drafts = [self.read(key) for key in self._store.names(CODE)]
        return sorted(
            [it for it in drafts if it], key=lambda it: (it.name.lower(), it.when, it.key)
        )

    def read(self, key: str) -> CodeDraft | None:
        item = self._store.read(CODE, key)
        return CodeDraft(item["name"], item["source"], key, item["when"]) if item else None

    def latest(self, draft_id: str = "") -> CodeDraft | None:
        """Of all, or of the wordings of one."""
        drafts = [it for it in self.all() if it.key.startswith(draft_id)]
        return max(drafts, key=lambda it: it.when) if drafts else None

    def successor(self, draft: CodeDraft) -> CodeDraft | None:
        """What another tab has made of a draft, if it has changed it."""
        return self.latest(draft.id) if draft.key and not self.read(draft.key) else None

    def save(self, draft: CodeDraft) -> bool:
        """Says whether it reached the storage. If not, it lasts as long as the tab."""
        if not draft.key:
            draft.name = self.free_name(draft.name)
        checksum = crc32((draft.name + "\n" + draft.source).encode()) & 0xFFFFFFFF
        key = f"{draft.id or self._records.new_id()}/{checksum:08x}"
        draft.when = self._records.time()
        item = {"name": draft.name, "source": draft.source, "when": draft.when}
        is_stored = self._store.write(CODE, key, item)
        earlier = [old for old in draft.keys if old != key]
        kept = [old for old in earlier if not is_stored and self._is_stored(old)]
        for old in earlier:
            if old not in kept:
                self._store.remove(CODE, old)
        draft.keys = kept + [key]
        return is_stored

    def _is_stored(self, key: str) -> bool:
        return self._store.storage.get(CODE.prefix + key) is not None

    def delete(self, draft: CodeDraft) -> None:
        """Saving it again undoes this."""
        for key in draft.keys:
            self._store.remove(CODE, key)

    def free_name(self, wanted: str) -> str:
        taken = [it.name.lower() for it in self.all()]
        name, number = wanted, 1
        while name.lower() in taken:
            number += 1
            name = f"{wanted[: LONGEST_NAME - 4]}_{number}"
        return name


def draft_name(text: str) -> str:
    """From what was typed, or from a file's name. It can be a file's name on any system."""
    text = text.strip()
    for ending in (".txt", ".py"):  # Notepad saves both
        if text.lower().endswith(ending):
            text = text[: -len(ending)]
    words = "".join([" " if c < " " or c in '\\/:*?"<>|.' else c for c in text[:200]]).split()
    return "_".join(words)[:LONGEST_NAME] or USUAL_NAME


def undecoded_line(text: str) -> int:
    """The first line of a file that was not UTF-8, or 0. UTF-16 shows as nulls."""
    for index, line in enumerate(text.split("\n")):
        if "\ufffd" in line or "\0" in line:
            return index + 1
    return 0
