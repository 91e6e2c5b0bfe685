"""A mode as the player sees it."""

from typing import TYPE_CHECKING

import js

from ..play.session import COUNTDOWN, OVER, PAUSED, READY
from .browser import IS_TOUCH, link_to
from .dom import copy_of, place
from .input.keyboard import key_name
from .panels.overlay import Caption, death_line, rule_lines
from .view.scene import Scene
from .words import say

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..play.recorded_mode import RecordedMode
    from ..play.settings import Settings
    from .dom import Element, Event

    Step = tuple[str, Callable[[], object]]
    """The key of a button's word, and what it does."""


class Screen:
    """Made when its mode comes on top, and unmounted when it goes. It keeps nothing of worth.

    A subclass mounts its own controls, and says what the page's shared parts show.
    """

    shows_whole_board = False  # however small its cells: no camera follows a snake

    def __init__(self, mode: Any) -> None:
        self.mode = mode
        self.navigator = mode.navigator
        self.each_frame = [self.update]  # a part, such as a banner, adds its own
        self._owned: list[Any] = []
        self._listening = js.AbortController.new()

    def mount(self, template: str) -> None:
        self._owned += place(copy_of(template))

    def own(self, part: Any) -> Any:
        """Anything with a `remove`, such as a dialog."""
        self._owned.append(part)
        return part

    def listen(self, target: Element, event: str, action: Callable[[Event], object]) -> None:
        """For elements that outlast the screen."""
        target.addEventListener(event, action, self._listening)

    def unmount(self) -> None:
        self._listening.abort()
        for part in self._owned:
            part.remove()

    def update(self) -> None:
        """In every frame."""

    def refresh(self) -> None:
        """When the session, its state, the settings or the `moment` have changed."""

    def moment(self) -> object:
        """Anything else that the words on screen depend on."""
        return None

    def title(self) -> str:
        return say("feature-" + self.mode.name)

    def record(self) -> tuple[str, int] | None:
        """The key of a word, and the score to beat."""
        return None

    def rival(self) -> tuple[str, str] | None:
        """The key of a word, and the replay to race."""
        return None

    def scene(self, look: Settings) -> Scene:
        session = self.mode.session
        return Scene(session.game, look, session.fraction)

    def caption(self) -> Caption:
        session = self.mode.session
        if session.state == COUNTDOWN:
            return Caption(str(session.count))
        if session.finished:
            return self.ending()
        if session.state == PAUSED and session.players:
            return Caption(say("paused-title"), [self.prompt()])
        can_start = session.state == READY and (session.players or session.tally)
        return self.introduction() if can_start else Caption()

    def introduction(self) -> Caption:
        return Caption("", rule_lines(self.mode.session.game.rules) + [self.prompt()])

    def prompt(self) -> str:
        key = key_name(self.navigator.preferences["key-pause"])
        return say(self.mode.session.state + ("-touch" if IS_TOUCH else "-detail"), pause=key)

    def ending(self) -> Caption:
        session = self.mode.session
        return Caption(say(session.state + "-title"), [self.fate(), self.result()])

    def fate(self) -> str:
        death, has_won = self.mode.session.snake.death, self.mode.session.state != OVER
        return death_line(death) if death else say("won-detail") if has_won else ""

    def result(self) -> str:
        return say("score-spoken", score=self.mode.session.snake.score)

    @property
    def shares(self) -> str:
        """What the buttons that share and save give."""
        session = self.mode.session
        return "challenge" if session.players and not session.lineup else "replay"

    def share(self, *, best: bool = False) -> None:
        self.navigator.display.use("menus", "sharing", lambda it: it.share_screen(self, best=best))

    def next_step(self) -> Step | None:
        """What the end card offers besides playing again."""
        return None

    def step_to(self, name: str, argument: str = "") -> Step:
        return "next-" + name, lambda: self.navigator.go(name, argument)

    def link(self) -> str:
        """For a screen that shares no challenge."""
        return link_to("replay", str(self.mode.session.replay()))

    def file(self) -> tuple[str, str]:
        """A name, and the text."""
        replay = self.mode.session.replay()
        return f"snake-{replay.seed}-{replay.steps}", str(replay) + "\n"


class ContestScreen(Screen):
    """For a mode that keeps a best score."""

    mode: RecordedMode

    def record(self) -> tuple[str, int] | None:
        return "best", self.mode.best.score if self.mode.best else 0

    def rival(self) -> tuple[str, str] | None:
        best = self.mode.best
        return ("race-best", best.item["replay"]) if best else None

    def result(self) -> str:
        key = "new-best" if self.mode.set_best else "score-spoken"
        return say(key, score=self.mode.session.snake.score)

    def next_step(self) -> Step | None:
        return self.step_to("campaign")


class SoloScreen(ContestScreen):
    def title(self) -> str:
        settings = self.mode.settings
        twists = [say("twist-" + twist) for twist in settings["twists"]]
        if len(twists) > 1:
            twists = [say("twist-count", count=len(twists))]
        return " + ".join([say("preset-" + settings.preset)] + twists)

    def next_step(self) -> Step | None:
        records = self.navigator.records
        has_played_today = records.store.storage.keys_from("day:" + records.time()[:10])
        return self.step_to("campaign" if has_played_today else "daily")

    def introduction(self) -> Caption:
        caption, seed = super().introduction(), self.mode.settings["seed"]
        if seed is not None:
            caption.lines[-1] += " · " + say("short-seed", seed=seed)
        return caption
