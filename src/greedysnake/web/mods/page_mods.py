"""The mods in the page, and their faults."""

from typing import TYPE_CHECKING

import host
import js

from ...engine.mod import BOTS, MODS, Mod, ModError, version_of
from ...engine.twists import TWISTS
from ..browser import BrowserStorage
from ..dom import document, window
from ..notice import describe, notice
from ..twists import add_twist
from ..words import say
from .saves import SaveFollower

if TYPE_CHECKING:
    from typing import Any

    from ..dom import Event

_BUILT_IN_THINGS = ("module", "str", "list", "dict", "int", "float", "tuple", "set", "deque")
_CRASH = "crash"


class PageMods:
    def __init__(self, sources: list[list[str]]) -> None:
        self._tab = BrowserStorage("sessionStorage", "greedysnake-mods:")
        self._sources = sources
        self._main: Any = None
        self._follower: SaveFollower | None = None
        self._waiting: list[tuple[str, str]] = []  # the key of some words, and a fault
        self._told: list[str] = []
        self._told_in: object = None
        self._has_crashed = False

    def start_page(self, *, is_watched: bool) -> None:
        versions = [self._load(file, source) for file, source in self._sources]
        document.documentElement.setAttribute("data-twists", " ".join(TWISTS))
        crash = self._tab.get(_CRASH)
        self._tab.remove(_CRASH)
        if crash:
            self._tell_soon("mod-crashed", crash)
        self._has_crashed = bool(crash)
        for event in ("error", "unhandledrejection"):
            window.addEventListener(event, self._on_crash, True)
        if is_watched:
            self._follower = SaveFollower(self, " ".join(versions))
        notice.refuse = self._refuse  # type: ignore[method-assign]
        self._main = __import__("greedysnake.web.main", None, None, ["*"])
        self._tab.remove("is-saved")

    @property
    def mode(self) -> Any:
        """None until there is a screen."""
        return self._main.navigator.mode if self._main and self._main.navigator.modes else None

    def files_in_play(self) -> list[str]:
        if self.mode is None:
            return []
        session = self.mode.session
        mods = [twist.mod for twist in session.game.twists if twist.mod]
        mods += [BOTS[it.driver][0] for it in session.lineup if it.driver in BOTS]
        return sorted({mod.file for mod in mods})

    def tell(self, key: str, fault: str) -> None:
        """A game that can wait is paused, since a notice never moves the board in play."""
        self.mode.pause()
        notice.tell(say(key, fault=fault))

    def _refuse(self, error: ValueError) -> None:
        """A saved game that no longer fits its mod is mentioned once, and not at every save."""
        if self._main is None and getattr(error, "reason", "") == "other-mod":
            saves = " ".join(BrowserStorage().keys_from("unfinished:"))
            if saves == self._tab.get("saves") and not js.location.hash:
                return
            self._tab.put("saves", saves)
        own = [name for name in sorted(TWISTS) if TWISTS[name].mod]
        if getattr(error, "name", "") == "twists" and own and self._tab.get("is-saved"):
            js.location.replace("?twists=" + own[0])  # its class has been renamed
        notice.tell(describe(error))

    def reload(self) -> None:
        self.mode.pause()  # which saves the game
        self._tab.put("is-saved", "yes")
        js.location.reload()

    def _load(self, file: str, source: str) -> str:
        """If it fails, the last version that this tab could load is used. Gives its version."""
        try:
            self._install(Mod(file, source))
            self._tab.put("source:" + file, source)
        except ModError as error:
            self._tell_soon("mod-lacks", str(error))  # since the command could load it
            earlier = self._tab.get("source:" + file)
            if earlier not in (None, source):
                self._load(file, earlier or "")
        return version_of(source)

    def _install(self, mod: Mod) -> None:
        mod.install()
        mod.guard(self._on_fault)
        for twist in mod.twists:
            add_twist(twist)
        for driver, (_, kind) in BOTS.items():
            host.strings.en["driver-" + driver] = kind.__name__
            host.strings.en["strength-" + driver] = kind.__name__

    def _on_fault(self, fault: ModError, error: BaseException) -> None:
        session = self.mode and self.mode.session
        if session is not self._told_in:
            self._told_in, self._told = session, []
        if str(fault) not in self._told and len(self._told) < 3:
            self._told.append(str(fault))
            self._tell_soon("mod-lacks" if _may_be_lacking(error) else "mod-fault", str(fault))

    def _tell_soon(self, key: str, fault: str) -> None:
        """Not in the middle of a step, nor before there is a screen."""

        def tell(*_lateness: object) -> None:
            if self.mode is None:
                window.setTimeout(tell, 50)
                return
            self.tell(key, fault)
            if self._follower:
                self._follower.report(fault, is_lacking=key == "mod-lacks")

        window.setTimeout(tell, 0)

    def _on_crash(self, event: Event) -> None:
        """A value that a mod gave has failed in the game's own code. Start again without twists."""
        error = event.error if event.type == "error" else event.reason
        files = self.files_in_play() or sorted([mod.file for mod in MODS.values()])
        if error and error.name == "PythonError" and files and (self.mode or not self._has_crashed):
            event.stopImmediatePropagation()
            event.preventDefault()
            self._tab.put(_CRASH, ", ".join(files) + ": " + error.message.strip().split("\n")[-1])
            js.location.assign("?twists=")


def _may_be_lacking(error: BaseException) -> bool:
    if isinstance(error, AttributeError):
        return any(str(error).startswith((f"'{it}'", f"{it} '")) for it in _BUILT_IN_THINGS)
    if isinstance(error, NameError):
        return any(f"'{it}'" in str(error) for it in ("ascii", "format", "vars"))
    return isinstance(error, (ImportError, NotImplementedError))
