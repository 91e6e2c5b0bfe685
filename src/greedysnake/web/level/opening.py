"""The ways in which a level comes to be played: a link, a file or a saved game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...engine.level import Level, LevelError
from ...engine.level.reader import could_be_a_level
from ...engine.replay import MOST_CHARACTERS
from ...play.level import LevelMode
from ...play.level.mode import origin_of
from .. import replays
from ..dom import document, window
from .banner import show_levels
from .files import read_level_file, read_text
from .wording import describe_error

if TYPE_CHECKING:
    from typing import Any

    from ..page import Page


def open_feature(page: Page, text: str) -> None:
    """The address keeps naming the level, so a reload comes here and goes on with the game."""
    try:
        level = Level.from_link(text)
    except LevelError as error:
        _refuse(page, error)
        return
    saves = [e for e in page.records.unfinished() if e.item["origin"] == origin_of(level)]
    before = page.cabinet.session
    if saves:
        replays.resume(page, saves[-1])
    if page.cabinet.session is before:
        play(page, level)


def restore(page: Page, origin: str) -> LevelMode:
    mode = _mode_for(page, Level.from_link(origin))
    _name_in_address(mode.level)
    return mode


def play(page: Page, level: Level) -> None:
    page.switch_to(_mode_for(page, level))
    _name_in_address(level)


def open_file(page: Page, file: Any) -> None:
    """A file that may hold a level, a level's link or a replay."""

    def accept(text: str) -> None:
        if could_be_a_level(text):
            read_level_file(page, file, lambda level: play(page, level))
        else:
            replays.watch_text(page, text)

    page.cabinet.pause()
    for dialog in document.querySelectorAll("dialog[open]:not(#failure)"):
        dialog.close()
    if 0 <= file.size <= 2 * MOST_CHARACTERS:
        read_text(file, accept, lambda: page.notice.tell("level-unreadable"))
    else:
        _refuse(page, LevelError("too-big"))


def _mode_for(page: Page, level: Level) -> LevelMode:
    show_levels(page)
    settings = page.cabinet.home.settings.paced(relaxed=page.preferences["relaxed"])
    return LevelMode(level, settings, page.records, page.link.next_seed)


def _name_in_address(level: Level) -> None:
    window.history.replaceState(None, "", "#level=" + level.link_text())


def _refuse(page: Page, error: LevelError) -> None:
    page.notice.tell("level-refused", fault=describe_error(page, error))
