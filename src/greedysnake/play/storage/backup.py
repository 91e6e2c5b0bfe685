"""Everything stored, as one file."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...engine.envelope import UnreadableError
from ...engine.level.played import level_of
from ...engine.replay import Replay
from ...engine.replay_check import HARMLESS_AT_HOME, faults_in
from ...engine.stamps import ModNeededError
from ...engine.twists import BUILT_IN
from ..level.mode import fingerprint
from ..settings import read_query
from ..timed_playback import settings_of
from .membership import MEMBER, SEEDS, WAITING, member_name
from .migration import upgraded
from .preferences import DEVICE, SETTING
from .records import BEST, GAME, UNFINISHED, Record, game_id
from .store import Kind, own_key

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .records import Records
    from .store import Item, Store

FORMAT = "greedysnake-records"
VERSION = 1
MOST_BYTES = 20_000_000
MOST_ITEMS = 20_000
_LONGEST_KEY = 250
_STEPS_CHECKED = 1_000_000  # and 20 more for each character, far more than play can produce
_KINDS = {kind.prefix: kind for kind in (SETTING, BEST, GAME, UNFINISHED, MEMBER)}
_FOR_ONE_DEVICE = (SETTING.prefix + DEVICE + ":", SEEDS.prefix, WAITING.prefix)
_OF_A_LEVEL = ("parameters", "start", "placed")  # which an early replay does not name


def export_text(store: Store) -> str:
    """Items go out as the text that they are, so those that we cannot read go out too."""
    items = [(slot, store.text(slot)) for slot in store.slots()]
    lines = ",\n".join([json.dumps(slot) + ": " + json.dumps(text) for slot, text in items if text])
    heading = f'"format": "{FORMAT}", "version": {VERSION}'
    return "{" + heading + ', "items": {\n' + lines + "\n}}\n"


class Import:
    """Merges a backup in. What is here stays, unless it is outdone."""

    def __init__(self, records: Records, text: str) -> None:
        """The file is checked whole before anything is merged. Raises UnreadableError."""
        self._records = records
        self._store = records.store
        self._items = _read_backup(records.store, text)
        self._steps_left = _STEPS_CHECKED + 20 * len(text)
        self.added = 0
        self.disproved = 0  # results that their replays do not bear out
        self.crowded_out = 0  # the oldest games, once there is no room
        self.taken_name = self.left_name = ""  # the file's name on the leaderboards

    def steps(self) -> Iterator[None]:
        """Each step is short, so that the page can go on between them."""
        games = {game_id(name): name for name in self._store.names(GAME)}
        # The latest games first, since they matter most; unfinished ones once those are known.
        for slots in (_others(self._items), _of(GAME, self._items), _of(UNFINISHED, self._items)):
            for slot in slots:
                key, text = upgraded(self._store, slot, self._items[slot])
                yield from self._merge(own_key(key), text, games)
                yield
        for save in self._records.unfinished():
            if self._is_finished(save, games):
                self._records.remove(save)

    def _merge(self, key: str, text: str, games: dict[str, str]) -> Iterator[None]:
        word, _, name = key.partition(":")
        kind, store = _KINDS.get(word + ":") or Kind(word, {}), self._store
        if key.startswith(_FOR_ONE_DEVICE):
            return
        if kind is GAME and self.crowded_out:
            self.crowded_out += store.text(key) is None
            return
        item = store.decode(kind, name, text)
        if item is None:
            store.keep_unreadable(key, text)
            return
        try:
            if self._is_claim(kind, name, item):
                yield from self._correct(item, name.rpartition(":")[2] if kind.fields else "")
                text = json.dumps(item)
        except ValueError as error:
            # These stay, as they count for nothing, or only where a mod's maker sets the scores.
            if kind not in (GAME, UNFINISHED) and not _waits_for_a_mod(error, name):
                self.disproved += 1
                return
        self._add(kind, name, item, text, games)

    def _add(self, kind: Kind, name: str, item: Item, text: str, games: dict[str, str]) -> None:
        if kind is MEMBER:
            self._add_member(item)
        elif kind is GAME:
            self._add_game(Record(kind, name, item), text, games)
        elif kind is UNFINISHED:
            self._add_save(Record(kind, name, item), games)
        elif self._is_news(kind, name, item):
            self._store.write(kind, name, item)
            self.added += 1

    def _is_claim(self, kind: Kind, name: str, item: Item) -> bool:
        """Whether it would count as a best or as progress, and so needs checking."""
        if kind not in (GAME, UNFINISHED):
            return self._is_news(kind, name, item)
        best = self._records.read(BEST, name.rpartition(":")[2])
        return best is not None and item["score"] > best.score

    def _is_news(self, kind: Kind, name: str, item: Item) -> bool:
        ours = self._store.read(kind, name)
        if ours and kind is BEST:
            return Record(kind, name, item).rank > Record(kind, name, ours).rank
        return ours is None

    def _add_member(self, member: Item) -> None:
        """A device that has a name keeps it, or nobody could delete that name's entries."""
        ours = self._store.read(MEMBER, "") or {}
        if member["name"] and not member_name(self._store):
            self._store.write(MEMBER, "", member)
            self.taken_name = member["name"]
            self.added += 1
        elif member["secret"] != ours.get("secret"):
            self.left_name = member["name"]

    def _add_game(self, game: Record, text: str, games: dict[str, str]) -> None:
        slot = GAME.prefix + game.name
        if self._store.read(GAME, game.name):
            return
        if self._records.put(game) if self._store.text(slot) else self._store.offer(slot, text):
            games[game_id(game.name)] = game.name
            self.added += 1
        else:
            self.crowded_out += 1

    def _add_save(self, save: Record, games: dict[str, str]) -> None:
        ours = self._records.read(UNFINISHED, save.name)
        if not (ours and ours.steps >= save.steps) and not self._is_finished(save, games):
            self._records.put(save)
            self.added += 1

    def _is_finished(self, save: Record, games: dict[str, str]) -> bool:
        """Two devices may have gone on from one save in different ways, so the turns must agree."""
        name = games.get(game_id(save.name))
        game = self._records.read(GAME, name) if name else None
        if game is None or game.steps < save.steps:
            return False
        try:
            ours, theirs = [record.replay().turns[0].cursor() for record in (save, game)]
            return all(ours.at(tick) == theirs.at(tick) for tick in range(save.steps))
        except ValueError:
            return False

    def _correct(self, item: Item, contest: str) -> Iterator[None]:
        """Make a result say what its replay gives. Raises ValueError if it cannot."""
        if "replay" not in item:
            return
        replay = Replay.parse(item["replay"])
        playback, marks = replay.playback(), read_query(contest)
        self._steps_left -= replay.steps
        if self._steps_left < 0:
            raise ValueError("there is too much to check")
        if (contest and not _belongs(replay, marks)) or not _is_fair(replay, marks):
            raise ValueError("the replay is not of this contest")
        while not playback.done:
            playback.step()
            yield
        game, snake = playback.game, playback.game.snakes[0]
        facts: Item = {"score": snake.score, "length": len(snake.body), "steps": game.tick}
        if not (item.get("ending") == "won" and "level" in marks and snake.alive):
            facts["ending"] = "won" if game.won else snake.death or "left"
        item.update({name: fact for name, fact in facts.items() if name in item})


def _waits_for_a_mod(error: ValueError, contest: str) -> bool:
    named = set(read_query(contest).get("twists", "").split(",")) - {""}
    return isinstance(error, ModNeededError) and bool(named - {it.name() for it in BUILT_IN})


def _belongs(replay: Replay, marks: dict[str, str]) -> bool:
    settings = settings_of(replay)
    played = read_query(settings.contest)
    if "level" in marks:  # whose contest is the same at any pace
        played["speed"] = marks.get("speed", "")
    return all(marks.get(name, "") == played.get(name, "") for name in list(played) + ["twists"])


def _is_fair(replay: Replay, marks: dict[str, str]) -> bool:
    """`marks` are those of its contest. Progress in the campaign has none."""
    if "start" in marks:  # such games compete only with each other
        return True
    is_of_a_level = "level" in marks or "width" not in marks
    if is_of_a_level and "level" in replay.fields:
        level = level_of(replay)
        if level is None or marks.get("level") not in (None, fingerprint(level)):
            return False
        faults = faults_in(replay, level.new_game(replay.seed))
    else:
        faults = [it for it in faults_in(replay) if not (is_of_a_level and it in _OF_A_LEVEL)]
    return all(fault in HARMLESS_AT_HOME for fault in faults)


def _of(kind: Kind, items: dict[str, str]) -> list[str]:
    return sorted([slot for slot in items if slot.startswith(kind.prefix)], reverse=True)


def _others(items: dict[str, str]) -> list[str]:
    return sorted([slot for slot in items if not slot.startswith((GAME.prefix, UNFINISHED.prefix))])


def _read_backup(store: Store, text: str) -> dict[str, str]:
    try:
        backup = store.parse_json(text)
    except ValueError:
        if text[:99].lstrip().startswith("{"):
            raise UnreadableError("damaged", "this file is cut short, or is not JSON")
        backup = None
    if not isinstance(backup, dict) or backup.get("format") != FORMAT:
        raise UnreadableError("missing", "this file does not hold greedysnake records")
    version, items = backup.get("version"), backup.get("items")
    if type(version) is int and version > VERSION:
        raise UnreadableError("newer", "this file needs a newer greedysnake")
    if version != VERSION or not isinstance(items, dict):
        raise UnreadableError("damaged", "this file's version or items are missing")
    if len(items) > MOST_ITEMS:
        raise UnreadableError("too-big", f"this file has over {MOST_ITEMS:,} items")
    if not all(_is_key(slot) and isinstance(item, str) for slot, item in items.items()):
        raise UnreadableError("damaged", "this file's items are damaged")
    return items


def _is_key(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_KEY and min(text) >= " "
