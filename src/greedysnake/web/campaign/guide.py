"""What the overlay says before a level of the campaign, and once it is complete."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.campaign.progress import Progress
from ...play.campaign.session import StageSession
from ...play.session import READY, WON
from ..dom import by_id
from ..input.buttons import game_button
from ..panels.overlay import Caption, twist_lines
from .labels import star_row, title_of
from .picker import Picker

if TYPE_CHECKING:
    from ...play.campaign.stages import Stage
    from ...play.session import Session
    from ..page import Page


class Guide:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._words = page.words
        self._stars = by_id("campaign-stars")
        game_button("campaign-retry", page.cabinet.reset)
        game_button("campaign-pick", lambda: page.part(Picker).open())
        page.narrators.append(self._narrate)

    def _narrate(self, session: Session) -> Caption | None:
        is_ours = isinstance(session, StageSession)
        by_id("campaign-pick").hidden = not is_ours
        self._stars.hidden = by_id("campaign-retry").hidden = not (is_ours and session.state == WON)
        if not isinstance(session, StageSession):
            return None
        session.title = title_of(self._words, session.stage)  # for the banner, in this language
        if session.state == READY:
            return self._introduction(session.stage)
        return self._praise(session) if session.state == WON else None

    def _introduction(self, stage: Stage) -> Caption:
        say = self._words.say
        lines = twist_lines(self._words, stage.level.twists)
        if stage.level.wrap:
            lines.append(say("campaign-wraps"))
        lines.append(say("campaign-aim", par=stage.par))
        lines.append(say("ready-touch" if self._page.touch else "ready-detail"))
        return Caption("", "\n".join(lines))

    def _praise(self, session: StageSession) -> Caption:
        say, stage, steps = self._words.say, session.stage, session.game.tick
        stars, fewest = stage.stars(steps), session.fewest_steps
        self._stars.textContent = star_row(stars)
        self._stars.setAttribute("aria-label", say("campaign-stars", stars=stars))
        lines = [say("campaign-result", steps=steps, par=stage.par)]
        if fewest is not None:
            beaten = steps < fewest
            lines.append(say("level-faster") if beaten else say("level-fewest", steps=fewest))
        if Progress(self._page.archive).first_unfinished() is None:
            lines.append(say("campaign-finished"))
        button = say("campaign-next") if stage.following else ""
        return Caption(say("level-complete"), "\n".join(lines), button, "middle")
