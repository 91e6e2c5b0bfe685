"""A race: the ghost, its score, and who won."""

from typing import TYPE_CHECKING

from ....play.race.mode import RaceMode
from ...panels.overlay import Caption
from ...screen import Screen
from ...words import say
from ..level.screen import LevelBanner

if TYPE_CHECKING:
    from ....play.settings import Settings
    from ...view.scene import Scene


class RaceScreen(Screen):
    mode: RaceMode

    def __init__(self, mode: RaceMode) -> None:
        super().__init__(mode)
        if mode.level:
            LevelBanner(self, mode.level)

    def moment(self) -> object:
        return self.mode.session.lead

    def record(self) -> tuple[str, int]:
        return "ghost", self.mode.session.ghost.game.snakes[0].score

    def scene(self, look: Settings) -> Scene:
        scene, ghost = super().scene(look), self.mode.session.ghost
        scene.ghost, scene.ghost_fraction = ghost.game, ghost.clock.fraction
        return scene

    def introduction(self) -> Caption:
        caption = super().introduction()
        caption.lines.insert(0, say("race-aim"))
        return caption

    def ending(self) -> Caption:
        session, ghost = self.mode.session, self.mode.session.ghost.game
        if session.lead is None:
            return Caption(say(session.state + "-title"))
        lines = [self.fate() if session.snake.death else ""]
        lines.append(say("race-scores", you=session.snake.score, ghost=ghost.snakes[0].score))
        if session.snake.alive:
            lines.append(say("race-steps", you=session.game.tick, ghost=ghost.tick))
        if self.mode.set_best:
            lines.append(say("new-best", score=session.snake.score))
        title = ("race-lost", "race-drawn", "race-won")[session.lead + 1]
        return Caption(say(title), lines, say("race-again"))


open_mode, open_screen = RaceMode, RaceScreen
