"""The live word on whether the draft can be played."""

from typing import TYPE_CHECKING

from ....engine.level import LevelError
from ...dom import Slot, by_id, window
from ...notice import describe
from ...words import say
from .viewport import put_marker

if TYPE_CHECKING:
    from ....engine.level import Level
    from ....play.editor.history import DraftHistory
    from .tool import Tool

_MOST_CELLS_CHECKED_AT_ONCE = 2500
_REST_MS = 700  # a larger board takes long enough to check that it waits for the tool to rest


class PlayabilityLine:
    def __init__(self, history: DraftHistory, tool: Tool) -> None:
        self._history = history
        self._tool = tool
        self.marker = by_id("editor-flaw")
        self._text = Slot(by_id("editor-verdict"))
        self._flawed = Slot(by_id("editor-verdict"), "data-flawed")
        self._timer = 0
        self._checked: object = None
        self._outcome: Level | LevelError

    def refresh(self) -> None:
        window.clearTimeout(self._timer)
        draft = self._history.draft
        if draft.width * draft.height <= _MOST_CELLS_CHECKED_AT_ONCE:
            self.level()
        else:
            self.marker.hidden = True
            self._timer = window.setTimeout(self._after_rest, _REST_MS)

    def remove(self) -> None:
        window.clearTimeout(self._timer)

    def level(self) -> Level | None:
        """Check the draft now and say the outcome. None if it cannot be played."""
        if self._history.draft is not self._checked:
            self._checked = self._history.draft
            try:
                self._outcome = self._history.draft.level()
            except LevelError as error:
                self._outcome = error
        outcome = self._outcome
        self._flawed.show(isinstance(outcome, LevelError))
        self.marker.hidden = True
        if isinstance(outcome, LevelError):
            self._text.show(self._complaint(outcome))
            if outcome.cell:
                self.marker.hidden = False
                put_marker(self.marker, outcome.cell)
            return None
        warnings = [say("level-warning-" + w.reason, **w.details) for w in outcome.warnings]
        self._text.show(" ".join([self._promise(outcome)] + warnings))
        return outcome

    def _after_rest(self, *_lateness: object) -> None:
        if not self._tool.is_down:
            self.level()

    def _complaint(self, error: LevelError) -> str:
        if error.reason == "no-start":  # a file's advice is to type an arrow
            return say("editor-no-start")
        if error.reason == "lone-warp" and error.details["count"] == 1:
            return say("editor-lone-warp")
        text = describe(LevelError(error.reason, None, None, error.details))
        if error.cell is None:
            return text
        return say("editor-flaw-at", flaw=text, x=error.cell[0] + 1, y=error.cell[1] + 1)

    def _promise(self, level: Level) -> str:
        if level.goal:
            return say("editor-ready-goal", goal=level.goal)
        return say("editor-ready-apples" if level.is_cleared_by_eating else "editor-ready-endless")
