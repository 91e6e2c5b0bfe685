"""A round on one screen."""

from typing import TYPE_CHECKING

from ....play.lineup import CONTROLS
from ....play.match.mode import MatchMode
from ....play.mode import DialogMode
from ...browser import IS_TOUCH
from ...input.keyboard import key_name
from ...panels.overlay import Caption, rule_lines
from ...screen import Screen
from ...words import say
from .contestants import ContestantList, name_of
from .results import round_ending
from .setup import MatchSetup

if TYPE_CHECKING:
    from ....play.mode import Mode
    from ....play.navigator import Navigator


class MatchScreen(Screen):
    mode: MatchMode

    def __init__(self, mode: MatchMode) -> None:
        super().__init__(mode)
        ContestantList(self)

    def introduction(self) -> Caption:
        session = self.mode.session
        lines = [
            name_of(contestant, seat) + " — " + say("driver-" + contestant.driver)
            for seat, contestant in enumerate(session.lineup)
            if contestant.driver in CONTROLS and len(session.players) > 1
        ]
        start = key_name(self.navigator.preferences["key-start"])
        lines += rule_lines(session.game.rules)
        lines.append(say("ready-touch" if IS_TOUCH else "ready-match", start=start))
        return Caption(say("first-to", rounds=self.mode.tally.goal), lines, side="middle")

    def ending(self) -> Caption:
        return round_ending(self.mode.session)


def open_mode(navigator: Navigator, argument: str) -> Mode:
    return MatchMode(navigator, argument) if argument else DialogMode(navigator, "match")


def open_screen(mode: MatchMode) -> Screen:
    return MatchScreen(mode) if mode.argument else MatchSetup(mode)
