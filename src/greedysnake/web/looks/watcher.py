"""Keeps the achievements up to date between games, and announces them."""

from typing import TYPE_CHECKING

from ...play.looks.achievements import Achievements
from ...play.looks.catalogue import LOCKS
from ..browser import now
from ..dom import by_id
from ..notice import notice
from ..words import say

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...play.navigator import Navigator
    from ..screen import Screen

_SLICE_MS = 4
_LOOK_EVERY = 30  # frames


class Watcher:
    def __init__(self, navigator: Navigator) -> None:
        self.achievements = Achievements(navigator.records)
        self._store = navigator.records.store
        self._counted: list[str] | None = None  # the store's keys: every result adds one
        self._counting: Iterator[None] | None = None
        self._frames = 0
        self._has_announced = False

    def show(self, screen: Screen) -> None:
        session = screen.mode.session
        if session.running:
            if self._has_announced:
                by_id("toast").replaceChildren()
            self._frames, self._has_announced = 0, False
            return
        if self._frames % _LOOK_EVERY == 0:
            self.achievements.notice(session, screen.mode.name)
        if self._counting or self._frames % _LOOK_EVERY == 0:
            self.count()
        self._frames += 1
        if self.achievements.news and not (self._counting or session.has_just_ended):
            self._announce()

    def count(self) -> bool:
        """Go on for a moment. Says whether the counts are up to date."""
        if self._counting is None:
            slots = self._store.slots()
            if slots == self._counted:
                return True
            self._counted, self._counting = slots, self.achievements.update()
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
