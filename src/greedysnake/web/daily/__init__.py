"""The daily challenge in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.daily.daily import Daily
from ..replays import resume
from .herald import Herald

if TYPE_CHECKING:
    from ..page import Page


def open_feature(page: Page, _text: str) -> None:
    page.cabinet.go_home()  # which saves a daily game in progress, to be found below
    daily = restore(page, "")
    saved = daily.unfinished()
    if saved:
        resume(page, saved)
    if not isinstance(page.cabinet.mode, Daily):
        page.switch_to(daily)
    # An address that names something else would keep a reload from resuming the game.
    page.link.drop_fragment()
    page.follow(daily.contest, "")


def restore(page: Page, origin: str) -> Daily:
    page.part(Herald)
    return Daily(page.preferences.settings("classic"), page.records, origin)
