"""What is said about a daily game, and the result that it offers to share."""

from ....play.daily.mode import DailyMode
from ....play.session import PAUSED, READY
from ...dom import by_id, on_click
from ...panels.overlay import Caption
from ...screen import ContestScreen
from ...words import say


class DailyScreen(ContestScreen):
    mode: DailyMode

    def __init__(self, mode: DailyMode) -> None:
        super().__init__(mode)
        self.mount("daily-parts")
        on_click("daily-share", lambda: self.share(best=True))

    def moment(self) -> object:
        return self.mode.session.finished and self.mode.is_stale

    def refresh(self) -> None:
        session, button = self.mode.session, by_id("daily-share")
        button.hidden = self.mode.best is None or not (session.finished or session.state == READY)
        neighbour = "again" if session.finished else "start"
        if button.previousElementSibling.id != neighbour:
            by_id(neighbour).after(button)

    def caption(self) -> Caption:
        caption = super().caption()
        if self.mode.session.state == PAUSED:
            caption.lines.insert(0, self._day())
        return caption

    def introduction(self) -> Caption:
        lines = super().introduction().lines
        return Caption(self._day(), lines[:-1] + [self._streak(), lines[-1]])

    def ending(self) -> Caption:
        score = self.mode.session.snake.score
        result = say("daily-best" if self.mode.set_best else "score-spoken", score=score)
        button = say("daily-next") if self.mode.is_stale else ""
        return Caption(self._day(), [self.fate(), result, self._streak()], button)

    def _day(self) -> str:
        return say("daily-title", day=self.mode.challenge.day)

    def _streak(self) -> str:
        if not self.mode.competes:
            return say("daily-practice")
        days = self.mode.streak()
        return say("daily-streak" if days else "daily-no-streak", days=days)


open_mode, open_screen = DailyMode, DailyScreen
