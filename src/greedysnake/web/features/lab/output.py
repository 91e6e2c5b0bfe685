"""What the code has printed, step by step, and after it what the Lab has to say."""

from typing import TYPE_CHECKING

from ....play.lab.messages import LIMITS
from ...dom import by_id, document

if TYPE_CHECKING:
    from ....play.lab.session import LabSession
    from ...dom import Element

_MOST_STEPS = 60  # that are on screen at once; going back shows earlier ones
_MOST_NOTES = 20


class LabOutput:
    def __init__(self) -> None:
        self._element = by_id("lab-output")
        self._prints, self._notes = by_id("lab-prints"), by_id("lab-notes")
        self._moment: object = None
        self._shown: list[tuple[int, str]] = []

    def clear(self) -> None:
        self._shown = []
        self._prints.replaceChildren()
        self._notes.replaceChildren()

    def note(self, text: str, kind: str = "") -> None:
        self._notes.append(_block(text, "data-kind", kind))
        if self._notes.childElementCount > _MOST_NOTES:
            self._notes.firstElementChild.remove()
        self._element.scrollTop = self._element.scrollHeight

    def show(self, session: LabSession) -> None:
        """Up to the step on the board, and with it any step that failed."""
        if (session, session.changes) == self._moment:
            return
        self._moment, now = (session, session.changes), session.game.tick
        end = len(session.steps) if session.has_failed and now >= session.last else now + 1
        shown: list[tuple[int, str]] = []
        room = LIMITS["printed"]
        for tick in reversed(session.printing):
            if len(shown) == _MOST_STEPS or room <= 0 or tick < session.first:
                break
            if tick < end:
                shown.insert(0, (tick, session.steps[tick].printed))
                room -= len(shown[0][1])
        if shown != self._shown:
            self._shown = shown
            self._prints.replaceChildren(*[_block(text, "data-step", n) for n, text in shown])
            self._element.scrollTop = self._element.scrollHeight
        self._prints.toggleAttribute("data-now", bool(shown) and shown[-1][0] == now > 0)


def _block(text: str, attribute: str, value: object) -> Element:
    block = document.createElement("span")
    block.textContent = text
    block.setAttribute(attribute, value)
    return block
