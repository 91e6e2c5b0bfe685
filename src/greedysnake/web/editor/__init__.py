"""The level editor in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .editor import Editor

if TYPE_CHECKING:
    from ..page import Page


def open_feature(page: Page, text: str) -> None:
    """With a level's link text, that level takes the draft's place."""
    page.part(Editor).open(text)
