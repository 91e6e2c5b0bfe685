"""What the learner has written and passed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...storage.store import Kind
from .course import LESSONS

if TYPE_CHECKING:
    from ...storage.store import Store
    from .course import Lesson

# Two kinds, so that an import adds a pass even where this device has code of its own.
WORK = Kind("lesson-code", {"source": str})
PASS = Kind("lesson-passed", {})


class Notebook:
    def __init__(self, store: Store) -> None:
        self._store = store

    def source(self, lesson: Lesson) -> str:
        item = self._store.read(WORK, lesson.name)
        return item["source"] if item else lesson.starter

    def keep(self, lesson: Lesson, source: str) -> None:
        if source == lesson.starter:
            self._store.remove(WORK, lesson.name)
        else:
            self._store.write(WORK, lesson.name, {"source": source})

    def has_passed(self, lesson: Lesson) -> bool:
        return self._store.read(PASS, lesson.name) is not None

    def note_pass(self, lesson: Lesson) -> None:
        self._store.write(PASS, lesson.name, {})

    def count_passed(self) -> int:
        return len([lesson for lesson in LESSONS if self.has_passed(lesson)])

    def next_number(self) -> int:
        """Of the first lesson that is left, or after all of them, of the last."""
        passed = [self.has_passed(lesson) for lesson in LESSONS]
        return passed.index(False) + 1 if False in passed else len(LESSONS)
