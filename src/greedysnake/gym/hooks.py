"""Which twists need to be asked what."""

from collections.abc import Callable
from functools import lru_cache

from ..engine.twist import Twist
from ..engine.twists import BUILT_IN
from ..engine.twists.closing import Closing


class Hooks:
    """For each question, the places in `game.twists` of those that answer it."""

    def __init__(self, kinds: tuple[type[Twist], ...]) -> None:
        self.hides = _overriding(kinds, "hides")
        self.guards = _overriding(kinds, "guards")
        self.goals = _overriding(kinds, "goals")
        self.sketch = _overriding(kinds, "sketch")
        self.threatens = _overriding(kinds, "threatens")
        # A subclass that threatens in its own way cannot go by its parent's area.
        self.threat_area = [
            place
            for place in self.threatens
            if _owner(kinds[place], "threatens") is _owner(kinds[place], "threat_area")
        ]
        # Its sketch is just the floor that it threatens: a lot, which seldom changes.
        self.sketch_threats = [place for place, kind in enumerate(kinds) if kind is Closing]
        self.tell_of_cells = bool(self.guards or self.goals or self.sketch or self.threatens)
        self.are_built_in = set(kinds) <= set(BUILT_IN)


hooks_of: Callable[..., Hooks] = lru_cache(16)(Hooks)


def _overriding(kinds: tuple[type[Twist], ...], hook: str) -> list[int]:
    return [place for place, kind in enumerate(kinds) if _owner(kind, hook) is not Twist]


def _owner(kind: type, name: str) -> type:
    return next(parent for parent in kind.__mro__ if name in vars(parent))
