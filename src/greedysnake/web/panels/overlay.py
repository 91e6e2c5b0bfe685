"""The words on top of the board: ready, paused, the countdown, and how the game ended."""

from typing import TYPE_CHECKING

from ...play.session import OVER
from ..dom import Slot, by_id
from ..words import say, words

if TYPE_CHECKING:
    from ...engine.rules import Rules
    from ...play.session import Session
    from ..screen import Screen

_SHARE_COVERED = 0.36  # of the board's height


class Caption:
    """What the overlay says. With no `button` it offers to play again; `side` fixes its place."""

    def __init__(
        self, title: str = "", lines: list[str] | None = None, button: str = "", side: str = ""
    ) -> None:
        self.title = title
        self.lines = [line for line in lines or () if line]
        self.button = button
        self.side = side


class Overlay:
    """It also speaks to screen readers."""

    def __init__(self) -> None:
        self._element = by_id("overlay")
        self._side = Slot(self._element, "data-side")
        self._is_long = Slot(self._element, "data-long")
        self._title = Slot(by_id("overlay-title"))
        self._detail = Slot(by_id("overlay-detail"))
        self._again = Slot(by_id("again"))
        self._hint = Slot(by_id("hint"))
        self._spoken = ""

    def refresh(self, screen: Screen) -> None:
        session, caption = screen.mode.session, screen.caption()
        title, detail = caption.title, "\n".join(caption.lines)
        self._again.show(caption.button or say("again"))
        self._title.show(title)
        self._detail.show(detail)
        self._is_long.show(not title and detail.count("\n") > 1)
        self._hint.show(session.hint and say("hint-" + session.hint))
        spoken, self._spoken = self._spoken, f"{title} {detail}".strip()
        if self._spoken:
            self._side.show(caption.side or _emptier_side(session))
            if spoken != self._spoken:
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


def _emptier_side(session: Session) -> str:
    """Where the words hide no snake, and no food if that can be; or else far from the head."""
    if session.lineup:
        return "middle"
    rules, (x, y) = session.game.rules, session.snake.head
    body = [row for _, row in session.snake.body]
    food = [item.cell[1] for item in session.game.food_seen_by(session.snake)]
    for rows in (body + food, body):
        if max(rows) + 1 <= rules.height * (1 - _SHARE_COVERED):
            return "bottom"
        if min(rows) >= rules.height * _SHARE_COVERED:
            return "top"
    across = "left" if 2 * x > rules.width else "right"
    return f"outside {across} " + ("top" if 2 * y > rules.height else "bottom")
