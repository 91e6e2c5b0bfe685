"""The buttons round the board, and the line of help beside them."""

from typing import TYPE_CHECKING

from ...play.session import PAUSED
from ...play.storage.preferences import KEY_OPTIONS
from ..browser import IS_TOUCH
from ..dom import Slot, by_id, focus_board, ignore_second_tap, on_click
from ..input.keyboard import key_name
from ..words import say

if TYPE_CHECKING:
    from typing import Any

    from ...play.navigator import Navigator
    from ..dom import Event
    from ..page import Page
    from ..screen import Screen


def connect_buttons(navigator: Navigator, page: Page) -> None:
    def open_menu(name: str, pack: str = "menus") -> None:
        def show(menu: Any) -> None:
            navigator.pause()  # again, as the player may have gone on while it was fetched
            menu.open_menu(navigator)

        navigator.pause()
        page.use(pack, name, show)

    def pause_or_resume() -> None:
        (navigator.mode.start if navigator.mode.session.state == PAUSED else navigator.pause)()

    def take_next_step() -> None:
        step = page.screen.next_step()
        if step:
            step[1]()

    def save() -> None:
        from ..files import save_file

        name, text = page.screen.file()
        save_file(name, ".txt", text)

    by_id("page").addEventListener("click", _on_any_click, True)
    by_id("tiles").addEventListener("click", lambda event: open_tile(event, navigator, page))
    on_click("open-presets", lambda: open_menu("presets"))
    on_click("open-looks", lambda: open_menu("gallery", "looks"))
    on_click("open-records", lambda: open_menu("records"))
    on_click("open-settings", lambda: open_menu("settings"))
    on_click("start", lambda: navigator.mode.start())
    on_click("again", lambda: navigator.mode.start())
    on_click("next-step", take_next_step)
    on_click("pause", pause_or_resume)
    on_click("reset", lambda: navigator.mode.reset())
    on_click("leave", navigator.leave)
    on_click("watch", lambda: navigator.go("replay", str(navigator.mode.session.replay())))
    on_click("race", lambda: navigator.go("race", (page.screen.rival() or ("", ""))[1]))
    on_click("share", lambda: page.screen.share())
    preferences, sound = navigator.preferences, Slot(by_id("sound"), "aria-pressed")
    on_click("sound", lambda: preferences.set("sound", not preferences["sound"]))
    preferences.watch(lambda: sound.show(str(preferences["sound"]).lower()))
    on_click("save", save)


def open_tile(event: Event, navigator: Navigator, page: Page) -> None:
    """A tile's value is a place, as an address writes it."""
    tile = event.target.closest("button")
    if tile and tile.value == "twists":
        page.use("menus", "presets", lambda menu: menu.open_twists(navigator))
    elif tile:
        name, _, argument = tile.value.partition("=")
        navigator.go(name, argument)


def _on_any_click(event: Event) -> None:
    """After a click the keys belong to the game again, so Space does not click once more."""
    if event.target.closest("button:not([data-repeats])"):
        focus_board()
        ignore_second_tap()


class Buttons:
    def __init__(self) -> None:
        self._late = [
            Slot(by_id(name), "inert") for name in ("ending", "replay-actions", "controls")
        ]
        self._pause_label = Slot(by_id("pause-label"))
        self._help = Slot(by_id("help"))
        self._has_ended = Slot(by_id("page"), "data-ended")
        self._is_running = Slot(by_id("page"), "data-running")
        self._tiles_rest = Slot(by_id("tiles"), "inert")
        self._phase = Slot(by_id("page"), "data-phase")

    def refresh(self, screen: Screen) -> None:
        session = screen.mode.session
        self._has_ended.show(session.finished)
        self._is_running.show(session.running)
        self._tiles_rest.show(session.running)
        self._phase.show(session.state)
        for group in self._late:
            group.show(session.has_just_ended)
        self._pause_label.show(say("resume" if session.state == PAUSED else "pause"))
        keys = "help-live" if session.is_live else "help"
        self._help.show(say("help-touch" if IS_TOUCH else keys, **_key_names(screen.navigator)))
        if session.finished or not session.players:
            rival = screen.rival()
            by_id("race").hidden = rival is None
            by_id("race").lastChild.textContent = say(rival[0]) if rival else ""
            by_id("share").lastChild.textContent = say("share-" + screen.shares)
            saved = "level" if screen.shares == "level" else "replay"
            by_id("save").lastChild.textContent = say("save-" + saved)


def _key_names(navigator: Navigator) -> dict[str, str]:
    names = {o.name[len("key-") :]: key_name(navigator.preferences[o.name]) for o in KEY_OPTIONS}
    steering = [names[way] for way in ("up", "left", "down", "right")]
    names["steering"] = ("" if len("".join(steering)) == len(steering) else "/").join(steering)
    return names
