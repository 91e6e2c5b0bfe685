"""Where the page starts: this makes the parts and introduces them to each other."""

import gc
from typing import TYPE_CHECKING

import host

from ..play.navigator import Navigator
from ..play.options import Twists
from ..play.storage.migration import migrate
from ..play.storage.preferences import Preferences
from ..play.storage.records import Records
from ..play.storage.store import Store
from .browser import IS_TOUCH, BrowserHistory, BrowserStorage, new_id, parse_json, utc_time
from .dom import document, window
from .input.attention import follow_attention
from .input.gamepad import Gamepads
from .input.keyboard import Keyboard
from .input.touch import Touch
from .page import Page
from .panels.buttons import connect_buttons
from .words import words

if TYPE_CHECKING:
    from .dom import Event

_GARBAGE_BYTES = 3_000_000  # MicroPython's own limit of 16 KB has it collect in every frame

gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]
Twists.known = document.documentElement.getAttribute("data-twists").split()
store = Store(BrowserStorage(), parse_json)
records = Records(store, utc_time, new_id)
migrate(store)
preferences = Preferences(store, touch=IS_TOUCH)
preferences.watch(lambda: words.choose(preferences["language"]))
page = Page(store, preferences)
navigator = Navigator(page, BrowserHistory(), records, preferences)
gamepads = Gamepads(navigator)


def begin() -> None:
    """Once there is a screen: a link's code may have had to be fetched first."""
    Keyboard(navigator)
    Touch(navigator)
    connect_buttons(navigator, page)
    follow_attention(navigator)
    window.addEventListener("dragover", _welcome_files)
    window.addEventListener("drop", _open_dropped)
    page.show()
    host.repeatInput()  # what the player did while Python was starting
    page.start_extras(navigator)
    window.requestAnimationFrame(frame)


def frame(now: float) -> None:
    gamepads.poll()
    navigator.frame(now)
    page.show()
    window.requestAnimationFrame(frame)


def _welcome_files(event: Event) -> None:
    if event.dataTransfer.types.includes("Files"):
        event.preventDefault()


def _open_dropped(event: Event) -> None:
    if event.dataTransfer.files.length and not event.defaultPrevented:
        event.preventDefault()
        file = event.dataTransfer.files.item(0)
        page.use("menus", "records", lambda records: records.open_game_file(navigator, file))


window.addEventListener("popstate", lambda _event: navigator.follow_address())
page.on_first_screen = begin
navigator.follow_address()
