"""The fewest steps in which each level has been finished."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..storage.store import Kind
from .stages import STAGES

if TYPE_CHECKING:
    from ..storage.store import Store
    from .stages import Stage

# Named LEVEL:STEPS. Different results never share a name, so tabs and imports only add to them.
RESULT = Kind("progress", {"steps": int, "replay": str})


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store

    def fewest_steps(self) -> dict[str, int]:
        """By the name of each finished level."""
        fewest: dict[str, int] = {}
        for name, steps, _ in self._results():
            fewest[name] = min(steps, fewest.get(name, steps))
        return fewest

    def first_unfinished(self, stages: list[Stage] = STAGES) -> Stage | None:
        finished = self.fewest_steps()
        waiting = [stage for stage in stages if stage.name not in finished]
        return waiting[0] if waiting else None

    def record(self, stage: Stage, steps: int, replay: str) -> None:
        earlier = [(taken, key) for name, taken, key in self._results() if name == stage.name]
        if any(taken <= steps for taken, _ in earlier):
            return
        if self._store.write(RESULT, f"{stage.name}:{steps}", {"steps": steps, "replay": replay}):
            for _, key in earlier:
                self._store.remove(RESULT, key)

    def _results(self) -> list[tuple[str, int, str]]:
        items = [(key, self._store.read(RESULT, key)) for key in self._store.names(RESULT)]
        return [(key.partition(":")[0], item["steps"], key) for key, item in items if item]
