"""Where the page starts: this makes the parts and introduces them to each other."""

from __future__ import annotations

import gc

from .appearance import Appearance
from .arrival import arrive
from .dom import window
from .input.attention import pause_when_away
from .input.buttons import Buttons
from .input.gamepad import Gamepads
from .input.keyboard import Keyboard
from .input.touch import Touch
from .menus import add_menus
from .page import Page
from .panels.overlay import Overlay
from .panels.scoreboard import Scoreboard
from .sound import Sound
from .stage import Stage

_GARBAGE_BYTES = 1_000_000  # MicroPython's own limit of 16 KB has it collect in every frame

gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]
page = Page()
keyboard = Keyboard(page)
gamepads = Gamepads(page.cabinet)
Touch(page.cabinet)
pause_when_away(page.cabinet)
add_menus(page, keyboard)
page.displays += [
    Stage(Appearance(page.preferences), page.scene_makers),
    Scoreboard(page),
    Overlay(page),
    Buttons(page),
    Sound(page.preferences),
]
arrive(page)


def show() -> None:
    for display in page.displays:
        display.show(page.cabinet.session)


def frame(now: float) -> None:
    if page.cabinet.stepped:
        gc.collect()  # in the frame after a step, and so not in the busiest ones
    gamepads.poll()
    try:
        page.cabinet.frame(now)
    except ValueError as error:
        if not hasattr(error, "reason"):
            raise
        # A recording went wrong part of the way through.
        page.notice.tell("replay-" + error.reason)
        page.cabinet.back_out()
    show()
    window.requestAnimationFrame(frame)


show()
window.requestAnimationFrame(frame)
