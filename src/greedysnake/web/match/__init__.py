"""Couch play in the page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.match.match import Match
from .contestants import ContestantList
from .results import ResultsTable
from .setup_panel import SetupPanel

if TYPE_CHECKING:
    from ..page import Page


def open_feature(page: Page, _text: str) -> None:
    show_contestants(page)
    page.part(SetupPanel).open()


def restore(page: Page, origin: str) -> Match:
    show_contestants(page)
    return Match.from_origin(origin, page.records, page.link.next_seed)


def show_contestants(page: Page) -> None:
    """From now on, every game of several snakes gets a roster and a table of results."""
    page.add_once(ContestantList)
    page.part(ResultsTable)
