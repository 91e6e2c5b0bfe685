"""Fingers: swipes anywhere on the page, a tap on the board, and the on-screen pad."""

from typing import TYPE_CHECKING

from ...engine.direction import DIRECTIONS
from ...play.session import ANY_CONTROL, PAUSED, READY
from ...play.swipe import Swipe
from ..dom import by_id, window
from .steering import steer

if TYPE_CHECKING:
    from ...play.navigator import Navigator
    from ..dom import Event


class Touch:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._swipes: dict[int, Swipe] = {}  # by finger
        surface = by_id("page")
        surface.addEventListener("pointerdown", self._on_down)
        surface.addEventListener("pointermove", self._on_move)
        window.addEventListener("pointerup", self._on_up)
        window.addEventListener("pointercancel", lambda e: self._swipes.pop(e.pointerId, None))
        by_id("pad").addEventListener("click", self._on_pad_click)

    def _on_down(self, event: Event) -> None:
        if event.target.closest("#pad button"):
            self._press_pad(event)  # at once: a click would wait for the finger to lift
        elif event.pointerType != "mouse" and not event.target.closest("button, input, select"):
            self._swipes[event.pointerId] = Swipe(event.clientX, event.clientY)

    def _on_move(self, event: Event) -> None:
        swipe = self._swipes.get(event.pointerId) if self._swipes else None
        direction = swipe and swipe.move_to(event.clientX, event.clientY)
        if direction:
            steer(self._navigator.mode, direction, ANY_CONTROL)

    def _on_up(self, event: Event) -> None:
        swipe = self._swipes.pop(event.pointerId, None)
        tapped_board = swipe and swipe.direction is None and event.target.closest("#stage")
        if tapped_board and self._navigator.mode.session.state in (READY, PAUSED):
            self._navigator.mode.start()

    def _on_pad_click(self, event: Event) -> None:
        if not event.detail and event.target.closest("button"):  # a keyboard or a screen reader
            self._press_pad(event)

    def _press_pad(self, event: Event) -> None:
        name = event.target.closest("button").value
        way = next(way for way in DIRECTIONS if way.name == name)
        steer(self._navigator.mode, way, ANY_CONTROL)
