"""How a level and its stars are written."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.campaign.stages import MOST_STARS

if TYPE_CHECKING:
    from ...play.campaign.stages import Stage
    from ..words import Words


def title_of(words: Words, stage: Stage) -> str:
    return words.say("campaign-title", number=stage.number, name=words.say("stage-" + stage.name))


def star_row(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)
