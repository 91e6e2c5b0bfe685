"""Test play, which leaves nothing in the records."""

from __future__ import annotations

from ..level import LevelMode


class Trial(LevelMode):
    competes = False
    was_left = False  # for the editor, rather than set aside for some other game

    def best(self) -> None:
        return None

    def save(self) -> None:
        pass

    def conclude(self) -> None:
        pass

    def give_up(self) -> None:
        self.was_left = True
