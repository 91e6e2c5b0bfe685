"""Keeps the achievements up to date between games, and announces them."""

from typing import TYPE_CHECKING

from ...play.looks.achievements import Achievements
from ...play.looks.catalogue import LOCKS
from ..browser import now
from ..dom import by_id, window
from ..notice import notice
from ..words import say

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...play.navigator import Navigator
    from ..screen import Screen

_SLICE_MS = 4


class Watcher:
    def __init__(self, navigator: Navigator) -> None:
        self.achievements = Achievements(navigator.records)
        self._store = navigator.records.store
        self._counted = -1  # the store's writes, when counting last began
        self._counting: Iterator[None] | None = None
        self._noticed: object = None
        self._has_announced = False
        window.addEventListener("storage", self._on_other_tab)

    def show(self, screen: Screen) -> None:
        session = screen.mode.session
        if session.running:
            if self._has_announced:
                by_id("toast").replaceChildren()
            self._has_announced = False
            return
        if session.finished and session is not self._noticed:
            self._noticed = session
            self.achievements.notice(session, screen.mode.name)
        if self.count() and self.achievements.news and not session.has_just_ended:
            self._announce()

    def _on_other_tab(self, _event: object) -> None:
        self._counted = -1

    def count(self) -> bool:
        """Go on for a moment. Says whether the counts are up to date."""
        if self._counting is None:
            if self._store.writes == self._counted:
                return True
            self._counted, self._counting = self._store.writes, self.achievements.update()
        deadline = now() + _SLICE_MS
        for _ in self._counting:
            if now() > deadline:
                return False
        self._counting = None
        return True

    def _announce(self) -> None:
        news, self.achievements.news = self.achievements.news, []
        if len(news) == 1:
            text = say("earned-one", name=say("achievement-" + news[0]))
        else:
            text = say("earned-many", count=len(news))
        opens_a_look = any(lock in news for lock in LOCKS.values())
        notice.flash(text + " · " + say("earned-look") if opens_a_look else text)
        self._has_announced = True


_watchers: list[Watcher] = []


def watcher_of(navigator: Navigator) -> Watcher:
    """The gallery shares it with the page."""
    if not _watchers:
        _watchers.append(Watcher(navigator))
    return _watchers[0]
