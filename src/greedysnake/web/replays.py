"""The things that a player does with a recorded game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..engine.envelope import UnreadableError
from ..engine.replay import Replay
from ..play.modes.race import Race
from ..play.modes.viewer import Viewer
from .browser import now
from .features import FEATURES, with_feature
from .panels.viewer_bar import ViewerBar
from .sharing import save_file, share_link

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..play.modes.recorded import Recorded
    from ..play.storage.records import Entry
    from .page import Page


def watch(page: Page, replay: Replay) -> None:
    page.add_once(ViewerBar)
    page.cabinet.enter(Viewer(replay, now))
    if page.cabinet.session.lineup:
        with_feature(page, "match", lambda feature: feature.show_contestants(page))


def race(page: Page, replay: Replay) -> None:
    if not _is_for_one(replay):
        watch(page, replay)
        return
    mode = Race(replay, page.records)
    page.switch_to(mode)
    page.link.drop_fragment()
    page.follow(mode.contest, str(replay.seed))


def share(page: Page, replay: Replay) -> None:
    share_link(page, page.link.to("replay", str(replay)))


def save(_page: Page, replay: Replay) -> None:
    save_file(f"snake-{replay.seed}-{replay.steps}.txt", str(replay) + "\n")


def with_text(page: Page, text: str, action: Callable[[Page, Replay], None]) -> None:
    """Act on a replay from outside, or tell the player why it cannot be opened."""
    try:
        action(page, Replay.parse(text))
    except UnreadableError as error:
        page.notice.tell("replay-" + error.reason)


def watch_text(page: Page, text: str) -> None:
    with_text(page, text, watch)


def resume(page: Page, entry: Entry) -> None:
    """Go on with a saved game, in the mode that its origin names."""
    kind, _, origin = entry.item["origin"].partition(":")
    if kind in FEATURES:
        with_feature(page, kind, lambda it: _resume(page, entry, lambda: it.restore(page, origin)))
    elif kind == "race":
        _resume(page, entry, lambda: Race(Replay.parse(origin), page.records))
    elif kind:
        page.notice.tell("replay-newer")
    else:
        _resume(page, entry, lambda: page.cabinet.home)


def _resume(page: Page, entry: Entry, restore: Callable[[], Recorded]) -> None:
    cabinet = page.cabinet
    cabinet.pause()  # the game that this one replaces waits in the records
    try:
        mode = restore()
        session = mode.resume(entry, entry.replay(), now)
    except ValueError as error:
        page.notice.tell("replay-" + getattr(error, "reason", "altered"))
        return
    if mode is cabinet.home:
        cabinet.go_home()
        cabinet.session = session
    else:
        page.switch_to(mode, session)
    page.follow(entry.contest, entry.item["seed"])


def _is_for_one(replay: Replay) -> bool:
    game = replay.new_game()
    return len(game.snakes) == 1 and not game.over
