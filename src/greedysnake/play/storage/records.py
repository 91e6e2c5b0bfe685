"""Best scores, recent games, and games that were left in the middle."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.replay import Replay
    from ..session import Session
    from .archive import Archive, Item

MOST_RECENT_GAMES = 500


class Entry:
    """One stored game. A game's key is `KIND:TIME/NONCE:CONTEST`, so keys sort by time."""

    def __init__(self, key: str, item: Item) -> None:
        self.key = key
        self.item = item
        self.contest = key.rpartition(":")[2]
        self.when: str = item["when"]
        self.score: int = item["score"]
        self.ending: str = item["ending"]

    def replay(self) -> Replay:
        from ...engine.replay import Replay

        return Replay.parse(self.item["replay"])


class Records:
    def __init__(self, archive: Archive, new_stamp: Callable[[], str]) -> None:
        """`new_stamp` gives `TIME/NONCE`: the time in UTC, and a word that no other tab picks."""
        self.archive = archive
        self.new_stamp = new_stamp

    def new_sheet(self, contest: str) -> Sheet:
        return Sheet(self, contest)

    def best(self, contest: str) -> Entry | None:
        return self._entry("best:" + contest)

    def bests(self) -> list[Entry]:
        return self._entries(self.archive.names("best"))

    def recent(self, count: int, contest: str = "") -> list[Entry]:
        """The latest finished games, oldest first: of one contest, or of all."""
        keys = [key for key in self.archive.names("game") if key.endswith(contest)]
        return self._entries(keys[::-1], count)[::-1]

    def unfinished(self) -> list[Entry]:
        return self._entries(self.archive.names("unfinished"))

    def add(self, stamp: str, contest: str, item: Item, *, competes: bool = True) -> bool:
        """File a finished game. The best goes first, in case there is room for only one."""
        best = self.best(contest)
        stored = True
        if competes and rank(item) > (rank(best.item) if best else (False, 0, 0)):
            stored = self.archive.write("best:" + contest, item)
        earlier = self.archive.names("game")
        if not self.archive.write(f"game:{stamp}:{contest}", item):
            return False
        # At most two go for each one that comes, so a big import is not wiped by the next game.
        for entry in self._entries(earlier[: 1 - MOST_RECENT_GAMES], 2):
            self.archive.remove(entry.key)
        return stored

    def _entry(self, key: str) -> Entry | None:
        item = self.archive.read(key)
        return Entry(key, item) if item else None

    def _entries(self, keys: list[str], most: int | None = None) -> list[Entry]:
        """The first of some keys that can be read."""
        entries: list[Entry] = []
        for key in keys:
            if len(entries) == most:
                break
            entry = self._entry(key)
            if entry:
                entries.append(entry)
        return entries


class Sheet:
    """The score sheet of one session: saved again and again, then closed once."""

    def __init__(self, records: Records, contest: str) -> None:
        self._records = records
        self._archive = records.archive
        self._contest = contest
        self._key = ""
        self._continued: Entry | None = None
        self.closed = False

    @property
    def taken(self) -> bool:
        """Whether another tab has resumed this game's save, and so removed it."""
        return bool(self._key) and self._archive.text(self._key) is None

    def continue_from(self, entry: Entry) -> None:
        self._continued = entry

    def save(self, session: Session, origin: str) -> None:
        stamp = self._records.new_stamp()
        self._key = self._key or f"unfinished:{stamp}:{self._contest}"
        if self._archive.write(self._key, _describe(session, stamp, origin)):
            self._drop_continued()

    def close(self, session: Session, *, competes: bool) -> None:
        self.closed = True
        worth_keeping = session.finished or session.snake.score > 0
        if worth_keeping:
            stamp = self._records.new_stamp()
            item = _describe(session, stamp)
            if not self._records.add(stamp, self._contest, item, competes=competes):
                return
        self.discard()

    def discard(self) -> None:
        self._drop_continued()
        if self._key:
            self._archive.remove(self._key)

    def _drop_continued(self) -> None:
        """Another tab may have played on from the same save. Then that save is its own."""
        entry, self._continued = self._continued, None
        if entry and self._archive.read(entry.key) == entry.item:
            self._archive.remove(entry.key)


def rank(item: Item) -> tuple[bool, int, int]:
    """What makes a game the best: a win, then the score, then how quickly it was won."""
    won = item["ending"] == "won"
    return (won, item["score"], -item["steps"] if won else 0)


def _describe(session: Session, stamp: str, origin: str = "") -> Item:
    snake = session.snake
    item = {
        "when": stamp.partition("/")[0],
        "settings": session.settings.as_query(),
        "seed": str(session.game.seed),
        "score": snake.score,
        "length": len(snake.body),
        "steps": session.game.tick,
        "ending": "won" if session.state == "won" else snake.death or "left",
        "replay": str(session.replay()),
        "origin": origin,
    }
    title = getattr(session, "title", "")  # a level's name
    if title:
        item["title"] = title
    return item
