"""Putting a level of the campaign on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.campaign.campaign import Campaign
from ..replays import resume

if TYPE_CHECKING:
    from ...play.campaign.stages import Stage
    from ...play.settings import Settings
    from ..page import Page


def look_of(page: Page) -> Settings:
    return page.cabinet.home.settings.paced(relaxed=page.preferences["relaxed"])


def stage_in_play(page: Page) -> Stage | None:
    mode = page.cabinet.mode
    return mode.stage if isinstance(mode, Campaign) else None


def play_stage(page: Page, stage: Stage) -> None:
    """Go on with the level's unfinished game, if it has one."""
    page.cabinet.go_home()  # which saves a game in progress, to be found below
    campaign = Campaign(stage, look_of(page), page.records)
    saved = campaign.unfinished()
    if saved:
        resume(page, saved)
    if stage_in_play(page) is None:
        page.switch_to(campaign)
    # An address that names something else would keep a reload from resuming the game.
    page.link.drop_fragment()
    page.follow(campaign.contest, "")
