"""Starting processes that the arena can always stop, with whatever they start in turn."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import Any

from ..engine.mod import MODS
from ..mods.files import load
from . import prints

EXIT_SECONDS = 1

# Every system has this start method, and it hands down no threads and no state.
_SPAWN = multiprocessing.get_context("spawn")


class InstalledMods:
    """Unpickling this installs them, so it goes before anything that may name their classes."""

    def __reduce__(self) -> tuple[Any, ...]:
        return (_install, ([(mod.file, mod.source) for mod in MODS.values()],))


def _install(sources: list[tuple[str, str]]) -> None:
    for file, source in sources:
        load(file, source)


def bots_environment() -> dict[str, str]:
    """Sets of strings have one order, and NumPy or PyTorch leave the other games their cores."""
    return {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": os.environ.get("OMP_NUM_THREADS", "1")}


def start(function: Callable[..., None], *arguments: Any) -> BaseProcess:
    process = _SPAWN.Process(target=_run, args=(InstalledMods(), function, *arguments))
    with _inheritance():
        process.start()
    return process


def kill(process: BaseProcess) -> None:
    """End a process and those that it started. Asking nicely cannot stop C code."""
    process.kill()
    kill_group(process.pid)


def kill_group(leader: int | None) -> None:
    if leader and sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def cause_of_exit(process: BaseProcess) -> str:
    """Why a process has closed its connection, as "status 4" or "signal 9"."""
    process.join(EXIT_SECONDS)
    kill(process)
    process.join()
    code = process.exitcode or 0
    return f"signal {-code}" if code < 0 else f"status {code}"


def _run(_mods: None, function: Callable[..., None], *arguments: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # which Windows does not hand down
    if sys.platform != "win32":
        os.setsid()  # a group of its own, which takes in whatever it starts
    prints.take_over()
    function(*arguments)


@contextmanager
def _inheritance() -> Iterator[None]:
    """A new process leaves Ctrl-C to the arena, and has the `bots_environment`.

    It is shown an empty main module, or it would begin by importing the whole command.
    """
    changes, before, main = bots_environment(), dict(os.environ), sys.modules["__main__"]
    os.environ.update(changes)
    sys.modules["__main__"] = ModuleType("__main__")
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        sys.modules["__main__"] = main
        for name in changes:
            del os.environ[name]
        os.environ.update({name: before[name] for name in changes.keys() & before.keys()})
