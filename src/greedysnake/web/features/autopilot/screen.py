"""The autopilot's speed, its route, and how far it has come."""

from typing import TYPE_CHECKING

from ....play.autopilot.mode import AutopilotMode
from ....play.route import HOME
from ...dom import Slot, by_id
from ...menus.speed_menu import SpeedMenu
from ...panels.overlay import Caption
from ...screen import Screen
from ...words import say

if TYPE_CHECKING:
    from ....play.settings import Settings
    from ...screen import Step
    from ...view.scene import Scene


class AutopilotScreen(Screen):
    mode: AutopilotMode
    shows_whole_board = True

    def __init__(self, mode: AutopilotMode) -> None:
        super().__init__(mode)
        self.mount("autopilot-parts")
        SpeedMenu(self, "autopilot-speed")
        self._steps, self._route = Slot(by_id("autopilot-steps")), by_id("autopilot-route")

    def update(self) -> None:
        self._steps.show(self.mode.session.game.tick)

    def rival(self) -> tuple[str, str]:
        return "race-this", str(self.mode.session.replay())

    def scene(self, look: Settings) -> Scene:
        scene = super().scene(look)
        if self._route.checked and not scene.game.over:
            scene.route = self.mode.session.pilot.route
        return scene

    def next_step(self) -> Step:
        return "your-turn", lambda: self.navigator.go(*HOME)

    def ending(self) -> Caption:
        game = self.mode.session.game
        title = say("autopilot-won" if game.won else "over-title")
        return Caption(title, [say("autopilot-took", steps=game.tick)])


open_mode, open_screen = AutopilotMode, AutopilotScreen
