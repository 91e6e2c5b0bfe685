"""A level's name, goal and progress above the board, and how it ended on top of it."""

from typing import TYPE_CHECKING

from ....play.level.mode import LevelMode
from ....play.session import WON
from ...browser import link_to
from ...dom import Slot, by_id, on_click
from ...files import share_link
from ...panels.overlay import Caption, death_line
from ...screen import ContestScreen, Screen
from ...words import say, words
from .files import tell_of_changed_mods

if TYPE_CHECKING:
    from ....engine.level import Level
    from ....play.session import Session


class LevelBanner:
    def __init__(self, screen: Screen, level: Level) -> None:
        screen.mount("level-parts")
        screen.each_frame.append(self._update)
        self._mode, self._level = screen.mode, level
        self._count, self._bar = Slot(by_id("level-count")), by_id("level-progress")
        self._name, self._goal = Slot(by_id("level-name")), Slot(by_id("level-goal"))
        self._author = Slot(by_id("level-author"))
        self._shown: object = None
        aim = "level-clear" if level.is_cleared_by_eating else "level-endless"
        self._aim = "level-reach" if level.goal else aim
        tell_of_changed_mods(level.changed_mods)
        on_click("share-level", screen.navigator.pause)
        on_click("share-level", lambda: share_link(link_to("level", level.link_text())))

    def _update(self) -> None:
        game, author = self._mode.session.game, self._level.author
        self._name.show(self._mode.title)
        if (game, game.tick, words.language) != self._shown:
            self._shown = (game, game.tick, words.language)
            self._goal.show(say(self._aim, goal=self._level.goal))
            self._author.show(author and say("level-by", author=author))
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
        lines = [death_line(session.snake.death), say("level-got", done=done, total=total)]
        return Caption(say("over-title"), lines, say("level-retry"))
    return None


class LevelScreen(ContestScreen):
    mode: LevelMode

    def __init__(self, mode: LevelMode) -> None:
        super().__init__(mode)
        LevelBanner(self, mode.level)

    def ending(self) -> Caption:
        before = self.mode.best_before
        fewest = before.steps if before and before.is_won else None
        return level_ending(self.mode.level, self.mode.session, fewest) or super().ending()


open_mode, open_screen = LevelMode, LevelScreen
