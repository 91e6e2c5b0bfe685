"""Stops a mod's endless loop, which would otherwise hold up every room of a server."""

import ctypes
import sys
import threading
import time
from functools import cache
from types import FrameType

from ..engine.mod import MODULE_PREFIX

MOST_SECONDS = 3.0
_LOOKS = 30  # counted, so that a machine that was asleep blames nobody


class EndlessLoopError(Exception):
    def __str__(self) -> str:
        return f"this was stopped after {MOST_SECONDS:g} s"


@cache
def limit_loops() -> None:
    """From now on, in every thread of this process."""
    threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    looks: dict[FrameType, int] = {}
    while True:
        time.sleep(MOST_SECONDS / _LOOKS)
        before, looks = looks, {}
        for thread, frame in sys._current_frames().items():
            if call := _outermost_mod_call(frame):
                looks[call] = (before.get(call, 0) + 1) % _LOOKS
                if not looks[call]:
                    error = ctypes.py_object(EndlessLoopError)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error)


def _outermost_mod_call(frame: FrameType | None) -> FrameType | None:
    call = None
    while frame:
        if str(frame.f_globals.get("__name__")).startswith(MODULE_PREFIX):
            call = frame
        frame = frame.f_back
    return call
