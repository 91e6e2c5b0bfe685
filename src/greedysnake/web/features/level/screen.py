"""A level's name, goal and progress above the board, and how it ended on top of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....play.level.mode import LevelMode
from ....play.session import WON
from ...browser import link_to
from ...dom import Slot, by_id, on_click
from ...files import share_link
from ...panels.overlay import Caption
from ...screen import ContestScreen, Screen
from ...words import say

if TYPE_CHECKING:
    from ....engine.level import Level
    from ....play.session import Session


class LevelBanner:
    def __init__(self, screen: Screen, level: Level) -> None:
        screen.mount("level-parts")
        self._screen, self._level = screen, level
        self._count, self._bar = Slot(by_id("level-count")), by_id("level-progress")
        self._shown: object = None
        on_click("share-level", screen.navigator.pause)
        on_click("share-level", lambda: share_link(link_to("level", level.link_text())))

    def refresh(self, name: str) -> None:
        level = self._level
        aim = "level-clear" if level.is_cleared_by_eating else "level-endless"
        by_id("level-name").textContent = name
        by_id("level-goal").textContent = say("level-reach" if level.goal else aim, goal=level.goal)

    def update(self) -> None:
        game = self._screen.mode.session.game
        if (game, game.tick) != self._shown:
            self._shown = (game, game.tick)
            done, total = self._level.progress(game)
            self._count.show(f"{done} / {total}" if total else "")
            self._bar.hidden = not total
            self._bar.value = done / max(total, 1)


def level_ending(level: Level, session: Session, fewest: int | None) -> Caption | None:
    """`fewest` is the steps to beat. An endless level ends as any game does."""
    (done, total), steps = level.progress(session.game), session.game.tick
    if session.state == WON:
        lines = [say("level-steps", steps=steps)]
        if fewest is not None:
            lines.append(say("level-faster" if steps < fewest else "level-fewest", steps=fewest))
        return Caption(say("level-complete"), lines)
    if total and session.snake.death:
        lines = [say("death-" + session.snake.death), say("level-got", done=done, total=total)]
        return Caption(say("over-title"), lines, say("level-retry"))
    return None


class LevelScreen(ContestScreen):
    mode: LevelMode

    def __init__(self, mode: LevelMode) -> None:
        super().__init__(mode)
        self._banner = LevelBanner(self, mode.level)

    def update(self) -> None:
        self._banner.update()

    def refresh(self) -> None:
        self._banner.refresh(self.mode.title)

    def ending(self) -> Caption:
        before = self.mode.best_before
        fewest = before.steps if before and before.is_won else None
        return level_ending(self.mode.level, self.mode.session, fewest) or super().ending()


open_mode, open_screen = LevelMode, LevelScreen
