"""A level of the campaign: the steps against par, and the stars that they earn."""

from typing import TYPE_CHECKING

from ....play.campaign.mode import CampaignMode
from ....play.campaign.stages import stages_of
from ....play.mode import DialogMode
from ....play.session import WON
from ...dom import Slot, by_id, on_click
from ...screen import Screen
from ...words import say, words
from ..level.screen import LevelBanner, level_ending
from .picker import StagePicker, show_stars, title_of

if TYPE_CHECKING:
    from ....play.mode import Mode
    from ....play.navigator import Navigator
    from ...panels.overlay import Caption
    from ...screen import Step


class CampaignScreen(Screen):
    mode: CampaignMode

    def __init__(self, mode: CampaignMode) -> None:
        super().__init__(mode)
        LevelBanner(self, mode.level)
        self.refresh()  # so that the banner's first frame has the title
        self.mount("campaign-parts")
        self._steps = Slot(by_id("campaign-steps"))
        by_id("campaign-par").textContent = mode.stage.par
        self._hint = "stage-hint-" + mode.stage.name
        on_click("campaign-retry", mode.reset)

    def update(self) -> None:
        self._steps.show(self.mode.session.game.tick)

    def refresh(self) -> None:
        self.mode.title = title_of(self.mode.stage)  # for the records, in this language

    def introduction(self) -> Caption:
        caption = super().introduction()
        hints = [say(self._hint)] if words.knows(self._hint) else []
        caption.lines[-1:-1] = hints + [say("campaign-aim", par=self.mode.stage.par)]
        return caption

    def next_step(self) -> Step:
        return "campaign-pick", lambda: self.navigator.go("campaign")

    def ending(self) -> Caption:
        mode, stage, steps = self.mode, self.mode.stage, self.mode.session.game.tick
        caption = level_ending(mode.level, mode.session, mode.fewest_before) or super().ending()
        if mode.session.state == WON:
            show_stars(by_id("campaign-stars"), stage.stars(steps))
            caption.lines[0] = say("campaign-result", steps=steps, par=stage.par)
            if mode.progress.first_unfinished(stages_of(stage.campaign)) is None:
                caption.lines.append(say("campaign-finished"))
            caption.button = say("campaign-next") if stage.following else ""
        return caption


def open_mode(navigator: Navigator, argument: str) -> Mode:
    return CampaignMode(navigator, argument) if argument else DialogMode(navigator, "campaign")


def open_screen(mode: CampaignMode) -> Screen:
    return CampaignScreen(mode) if mode.argument else StagePicker(mode)
