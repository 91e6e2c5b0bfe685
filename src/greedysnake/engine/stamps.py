"""How a replay or a level names a mod that it needs: `melons.py 1a2b3c4d`, a file and a version."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .checks import quoted
from .envelope import UnreadableError
from .twists import TWISTS
from .values import one_line

if TYPE_CHECKING:
    from collections.abc import Iterable

    from .rules import Rules
    from .twist import Twist

_LONGEST_FILE_NAME = 100
_COMPLAINTS = {
    "needs-mod": "it needs the mod {file}: add --mod {file}",
    "other-mod": "it was made with another version of the mod {file}, and does not fit this one",
}


class ModNeededError(UnreadableError):
    def __init__(self, reason: str, file: str) -> None:
        self.details = {"file": one_line(file[:_LONGEST_FILE_NAME])}
        super().__init__(reason, _COMPLAINTS[reason].format(**self.details))

    def __reduce__(self) -> tuple[type, tuple[str, str]]:
        return (type(self), (self.reason, self.details["file"]))


def stamp_of(twist: type[Twist]) -> str:
    return f"{twist.mod.file} {twist.mod.version}" if twist.mod else ""


def stamps_of(twists: Iterable[str]) -> list[str]:
    return sorted({stamp_of(TWISTS[name]) for name in twists} - {""})


def file_of(stamp: str) -> str:
    """A person who types one may leave the version out."""
    return stamp if stamp.lower().endswith(".py") else stamp.rpartition(" ")[0] or stamp


def require_mods(stamps: Iterable[str], twists: Iterable[str]) -> None:
    """A file may be renamed, so a mod is missed only if a twist is."""
    names = list(twists)  # a typed level may name none, and have only the mod's pieces
    if names and all(name in TWISTS for name in names):
        return
    files = [file_of(stamp) for stamp in stamps]
    here = [twist.mod.file for twist in TWISTS.values() if twist.mod]
    for file in [file for file in files if file not in here] + (names and files):
        raise ModNeededError("other-mod" if file in here else "needs-mod", file)


def changed_mods(stamps: Iterable[str]) -> list[str]:
    """The files of which the version is not here."""
    versions = [twist.mod.version for twist in TWISTS.values() if twist.mod]
    versioned = [stamp for stamp in stamps if stamp != file_of(stamp)]
    return sorted({file_of(it) for it in versioned if it.rpartition(" ")[2] not in versions})


def write_twists(rules: Rules) -> list[str]:
    """For a replay: each one's name, then any stamp."""
    return sorted([f"{twist.name()} {stamp_of(twist)}".strip() for twist in rules.twist_classes])


def read_twists(texts: list[str]) -> tuple[list[str], list[str]]:
    """Their names, and the mods that have changed. Raises UnreadableError."""
    names = [text.partition(" ")[0] for text in texts]
    stamps = [text.partition(" ")[2] for text in texts if " " in text]
    require_mods(stamps, names)
    for name in names:
        if name not in TWISTS:
            advice = "it needs a newer greedysnake, or that twist added to TWISTS"
            raise UnreadableError("newer", f"this replay has the twist {quoted(name)}: {advice}")
    return names, changed_mods(stamps)
