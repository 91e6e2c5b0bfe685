"""A twist's own code: where it crashed, where it took a chance, and what it keeps outside games."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

from ..engine.piece import Piece, Warp
from ..engine.twist import Twist
from ..engine.twists import TWISTS

_CHANCE = {"random", "_random", "secrets", "uuid", "time", "datetime", "numpy.random"}
_DATA = (int, float, str, tuple, list, dict, set, bytearray, type(None))


class TwistError(ValueError):
    """A twist breaks the contract. The message says how, and where."""


class TwistCode:
    def __init__(self, twist: type[Twist]) -> None:
        kinds = [base for kind in (twist, *twist.pieces) for base in kind.__mro__]
        self._classes = [k for k in kinds if k not in (Twist, Warp, *Piece.__mro__)]
        self._modules = {kind.__module__ for kind in self._classes}

    def crash(self, error: Exception) -> str:
        """The hook that was called, and the line that failed."""
        frames = [pair for pair in traceback.walk_tb(error.__traceback__) if self._owns(pair[0])]
        cause = f"{type(error).__name__}: {error}"
        if not frames:
            return f"it led to {cause}"
        return f"{frames[0][0].f_code.co_qualname} crashed at {_place(*frames[-1])} with {cause}"

    @contextmanager
    def without_chance(self) -> Iterator[None]:
        """Refuses any call that the twist's code makes to `random` or the clock."""
        faults = []

        def watch(frame: FrameType, event: str, called: Any) -> None:
            if event == "c_call" and self._owns(frame):
                owner = called.__self__
                kind = owner if isinstance(owner, type) else type(owner)
                module, name = called.__module__ or kind.__module__, called.__name__
            elif event == "call" and frame.f_back and self._owns(frame.f_back):
                module, name = frame.f_globals.get("__name__"), frame.f_code.co_name
                frame = frame.f_back
            else:
                return
            if module in _CHANCE or name == "urandom":
                where = f"{frame.f_code.co_qualname} at {_place(frame, frame.f_lineno)}"
                faults.append(f"{where} calls {module}.{name}")

        former = sys.getprofile()
        sys.setprofile(watch)
        try:
            yield
        finally:
            sys.setprofile(former)
        if faults:
            advice = "take chances from game.roll or game.draw_cells, and time from game.tick"
            raise TwistError(f"{faults[0]}, which no replay can repeat: {advice}")

    def shared_state(self) -> dict[str, str]:
        """The data in its modules and their classes, by name."""
        modules: list[Any] = [sys.modules[name] for name in self._modules if name in sys.modules]
        values = [value for module in modules for value in vars(module).values()]
        kinds = [v for v in values if isinstance(v, type) and v.__module__ in self._modules]
        return {
            f"{owner.__name__}.{name}": repr(value if isinstance(value, _DATA) else vars(value))
            for owner in [*modules, *self._classes, *kinds]
            for name, value in vars(owner).items()
            if not name.startswith("__") and self._is_data(value)
        }

    def _is_data(self, value: object) -> bool:
        is_own = type(value).__module__ in self._modules and hasattr(value, "__dict__")
        return is_own or (isinstance(value, _DATA) and value is not TWISTS)

    def _owns(self, frame: FrameType) -> bool:
        return frame.f_globals.get("__name__") in self._modules


def _place(frame: FrameType, line: int) -> str:
    return f"{Path(frame.f_code.co_filename).name}, line {line},"
