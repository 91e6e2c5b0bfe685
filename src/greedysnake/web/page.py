"""The page, as the navigator uses it: it fetches modes, and shows one screen at a time."""

from typing import TYPE_CHECKING

from ..play.route import HOME
from ..play.solo.mode import SoloMode
from . import browser, packs
from .board_panel import BoardPanel
from .dialog import close_menus
from .dom import Slot, by_id
from .input.attention import WakeLock
from .notice import WordedError, notice
from .panels.buttons import Buttons
from .panels.overlay import Overlay
from .panels.scoreboard import Scoreboard
from .screen import SoloScreen
from .words import say

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..play.mode import Mode
    from ..play.navigator import Navigator
    from ..play.route import Place
    from ..play.storage.preferences import Preferences
    from ..play.storage.store import Store
    from .screen import Screen


class Page:
    screen: Screen
    on_first_screen: Callable[[], None] | None = None

    def __init__(self, store: Store, preferences: Preferences) -> None:
        self._store = store
        self._preferences = preferences
        self._board = BoardPanel(preferences)
        self.appearance = self._board.appearance
        self._scoreboard, self._overlay, self._buttons = Scoreboard(), Overlay(), Buttons()
        self._wake_lock = WakeLock()
        self._kind, self._busy = Slot(by_id("page"), "data-kind"), Slot(by_id("page"), "aria-busy")
        self.each_frame: list[Callable[[Screen], object]] = []
        self.on_refresh: list[Callable[[Screen], object]] = []
        self._problems_told = 0
        self._shown: object = None
        self.now, self.random_seed, self.refuse = browser.now, browser.random_seed, notice.refuse
        preferences.watch(self._forget)

    def load(self, names: list[str], then: Callable[[], None]) -> None:
        def go_on() -> None:
            self._busy.show(False)
            then()

        close_menus()
        notice.clear()
        self._busy.show("true")
        packs.load(names, go_on)  # a mode that has not arrived is refused when it is opened

    def use(self, pack: str, module: str, action: Callable[[Any], object]) -> None:
        """Do something with a module that may have to be fetched first."""

        def go_on() -> None:
            self._busy.show(False)
            if pack in packs.installed:
                action(__import__(f"greedysnake.web.{pack}.{module}", None, None, ["*"]))
            else:
                notice.tell(say("pack-failed"))

        self._busy.show("true")
        packs.load([pack], go_on)

    def start_extras(self, navigator: Navigator) -> None:
        """If they cannot be fetched, the game plays on without them."""

        def go_on() -> None:
            if "extras" in packs.installed:
                from .extras import start_all

                start_all(self, navigator)
                self._forget()
            by_id("page").removeAttribute("data-starting")

        by_id("page").setAttribute("data-starting", "")
        browser.after_paint(lambda: packs.load(["extras"], go_on))

    def open_mode(self, navigator: Navigator, place: Place) -> Mode:
        name, argument = place
        if name == HOME[0]:
            if navigator.settings["twists"]:
                _require("twists")
            return SoloMode(navigator)
        mode: Mode = _feature(name).open_mode(navigator, argument)
        return mode

    def mount(self, mode: Mode) -> None:
        begin, self.on_first_screen = self.on_first_screen, None
        if begin is None:
            self.screen.unmount()
        self._kind.show(mode.name)
        self.screen = (
            SoloScreen(mode) if mode.name == HOME[0] else _feature(mode.name).open_screen(mode)
        )
        self._forget()
        if begin:
            begin()

    def show(self) -> None:
        """Bring everything up to date. Words are written only when they may have changed."""
        screen = self.screen
        for update in screen.each_frame:
            update()
        session, record = screen.mode.session, screen.record()
        states = (session.state, session.count, session.hint, session.has_just_ended)
        moment = (session, states, session.settings, record, screen.moment())
        has_changed = moment != self._shown
        if has_changed:
            self._shown = moment
            self._refresh(screen)
        self._board.show(screen)
        if has_changed:
            self._overlay.place()
        self._scoreboard.show(session, record)
        for show in self.each_frame:
            show(screen)
        if self._problems_told < len(self._store.problems):
            notice.tell(say("storage-" + self._store.problems[self._problems_told]))
            self._problems_told += 1

    def _refresh(self, screen: Screen) -> None:
        session = screen.mode.session
        screen.refresh()
        self._scoreboard.refresh(screen)
        self._overlay.refresh(screen)
        self._buttons.refresh(screen)
        for refresh in self.on_refresh:
            refresh(screen)
        self._wake_lock.hold(wanted=session.running)
        notice.may_move_board = not (session.running and session.players)
        notice.show()
        is_busy = session.running or session.is_live  # a room starts its next round by itself
        if not (self._preferences["asked-to-keep"] or is_busy) and self._has_results():
            from .panels.keeping import ask_to_keep

            ask_to_keep(self._preferences, self._export)

    def _export(self) -> None:
        self.use("menus", "records", lambda records: records.export_records(self._store))

    def _has_results(self) -> bool:
        passing = ("setting:", "unfinished:", "game:")
        return any(not slot.startswith(passing) for slot in self._store.storage.keys_from(""))

    def _forget(self) -> None:
        self._shown = None


def _require(pack: str) -> None:
    if pack not in packs.installed:
        raise WordedError(say("pack-failed"))


def _feature(name: str) -> Any:
    if name not in packs.FEATURES or name in packs.SHARED:
        raise WordedError(say("no-rooms" if name == "online" else "no-such-mode"))
    _require(name)
    return __import__(f"greedysnake.web.features.{name}.screen", None, None, ["open_mode"])
