"""Online rooms in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..match import show_contestants
from .screen import RoomScreen

if TYPE_CHECKING:
    from ..page import Page


def open_feature(page: Page, code: str) -> None:
    """Join the room with this code, or with none, create one."""
    show_contestants(page)
    page.part(RoomScreen).enter(code)
