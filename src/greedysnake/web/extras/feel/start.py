"""Gives each moment of the game on screen its picture, sound and vibration."""

from typing import TYPE_CHECKING

import jsffi

from ....play.feel.moments import MomentFinder, vibration_of
from ...browser import IS_TOUCH
from ...dom import window
from .pictures import Pictures
from .sound import Sound

if TYPE_CHECKING:
    from ....play.navigator import Navigator
    from ...page import Page
    from ...screen import Screen


def start(page: Page, navigator: Navigator) -> None:
    preferences = navigator.preferences
    finder, pictures, sound = MomentFinder(), Pictures(page.appearance), Sound(preferences)
    can_vibrate = IS_TOUCH and hasattr(window.navigator, "vibrate")
    if navigator.mode.session.running:  # the first key came before this did
        sound.wake()

    def show(screen: Screen) -> None:
        moments, session = finder.look(screen.mode), screen.mode.session
        if moments:
            still = page.appearance.still
            for moment in moments:
                sound.play(moment.effect, moment.delay)
                pictures.add(moment, session)
            choice = preferences["vibration"]
            is_wanted = preferences["sound"] and not still if choice == "auto" else choice == "on"
            if can_vibrate and is_wanted and session.players and vibration_of(moments):
                window.navigator.vibrate(jsffi.to_js(vibration_of(moments)))
        pictures.follow(session)

    page.each_frame.append(show)
