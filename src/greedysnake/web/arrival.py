"""What the page opens with: whatever the link carries, or else a game that was left unfinished."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .dom import window

if TYPE_CHECKING:
    from ..play.storage.records import Entry
    from .page import Page


def arrive(page: Page) -> None:
    window.addEventListener("hashchange", lambda _event: _open_fragment(page))
    if not _open_fragment(page):
        unfinished = [entry for entry in page.records.unfinished() if _suits_link(page, entry)]
        if unfinished:
            from .replays import resume

            resume(page, unfinished[-1])


def _open_fragment(page: Page) -> bool:
    fragment = page.link.fragment
    if not fragment.startswith(("replay=", "snake")):
        return False
    from .replays import watch_text

    watch_text(page, fragment)
    return True


def _suits_link(page: Page, entry: Entry) -> bool:
    """A link names a game, and that is the game that opens. The other waits in the records."""
    if page.linked_settings is None:
        return True
    same_seed = page.link.seed is None or entry.item["seed"] == str(page.link.seed)
    return same_seed and entry.contest == page.cabinet.home.contest
