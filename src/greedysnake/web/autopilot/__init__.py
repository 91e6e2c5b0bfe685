"""The autopilot in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.autopilot.demo import Demo
from ..browser import now
from .bar import AutopilotBar

if TYPE_CHECKING:
    from ..page import Page


def open_feature(page: Page, _text: str) -> None:
    page.add_once(AutopilotBar)
    page.switch_to(Demo(page.cabinet.home.settings, page.link.next_seed, now))
