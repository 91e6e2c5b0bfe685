"""Messages for the player. Each appears where they are looking: in a dialog, or by the board."""

from typing import TYPE_CHECKING

from ..engine.checks import LONGEST_QUOTE
from ..play.options import OptionError
from .dom import by_id, document, from_template, on_click, top_dialog
from .words import say, words

if TYPE_CHECKING:
    from collections.abc import Callable


class WordedError(ValueError):
    """A refusal that is in the player's language already."""


class Notice:
    """A line that stays until it is dismissed, replaced or outdated."""

    def __init__(self) -> None:
        self.may_move_board = True  # in play it waits for a break
        self._waiting: list[tuple[str, str, Callable[[], object] | None]] = []

    def tell(self, text: str, button: str = "", action: Callable[[], object] | None = None) -> None:
        self._waiting.append((text, button, action))
        self.show()

    def refuse(self, error: ValueError) -> None:
        self.tell(describe(error))

    def show(self) -> None:
        dialog = top_dialog() if self._waiting else None
        if not (self._waiting and (dialog or self.may_move_board)):
            return
        shown = "" if dialog or not by_id("notice") else by_id("notice-text").textContent
        news = [text for text, _, _ in self._waiting if text not in shown]
        _, button, action = self._waiting[-1]
        self.clear()
        notice = from_template("notice-line")
        (dialog.querySelector(".heading") if dialog else by_id("notices")).append(notice)
        by_id("notice-text").textContent = "\n".join((shown.split("\n") + news)[-3:]).strip()
        on_click("dismiss", self.clear)
        if action:
            by_id("notice-action").hidden = False
            words.label(by_id("notice-action"), button)
            on_click("notice-action", self.clear)
            on_click("notice-action", action)

    def clear(self) -> None:
        self._waiting = []
        if by_id("notice"):
            by_id("notice").remove()

    def flash(self, text: str) -> None:
        """A word that floats over the page and fades by itself."""
        toast = document.createElement("span")
        toast.textContent = text
        (top_dialog() or by_id("page")).querySelector(".toast").replaceChildren(toast)


def describe(error: ValueError) -> str:
    """A refusal of any format, in the player's language."""
    if isinstance(error, WordedError):
        return str(error)
    if isinstance(error, OptionError):
        text = error.text[:LONGEST_QUOTE]
        key = "no-such-twist" if error.name == "twists" else "bad-link"
        return say(key, name=error.name, text=text, allowed=error.allowed)
    reason, details = getattr(error, "reason", ""), getattr(error, "details", None)
    if details is None:
        return say("replay-" + reason if reason else "unplayable")
    fault, place = say("level-fault-" + reason, **details), getattr(error, "place", None)
    return say("level-at", line=place[0], column=place[1], fault=fault) if place else fault


notice = Notice()
