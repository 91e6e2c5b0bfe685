"""The mods of a running server, which follow their files."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import watchfiles

from ..engine.mod import MODS, ModError, name_of
from ..engine.mod_guard import StopGameError
from .files import load, read_source
from .loop_limit import EndlessLoopError

_MOST_TOLD = 100  # between two saves


class WatchedMods:
    """A save that fails leaves the last good version in use."""

    def __init__(self, paths: Sequence[Path], show: Callable[[str], None]) -> None:
        self._paths, self._show = paths, show
        self._sources: dict[Path, str] = {}
        self._errors: dict[Path, str] = {}
        self._told: set[str] = set()
        self._fault = (0, "", "")  # in rooms: how many so far, and the last one's file and text

    def sources(self) -> list[tuple[str, str]]:
        mods = [MODS.get(name_of(path.name)) for path in self._paths]
        return [(mod.file, mod.source) for mod in mods if mod]

    def status(self) -> dict[str, object]:
        mods = [MODS.get(name_of(path.name)) for path in self._paths]
        return {
            "versions": " ".join(mod.version for mod in mods if mod),
            "errors": "\n".join(filter(None, map(self._errors.get, self._paths))),
            "fault": self._fault,
        }

    def tell(self, text: str) -> None:
        """Once, though it may happen at every step and in every page."""
        if text not in self._told and len(self._told) < _MOST_TOLD:
            self._told.add(text)
            self._show(text)

    def read(self) -> None:
        for path in self._paths:
            try:
                source = read_source(path) or _read_again(path)
            except ModError as error:
                self._sources.pop(path, None)
                self._fail(path, error)
                continue
            if source != self._sources.get(path):
                self._sources[path] = source
                self._told.clear()
                try:
                    load(path.name, source, for_page=True).guard(self._on_fault)
                    self._errors.pop(path, None)
                except ModError as error:
                    self._fail(path, error)

    def _fail(self, path: Path, error: ModError) -> None:
        self._errors[path] = str(error)
        self.tell(str(error))

    @contextmanager
    def following(self) -> Iterator[None]:
        stop = threading.Event()
        thread = threading.Thread(target=self._follow, args=[stop], daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def _follow(self, stop: threading.Event) -> None:
        """Folders are watched, since many editors save by putting a new file in place."""
        files = {path.resolve() for path in self._paths}
        for _ in watchfiles.watch(
            *{file.parent for file in files},
            watch_filter=lambda _change, path: Path(path) in files,
            recursive=False,
            stop_event=stop,
            # Waking by itself catches a save that came before the watching began.
            rust_timeout=1000,
            yield_on_timeout=True,
        ):
            self.read()

    def _on_fault(self, fault: ModError, error: BaseException) -> None:
        self.tell(str(fault))
        self._fault = (self._fault[0] + 1, fault.file, str(fault))
        if isinstance(error, EndlessLoopError):
            raise StopGameError(str(fault))


def _read_again(path: Path) -> str:
    """Saving empties a file before it fills it."""
    time.sleep(0.2)
    return read_source(path)
