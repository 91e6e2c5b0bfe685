"""The live word on whether the draft can be played."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.level import LevelError
from ..dom import Slot, by_id, window
from ..level import describe_error
from .viewport import place

if TYPE_CHECKING:
    from ...engine.level import Level
    from ...play.editor.workbench import Workbench
    from ..page import Page
    from .hand import Hand

_MOST_CELLS_CHECKED_AT_ONCE = 2500
_REST_MS = 700  # a larger board takes long enough to check that it waits for the hand to rest


class Verdict:
    def __init__(self, page: Page, bench: Workbench, hand: Hand) -> None:
        self._page = page
        self._bench = bench
        self._hand = hand
        self.marker = by_id("editor-flaw")
        self._text = Slot(by_id("editor-verdict"))
        self._flawed = Slot(by_id("editor-verdict"), "data-flawed")
        self._timer = 0
        self._checked: object = None
        self._outcome: Level | LevelError

    def refresh(self) -> None:
        window.clearTimeout(self._timer)
        draft = self._bench.draft
        if draft.width * draft.height <= _MOST_CELLS_CHECKED_AT_ONCE:
            self.level()
        else:
            self.marker.hidden = True
            self._timer = window.setTimeout(self._after_rest, _REST_MS)

    def level(self) -> Level | None:
        """Check the draft now and say the outcome. None if it cannot be played."""
        if self._bench.draft is not self._checked:
            self._checked = self._bench.draft
            try:
                self._outcome = self._bench.draft.level()
            except LevelError as error:
                self._outcome = error
        outcome = self._outcome
        self._flawed.show(isinstance(outcome, LevelError))
        self.marker.hidden = True
        if isinstance(outcome, LevelError):
            self._text.show(self._complaint(outcome))
            if outcome.cell:
                self.marker.hidden = False
                place(self.marker, outcome.cell)
            return None
        self._text.show(self._promise(outcome))
        return outcome

    def _after_rest(self) -> None:
        if not self._hand.is_down:
            self.level()

    def _complaint(self, error: LevelError) -> str:
        say = self._page.words.say
        if error.reason == "no-start":  # a file's advice is to type an arrow
            return say("editor-no-start")
        text = describe_error(self._page, LevelError(error.reason, None, None, error.details))
        if error.cell is None:
            return text
        return say("editor-flaw-at", flaw=text, x=error.cell[0] + 1, y=error.cell[1] + 1)

    def _promise(self, level: Level) -> str:
        say = self._page.words.say
        if level.goal:
            return say("editor-ready-goal", goal=level.goal)
        return say("editor-ready-apples" if level.is_cleared_by_eating else "editor-ready-endless")
