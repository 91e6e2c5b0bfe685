"""A round on one screen."""

from typing import TYPE_CHECKING

from ....play.lineup import CONTROLS
from ....play.match.mode import MatchMode
from ....play.match.plan import MatchPlan
from ....play.match.ranking import is_field
from ....play.mode import DialogMode
from ...browser import IS_TOUCH
from ...input.keyboard import key_name
from ...panels.overlay import Caption, rule_lines
from ...screen import Screen
from ...words import say
from .contestants import ContestantList, name_of
from .results import round_ending
from .setup import MatchSetup, with_names

if TYPE_CHECKING:
    from ....play.mode import Mode
    from ....play.navigator import Navigator
    from ...screen import Step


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
        if is_field(session.game):
            return Caption(self.title(), [say("how-field")] + lines)
        return Caption(say("first-to", rounds=self.mode.tally.goal), lines)

    def title(self) -> str:
        return say("mode-field") if is_field(self.mode.session.game) else super().title()

    def next_step(self) -> Step:
        return "change-match", lambda: self.navigator.go("match")

    def ending(self) -> Caption:
        return round_ending(self.mode.session)


def open_mode(navigator: Navigator, argument: str) -> Mode:
    if argument in ("bots", "field"):
        plan = MatchPlan.against_bots(touch=IS_TOUCH)
        if argument == "field":
            plan = MatchPlan.field(plan.lineup[:1])
        mode = MatchMode(navigator, with_names(plan).as_query())
        mode.start()
        return mode
    return MatchMode(navigator, argument) if argument else DialogMode(navigator, "match")


def open_screen(mode: MatchMode) -> Screen:
    return MatchScreen(mode) if mode.argument else MatchSetup(mode)
