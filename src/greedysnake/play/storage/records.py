"""Best scores, recent games, and games that were left in the middle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .store import Kind

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...engine.replay import Replay
    from .store import Item, Store

MOST_RECENT_GAMES = 500

_FIELDS: dict[str, type] = {"score": int, "length": int, "steps": int}
_FIELDS.update(dict.fromkeys(("when", "settings", "seed", "ending", "replay", "origin"), str))
BEST = Kind("best", _FIELDS)  # named CONTEST
# These are named TIME/ID:CONTEST, so they sort by time. A game keeps its id when it is finished.
GAME = Kind("game", _FIELDS)
UNFINISHED = Kind("unfinished", _FIELDS)


class Record:
    """One stored game."""

    def __init__(self, kind: Kind, name: str, item: Item) -> None:
        self.kind = kind
        self.name = name
        self.item = item
        self.contest = name.rpartition(":")[2]
        self.when: str = item["when"]
        self.score: int = item["score"]
        self.steps: int = item["steps"]
        self.is_won: bool = item["ending"] == "won"
        self.origin: str = item["origin"]

    @property
    def rank(self) -> tuple[bool, int, int]:
        """What makes a game the best: a win, then the score, then how quickly it was won."""
        return (self.is_won, self.score, -self.steps if self.is_won else 0)

    def replay(self) -> Replay:
        from ...engine.replay import Replay  # only now, so that a first visit starts sooner

        return Replay.parse(self.item["replay"])


class Records:
    def __init__(self, store: Store, time: Callable[[], str], new_id: Callable[[], str]) -> None:
        """`time` gives UTC in ISO 8601, and `new_id` a word that no other tab picks."""
        self.store = store
        self.time = time
        self.new_id = new_id
        store.expendable = GAME

    def read(self, kind: Kind, name: str) -> Record | None:
        item = self.store.read(kind, name)
        return Record(kind, name, item) if item else None

    def put(self, record: Record) -> bool:
        return self.store.write(record.kind, record.name, record.item)

    def remove(self, record: Record) -> None:
        self.store.remove(record.kind, record.name)

    def bests(self) -> list[Record]:
        return self._first(BEST, self.store.names(BEST))

    def recent(self, count: int, contest: str = "") -> list[Record]:
        """The latest finished games, oldest first: of one contest, or of all."""
        names = [name for name in self.store.names(GAME) if name.endswith(contest)]
        return self._first(GAME, names[::-1], count)[::-1]

    def unfinished(self) -> list[Record]:
        """The one that was saved last comes last."""
        saves = self._first(UNFINISHED, self.store.names(UNFINISHED))
        return sorted(saves, key=lambda record: (record.when, record.name))

    def offer_best(self, record: Record) -> bool:
        """Make a game its contest's best, if it is. A game with nothing to show is never."""
        best = self.read(BEST, record.contest)
        is_best = record.rank > (best.rank if best else (False, 0, 0))
        if is_best:
            self.put(Record(BEST, record.contest, record.item))
        return is_best

    def add(self, game: Record) -> bool:
        earlier = self.store.names(GAME)
        if not self.put(game):
            return False
        # At most two go for each one that comes, so a big import is not wiped by the next game.
        for old in self._first(GAME, earlier[: 1 - MOST_RECENT_GAMES], 2):
            self.remove(old)
        return True

    def _first(self, kind: Kind, names: list[str], most: int | None = None) -> list[Record]:
        """Those that can be read."""
        records: list[Record] = []
        for name in names:
            if len(records) == most:
                break
            record = self.read(kind, name)
            if record:
                records.append(record)
        return records


class SaveSlot:
    """Where one game is saved again and again, until it is finished. Other tabs may have it too."""

    def __init__(self, records: Records, contest: str, save: Record | None = None) -> None:
        self._records = records
        self._contest = contest
        self.name = save.name if save else f"{records.time()}/{records.new_id()}:{contest}"
        self.steps = save.steps if save else None  # when this tab last read or wrote it

    @property
    def day(self) -> str:
        """The one on which the game began."""
        return self.name.partition("T")[0]

    def has_moved_on(self) -> bool:
        """Whether the game has been played on, or finished, somewhere else."""
        if self.steps is None:
            return False
        save = self._records.read(UNFINISHED, self.name)
        if save:
            return save.steps != self.steps
        return self._finished() is not None

    def _finished(self) -> Record | None:
        names = [n for n in self._records.store.names(GAME) if game_id(n) == game_id(self.name)]
        return self._records.read(GAME, names[0]) if names else None

    def save(self, item: Item) -> None:
        if self._claim(item):
            self.steps = item["steps"]
            self._records.put(Record(UNFINISHED, self.name, item))

    def finish(self, item: Item, *, competes: bool) -> bool:
        """File the game, and say whether it is a new best. Its save stays until that is done."""
        if not self._claim(item):
            return False
        game = Record(GAME, f"{item['when']}/{game_id(self.name)}:{self._contest}", item)
        is_best = competes and self._records.offer_best(game)
        if self._records.add(game):
            self.discard()
        return is_best

    def discard(self) -> None:
        if not self.has_moved_on():
            self._records.store.remove(UNFINISHED, self.name)

    def _claim(self, item: Item) -> bool:
        """If two tabs have played on in two ways, there are two games. Else this gives way."""
        if not self.has_moved_on():
            return True
        theirs = self._finished()
        if item["steps"] == self.steps or (theirs and theirs.item["replay"] == item["replay"]):
            return False
        self.name = f"{self.name.partition('/')[0]}/{self._records.new_id()}:{self._contest}"
        return True


def game_id(name: str) -> str:
    return name.partition("/")[2].partition(":")[0]
