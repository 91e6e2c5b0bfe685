"""The card by the board: ready, paused, the countdown, and how the game ended."""

from typing import TYPE_CHECKING

import js

from ...play.session import OVER
from ..dom import Slot, by_id, window
from ..words import say, words
from .card_place import CardPlace

if TYPE_CHECKING:
    from ...engine.rules import Rules
    from ..screen import Screen


class Caption:
    """What the overlay says. With no `button` it offers to play again."""

    def __init__(self, title: str = "", lines: list[str] | None = None, button: str = "") -> None:
        self.title = title
        self.lines = [line for line in lines or () if line]
        self.button = button


class Overlay:
    """It also speaks to screen readers."""

    def __init__(self) -> None:
        self._element = by_id("overlay")
        self._title = Slot(by_id("overlay-title"))
        self._detail = Slot(by_id("overlay-detail"))
        self._again = Slot(by_id("again"))
        self._hint = Slot(by_id("hint"))
        self._next, self._is_last = Slot(by_id("next-step")), Slot(by_id("next-step"), "hidden")
        self._spoken = ""
        self._place = CardPlace()
        self._screen: Screen | None = None
        js.ResizeObserver.new(self.place).observe(by_id("stage"))
        window.addEventListener("resize", self.place)

    def place(self, *_details: object) -> None:
        """Once the board has been drawn."""
        if self._screen:
            self._place.find(self._screen)

    def refresh(self, screen: Screen) -> None:
        session, caption = screen.mode.session, screen.caption()
        title, detail = caption.title, "\n".join(caption.lines)
        self._again.show(caption.button or say("again"))
        self._title.show(title)
        self._detail.show(detail)
        self._screen, step = screen, session.finished and screen.next_step()
        self._next.show(say(step[0]) if step else "")
        self._is_last.show(not step)
        self._hint.show(session.hint and say("hint-" + session.hint))
        spoken, self._spoken = self._spoken, f"{title} {detail}".strip()
        if self._spoken and spoken != self._spoken:
            by_id("announcer").textContent = self._spoken
        colour = session.settings["ending"] if session.state == OVER else None
        self._element.style.setProperty("--title", colour or "")


def rule_lines(rules: Rules) -> list[str]:
    """A line about each twist, and one about edges that wrap."""
    pairs = [(say("twist-" + twist), say("how-" + twist)) for twist in rules.twists]
    lines = [title + " — " + line if line else title for title, line in pairs]
    return lines + ([say("wraps")] if rules.wrap else [])


def death_line(cause: str) -> str:
    """A user's twist names its own causes."""
    return say("death-" + (cause if words.knows("death-" + cause) else "other"), cause=cause)
