"""The steps taken against par, on the scoreboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.campaign.session import StageSession
from ..dom import Slot, by_id, from_template

if TYPE_CHECKING:
    from ...play.session import Session
    from ..page import Page


class StepCounter:
    def __init__(self, page: Page) -> None:
        counter = from_template("step-counter")
        page.words.fill(counter)
        by_id("stats").append(counter)
        self._hidden = Slot(counter, "hidden")
        self._steps = Slot(by_id("campaign-steps"))
        self._par = Slot(by_id("campaign-par"))

    def show(self, session: Session) -> None:
        self._hidden.show(not isinstance(session, StageSession))
        if isinstance(session, StageSession):
            self._steps.show(session.game.tick)
            self._par.show(session.stage.par)
