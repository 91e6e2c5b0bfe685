"""What the overlay says about a daily game, and the result that it offers to share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.daily.daily import Daily
from ...play.session import READY
from ..dom import by_id
from ..input.buttons import game_button
from ..panels.overlay import Caption, twist_lines
from ..sharing import share_link

if TYPE_CHECKING:
    from ...play.session import Session
    from ..page import Page


class Herald:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._words = page.words
        game_button("daily-share", self._share)
        page.narrators.append(self._narrate)

    def _narrate(self, session: Session) -> Caption | None:
        daily = self._page.cabinet.mode
        by_id("daily-share").hidden = not (isinstance(daily, Daily) and daily.best())
        if not isinstance(daily, Daily):
            return None
        if session.state == READY:
            return self._introduction(daily)
        return self._verdict(daily, session) if session.finished else None

    def _introduction(self, daily: Daily) -> Caption:
        say, challenge = self._words.say, daily.challenge
        prompt = say("ready-touch" if self._page.touch else "ready-detail")
        lines = twist_lines(self._words, challenge.twists) + [self._streak(daily), prompt]
        return Caption(say("daily-title", day=challenge.day), "\n".join(lines), side="top")

    def _verdict(self, daily: Daily, session: Session) -> Caption:
        say, snake = self._words.say, session.snake
        is_record = snake.score > (session.best or 0)
        lines = [
            say("death-" + snake.death if snake.death else "won-detail"),
            say("daily-best" if is_record else "score-spoken", score=snake.score),
            self._streak(daily),
        ]
        is_stale = daily.today() != daily.challenge.day
        title = say("daily-title", day=daily.challenge.day)
        return Caption(title, "\n".join(lines), say("daily-next") if is_stale else "")

    def _streak(self, daily: Daily) -> str:
        days = daily.streak()
        return self._words.say("daily-streak" if days else "daily-no-streak", days=days)

    def _share(self) -> None:
        daily, say = self._page.cabinet.mode, self._words.say
        best = daily.best()
        if best and isinstance(daily, Daily):
            lines = [
                "greedysnake · " + say("daily-title", day=daily.challenge.day),
                " + ".join([say("twist-" + twist) for twist in daily.challenge.twists]),
                say("score-spoken", score=best.score) + " · " + self._streak(daily),
                self._page.link.to("replay", best.item["replay"]),
            ]
            share_link(self._page, "\n".join(lines))
