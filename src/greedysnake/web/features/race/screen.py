"""A race: the ghost, its score, and who won."""

from typing import TYPE_CHECKING

from ....play.daily.results import days_in_a_row
from ....play.race.mode import RaceMode
from ...panels.overlay import Caption
from ...screen import Screen
from ...words import say
from ..level.screen import LevelBanner

if TYPE_CHECKING:
    from ....play.settings import Settings
    from ...screen import Step
    from ...view.scene import Scene

_GHOST_RESULTS = ("race-lost", "race-drawn", "race-won")
_CHALLENGE_RESULTS = ("challenge-lost", "race-drawn", "challenge-won")


class RaceScreen(Screen):
    mode: RaceMode

    def __init__(self, mode: RaceMode) -> None:
        super().__init__(mode)
        if mode.level:
            LevelBanner(self, mode.level)

    def moment(self) -> object:
        return self.mode.session.lead, self.mode.to_beat

    def title(self) -> str:
        return super().title() if self.mode.sender is None else say("challenge")

    def record(self) -> tuple[str, int]:
        if self.mode.sender is not None and self.mode.to_beat:
            return "to-beat", self.mode.to_beat.snakes[0].score
        return "ghost", self.mode.session.ghost.game.snakes[0].score

    def scene(self, look: Settings) -> Scene:
        scene, ghost = super().scene(look), self.mode.session.ghost
        scene.ghost, scene.ghost_fraction = ghost.game, ghost.clock.fraction
        return scene

    def introduction(self) -> Caption:
        mode, caption = self.mode, super().introduction()
        aim = say("race-aim")
        if mode.sender is not None:
            caption.title, aim = self._aim(), say("challenge-from", name=self._rival_name())
        caption.lines[:0] = [aim] + self._about_the_day()
        return caption

    def next_step(self) -> Step:
        if self.mode.sender is None:
            return self.step_to("match", "bots")
        return "send-back", self.share

    def ending(self) -> Caption:
        session, ghost = self.mode.session, self.mode.session.ghost.game
        if session.lead is None:
            return Caption(say(session.state + "-title"))
        you, name = session.snake, self._rival_name()
        lines = [self.fate() if you.death else ""]
        lines.append(say("race-scores", you=you.score, name=name, theirs=ghost.snakes[0].score))
        if you.alive:
            lines.append(say("race-steps", you=session.game.tick, name=name, theirs=ghost.tick))
        if self.mode.set_best:
            lines.append(say("daily-best" if self.mode.day else "new-best", score=you.score))
        if self.mode.day and self.mode.competes and days_in_a_row(self.navigator.records):
            lines.append(say("daily-streak", days=days_in_a_row(self.navigator.records)))
        titles = _GHOST_RESULTS if self.mode.sender is None else _CHALLENGE_RESULTS
        return Caption(say(titles[session.lead + 1], name=name), lines, say("race-again"))

    def _rival_name(self) -> str:
        sender = self.mode.sender
        return sender or say("the-ghost" if sender is None else "your-friend")

    def _aim(self) -> str:
        game = self.mode.to_beat
        if game and self.mode.session.is_finish(game):
            return say("steps-to-beat", steps=game.tick)
        return say("score-to-beat", score=game.snakes[0].score if game else "…")

    def _about_the_day(self) -> list[str]:
        day = self.mode.day
        return (
            [say("race-daily" if self.mode.competes else "race-other-day", day=day)] if day else []
        )


open_mode, open_screen = RaceMode, RaceScreen
