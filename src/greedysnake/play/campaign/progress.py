"""The fewest steps in which each level has been finished."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .stages import STAGES

if TYPE_CHECKING:
    from ..storage.archive import Archive
    from .stages import Stage

_PREFIX = "setting:campaign:"


class Progress:
    """A result is a key, `setting:campaign:LEVEL:STEPS`, whose value is its replay.

    Different results never share a key, so tabs and imports only add to them, and the least wins.
    """

    def __init__(self, archive: Archive) -> None:
        self._archive = archive

    def fewest_steps(self) -> dict[str, int]:
        """By the name of each finished level."""
        fewest: dict[str, int] = {}
        for name, steps, _ in self._results():
            fewest[name] = min(steps, fewest.get(name, steps))
        return fewest

    def first_unfinished(self) -> Stage | None:
        finished = self.fewest_steps()
        waiting = [stage for stage in STAGES if stage.name not in finished]
        return waiting[0] if waiting else None

    def record(self, stage: Stage, steps: int, replay: str) -> None:
        earlier = [(taken, key) for name, taken, key in self._results() if name == stage.name]
        if any(taken <= steps for taken, _ in earlier):
            return
        if self._archive.write(f"{_PREFIX}{stage.name}:{steps}", {"value": replay}):
            for _, key in earlier:
                self._archive.remove(key)

    def _results(self) -> list[tuple[str, int, str]]:
        results = []
        for key in self._archive.names("setting"):
            if key.startswith(_PREFIX) and self._archive.read(key):
                name, _, steps = key[len(_PREFIX) :].partition(":")
                try:
                    results.append((name, int(steps), key))
                except ValueError:
                    continue  # an imported key may hold any text at all
        return results
