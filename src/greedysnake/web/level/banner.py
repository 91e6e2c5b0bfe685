"""A level's name, goal and progress above the board, and how it began and ended on top of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.level import LevelSession
from ...play.session import OVER, READY, WON
from ..dom import Slot, by_id
from ..input.buttons import game_button
from ..input.keyboard import key_name
from ..panels.overlay import Caption, twist_lines
from ..sharing import share_link
from .wording import describe_goal

if TYPE_CHECKING:
    from ...play.session import Session
    from ..page import Page


def show_levels(page: Page) -> None:
    """From now on, every level session gets the banner."""
    page.add_once(Banner)


class Banner:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._hidden = Slot(by_id("level-banner"), "hidden")
        self._name = Slot(by_id("level-name"))
        self._goal = Slot(by_id("level-goal"))
        self._count = Slot(by_id("level-count"))
        self._bar = by_id("level-progress")
        self._shown: object = None
        game_button("share-level", self._share)
        page.narrators.insert(0, self._narrate)  # so that modes built on levels have the last word

    def show(self, session: Session) -> None:
        self._hidden.show(not isinstance(session, LevelSession))
        moment = (session, session.game.tick, self._page.words.language)
        if moment == self._shown or not isinstance(session, LevelSession):
            return
        self._shown = moment
        done, total = session.level.progress(session.game)
        self._name.show(session.title)
        self._goal.show(describe_goal(self._page, session.level))
        self._count.show(f"{done} / {total}" if total else "")
        self._bar.hidden = not total
        self._bar.value = done / max(total, 1)

    def _share(self) -> None:
        page, session = self._page, self._page.cabinet.session
        if isinstance(session, LevelSession):
            page.cabinet.pause()
            share_link(page, page.link.to("level", session.level.link_text()))

    def _narrate(self, session: Session) -> Caption | None:
        if not isinstance(session, LevelSession):
            return None
        if session.state == READY:
            return self._introduction(session)
        if session.state == WON:
            return self._praise(session)
        say, death = self._page.words.say, session.snake.death
        done, total = session.level.progress(session.game)
        if session.state == OVER and total and death:
            lines = [say("death-" + death), say("level-got", done=done, total=total)]
            return Caption(say("over-title"), "\n".join(lines), say("level-retry"))
        return None

    def _introduction(self, session: LevelSession) -> Caption:
        page = self._page
        pause = key_name(page.preferences["key-pause"])
        prompt = page.words.say("ready-touch" if page.touch else "ready-detail", pause=pause)
        return Caption("", "\n".join(twist_lines(page.words, session.level.twists) + [prompt]))

    def _praise(self, session: LevelSession) -> Caption:
        say, steps, fewest = self._page.words.say, session.game.tick, session.fewest_steps
        lines = [say("level-steps", steps=steps)]
        if fewest is not None:
            beaten = steps < fewest
            lines.append(say("level-faster") if beaten else say("level-fewest", steps=fewest))
        return Caption(say("level-complete"), "\n".join(lines))
