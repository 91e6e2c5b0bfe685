"""A replay: what it is of, and the controls for watching it."""

from typing import TYPE_CHECKING

from ....engine.names import names_at
from ....play.replay.mode import ReplayMode
from ....play.route import HOME
from ...dom import Slot, by_id, on_click
from ...menus.speed_menu import SpeedMenu
from ...panels.overlay import Caption
from ...screen import Screen
from ...words import say, words
from ..level.files import tell_of_changed_mods
from ..match.contestants import ContestantList

if TYPE_CHECKING:
    from ...screen import Step


class ReplayScreen(Screen):
    mode: ReplayMode

    def __init__(self, mode: ReplayMode) -> None:
        super().__init__(mode)
        self.mount("replay-parts")
        tell_of_changed_mods(mode.replay.start.changed_mods)
        SpeedMenu(self, "viewer-speed")
        if mode.session.lineup:
            ContestantList(self)
        self._seek, self._position = by_id("seek"), Slot(by_id("position"))
        self._shown: object = None
        self._seek.max = mode.replay.steps
        self._seek.addEventListener("input", lambda _e: mode.session.seek(int(self._seek.value)))
        on_click("step-back", lambda: mode.session.nudge(-1))
        on_click("step-on", lambda: mode.session.nudge(1))
        on_click("replay-play", lambda: self.navigator.go(*self._subject()[1:]))

    def update(self) -> None:
        session = self.mode.session
        tick = session.game.tick if session.goal is None else session.goal
        if (tick, session.goal) != self._shown:
            self._shown = (tick, session.goal)
            self._seek.value = tick
            self._position.show(f"{tick if session.goal is None else '…'} / {session.steps}")

    def refresh(self) -> None:
        title, name, _ = self._subject()
        player = "" if self.mode.session.lineup else names_at(self.mode.replay, 0)[0]
        by_id("replay-subject").hidden = not (name or player)
        by_id("replay-name").textContent = " · ".join([text for text in (player, title) if text])
        by_id("replay-play").hidden = not name
        by_id("replay-play").textContent = name and say("play-this-" + name)

    def rival(self) -> tuple[str, str] | None:
        return None if self.mode.session.lineup else ("race-this", self.mode.argument)

    def next_step(self) -> Step:
        _, name, argument = self._subject()
        if name:
            return "play-this-" + name, lambda: self.navigator.go(name, argument)
        return "your-own", lambda: self.navigator.go(*HOME)

    def ending(self) -> Caption:
        if not self.mode.session.lineup:
            return Caption("", [say("replay-ends")], say("watch-again"))
        from ..match.results import round_ending  # only now, since it brings the bots

        caption = round_ending(self.mode.session)
        return Caption(caption.title, caption.lines, say("watch-again"))

    def _subject(self) -> tuple[str, str, str]:
        """The title of the day or level that it is of, and the mode and argument that play that."""
        fields, level = self.mode.replay.fields, self.mode.session.level
        if "day" in fields:
            return say("feature-daily") + " " + fields["day"][:10], "daily", fields["day"]
        if level is None:
            return "", "", ""
        if "stage" in fields:
            key = "stage-" + fields["stage"]
            return say(key) if words.knows(key) else level.name, "campaign", fields["stage"]
        return level.name or say("feature-level"), "level", level.link_text()


open_mode, open_screen = ReplayMode, ReplayScreen
