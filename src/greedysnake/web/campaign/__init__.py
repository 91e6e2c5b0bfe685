"""The campaign in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.campaign.campaign import Campaign
from ...play.campaign.stages import STAGES, stage_named
from ..level import show_levels
from .guide import Guide
from .launch import look_of, play_stage
from .picker import Picker
from .step_counter import StepCounter

if TYPE_CHECKING:
    from ..page import Page


def open_feature(page: Page, text: str) -> None:
    """The level whose number the link gives, or else the picker."""
    _show_campaign(page)
    linked = [stage for stage in STAGES if str(stage.number) == text]
    if linked:
        play_stage(page, linked[0])
    else:
        page.link.drop_fragment()
        page.part(Picker).open()


def restore(page: Page, origin: str) -> Campaign:
    _show_campaign(page)
    return Campaign(stage_named(origin), look_of(page), page.records)


def _show_campaign(page: Page) -> None:
    show_levels(page)
    page.part(Guide)
    page.add_once(StepCounter)
